"""A finished tournament's results, which outlast its hall."""

from contextlib import suppress

from playnine.features.games.storage import GAME_LIVES
from playnine.room.model import Room
from playnine.service.rooms import Service
from playnine.store.items import DamagedItem
from playnine.store.kept import Kept

from .model import RESULTS, Results, with_tournament
from .rounds import results_of


def store(service: Service, hall: Room, results: Results) -> Room:
    # Waiting would not mend a damaged one.
    with suppress(DamagedItem):
        Kept(service.store, RESULTS).add(results.id, results, lifetime=GAME_LIVES)
    return with_tournament(hall, is_stored=True) if results_of(hall).id == results.id else hall

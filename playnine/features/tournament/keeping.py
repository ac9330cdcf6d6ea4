"""A finished tournament's results, which outlast its hall, and keeping it in a clubhouse."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.model import PartOf
from playnine.features.games.storage import GAME_LIVES
from playnine.room.model import Room
from playnine.service.rooms import Service
from playnine.store.base import Store
from playnine.store.items import FOREVER, DamagedItem
from playnine.store.kept import Kept

from .model import RESULTS, TOURNAMENT, Results, with_tournament
from .rounds import results_of
from .standings import champions_of

# A serverless host ends a request that takes long, and a big tournament has hundreds of games.
SECONDS_AT_ONCE = 4


def store(service: Service, hall: Room, results: Results) -> Room:
    # Waiting would not mend a damaged one.
    with suppress(DamagedItem):
        Kept(service.store, RESULTS).add(results.id, results, lifetime=GAME_LIVES)
    return with_tournament(hall, is_stored=True) if results_of(hall).id == results.id else hall


def games_of(results: Results) -> list[str]:
    return [card.game for cards in results.rounds for card in cards if card.game]


def give_home(service: Service, results: Results, house: str) -> Results:
    """Unless another request has chosen one since `results` was read."""

    def housed(held: Results) -> Results:
        return replace(held, home=house, games_counted=0) if held.home == results.home else held

    return Kept(service.store, RESULTS).change(results.id, housed, lifetime=FOREVER) or results


def count_games(service: Service, results: Results) -> bool:
    """Go on counting them in its home, and say whether all are. A game that is counted again stays one."""
    archive, stop_at = Archive(service.store, service.clock), time.monotonic() + SECONDS_AT_ONCE
    champions = tuple(each.name for each in champions_of(results))
    event = PartOf(results.finished_at or 0, len(results.field), champions, f"/tournament/{results.id}")
    games, counted = games_of(results), results.games_counted
    for game in games[counted:]:
        with suppress(DamagedItem):
            archive.games.change(game, lambda held: held if held.home else replace(held, part_of=event))
        archive.counting.count(results.home or "", game)
        counted += 1
        if time.monotonic() > stop_at:
            break
    Kept(service.store, RESULTS).change(
        results.id,
        lambda held: replace(held, games_counted=max(counted, held.games_counted)),
        lifetime=FOREVER,
    )
    return counted == len(games)


def with_kept(hall: Room, results: Results) -> Room:
    """Unless the code has gone on to something else."""
    is_same = TOURNAMENT.of(hall) is not None and results_of(hall).id == results.id
    return with_tournament(hall, is_kept=True) if is_same else hall


def release_homeless(store: Store, clock: Callable[[], float]) -> Iterator[None]:
    """Results whose clubhouse has gone last only as long as any others."""
    kept, houses = Kept(store, RESULTS), Archive(store, clock).clubhouses.kept
    keys = kept.every_key()
    lasting = [key for key, left in zip(keys, kept.lifetimes(keys), strict=True) if left == FOREVER]
    for key, results in kept.readable(lasting):
        if results.home and houses.count_missing([results.home]) and houses.latest(results.home) is None:
            left = (results.finished_at or 0) + GAME_LIVES - clock()
            if left > 0:
                kept.change(key, lambda held: replace(held, home=None, games_counted=0), lifetime=left)
            else:
                kept.delete([key])
        yield

"""Where a live table needs to know whether a browser has a clubhouse's link."""

from contextlib import suppress

from playnine.archive import clerk
from playnine.refusals import Refusal, Refused
from playnine.room import club
from playnine.room.model import Phase, Room
from playnine.service import NoSuchRoom, Service
from playnine.store.base import StoreDown
from playnine.store.shelf import DamagedItem, NewerItem


def note_screen(service: Service, room: Room, device: str) -> None:
    """For each board that is drawn. A TV with the link makes a game count, at the price of one write."""
    tie, is_between_games = room.paperwork.tie, room.phase in (Phase.LOBBY, Phase.FINISHED)
    if tie is None or room.is_seen_by_link or device in room.paperwork.screens or room.players_on(device):
        return
    if is_between_games and device in tie.holders:
        return
    # The next board tries again.
    with suppress(StoreDown, DamagedItem, NewerItem, NoSuchRoom, Refused):
        if device in tie.holders or service.archive.lockers.has_had(device, tie.link):
            service.change(room.code, None, lambda room, now: club.shown_on(room, device))


def checked(service: Service, before: Room, after: Room, device: str) -> Room:
    """`after`, unless it corrects a scorepad's game that this browser may not."""
    game, is_over = before.paperwork.last_game, before.phase is after.phase is Phase.FINISHED
    if (
        game
        and is_over
        and before.tally != after.tally
        and not clerk.may_correct(service.archive, game, device)
    ):
        raise Refused(Refusal.NEEDS_THE_LINK)
    return after

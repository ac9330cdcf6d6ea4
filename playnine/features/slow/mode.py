"""The rules of a table at which being absent is normal, and costs nothing for a week."""

from collections.abc import Mapping
from dataclasses import replace

from playnine.room.forms.actions import Action, Role
from playnine.room.forms.settings import with_ready_golf
from playnine.room.model import Player, Room, Timer
from playnine.room.modes import DAY, Mode
from playnine.room.people import hosting

from . import absence

SUGGESTED_HOLES = 3
# Actions that other features add, and that no other table has.
ONLY_HERE: dict[str, Action] = {}


class SlowMode(Mode):
    lives = 30 * DAY
    # Whoever can answer may not look for days.
    claim_lasts = 7 * DAY
    is_live = False

    def applies_to(self, room: Room) -> bool:
        return room.unhurried

    def action(self, name: str, usual: Action | None) -> Action | None:
        if name == "next" and usual:
            return replace(usual, role=Role.PLAYER)
        if name == "take_host" and usual:
            return absence.taking_over(usual)
        if name == "cover" and usual:
            return absence.covering(usual)
        return ONLY_HERE.get(name, usual)

    def roll_call(self, room: Room, last_here: Mapping[int, float], now: float) -> Room:
        return absence.roll_call(room, last_here, now)

    def trusts(self, room: Room, player: Player) -> bool:
        """Or a stranger could sit down while the host sleeps, and say yes to a second browser of theirs."""
        return player.seen_by_host

    def heard_from(self, room: Room, device: str) -> Room:
        """A host who acts has seen who is at the table."""
        if not room.is_host(device):
            return room
        return replace(room, players=tuple(replace(each, seen_by_host=True) for each in room.players))


def begin(room: Room) -> Room:
    """Undo whatever absence has cost anybody so far. Stepping away was the player's own choice."""
    room = replace(absence.forgotten(room), unhurried=True, timer=Timer(), timed_out=(), stalled=False)
    return replace(hosting.give_back(room), napping_host=None)


def opened(room: Room, now: float) -> Room:
    return with_ready_golf(begin(replace(room, options=replace(room.options, holes=SUGGESTED_HOLES))))


ACTIONS = {
    "take_time": Action(lambda room, form, now: begin(room), offered=lambda room, form: not room.unhurried),
    "play_live": Action(
        lambda room, form, now: replace(absence.forgotten(room), unhurried=False),
        offered=lambda room, form: room.unhurried,
    ),
}

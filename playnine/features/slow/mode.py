"""The rules of a table at which being absent is normal, and costs nothing."""

from dataclasses import replace

from playnine.common.refusals import Refusal
from playnine.room.forms.actions import Action, Role, refusing
from playnine.room.model import Cover, Player, Room, Timer
from playnine.room.modes import DAY, Mode
from playnine.room.people import hosting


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
        return refusing(Refusal.UNHURRIED, Role.HOST) if name == "cover" else usual

    def trusts(self, player: Player) -> bool:
        """Or a stranger could sit down while the host sleeps, and say yes to a second browser of theirs."""
        return player.seen_by_host

    def heard_from(self, room: Room, device: str) -> Room:
        """A host who acts has seen who is at the table."""
        if not room.is_host(device):
            return room
        return replace(room, players=tuple(replace(each, seen_by_host=True) for each in room.players))


def begin(room: Room) -> Room:
    """Undo whatever absence has cost anybody so far. Stepping away was the player's own choice."""
    players = tuple(
        replace(each, away_since=None, idle=False, cover=None if each.cover is Cover.BY_HOST else each.cover)
        for each in room.players
    )
    room = replace(room, unhurried=True, players=players, timer=Timer(), timed_out=(), stalled=False)
    return replace(hosting.give_back(room), napping_host=None)


ACTIONS = {
    "take_time": Action(lambda room, form, now: begin(room), offered=lambda room, form: not room.unhurried),
    "play_live": Action(
        lambda room, form, now: replace(room, unhurried=False), offered=lambda room, form: room.unhurried
    ),
}

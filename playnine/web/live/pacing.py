"""How long a screen should wait before it asks again."""

from enum import StrEnum

from playnine.room import play
from playnine.room.model import Phase, Room
from playnine.store.base import Head

# All in seconds. `idle` is how long a screen has gone with no change and no touch.
LONGEST_HOLD = 8.0
FORGOTTEN_AFTER = 30 * 60
IN_PLAY = 0.9
AT_REST = 1.0
HIDDEN = 5.0
# Well inside the time after which a silent phone is called away.
SLOWEST = 10.0
_SOONEST = 0.05
_PHASES_OF_PLAY = (Phase.OPENING.value, Phase.PLAYING.value)


class PollRole(StrEnum):
    """A phone that can hear of things less often than the rest. Its poll's address says so."""

    # The table is waiting for its own tap, whose answer brings the board.
    MOVER = "mover"
    # The same, and nobody else has a move to make.
    ONLY_MOVER = "only"
    WATCHER = "watcher"


# A held poll waits this long before it answers with nothing but reactions, so that they come in batches.
# Most of a watcher's then come with a move.
REACTIONS_EVERY = {"tv": 0.3, "play": IN_PLAY, PollRole.WATCHER: 3 * IN_PLAY}
# Whole steps, so that a mover stays in step too.
_IN_PLAY_AS: dict[str, float] = {PollRole.MOVER: 2 * IN_PLAY, PollRole.ONLY_MOVER: 3 * IN_PLAY}


def role_of(room: Room, screen: str, device: str) -> str:
    if screen != "play":
        return ""
    own = room.players_on(device)
    if not own:
        return PollRole.WATCHER if room.watcher_on(device) else ""
    if room.phase is not Phase.PLAYING:
        return ""
    movers = play.to_move(room)
    in_person = [each for each in own if each.id in movers and not (each.cover or each.id in room.timed_out)]
    if not in_person:
        return ""
    return PollRole.ONLY_MOVER if len(in_person) == len(movers) else PollRole.MOVER


def poll_after(
    head: Head,
    now: float,
    *,
    idle: float,
    hidden: bool,
    held: bool,
    role: str = "",
    sooner: float = 0,
    pause: float = 0,
) -> float | None:
    """None tells the screen to stop, and offer a button.

    `sooner` keeps a screen in step with its room's others, and `pause` relieves an overloaded server.
    """
    if idle >= FORGOTTEN_AFTER:
        return None
    # Most taps come within the only mover's wait, and then its POST is the one request that it makes.
    if held and role != PollRole.ONLY_MOVER:
        return pause
    if head.phase in _PHASES_OF_PLAY:
        wait = max(_IN_PLAY_AS.get(role, IN_PLAY), idle / 100)
    else:
        wait = max(AT_REST, min(idle / 30, 3), idle / 100)
    if hidden:
        return min(max(wait, HIDDEN) + pause, SLOWEST)
    wait = max(wait - sooner, _SOONEST)
    if head.due_at is not None:
        wait = min(wait, max(head.due_at - now, 0) + _SOONEST)
    return min(wait + pause, SLOWEST)

"""A room's mode answers the questions on which the ways to play differ. Nothing else asks which it is."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from playnine.common.refusals import Refused
from playnine.rules.tally import Tally

if TYPE_CHECKING:
    from playnine.room.forms.actions import Action

    from .model import Phase, Player, Room

DAY = 24 * 3600


class Mode:
    """An ordinary table. A feature overrides what differs, and adds its mode to `MODES`."""

    # Seconds for which the room outlasts its last move, and a request for a seat waits for an answer.
    lives = 7 * DAY
    claim_lasts = 10 * 60
    # Everybody is at a screen now. So absence is noticed, turns can be timed, and computers pause to be seen.
    is_live = True
    has_host = True
    most_bytes = 128 * 1024

    def applies_to(self, room: "Room") -> bool:
        """Whether the room is in this mode. A room is in one at most."""
        return False

    def action(self, name: str, usual: "Action | None") -> "Action | None":
        """What an action does here, given what it does at an ordinary table. None if there is no such."""
        return usual

    def why_no_guests(self) -> Refused | None:
        """Why only its opener may come in."""
        return None

    def phase(self, room: "Room") -> "Phase | None":
        """For a room whose game is played elsewhere."""
        return None

    def seats(self, room: "Room") -> int:
        return room.options.max_players

    def has_row(self, room: "Room", player: "Player") -> bool:
        """Whether somebody who leaves stays on a scorecard that the mode keeps."""
        return False

    def roll_call(self, room: "Room", last_here: Mapping[int, float], now: float) -> "Room":
        """What absence costs, in a mode that is not live."""
        return room

    def why_no_seat(self, room: "Room") -> Refused | None:
        return None

    def admits(self, room: "Room", device: str | None) -> bool:
        """Whether a browser that has no place in the room has a page there all the same."""
        return False

    def trusts(self, room: "Room", player: "Player") -> bool:
        """Whether this player may agree that the host's seat moves."""
        return True

    def taken_back(self, room: "Room", player: "Player") -> "Room":
        """After a browser has taken back a seat that it never agreed to give up."""
        return room

    def heard_from(self, room: "Room", device: str) -> "Room":
        """After every move or action of this browser's."""
        return room

    def tally(self, room: "Room") -> Tally | None:
        """The scores, where they stand in for a game with our cards."""
        return None

    def cards_shut_until(self, room: "Room") -> float:
        """The time until which a finished game's cards must not be shown to others."""
        return 0

    def is_coherent(self, room: "Room") -> bool:
        """Whether what the mode has stored in the room fits together."""
        return True


ORDINARY = Mode()
MODES: list[Mode] = []

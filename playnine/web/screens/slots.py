"""Where features add to the screens. Each slot is filled in the order of the registry."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Generic, TypeVar

from playnine.i18n import Message, Words, _, pgettext
from playnine.room.model import Room
from playnine.room.modes import Mode
from playnine.rules.record import Record

from .parts import Part, Piece

if TYPE_CHECKING:
    from playnine.web.http.golfer import Golfer
    from playnine.web.pages.common import Link
    from playnine.web.phone.confirm import Question
    from playnine.web.phone.viewpoint import Viewpoint
    from playnine.web.tv.board import TvBoard

    from .board import Board, Visit
    from .table import Predictors, SeatClaim, Table

Seen = TypeVar("Seen")
Shown = TypeVar("Shown")


class FeatureSlot(Generic[Seen, Shown]):
    def __init__(self) -> None:
        self._presenters: list[Callable[[Seen], Shown | None]] = []

    def add(self, *presenters: Callable[[Seen], Shown | None]) -> None:
        """Each returns None when it has nothing to show."""
        self._presenters += presenters

    def __call__(self, seen: Seen) -> tuple[Shown, ...]:
        return tuple([shown for present in self._presenters if (shown := present(seen)) is not None])

    def first(self, seen: Seen) -> Shown | None:
        return next(iter(self(seen)), None)


# A phone, during a hole.
WITH_NOTICES: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
ABOVE_RIVALS: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
BELOW_RIVALS: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
# In a lobby, under the welcome.
BELOW_WELCOME: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
# After a hole: under the verdict, and in place of the button that goes on.
BELOW_VERDICT: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
ONWARD: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
# Always, at the end of the page.
FOOT: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
# Always, under the thumb.
DOCK: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
# Lines of the menu's sections.
HOST_TABLE: "FeatureSlot[Viewpoint, Piece]" = FeatureSlot()
HOST_AUDIENCE: "FeatureSlot[Viewpoint, Piece]" = FeatureSlot()
MENU_AT_HAND: "FeatureSlot[Viewpoint, Piece]" = FeatureSlot()
MENU_MORE: "FeatureSlot[Viewpoint, Piece]" = FeatureSlot()
# Names that this browser may be offered for a seat.
KNOWN_NAMES: "FeatureSlot[Visit, tuple[str, ...]]" = FeatureSlot()
# In the lobby and after a game: where its scores are kept.
KEEPING: "FeatureSlot[Viewpoint, Part]" = FeatureSlot()
# What a page with no script should interrupt its player for.
CALLS: "FeatureSlot[Viewpoint, Message]" = FeatureSlot()
# The TV: a question for whoever holds its remote; and in its lobby, the first facts, a banner and
# a line for each id.
TV_QUESTION: "FeatureSlot[Visit, Part]" = FeatureSlot()
LOBBY_FACTS: "FeatureSlot[Visit, Words]" = FeatureSlot()
LOBBY_BANNER: "FeatureSlot[Visit, Part]" = FeatureSlot()
LOBBY_STANDINGS: "FeatureSlot[Visit, Mapping[int, Message]]" = FeatureSlot()
# The number and the path of the room's last game, once that has a page of its own.
LAST_GAME: FeatureSlot[Room, tuple[int, str]] = FeatureSlot()
# Once the next hole has been dealt, the record of the one before.
HOLE_BEFORE: FeatureSlot[Room, Record] = FeatureSlot()
# The front page, for this browser: what it has been given, and links under the ways to play.
BELONGINGS: FeatureSlot[str, Piece] = FeatureSlot()
FRONT_LINKS: "FeatureSlot[str, Link]" = FeatureSlot()
# On the way in, in place of the usual advice.
JOIN_ADVICE: FeatureSlot[Room, Message] = FeatureSlot()
# Who this browser is known as at a table that it is about to join.
KNOWN_AS: "FeatureSlot[Room, Golfer]" = FeatureSlot()
# What every screen may say about who has predicted well.
PREDICTORS: "FeatureSlot[Room, Predictors]" = FeatureSlot()
# On any screen: what shows the crowd, which a poll can send with no board. The TV has it over everything.
CROWD: "FeatureSlot[Visit, Part]" = FeatureSlot()


class Screens:
    """What a mode changes on the screens. A feature overrides what differs, and adds it to `SCREENS`."""

    invitation = _("Come and join my table in Play Nine.")
    not_started = pgettext("a game", "Not started")
    # None leaves each of these as at an ordinary table.
    pace: Message | None = None
    who_deals: Message | None = None
    why_take_over: Message | None = None
    join_heading: Message | None = None
    why_full: Message | None = None
    about_claims: Message | None = None
    # Whether the way in says who is there already.
    lists_company = True
    # Whether a finished game has a winner and awards. One that is only part of something longer has not.
    has_podium = True

    def label(self, room: Room) -> Message | None:
        """What the top line calls this table."""
        return None

    def game_over(self, *, has_won: bool) -> Message | None:
        """A phone's heading as the game ends, in place of who has won."""
        return None

    def advice(self, table: "Table") -> Message | None:
        """On the way in, for somebody who can have a seat."""
        return None

    def question(self, phone: "Viewpoint", action: str, name: str) -> "Question | None":
        """What an action asks first, where that is not the usual. `name` is whom it is about."""
        return None

    def sends_away(self, room: Room, screen: str, device: str) -> bool:
        """Whether a live page must load afresh, because its address now leads somewhere else."""
        return False

    def pause_after_board(self, room: Room, screen: str) -> float:
        """Seconds for which a screen that has just had news waits before it asks for more."""
        return 0

    def how_to_be_answered(self, phone: "Viewpoint", claim: "SeatClaim") -> Message | None:
        """For a browser that has asked for a seat."""
        return None

    def during_hole(self, phone: "Viewpoint") -> Iterable[Part | None]:
        return ()

    def after_hole(self, phone: "Viewpoint") -> Iterable[Part | None]:
        return ()

    def menu_items(self, phone: "Viewpoint") -> Iterable[Piece]:
        """Near the top of the menu."""
        return ()

    def is_listed(self, room: Room) -> bool:
        """Whether the front page leads back to it, at the price of an older table's place."""
        return True

    def goes_on(self, table: "Table") -> bool:
        """Whether a scored hole has the usual button under it."""
        return True

    def phone_board(self, phone: "Viewpoint", *, opens_menu: bool = False) -> "Board | None":
        """In place of the usual one."""
        return None

    def tv_board(self, visit: "Visit") -> "TvBoard | None":
        """In place of the usual one."""
        return None

    def tv_scene(self, visit: "Visit") -> tuple[Piece, ...] | None:
        """In place of the usual one."""
        return None


SCREENS: dict[type[Mode], Screens] = {}
_ORDINARY = Screens()


def screens_of(room: Room) -> Screens:
    return SCREENS.get(type(room.mode), _ORDINARY)

"""Where features add to the screens. Each slot is filled in the order of the registry."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from playnine.i18n import Message, _, pgettext
from playnine.room.model import Room
from playnine.room.modes import Mode

from .parts import Part, Piece

if TYPE_CHECKING:
    from .board import Board, Visit
    from .phone.viewpoint import Viewpoint
    from .table import SeatClaim, Table, Tipsters

Seen = TypeVar("Seen")
Shown = TypeVar("Shown")


class Slot(Generic[Seen, Shown]):
    def __init__(self) -> None:
        self._presenters: list[Callable[[Seen], Shown | None]] = []

    def add(self, *presenters: Callable[[Seen], Shown | None]) -> None:
        """Each returns None when it has nothing to show."""
        self._presenters += presenters

    def __call__(self, seen: Seen) -> tuple[Shown, ...]:
        return tuple([shown for present in self._presenters if (shown := present(seen)) is not None])


# A phone, during a hole.
ABOVE_RIVALS: "Slot[Viewpoint, Part]" = Slot()
BELOW_RIVALS: "Slot[Viewpoint, Part]" = Slot()
# After a hole: under the verdict, and in place of the button that goes on.
BELOW_VERDICT: "Slot[Viewpoint, Part]" = Slot()
ONWARD: "Slot[Viewpoint, Part]" = Slot()
# Always, under the thumb.
DOCK: "Slot[Viewpoint, Part]" = Slot()
# Lines of the menu's sections.
HOST_TABLE: "Slot[Viewpoint, Piece]" = Slot()
HOST_AUDIENCE: "Slot[Viewpoint, Piece]" = Slot()
# What a page with no script should interrupt its player for.
CALLS: "Slot[Viewpoint, Message]" = Slot()
# What every screen may say about who has predicted well.
TIPSTERS: "Slot[Room, Tipsters]" = Slot()
# On any screen: what shows the crowd, which a poll can send with no board. The TV has it over everything.
CROWD: "Slot[Visit, Part]" = Slot()


class Screens:
    """What a mode changes on the screens. A feature overrides what differs, and adds it to `SCREENS`."""

    invitation = _("Come and join my table in Play Nine.")
    not_started = pgettext("a game", "Not started")
    # None leaves each of these as at an ordinary table.
    pace: Message | None = None
    who_deals: Message | None = None
    join_heading: Message | None = None
    why_full: Message | None = None
    about_claims: Message | None = None

    def how_to_be_answered(self, phone: "Viewpoint", claim: "SeatClaim") -> Message | None:
        """For a browser that has asked for a seat."""
        return None

    def during_hole(self, phone: "Viewpoint") -> Iterable[Part | None]:
        return ()

    def after_hole(self, phone: "Viewpoint") -> Iterable[Part | None]:
        return ()

    def goes_on(self, table: "Table") -> bool:
        """Whether a scored hole has the usual button under it."""
        return True

    def phone_board(self, phone: "Viewpoint") -> "Board | None":
        """In place of the usual one."""
        return None

    def tv_scene(self, visit: "Visit") -> tuple[Piece, ...] | None:
        """In place of the usual one."""
        return None


SCREENS: dict[type[Mode], Screens] = {}
_ORDINARY = Screens()


def screens_of(room: Room) -> Screens:
    return SCREENS.get(type(room.mode), _ORDINARY)

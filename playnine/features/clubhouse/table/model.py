"""What a room holds for its clubhouse, and the events by which the clubhouse hears of the room."""

from dataclasses import dataclass, field, replace
from typing import Any

from playnine.room.model import Room
from playnine.store.formats.in_room import Attachment, EventKind

RACERS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Hand:
    """A browser's part in a game. Each figure is a place in the order of what people did in person."""

    # The first that it had a seat for, and the last that it made, which is 0 if it made none.
    seated_for: int
    last_move: int = 0
    # Its last that could change whose game this is: see `hands.acted`.
    last_steer: int = 0

    @property
    def is_regular(self) -> bool:
        """It had a seat when the game began, or was agreed to by a browser that had."""
        return self.seated_for == 1


@dataclass(frozen=True, slots=True)
class Founder:
    device: str
    # Of a rescue link, which only release 1.1.0 made.
    digest: str


@dataclass(frozen=True, slots=True)
class LadderPlace:
    """Where somebody at this table stands on the clubhouse's ladder."""

    player: int
    place: int
    games: int
    wins: int
    # The seat is on the member's own phone. Otherwise it is only a name, which anybody could type.
    is_own: bool = False


@dataclass(frozen=True, slots=True)
class Racer:
    """A member in this year's race."""

    name: str
    place: int
    wins: int
    # As in `LadderPlace`.
    is_own: bool = False


@dataclass(frozen=True, slots=True)
class Guest:
    """Somebody whose game counted, and who gets the link if a screen that has it agrees."""

    device: str
    player: int
    member: int | None


@dataclass(frozen=True, slots=True)
class ChosenClub:
    """The clubhouse that this table's games count in. Past `name` it is a copy, renewed as they change."""

    house: str
    # A secret, for the browsers in `holders` alone.
    link: str
    name: str
    # Until the clubhouse has been made.
    founder: Founder | None = None
    # What the table was like when the copy was made: see `choosing.state_of`.
    copied_for: str = ""
    holders: tuple[str, ...] = ()
    rungs: tuple[LadderPlace, ...] = ()
    is_full: bool = False
    # The records that the game in progress could beat.
    best_hole: int | None = None
    best_game: int | None = None
    # Of the members who play most, for `holders` alone.
    names: tuple[str, ...] = ()
    # This year's leaders, and whoever else is here on their own phone.
    year: int = 0
    race: tuple[Racer, ...] = ()


@dataclass(frozen=True, slots=True)
class Filing:
    """A stored game on its way into a clubhouse."""

    game_id: str
    # Of the clubhouse that it may count in.
    link: str | None = None
    hands: dict[str, Hand] = field(default_factory=dict)
    # The browsers that were seated at its end, each with its first player.
    phones: dict[str, int] = field(default_factory=dict)
    # The browser that handed it in, by a tap or a scorepad's entry. If that has the link, its word is enough.
    by: str | None = None
    # Those with no seat that showed it as it was played.
    screens: tuple[str, ...] = ()
    # It is the clubhouse's first, so its regulars are not new there.
    is_founding: bool = False
    # Those of `phones` that typed several names, and so are none of them in particular.
    scorers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TableChanged:
    """The room's copy of its clubhouse is out of date."""


@dataclass(frozen=True, slots=True)
class TableClub:
    # Each browser's part in the game in progress, or else the last.
    hands: dict[str, Hand] = field(default_factory=dict)
    # Whether a clubhouse counts the last game to finish.
    is_counted: bool = False
    # The clubhouse that the table has chosen, under its stored name.
    tie: ChosenClub | None = None
    # Browsers with the link and no seat that have shown the table since its game began.
    screens: tuple[str, ...] = ()
    # The regulars of the last game that counted, or else of the first to begin.
    company: tuple[str, ...] = ()
    guests: tuple[Guest, ...] = ()


def _public(club: TableClub) -> TableClub:
    tie = club.tie and ChosenClub(
        "", "", club.tie.name, rungs=tuple(each for each in club.tie.rungs if each.is_own)
    )
    return TableClub(is_counted=club.is_counted, tie=tie)


TABLE_CLUB = Attachment("table_club", TableClub, released=1, public=_public)
FILING = EventKind("filing", Filing, released=1)
TABLE_CHANGED = EventKind("table_changed", TableChanged, released=1)
_NONE = TableClub()


def chosen_club(room: Room) -> ChosenClub | None:
    return (TABLE_CLUB.of(room) or _NONE).tie


def club_at(room: Room) -> TableClub:
    return TABLE_CLUB.of(room) or _NONE


def with_club(room: Room, **changes: Any) -> Room:
    return TABLE_CLUB.put(room, replace(club_at(room), **changes))

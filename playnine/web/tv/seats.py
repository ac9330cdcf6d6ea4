"""A player's place on the TV: where it goes, its cards, and the labels under the name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from playnine.common.frozen import Frozen
from playnine.i18n import Words, pgettext
from playnine.rules import COLUMNS, Grid, Options, price
from playnine.web.screens.cards import Slot, rows_of
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import Seat
from playnine.web.words.game import LEVEL_NAMES

Sitter = TypeVar("Sitter")


class Seating(NamedTuple, Generic[Sitter]):
    arrangement: str
    # The top rank, then any bottom rank, which is drawn right to left so that play runs clockwise.
    ranks: tuple[Sequence[Sitter], ...]
    is_tall: bool

    @property
    def classes(self) -> str:
        return f"{self.arrangement} n{sum(map(len, self.ranks))} {'tall' if self.is_tall else 'short'}"


def seating(seats: Sequence[Sitter], rows: int) -> Seating[Sitter]:
    """Whichever arrangement gives that many grids of that many rows the biggest cards."""
    tall = rows > 2
    if len(seats) <= (4 if tall else 3):
        return Seating("line", (seats,), tall)
    top = (len(seats) + 1) // 2
    arrangement = "beside" if tall else "corners" if len(seats) == 4 else "ring"
    return Seating(arrangement, (seats[:top], seats[top:]), tall)


class Price(Frozen):
    column: int
    strokes: int
    is_matched: bool


class Cards(Piece):
    template = "tv/cards.html"
    rows: tuple[tuple[Slot, ...], ...]
    # Under the columns, once the hole is scored.
    prices: tuple[Price, ...]
    matches: tuple[Price, ...]


class TvGrid(Part):
    template = "tv/grid.html"
    player: int
    cards: Cards


@lru_cache(maxsize=2048)
def cards_of(grid: Grid, options: Options, *, scored: bool = False, latest: int | None = None) -> Cards:
    """`latest` is the slot that changed last."""
    columns = price(grid).columns

    def look(slot: int) -> str:
        matched = columns[slot % COLUMNS].matched
        if matched is None:
            return "latest" if slot == latest else ""
        return "cancels" if scored and matched > 0 else ""

    prices = tuple(Price(at, column.strokes, column.matched is not None) for at, column in enumerate(columns))
    return Cards(
        rows_of(grid, options, scored=scored, looks=tuple(map(look, range(len(grid))))),
        prices=prices if scored else (),
        matches=tuple(each for each in prices if each.is_matched),
    )


class Tag(Piece):
    template = "tv/tag.html"
    words: Words
    look: str = ""


class RobotTag(Piece):
    template = "tv/robot_tag.html"
    level: Words


def presence_tag(seat: Seat) -> Tag | RobotTag | None:
    """For a seat that is not simply a person at their phone."""
    if seat.level:
        return RobotTag(LEVEL_NAMES[seat.level])
    if seat.cover:
        return Tag(pgettext("a seat that the caddie is playing", "caddie"))
    return Tag(pgettext("a player whose phone is silent", "away")) if seat.away else None


def went_out_tag() -> Tag:
    return Tag(pgettext("a player who turned every card up", "went out"), "flag")


def is_absent(seat: Seat) -> bool:
    return seat.away or seat.cover is not None

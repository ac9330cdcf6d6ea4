"""A grid boiled down to what matters: its columns' numbers, in no particular order."""

from functools import cache, lru_cache

from playnine.rules import COLUMNS, Grid, View, price
from playnine.rules.cards import HIGHEST
from playnine.rules.scoring import BONUSES

# What an unseen card is worth, in round numbers.
HIDDEN_CARD = 5.5

DOWN = HIGHEST + 1
# Chosen to be turned up, but not seen yet.
TURNING = HIGHEST + 2

# Both are sorted, so that grids which play alike are equal, and hidden cards come last in a column.
Column = tuple[int, ...]
Layout = tuple[Column, ...]


@lru_cache(maxsize=2048)
def layout_of(grid: Grid, turning: int | None = None) -> Layout:
    """A wild without a name counts as what is best for the cards that show."""
    values = [DOWN if card is None else card.value for card in grid]
    if 0 in values and any(card and card.unnamed for card in grid):
        values = [DOWN if value is None else value for value in price(grid).values]
    if turning is not None:
        values[turning] = TURNING
    return tuple(sorted([tuple(sorted(values[column::COLUMNS])) for column in range(COLUMNS)]))


def shown(column: Column) -> Column:
    return tuple([value for value in column if value < DOWN])


def is_matched(column: Column) -> bool:
    return column[0] == column[-1] < DOWN


@cache
def wanted(column: Column) -> frozenset[int]:
    """The numbers that would match the column in one swap."""
    return frozenset(value for value in column if value < DOWN and column.count(value) == len(column) - 1)


def wanted_by(layout: Layout) -> set[int]:
    return {value for column in layout for value in wanted(column)}


def matched_values(layout: Layout) -> list[int]:
    return [column[0] for column in layout if column[0] == column[-1] < DOWN]


def bonus(columns: int) -> int:
    return BONUSES.get(columns, 0)


def total_bonus(matched: list[int]) -> int:
    return sum([bonus(matched.count(value)) for value in set(matched)]) if len(matched) > 1 else 0


def face_value(layout: Layout, hidden: float = HIDDEN_CARD) -> float:
    """The strokes before bonuses, with every hidden card counted as `hidden`."""
    return sum([_column_value(column, hidden) for column in layout])


@cache
def _column_value(column: Column, hidden: float) -> float:
    if is_matched(column):
        return min(sum(column), 0)
    return sum(hidden if value >= DOWN else value for value in column)


def rough_score(layout: Layout, hidden: float = HIDDEN_CARD) -> float:
    """What a person would make of a grid at a glance."""
    return face_value(layout, hidden) + total_bonus(matched_values(layout))


def rivals(view: View, seat: int) -> list[int]:
    """The other seats, in the order that they move. Somebody left alone is their own rival."""
    return [(seat + ahead) % len(view.grids) for ahead in range(1, len(view.grids))] or [seat]

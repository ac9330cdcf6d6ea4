"""How a grid scores."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from .cards import HOLE_IN_ONE, VALUES, Card, Grid, card
from .options import COLUMNS

BONUSES = {2: -10, 3: -15, 4: -20}


class Column(NamedTuple):
    strokes: int
    # The number that fills the column, if one does.
    matched: int | None


class Bonus(NamedTuple):
    value: int
    columns: int
    strokes: int


class Pricing(NamedTuple):
    total: int
    columns: tuple[Column, ...]
    bonuses: tuple[Bonus, ...]
    # What each slot counted as, unnamed wilds included. None is face down.
    values: tuple[int | None, ...]


def score(values: Sequence[int]) -> int:
    """The strokes for a grid of numbers, given slot by slot."""
    if len(values) not in (2 * COLUMNS, 3 * COLUMNS):
        raise ValueError(f"a grid has 8 cards, or 12 with three rows, not {len(values)}")
    return _price_values(tuple(values)).total


@lru_cache(maxsize=4096)
def price(grid: Grid) -> Pricing:
    """Price what shows. A face-down card adds nothing; an unnamed wild is whatever is best."""
    values = tuple(None if shown is None or shown.unnamed else shown.value for shown in grid)
    wilds = {slot for slot, shown in enumerate(grid) if shown and shown.unnamed}
    if not wilds:
        return _price_values(values)
    columns = sorted({slot % COLUMNS for slot in wilds})
    pricings = []
    for choice in product(*(_worth_trying(values, column) for column in columns)):
        named = dict(zip(columns, choice, strict=True))
        filled = (named[slot % COLUMNS] if slot in wilds else value for slot, value in enumerate(values))
        pricings.append(_price_values(tuple(filled)))
    return min(pricings, key=lambda pricing: pricing.total)


def names_best_first(grid: Grid, slot: int) -> list[int]:
    """Every value for the wild at `slot`, by the score that the grid would then show."""
    return sorted(VALUES, key=lambda value: price(placed(grid, slot, card("W").counting_as(value))).total)


def makes_match(grid: Grid, slot: int, new: Card) -> bool:
    """Whether `new` at `slot` would complete a column that is not matched now."""
    column = slot % COLUMNS
    if _is_matched(grid[column::COLUMNS]):
        return False
    return _is_matched(placed(grid, slot, new)[column::COLUMNS])


def placed(grid: Grid, slot: int, new: Card | None) -> Grid:
    return (*grid[:slot], new, *grid[slot + 1 :])


def _is_matched(column: Grid) -> bool:
    return None not in column and len({shown.value for shown in column if shown and not shown.unnamed}) <= 1


def _worth_trying(values: tuple[int | None, ...], column: int) -> list[int]:
    """Wilds go as low as they can or match their column; a column of wilds can match any other."""
    known = {value for value in values[column::COLUMNS] if value is not None}
    return sorted({HOLE_IN_ONE, *(known or (value for value in values if value is not None))})


def _price_values(values: tuple[int | None, ...]) -> Pricing:
    columns = tuple([_price_column(values[column::COLUMNS]) for column in range(COLUMNS)])
    matches = [column.matched for column in columns if column.matched is not None]
    counts = {value: matches.count(value) for value in matches}
    bonuses = tuple([Bonus(value, count, BONUSES[count]) for value, count in counts.items() if count > 1])
    return Pricing(sum([each.strokes for each in columns + bonuses]), columns, bonuses, values)


@lru_cache(maxsize=4096)
def _price_column(values: tuple[int | None, ...]) -> Column:
    faces = sum(value for value in values if value is not None)
    if values[0] is None or len(set(values)) > 1:
        return Column(faces, None)
    return Column(min(faces, 0), values[0])

"""A last turn, which is counted and not forecast: the score to expect, and the chance of winning."""

from collections import Counter
from functools import cache, lru_cache
from itertools import chain, combinations, product
from math import comb, perm
from typing import NamedTuple

from playnine.bots.layout import DOWN, Layout, bonus, total_bonus
from playnine.bots.unseen import Unseen
from playnine.rules import COLUMNS, Card, Grid, Kind, View, card, price
from playnine.rules.cards import HOLE_IN_ONE, VALUES
from playnine.rules.ranking import match_points

# Each further card multiplies the work by fifteen, and makes a bell curve a better fit.
MOST_HIDDEN = 2

# For each column that can match: the numbers that it can match in, and the extra strokes that each costs it.
_Links = tuple[tuple[tuple[int, int], ...], ...]


def expected_score(layout: Layout, unseen: Unseen) -> float:
    """Exactly, of a grid that is about to be turned up."""
    strokes = 0.0
    # For each number, how many more copies each column needs to match in it.
    needs: dict[int, list[int]] = {}
    for column in layout:
        faces = [value for value in column if value < DOWN]
        hidden = len(column) - len(faces)
        strokes += sum(faces) + hidden * unseen.mean
        if not faces or faces[0] == faces[-1]:
            for value in faces[:1] or unseen.copies:
                needs.setdefault(value, []).append(hidden)
    for value, columns in needs.items():
        matches, bonuses = _matches(tuple(columns), unseen.copies[value], unseen.total)
        strokes += bonuses - matches * max(value, 0) * len(layout[0])
    return strokes


@lru_cache(maxsize=4096)
def _matches(needs: tuple[int, ...], copies: int, unseen: int) -> tuple[float, float]:
    """The expected number of these columns that match, and the expected bonus, by inclusion and exclusion."""

    def sets_that_match(size: int) -> float:
        return sum(
            perm(copies, sum(some)) / (perm(unseen, sum(some)) or 1) for some in combinations(needs, size)
        )

    sets = {size: sets_that_match(size) for size in range(1, len(needs) + 1)}
    return sets[1], sum(
        bonus(exactly) * (-1) ** (size - exactly) * comb(size, exactly) * sets[size]
        for exactly in sets
        for size in range(exactly, len(needs) + 1)
    )


class Ending(NamedTuple):
    # A shared win counts as its fraction.
    chance: float
    # The expected strokes above the rivals' mean.
    margin: float


def is_endgame(view: View, seat: int) -> bool:
    is_last = view.race is not None and not view.race.holes_left and view.last_turns == (seat,)
    hidden = [grid.count(None) for grid in view.grids]
    return is_last and len(hidden) > 1 and sum(hidden) == hidden[seat] <= MOST_HIDDEN


class Endgame:
    """The game's very last turn. Every other grid is face up, so the chance of winning is exact."""

    def __init__(self, view: View, seat: int, unseen: Unseen) -> None:
        assert view.race
        self._race, self._seat = view.race, seat
        self._unseen = Counter[Card]()
        for each, copies in unseen.cards.items():
            self._unseen[_plainest(each)] += copies
        self._by_points = view.options.match_points
        self._rivals = [price(grid).total for other, grid in enumerate(view.grids) if other != seat]
        self._share = cache(self._share_of_the_win)
        self._spread = cache(self._odds_of_each_score)

    def after(self, grid: Grid, drawn: Card | None = None) -> Ending:
        """Once this grid is turned up. `drawn` is a card that is unseen now, and will not be then."""
        columns = [grid[column::COLUMNS] for column in range(COLUMNS)]
        settled = [_split(column) for column in columns if None not in column]
        plain = sum(strokes for strokes, _ in settled)
        linked = tuple(chain.from_iterable(link for _, link in settled))
        unsettled = tuple(column for column in columns if None in column)
        spread = self._spread(unsettled, linked, drawn and _plainest(drawn))
        return Ending(
            sum(odds * self._share(plain + strokes) for strokes, odds in spread),
            sum(odds * strokes for strokes, odds in spread) + plain - sum(self._rivals) / len(self._rivals),
        )

    def _odds_of_each_score(
        self, unsettled: tuple[Grid, ...], linked: _Links, drawn: Card | None
    ) -> list[tuple[int, float]]:
        left = self._unseen - Counter([drawn] if drawn else [])
        # For each way that the columns so far can fall: its count, the cards used, and its `_split`.
        ways: list[tuple[int, tuple[Card, ...], int, _Links]] = [(1, (), 0, linked)]
        for column in unsettled:
            endings = _endings(column, tuple(self._unseen))
            ways = [
                (count * more, used + turned, strokes + extra, links + link)
                for count, used, strokes, links in ways
                for turned, extra, link in endings
                if (more := _ways_to_turn(turned, left, used)) > 0
            ]
        counts = Counter[int]()
        for count, _, strokes, links in ways:
            counts[strokes + _from_bonuses(links)] += count
        total = counts.total()
        return [(strokes, count / total) for strokes, count in counts.items()]

    def _share_of_the_win(self, strokes: int) -> float:
        scores = [*self._rivals[: self._seat], strokes, *self._rivals[self._seat :]]
        if self._by_points:
            totals = [-sum(both) for both in zip(self._race.points, match_points(scores), strict=True)]
        else:
            totals = [sum(both) for both in zip(self._race.strokes, scores, strict=True)]
        return (totals[self._seat] == min(totals)) / totals.count(min(totals))


def _plainest(shown: Card) -> Card:
    """Aces and court cards score as numbers do, so they need no counting of their own."""
    return shown if shown.kind in (Kind.WILD, Kind.JOKER) else card(shown.value)


def _ways_to_turn(turned: tuple[Card, ...], left: dict[Card, int], used: tuple[Card, ...]) -> int:
    ways = 1
    for each in turned:
        ways *= max(left[each] - used.count(each), 0)
        used += (each,)
    return ways


@lru_cache(maxsize=64)
def _endings(column: Grid, cards: tuple[Card, ...]) -> list[tuple[tuple[Card, ...], int, _Links]]:
    """For each way to fill the column: the cards turned, then what `_split` makes of it."""
    fillings: list[tuple[Card, ...]] = [()]
    for _ in range(column.count(None)):
        fillings = [(*turned, each) for turned in fillings for each in cards]
    return [(turned, *_split((*filter(None, column), *turned))) for turned in fillings]


def _split(column: Grid) -> tuple[int, _Links]:
    """A full column's strokes by itself, and a link if it matches or its wilds could make it."""
    numbers = [each.value for each in column if each and not each.unnamed]
    lowest = sum(numbers) + HOLE_IN_ONE * (len(column) - len(numbers))
    if len(set(numbers)) > 1:
        return lowest, ()
    matched = {value: min(value * len(column), 0) for value in numbers[:1] or VALUES}
    alone = min(lowest, *matched.values()) if len(numbers) < len(column) else matched[numbers[0]]
    return alone, (tuple((value, strokes - alone) for value, strokes in matched.items()),)


@lru_cache(maxsize=4096)
def _from_bonuses(links: _Links) -> int:
    """The most that matching the same number in several columns saves."""
    if len(links) < 2:
        return 0
    # A column of wilds can match in any number, but gains only by one that another column has.
    useful = {HOLE_IN_ONE, *(link[0][0] for link in links)}
    saved = 0
    for ways in product(*([None, *(way for way in link if way[0] in useful)] for link in links)):
        chosen = [way for way in ways if way]
        saved = min(saved, sum(extra for _, extra in chosen) + total_bonus([value for value, _ in chosen]))
    return saved

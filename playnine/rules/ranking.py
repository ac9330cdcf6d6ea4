"""How a game is ranked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import floor

from .options import Options


@dataclass(frozen=True, slots=True)
class Result:
    """One player's hole. Beyond strokes and points, it holds what awards are worked out from."""

    strokes: int
    points: int = 0
    pairs: int = 0
    holes_in_one: int = 0
    bonus: int = 0
    went_out: bool = False
    # The player was not there, and `strokes` is the worst score of those who were.
    missed: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the scorecard."""

    player: int
    # Hole by hole, extra holes included. None where the player did not finish the hole.
    results: tuple[Result | None, ...] = ()
    # A latecomer's first hole, and the table's averages at that moment.
    first_hole: int = 1
    starting_strokes: int = 0
    starting_points: int = 0
    left: bool = False

    def strokes(self, holes: int) -> int:
        """The total after that many holes."""
        return self.starting_strokes + sum(result.strokes for result in self.results[:holes] if result)

    def points(self, holes: int) -> int:
        return self.starting_points + sum(result.points for result in self.results[:holes] if result)


def with_missed_holes(options: Options, rows: Sequence[Row]) -> tuple[Row, ...]:
    """Give whoever is in the game the table's worst score, and no points, for each hole that they missed."""

    def filled(row: Row, hole: int) -> Result | None:
        if row.results[hole] or row.left or not row.first_hole <= hole + 1 <= options.holes:
            return row.results[hole]
        scores = [result.strokes for other in rows if (result := other.results[hole])]
        return Result(max(scores), missed=True) if scores else None

    return tuple(
        replace(row, results=tuple(filled(row, hole) for hole in range(len(row.results)))) for row in rows
    )


def match_points(scores: Sequence[int]) -> list[int]:
    """The award for each of one hole's scores."""

    def award(strokes: int) -> int:
        ahead = sum(other < strokes for other in scores)
        return {0: 5, 1: 3}.get(ahead, 1 if strokes == max(scores) else 0)

    return [award(strokes) for strokes in scores]


def places(options: Options, rows: Sequence[Row], holes: int | None = None) -> dict[int, int]:
    """Each player's place (1, 1, 3), now or after that many holes. Who left has none."""
    counted = options.holes if holes is None else min(holes, options.holes)
    playing = [row for row in rows if not row.left]
    standing = {
        row.player: -row.points(counted) if options.match_points else row.strokes(counted) for row in playing
    }
    best = min(standing.values(), default=0)
    leaders = [row for row in playing if standing[row.player] == best]
    for extra in range(options.holes, len(rows[0].results) if holes is None and rows else holes or 0):
        leaders = _lowest_on(extra, leaders)
    winners = {row.player for row in leaders}
    rank = {player: (total, player not in winners) for player, total in standing.items()}
    return {player: 1 + sum(other < mine for other in rank.values()) for player, mine in rank.items()}


def playing_on(options: Options, rows: Sequence[Row], holes_played: int) -> list[int]:
    """Who plays the next hole: everybody, or after the last hole those in a sudden death."""
    if holes_played < options.holes:
        return [row.player for row in rows if not row.left]
    if not options.sudden_death:
        return []
    tied = [player for player, place in places(options, rows).items() if place == 1]
    return tied if len(tied) > 1 else []


def _lowest_on(hole: int, rows: list[Row]) -> list[Row]:
    strokes = {row.player: result.strokes for row in rows if (result := row.results[hole])}
    if not strokes:
        return rows
    return [row for row in rows if strokes.get(row.player) == min(strokes.values())]


def latecomer(rows: Sequence[Row], player: int, holes: int) -> Row:
    """For somebody who comes after this many holes, and starts on the average of those who are playing."""
    playing = [row for row in rows if not row.left]
    return Row(
        player,
        results=(None,) * holes,
        first_hole=holes + 1,
        starting_strokes=_average([row.strokes(holes) for row in playing]),
        starting_points=_average([row.points(holes) for row in playing]),
    )


def cut_short(rows: Sequence[Row], holes: int) -> tuple[Row, ...]:
    """A latecomer who has no score yet has only the table's average, which earns no place."""
    return tuple(replace(row, left=True) if row.first_hole > max(holes, 1) else row for row in rows)


def _average(totals: list[int]) -> int:
    """Halves round up, which `round` would not always do."""
    return floor(sum(totals) / len(totals) + 0.5)

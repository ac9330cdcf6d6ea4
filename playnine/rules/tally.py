"""The scorecard of a game that is played with real cards. It has scores, and no hole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .options import Options
from .ranking import Result, Row, latecomer


@dataclass(frozen=True, slots=True)
class Tally:
    """What it shares with `Game` has the same name there."""

    options: Options
    # In seat order. There are none until the game starts.
    rows: tuple[Row, ...] = ()
    ended_early: bool = False
    # How often a hole has been changed, so that a copy of the card can tell which is the newer.
    corrections: int = 0

    @property
    def holes_scored(self) -> int:
        return len(self.rows[0].results) if self.rows else 0

    @property
    def is_over(self) -> bool:
        return self.ended_early or self.holes_scored == self.options.holes

    @property
    def number(self) -> int:
        """Of the hole being played or, once the game is over, of its last."""
        return max(1, self.holes_scored + (not self.is_over))

    def scores(self, hole: int) -> tuple[int, ...]:
        """Seat by seat, up to anybody who came later. A hole that is still to be scored has none."""
        return tuple(result.strokes for row in self.rows for result in row.results[hole - 1 : hole] if result)

    def seats_on(self, hole: int) -> int:
        """How many play it. Latecomers have the last seats."""
        return sum(row.first_hole <= hole for row in self.rows)

    def with_latecomer(self, player: int) -> "Tally":
        return replace(self, rows=(*self.rows, latecomer(self.rows, player, self.holes_scored)))

    def can_score(self, hole: int) -> bool:
        """Whether this is the hole being played, or one that can be corrected."""
        return bool(self.rows) and 1 <= hole <= self.holes_scored + (not self.is_over)

    def with_scores(self, hole: int, scores: Sequence[int]) -> "Tally":
        if not self.can_score(hole):
            raise ValueError(f"hole {hole} cannot be scored")
        seats = self.seats_on(hole)
        rows = [
            replace(row, results=(*row.results[: hole - 1], Result(strokes), *row.results[hole:]))
            for row, strokes in zip(self.rows[:seats], scores, strict=True)
        ]
        # A correction changes the average that they started on.
        for late in self.rows[seats:]:
            before = [row for row in rows if row.first_hole < late.first_hole]
            average = latecomer(before, late.player, late.first_hole - 1).starting_strokes
            rows.append(replace(late, starting_strokes=average))
        return replace(self, rows=tuple(rows), corrections=self.corrections + (hole <= self.holes_scored))

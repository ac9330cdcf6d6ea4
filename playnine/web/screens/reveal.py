"""The one timetable of the count. The TV acts it out, and a phone keeps the result veiled until its end."""

from collections.abc import Iterator
from typing import NamedTuple

from playnine.moments import Size
from playnine.room.model import Notice, Phase
from playnine.rules import Happened

from .table import Table

# All in seconds, before the pace setting. LONGEST runs to the scorecard, or to the champion's name.
LONGEST = 11.1
LAST_MOVE = 0.7
HIDDEN_CARDS = 1.8
CHEER = 0.7
SLOWEST_SEAT = 1.2
WINNER = 2.2
WINNER_BEFORE_PODIUM = 1.3
PODIUM = 2.2
# A TV that polls may hear of the hole's end this much later than the phone that ended it, at any pace.
TV_LAG = 0.9
# The last two grids to be counted get this many times as long as the others.
_SUSPENSE = (1.5, 2)
# It has time to spare for a longer cheer.
_SMALL_TABLE = 4


class CountStep(NamedTuple):
    """`act` is a name in static/js/tv-reveal.js. Each step begins when the one before it ends."""

    act: str
    seconds: float
    player: int | None = None


class Timetable(NamedTuple):
    steps: tuple[CountStep, ...] = ()
    # By when the TV shows the scorecard or, at the end, the champion's name. 0 if there is no count.
    result_at: float = 0

    @property
    def script(self) -> str:
        """In hundredths of a second: "move:70 seat:180:2 seat:240:0 winner:220"."""
        return " ".join(
            f"{act}:{round(100 * seconds)}" + ("" if player is None else f":{player}")
            for act, seconds, player in self.steps
        )


def timetable_of(table: Table) -> Timetable:
    is_last = table.phase is Phase.FINISHED
    if not table.pace or not (is_last or table.phase is Phase.SCORED) or _was_skipped(table):
        return Timetable()
    ending = (
        [CountStep("winner", WINNER_BEFORE_PODIUM), CountStep("podium", PODIUM)]
        if table.has_podium
        else [CountStep("winner", WINNER)]
    )
    if table.view and not table.ended_early:
        opening = list(_before_the_count(table))
        spare = LONGEST - sum(step.seconds for step in (*opening, *ending))
        steps = [*opening, *_seats(table, spare), *ending]
    else:
        steps = ending[-1:] if table.has_podium and table.scorecard.leaders else []
    paced = tuple(step._replace(seconds=step.seconds * table.pace) for step in steps)
    return Timetable(paced, round(sum(step.seconds for step in paced) + TV_LAG, 2) if paced else 0)


def _was_skipped(table: Table) -> bool:
    kinds = (Happened.HOLE_OVER, Notice.GAME_OVER, Notice.COUNT_SKIPPED)
    return next((item.kind for item in reversed(table.news) if item.kind in kinds), None) == kinds[-1]


def _before_the_count(table: Table) -> Iterator[CountStep]:
    yield CountStep("move", LAST_MOVE)
    ended = next((item.beat for item in reversed(table.news) if item.kind == Happened.HOLE_OVER), None)
    if table.options.play_out or any(
        item.beat == ended and item.kind == Happened.REVEALED for item in table.news
    ):
        yield CountStep("turn", HIDDEN_CARDS)
    if any(moment.size > Size.SMALL and not moment.is_scoring for moment in table.moments):
        yield CountStep("cheer", CHEER if len(table.dealt_in) > _SMALL_TABLE else 2 * CHEER)


def _seats(table: Table, spare: float) -> list[CountStep]:
    """From the highest score to the lowest."""
    strokes = {seat.id: seat.result.strokes for seat in table.seats if seat.result}
    order = sorted(strokes, key=lambda player: -strokes[player])
    shares = [*[1.0] * len(order), *_SUSPENSE][len(_SUSPENSE) :]
    unit = min(SLOWEST_SEAT, spare / (sum(shares) or 1))
    return [CountStep("seat", unit * share, player) for player, share in zip(order, shares, strict=True)]

"""What only the TV draws, worked out from the public table."""

from typing import NamedTuple

from playnine.room.model import Phase

from .awards import Award, awards
from .chart import Chart, race_chart
from .scorecard import Line
from .seating import Seating, seating
from .table import Seat, Table


class Stage(NamedTuple):
    # Those with a grid in this hole, and everybody else: latecomers, and those out of a sudden death.
    playing: list[Seat]
    bench: list[Seat]
    seating: Seating[Seat]
    # The scorecard's lines, by player.
    lines: dict[int, Line]
    chart: Chart | None
    awards: list[Award]


def stage_of(table: Table) -> Stage:
    playing = [seat for seat in table.seats if seat.grid]
    lines = {line.id: line for line in table.scorecard.lines}
    rows = [line.row for line in lines.values()]
    has_result = table.phase is Phase.FINISHED and bool(table.scorecard.leaders)
    return Stage(
        playing=playing,
        bench=[seat for seat in table.seats if not seat.grid],
        seating=seating(playing, table.options.rows),
        lines=lines,
        chart=race_chart(table.options, rows) if has_result else None,
        awards=awards(table.options, rows) if has_result else [],
    )

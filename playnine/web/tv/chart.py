"""The chart of the race: how far each player was behind the leader after each hole."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from playnine.common.frozen import Frozen
from playnine.i18n import Message, Words, _, pgettext
from playnine.rules import Options, places
from playnine.rules.ranking import Row
from playnine.web.screens.cards import classes
from playnine.web.screens.parts import Piece
from playnine.web.screens.scorecard import Scorecard

# In the units of the viewBox: where a line meets its shape, and a label's drop to its baseline.
_SHAPES_AT, _BASELINE = 490, 6
# The plot's edges, in the units of the viewBox in templates/tv/chart.html.
LEFT, RIGHT, TOP, BOTTOM = 64, 460, 22, 252
# The height of the shape that ends a line.
MARKER = 32


class Trace(Frozen):
    classes: str
    colour: int
    path: str
    # From the line's end to its shape, and the top of that.
    link: str
    shape_y: int


class RaceChart(Piece):
    template = "tv/chart.html"
    caption: Message
    rules: str
    gaps: tuple[tuple[int, Words], ...]
    holes: tuple[tuple[int, int], ...]
    extra_holes: int
    traces: tuple[Trace, ...]


def chart_of(card: Scorecard, options: Options) -> RaceChart | None:
    lines = {line.id: line for line in card.lines}
    race = race_chart(options, [line.row for line in card.lines]) if card.leaders else None
    if race is None:
        return None
    end = race.holes[0].at
    return RaceChart(
        caption=_("<b>The race</b> Points behind the leader, hole by hole")
        if options.match_points
        else _("<b>The race</b> Strokes behind the leader, hole by hole"),
        rules="".join(f"M{LEFT} {tick.at}H{end}" for tick in race.gaps),
        gaps=tuple(
            (tick.at + _BASELINE, tick.value or pgettext("first place, on a chart's axis", "Lead"))
            for tick in race.gaps
        ),
        holes=tuple(race.holes),
        extra_holes=card.played - options.holes if race.had_extra_holes else 0,
        traces=tuple(
            Trace(
                classes(f"p{lines[line.player].colour}", lines[line.player].place == 1 and "winner"),
                lines[line.player].colour,
                line.path,
                f"M{end} {line.points[-1][1]} {_SHAPES_AT} {line.marker_y}",
                line.marker_y - MARKER // 2,
            )
            for line in race.lines
        ),
    )


class RaceLine(NamedTuple):
    player: int
    points: tuple[tuple[int, int], ...]
    # Where its shape goes: level with the line's end, or as near as the other shapes allow.
    marker_y: int

    @property
    def path(self) -> str:
        """In relative steps, which compress far better than the points do."""
        steps = (f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(self.points))
        return "m{} {} ".format(*self.points[0]) + " ".join(steps)


class Tick(NamedTuple):
    at: int
    value: int


class Chart(NamedTuple):
    # The winner's last, so that it is drawn on top.
    lines: list[RaceLine]
    holes: list[Tick]
    gaps: list[Tick]
    had_extra_holes: bool


def race_chart(options: Options, rows: Sequence[Row]) -> Chart | None:
    """None when no hole was finished. Who left is not drawn; a latecomer's line starts where they did."""
    final = places(options, rows)
    holes = min(options.holes, len(rows[0].results))
    if not holes or not final:
        return None
    gaps = _gaps(options, [row for row in rows if not row.left], holes)
    step = _round_step(max(gap for line in gaps.values() for gap in line.values()))

    def x(hole: int) -> int:
        return RIGHT - (RIGHT - LEFT) // holes * (holes - hole)

    def y(gap: int) -> int:
        return TOP + (BOTTOM - TOP) * gap // (4 * step)

    ranked = sorted(final, key=final.__getitem__)
    markers = _spread_out([y(gaps[player][holes]) for player in ranked])
    lines = [
        RaceLine(player, tuple((x(hole), y(gap)) for hole, gap in gaps[player].items()), marker)
        for player, marker in zip(ranked, markers, strict=True)
    ]
    return Chart(
        lines=lines[::-1],
        holes=[Tick(x(hole), hole) for hole in range(holes, 0, -2 if holes > 12 else -1)],
        gaps=[Tick(y(gap), gap) for gap in range(0, 5 * step, step)],
        had_extra_holes=len(rows[0].results) > options.holes,
    )


def _gaps(options: Options, rows: Sequence[Row], holes: int) -> dict[int, dict[int, int]]:
    gaps: dict[int, dict[int, int]] = {row.player: {} for row in rows}
    for hole in range(holes + 1):
        standing = {
            row.player: -row.points(hole) if options.match_points else row.strokes(hole)
            for row in rows
            if row.first_hole <= hole + 1
        }
        for player, total in standing.items():
            gaps[player][hole] = total - min(standing.values())
    return gaps


def _round_step(widest: int) -> int:
    """A round number of which four reach the widest gap."""
    return next((step for step in (1, 2, 3, 5) if 4 * step >= widest), -(-widest // 20) * 5)


def _spread_out(wanted: list[int]) -> list[int]:
    """Push shapes down off each other, then back up from the bottom edge."""
    spread: list[int] = []
    for y in wanted:
        spread.append(max(y, spread[-1] + MARKER) if spread else y)
    return [min(y, BOTTOM - MARKER * (len(spread) - 1 - index)) for index, y in enumerate(spread)]

"""The progress bar, and the result with its 95% intervals."""

import json
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple, TextIO, TypeVar

from playnine.common.terminal import counted

from .match import Match, Score

Z_95 = 1.96
BAR_WIDTH = 30

T = TypeVar("T")


class Standing(NamedTuple):
    name: str
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_hole_score: float
    # None after a single game.
    mean_hole_score_interval: tuple[float, float] | None


def standings(match: Match, games: Sequence[Sequence[Score]]) -> list[Standing]:
    table = []
    for name, scores in zip(match.players, zip(*games, strict=True), strict=True):
        wins = fmean(score.win for score in scores)
        strokes = [score.strokes_a_hole for score in scores]
        table.append(
            Standing(name, wins, wilson_interval(wins, len(games)), fmean(strokes), _mean_interval(strokes))
        )
    return table


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """Unlike the usual plus or minus, it stays honest near 0% and 100%."""
    pull = Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(min(centre - reach, rate), 0), min(max(centre + reach, rate), 1)


def _mean_interval(samples: Sequence[float]) -> tuple[float, float] | None:
    if len(samples) < 2:
        return None
    reach = Z_95 * stdev(samples) / sqrt(len(samples))
    return fmean(samples) - reach, fmean(samples) + reach


def as_json(match: Match, games: Sequence[Sequence[Score]]) -> str:
    return json.dumps({"games": len(games), "players": [row._asdict() for row in standings(match, games)]})


def as_table(match: Match, games: Sequence[Sequence[Score]]) -> str:
    width = max(len(name) for name in ("player", *match.players))
    rules = ", ".join(match.options.variations).replace("_", " ") or "standard rules"
    played = f"{counted(len(games), 'game')} of {counted(match.options.holes, 'hole')}"
    lines = [
        f"{played}, {rules}, seed {match.seed}",
        "",
        f"{'player':<{width}}  {'wins':>6}  {'95% interval':<16}  {'strokes a hole':>14}  95% interval",
    ]
    for row in standings(match, games):
        wins = "{:.1%} to {:.1%}".format(*row.win_rate_interval)
        strokes = (
            "{:.2f} to {:.2f}".format(*row.mean_hole_score_interval) if row.mean_hole_score_interval else "-"
        )
        lines.append(
            f"{row.name:<{width}}  {row.win_rate:>6.1%}  {wins:<16}  {row.mean_hole_score:>14.2f}  {strokes}"
        )
    return "\n".join(lines)


def with_progress(items: Iterable[T], total: int, stream: TextIO) -> Iterator[T]:
    """Draws only on a terminal, and wipes the bar afterwards."""
    if not stream.isatty():
        yield from items
        return
    line = ""
    try:
        for done, item in enumerate(items, 1):
            line = f"[{'#' * (BAR_WIDTH * done // total):.<{BAR_WIDTH}}] {done}/{total} games"
            print(f"\r{line}", end="", file=stream, flush=True)
            yield item
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=stream, flush=True)

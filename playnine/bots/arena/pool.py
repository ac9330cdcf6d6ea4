"""Spreading a match's games over the cores."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from .match import Match, PlayerFailed, Score, play_game

# Games are handed out a few at a time: enough to hide the cost of asking, few enough to stop soon.
LARGEST_BATCH = 8


def play_all(match: Match, games: int, jobs: int | None = None) -> Iterator[list[Score]]:
    """In the order of the games, so that neither the result nor the first failure depends on `jobs`."""
    workers = min(jobs or _cores(), games)
    if workers == 1:
        yield from (play_game(match, number) for number in range(games))
        return
    batch = min(1 + games // 200, LARGEST_BATCH)
    pool = ProcessPoolExecutor(workers, initializer=_stop_quietly_on_interrupt)
    try:
        yield from pool.map(play_game, [match] * games, range(games), chunksize=batch)
    except BrokenProcessPool:
        raise PlayerFailed("a worker process died; run with --jobs 1 to see why") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _stop_quietly_on_interrupt() -> None:
    """Ctrl-C ends a worker at once, even in a player's endless loop, and only the parent reports it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)

"""The store's routine work. There is no worker, so a starting server or a request does it when it is due."""

import logging
import math
import time
from collections.abc import Callable, Iterator

from playnine.common.refusals import Refused
from playnine.store.base import Store, StoreDown

log = logging.getLogger("playnine")

# In seconds.
EVERY = 3600
AFTER_A_FAILURE = 60
MOST_AT_ONCE = 1.0
# Features add their own. Each yields between its steps, any of which may be cut short or repeated.
JOBS: list[Callable[[Store, Callable[[], float]], Iterator[None]]] = []


class Upkeep:
    def __init__(self, store: Store, clock: Callable[[], float], *, serverless: bool = False) -> None:
        self._store, self._clock, self._serverless = store, clock, serverless
        self._began_at, self._wait = -math.inf, EVERY
        self._unfinished: Iterator[None] | None = None

    def do_if_due(self, at_most: float = MOST_AT_ONCE) -> None:
        """What is left after `at_most` seconds falls to the next call. A failure waits too."""
        now, stop_at = self._clock(), time.monotonic() + at_most
        if abs(now - self._began_at) < self._wait:
            return
        self._began_at, self._wait = now, EVERY
        try:
            # Instances start all day there, and only one an hour need look through the store.
            if self._serverless and not self._unfinished and self._store.count("upkeep", window=EVERY) > 1:
                return
            self._store.keep_daily_backup()
            steps = self._unfinished or self._steps()
            # Should a step fail, they all begin again.
            self._unfinished = self._steps()
            for _ in steps:
                if time.monotonic() > stop_at:
                    self._unfinished, self._wait = steps, 0
                    return
            self._unfinished = None
        except (StoreDown, Refused) as trouble:
            self._wait = AFTER_A_FAILURE
            log.warning("event=upkeep_postponed cause=%r", str(trouble))

    def _steps(self) -> Iterator[None]:
        for job in JOBS:
            yield from job(self._store, self._clock)

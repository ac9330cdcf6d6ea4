"""Noticing that this process has more to do than it can, so that polls give way to moves."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger("playnine")

# Of all polls; and in seconds, while they are being slowed.
FEEL_EVERY = 50
FEEL_AGAIN_AFTER = 0.25
# All in seconds. A request that waits this long for its turn, twice running, is in a growing queue.
LONG_QUEUE = 0.08
LONGEST_PAUSE = 8.0
# For each second that passes. It eases off slowly, since screens take a whole pause to answer to a change.
RISE, FALL = 1.0, 0.15
_NAP = 0.001


def time_in_the_queue() -> float:
    """A nap ends only when everything else that is ready to run has had its turn."""
    began = time.monotonic()
    time.sleep(_NAP)
    return time.monotonic() - began - _NAP


class Strain:
    def __init__(
        self, queue: Callable[[], float] = time_in_the_queue, clock: Callable[[], float] = time.monotonic
    ) -> None:
        # Seconds to add to every screen's wait between polls.
        self.pause = 0.0
        self._queue, self._clock = queue, clock
        self._polls = 0
        self._felt_at = clock()
        self._is_feeling = self._was_long = False

    def feel(self) -> None:
        """Each poll calls this, and now and then one of them measures the queue."""
        self._polls += 1
        is_due = self._polls >= FEEL_EVERY or (
            self.pause and self._clock() - self._felt_at > FEEL_AGAIN_AFTER
        )
        if not is_due or self._is_feeling:
            return
        self._is_feeling = True
        try:
            self._adjust(self._queue())
        finally:
            self._polls, self._is_feeling = 0, False

    def _adjust(self, queue: float) -> None:
        now, before, is_long = self._clock(), self.pause, queue > LONG_QUEUE
        passed = now - self._felt_at
        if is_long and self._was_long:
            self.pause = min(before + RISE * min(passed, 2 * queue), LONGEST_PAUSE)
        elif not is_long:
            self.pause = max(before - FALL * passed, 0)
        self._felt_at, self._was_long = now, is_long
        if before < 1 <= self.pause:
            log.warning("event=overloaded remedy='polls are being slowed; add a worker or an instance'")

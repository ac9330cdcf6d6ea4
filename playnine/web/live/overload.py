"""Noticing that this process has more to do than it can, so that polls give way to moves."""

import logging
import math
import threading
import time
from collections.abc import Callable

log = logging.getLogger("playnine")

# While all is well, one poll in this many measures the queue.
FEEL_EVERY = 50
# All in seconds. A request that waits this long for its turn, twice running, is in a growing queue.
LONG_QUEUE = 0.1
LONGEST_PAUSE = 8.0
# With a whole hold after it, this is still well inside a page's patience.
LONGEST_QUEUE = 4.0
# The pause grows by this for each second of a long queue, and halves in each second of a short one.
RISE = 0.5
SHORTEST_PAUSE = 0.05
LOG_AGAIN_AFTER = 60
_NAP = 0.00001


class Overload:
    def __init__(
        self,
        store_queue: Callable[[], float],
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        # Seconds to add to every screen's wait between polls.
        self.pause = 0.0
        self._store_queue, self._clock, self._sleep = store_queue, clock, sleep
        self._single_file = threading.Lock()
        self._napping_since = math.inf
        self._polls = 0
        self._felt_at = clock()
        self._logged_at = -math.inf
        self._was_long = False

    def give_way(self) -> bool:
        """Each poll calls this first. False if it has queued for so long that it should only be sent away.

        A nap ends when everything else that is ready to run has had its turn. When overloaded, polls take
        their naps one at a time, so a move never waits behind more than a few of them.
        """
        self._polls += 1
        began = self._clock()
        # A nap that has not ended shows a sudden crowd before it can be measured.
        is_calm = not self.pause and began - self._napping_since < LONG_QUEUE
        if is_calm and self._polls % FEEL_EVERY:
            return True
        if has_turn := self._single_file.acquire(timeout=LONGEST_QUEUE):
            self._napping_since = self._clock()
            try:
                self._sleep(_NAP)
            finally:
                self._napping_since = math.inf
                self._single_file.release()
        self._adjust(self._clock() - began + self._store_queue())
        return has_turn

    def _adjust(self, queue: float) -> None:
        now, before, is_long = self._clock(), self.pause, queue > LONG_QUEUE
        passed = now - self._felt_at
        if is_long and self._was_long:
            self.pause = min(before + RISE * min(passed, queue), LONGEST_PAUSE)
        elif not is_long:
            eased = before * 0.5**passed
            self.pause = eased if eased >= SHORTEST_PAUSE else 0
        self._felt_at, self._was_long = now, is_long
        if self.pause >= 1 and now - self._logged_at >= LOG_AGAIN_AFTER:
            self._logged_at = now
            log.warning("event=overloaded remedy='polls are being slowed; add a worker or an instance'")

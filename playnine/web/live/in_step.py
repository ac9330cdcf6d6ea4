"""Keeping a room's plain polls in step, so that one read of its head serves them all.

A poll that is answered from an earlier read is told to come back that much sooner. So no screen hears
any later than it would have, and next time they all arrive together.
"""

import threading
import time
from dataclasses import dataclass, field

from playnine.common.caching import Recent, in_turn
from playnine.service.rooms import ROOMS_REMEMBERED
from playnine.store.base import Head, Store

from .pacing import IN_PLAY

# Any longer, and two groups of screens could take turns without ever meeting.
SHARED_FOR = IN_PLAY / 2


@dataclass(slots=True)
class _Reads:
    # The head, and the time just before it was read. Only the wall clock is sure to run on through a freeze.
    latest: tuple[Head | None, float] = (None, 0)
    # Looked up late, for gevent.
    reading: threading.Lock = field(default_factory=lambda: threading.Lock())


class SharedReads:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: Recent[str, _Reads] = Recent(ROOMS_REMEMBERED, _Reads)

    def head(self, code: str, at_least: int) -> tuple[Head | None, float]:
        """One with this revision or a later, if there is one, and the time at which it was read."""
        reads = self._rooms[code]
        if not _will_do(*reads.latest, at_least):
            with in_turn(reads.reading):
                if not _will_do(*reads.latest, at_least):
                    began = time.time()
                    reads.latest = self._store.head(code), began
        return reads.latest

    def since_last_step(self, code: str) -> float:
        """Seconds since the room's screens were last due to ask."""
        reads = self._rooms.get(code)
        return (time.time() - reads.latest[1]) % IN_PLAY if reads else 0


def _will_do(head: Head | None, read_at: float, revision: int) -> bool:
    return head is not None and head.revision >= revision and 0 <= time.time() - read_at < SHARED_FOR

"""Each room's crowd, read only when the room's head says that it has changed."""

import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from playnine.common.caching import Recent, in_turn
from playnine.common.refusals import Refusal, Refused
from playnine.room.crowd import Crowd
from playnine.room.modes import DAY

from .base import Head, Store
from .formats.crowd import CROWD
from .items import DamagedItem, NewerItem

ROOMS_REMEMBERED = 1000
WRITE_ATTEMPTS = 20
# A prediction waits here for the room's next write, however long any table may go without one.
CROWD_LIVES = 30 * DAY
NOBODY = Crowd()


@dataclass(slots=True)
class _Known:
    crowd: Crowd = NOBODY
    # A later release wrote it, so it is shown as empty and left alone.
    is_newer: bool = False
    # Looked up late, for gevent.
    reading: threading.Lock = field(default_factory=lambda: threading.Lock())
    writing: threading.Lock = field(default_factory=lambda: threading.Lock())


class Crowds:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._known: Recent[str, _Known] = Recent(ROOMS_REMEMBERED, _Known)

    def at(self, code: str, head: Head) -> Crowd:
        """As new as the head, or newer."""
        if not head.crowd:
            return NOBODY
        known = self._known[code]
        if known.crowd.mark < head.crowd:
            # A room's screens all ask at once, and one read serves them.
            with in_turn(known.reading):
                if known.crowd.mark < head.crowd:
                    self._read(code, head, known)
        return known.crowd

    def last_mark(self, code: str) -> int:
        """Of what this process has read or written."""
        return known.crowd.mark if (known := self._known.get(code)) else 0

    def change(self, code: str, head: Head, change: Callable[[Crowd, float], Crowd]) -> Crowd:
        """`change` may run several times. It returns the same crowd to write nothing, which costs nothing."""
        if change(crowd := self.at(code, head), self._clock()) is crowd:
            return crowd
        known = self._known[code]
        with in_turn(known.writing):
            crowd = known.crowd if head.crowd else NOBODY
            for attempt in range(WRITE_ATTEMPTS):
                changed = change(crowd, self._clock())
                if changed is crowd or (known.is_newer and crowd.mark):
                    return crowd
                body = CROWD.encode(changed)
                if self._store.save_crowd(
                    code, body, changed.mark, replacing=crowd.mark, lifetime=CROWD_LIVES
                ):
                    known.crowd, known.is_newer = changed, False
                    return changed
                time.sleep(random.random() * 0.002 * attempt)
                if (latest := self._store.head(code)) is None:
                    return crowd
                crowd = self._read(code, latest, known) if latest.crowd else NOBODY
        raise Refused(Refusal.TOO_BUSY)

    def _read(self, code: str, head: Head, known: _Known) -> Crowd:
        """One that is lost or damaged starts again, since no game depends on it."""
        crowd, is_newer = NOBODY, False
        try:
            with suppress(DamagedItem):
                crowd = CROWD.decode(self._store.load_crowd(code))
        except NewerItem:
            is_newer = True
        known.crowd, known.is_newer = crowd if crowd.mark >= head.crowd else Crowd(head.crowd), is_newer
        return known.crowd

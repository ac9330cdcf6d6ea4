"""The requests in this process that are waiting for a room to be written."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Watcher:
    def __init__(self) -> None:
        self._woken = threading.Event()

    def wake(self) -> None:
        self._woken.set()

    def wait(self, timeout: float) -> bool:
        if not self._woken.wait(timeout):
            return False
        self._woken.clear()
        return True


class Watchers:
    """A room stays listed for `linger` seconds after its last watcher, whose next poll is on its way."""

    def __init__(self, linger: float) -> None:
        self._linger = linger
        self._lock = threading.Lock()
        self._by_room: dict[str, set[Watcher]] = {}
        self._unwatched_since: dict[str, float] = {}

    @contextmanager
    def watching(self, code: str) -> Iterator[Watcher]:
        watcher = Watcher()
        with self._lock:
            watchers = self._by_room.setdefault(code, set())
            watchers.add(watcher)
            self._unwatched_since.pop(code, None)
        try:
            yield watcher
        finally:
            with self._lock:
                watchers.remove(watcher)
                if not watchers:
                    self._unwatched_since[code] = time.monotonic()

    def rooms(self) -> set[str]:
        """The rooms worth listening to."""
        cutoff = time.monotonic() - self._linger
        with self._lock:
            for code in [code for code, since in self._unwatched_since.items() if since <= cutoff]:
                del self._unwatched_since[code], self._by_room[code]
            return set(self._by_room)

    def wake(self, code: str) -> None:
        with self._lock:
            watchers = list(self._by_room.get(code, ()))
        for watcher in watchers:
            watcher.wake()

    def wake_all(self) -> None:
        for code in self.rooms():
            self.wake(code)

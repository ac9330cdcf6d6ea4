"""What a process's requests share to save work. None of it is depended on."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")
# Seconds to wait for the other request, so that a hanging store does not queue everybody up.
PATIENCE = 0.5


class Recent(dict[K, V]):
    """Keeps the last `size` keys that were `put`. Reads take no lock, since every poll makes one.

    Given `make`, `recent[key]` puts a new value under a key that has none.
    """

    def __init__(self, size: int, make: Callable[[], V] | None = None) -> None:
        self._size, self._make = size, make
        self._lock = threading.Lock()

    def __missing__(self, key: K) -> V:
        if self._make is None:
            raise KeyError(key)
        self.put(key, value := self._make())
        return value

    def put(self, key: K, value: V) -> None:
        with self._lock:
            self.pop(key, None)
            self[key] = value
            if len(self) > self._size:
                del self[next(iter(self))]


@contextmanager
def in_turn(lock: threading.Lock, patience: float = PATIENCE) -> Iterator[None]:
    """Hold the lock if it comes free soon, and otherwise go on without it."""
    is_held = lock.acquire(timeout=patience)
    try:
        yield
    finally:
        if is_held:
            lock.release()

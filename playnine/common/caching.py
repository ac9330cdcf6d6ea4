"""What a process's requests share to save work. None of it is depended on."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")
# Seconds to wait for the other request, so that a hanging store does not queue everybody up.
PATIENCE = 0.5


class Recent(Generic[K, V]):
    """Keeps the last `size` keys written. Reads take no lock, since every poll makes one."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._items: dict[K, V] = {}
        self._lock = threading.Lock()
        self.get = self._items.get

    def put(self, key: K, value: V) -> None:
        with self._lock:
            self._items.pop(key, None)
            self._items[key] = value
            if len(self._items) > self._size:
                del self._items[next(iter(self._items))]


@contextmanager
def in_turn(lock: threading.Lock, patience: float = PATIENCE) -> Iterator[None]:
    """Hold the lock if it comes free soon, and otherwise go on without it."""
    is_held = lock.acquire(timeout=patience)
    try:
        yield
    finally:
        if is_held:
            lock.release()

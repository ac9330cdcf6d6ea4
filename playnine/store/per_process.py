"""Connections, locks and threads that belong to one process."""

import os
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class PerProcess(Generic[T]):
    """A value made on first use in each process: after a server forks, and after gevent patches it.

    `make` must have no side effects, because racing threads may each call it and only one result is kept.
    """

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        self._values: dict[int, T] = {}

    def get(self) -> T:
        pid = os.getpid()
        try:
            return self._values[pid]
        except KeyError:
            return self._values.setdefault(pid, self._make())

    def take(self) -> T | None:
        """Give up this process's value, if it made one."""
        return self._values.pop(os.getpid(), None)

"""Long jobs that let the process's other requests run."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

BATCH = 100


def give_way() -> None:
    # Under gevent a sleep of 0 would not look at the sockets.
    time.sleep(0.001)


def in_batches(items: Sequence[T], size: int = BATCH) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), size):
        if start:
            give_way()
        yield items[start : start + size]


def paced(items: Iterable[T], every: int = 500) -> Iterator[T]:
    for count, item in enumerate(items, 1):
        if count % every == 0:
            give_way()
        yield item

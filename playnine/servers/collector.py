"""Keeping Python's garbage collector out of a server's way."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# New objects before the youngest are collected, and then collections of each age before the next.
COLLECT_AFTER = (10_000, 20, 100)


@contextmanager
def starting_up() -> Iterator[None]:
    """What is made meanwhile lasts as long as the process, so it is not searched for garbage, then or later.

    A full collection stops every room for as long as it takes, and requests leave it little to find.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(*COLLECT_AFTER)
        gc.enable()

"""Setting a server's process up: its garbage collector, and its limit on open files."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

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


def allow_open_files(wanted: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))

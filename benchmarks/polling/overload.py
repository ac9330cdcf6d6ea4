"""Giving a server less than it needs, which the load generator's own core could not do by adding rooms."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

import psutil

# So the server gets a third of the core.
RIVALS = 2


@contextmanager
def starved(processes: Sequence[psutil.Process]) -> Iterator[None]:
    """They share one core with some busy loops, and this process keeps off it."""
    generator = psutil.Process()
    cores = generator.cpu_affinity()
    with ExitStack() as stack:
        # A session each, as the server has, since Linux may share a core out by session.
        command = [sys.executable, "-c", "while True: pass"]
        rivals = [
            stack.enter_context(subprocess.Popen(command, start_new_session=True)) for _ in range(RIVALS)
        ]
        for rival in rivals:
            stack.callback(rival.kill)
        for process in (*processes, *(psutil.Process(rival.pid) for rival in rivals)):
            process.cpu_affinity(cores[-1:])
        generator.cpu_affinity(cores[:-1] or cores)
        try:
            yield
        finally:
            for process in (*processes, generator):
                process.cpu_affinity(cores)

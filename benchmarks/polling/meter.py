"""Reading a server's CPU and memory, and Redis's count of commands, from outside."""

import time
from typing import NamedTuple

import psutil
from redis import Redis


class Reading(NamedTuple):
    seconds: float
    cpu: float
    commands: int

    def since(self, before: "Reading") -> "Reading":
        return Reading(self.seconds - before.seconds, self.cpu - before.cpu, self.commands - before.commands)


class Meter:
    def __init__(self, *pids: int, redis: Redis | None = None) -> None:
        parents = [psutil.Process(pid) for pid in pids]
        self._processes = [each for parent in parents for each in (parent, *parent.children(recursive=True))]
        self._redis = redis

    def read(self) -> Reading:
        cpu = sum(sum(process.cpu_times()[:2]) for process in self._processes)
        return Reading(time.monotonic(), cpu, self._commands())

    def megabytes(self) -> float:
        """Pages that processes share are counted once."""
        return sum(process.memory_full_info().pss for process in self._processes) / 1e6

    def _commands(self) -> int:
        """Those that a script runs count too, as well as the script itself."""
        stats = self._redis.info("commandstats") if self._redis else {}
        return sum(each["calls"] for name, each in stats.items() if name != "cmdstat_info")

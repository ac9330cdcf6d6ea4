"""What one room's game comes to on a serverless host: requests, billed seconds and Redis commands."""

import time
from collections.abc import Iterable
from math import ceil
from pathlib import Path
from typing import NamedTuple

from harness.instances import Instances
from harness.servers import RedisServer

from .figures import Load
from .meter import Meter
from .ours import Crowd, session

Spans = Iterable[tuple[float, float]]
# Long enough for every instance that the room needs to have started.
SETTLE = 20


def while_any_is_in_progress(spans: Spans) -> float:
    """Each busy spell is rounded up to a tenth of a second."""
    spells: list[list[float]] = []
    for began, ended in sorted(spans):
        if spells and began <= spells[-1][0] + ceil(10 * (spells[-1][1] - spells[-1][0])) / 10:
            spells[-1][1] = max(spells[-1][1], ended)
        else:
            spells.append([began, ended])
    return sum(ceil(10 * (ended - began)) / 10 for began, ended in spells)


def each_by_itself(spans: Spans) -> float:
    return sum(ceil(1000 * (ended - began)) / 1000 for began, ended in spans)


class Host(NamedTuple):
    name: str
    marker: str
    at_once: int


SHARED = Host("Requests share an instance", "K_SERVICE", 80)
SINGLE = Host("An instance for each request", "AWS_LAMBDA_FUNCTION_NAME", 1)


class Bill(NamedTuple):
    load: Load
    # For each second of play.
    billed: float


async def bill_for(host: Host, held: bool, directory: Path, seconds: float) -> Bill:
    with RedisServer(directory) as redis:
        env = {"REDIS_URL": redis.url, host.marker: "golf", "PLAYNINE_HELD_POLLS": "on" if held else "off"}
        with Instances(directory, env, at_once=host.at_once) as instances:
            async with session(instances.url) as http:
                crowd = Crowd(http)
                async with crowd.playing(1, SETTLE) as parties:
                    start = time.monotonic()
                    load = await crowd.measure(parties, Meter(redis=redis.client()), seconds)
            end = start + seconds
            spans = [(max(a, start), min(b, end)) for a, b in instances.spans if b > start and a < end]
    billed = each_by_itself(spans) if host.at_once == 1 else while_any_is_in_progress(spans)
    return Bill(load, billed / seconds)

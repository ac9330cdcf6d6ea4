"""What one request costs, and what one game takes."""

import asyncio
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import NamedTuple

from aiohttp import ClientSession

from harness.servers import ROOT, clean_environment
from playnine import bots, rules

from .meter import Meter
from .screen import BROWSER_HEADERS

CONNECTIONS = 20
Request = Callable[[], Awaitable[object]]


class Cost(NamedTuple):
    cpu: float
    commands: float


def empty_request(http: ClientSession) -> Request:
    headers = BROWSER_HEADERS | {"Cookie": f"playnine={'x' * 32}", "HX-Request": "true"}

    async def request() -> None:
        async with http.get("/empty", headers=headers) as reply:
            reply.raise_for_status()

    return request


async def cost_of(request: Request, meter: Meter, seconds: float) -> Cost:
    """Sent flat out."""
    before = meter.read()

    async def keep_sending() -> int:
        sent = 0
        while time.monotonic() < before.seconds + seconds:
            await request()
            sent += 1
        return sent

    sent = sum(await asyncio.gather(*(keep_sending() for _ in range(CONNECTIONS))))
    used = meter.read().since(before)
    return Cost(used.cpu / sent, used.commands / sent)


def moves_in_a_game(games: int = 20) -> float:
    """Of four `club` players over nine holes, dealing included."""

    def count(seed: int) -> int:
        game, rng, moves = rules.new_game(rules.Options(), range(4), str(seed)), Random(seed), 0
        while not game.is_over:
            view, moves = game.view(), moves + 1
            if seats := view.to_move():
                game, _ = rules.play(game, game.seated[seats[0]], bots.choose("club", view, seats[0], rng))
            else:
                game = rules.next_hole(game, [])
        return moves

    return mean(map(count, range(games)))


def cold_start(directory: Path, redis_url: str, path: str) -> tuple[float, float]:
    """Seconds for a new process to answer its first request: an empty Flask app, then a TV's page."""

    def seconds(module: str, path: str) -> float:
        first = f"from {module} import app; assert app.test_client().get({path!r}).status_code < 300"
        # No visitor waits for a process to tidy up.
        first += "; import os; os._exit(0)"
        env = clean_environment(
            REDIS_URL=redis_url, PLAYNINE_DATA_DIR=str(directory), PYTHONDONTWRITEBYTECODE=""
        )
        began = time.monotonic()
        subprocess.run([sys.executable, "-c", first], cwd=ROOT, env=env, check=True)
        return time.monotonic() - began

    runs = [(seconds("benchmarks.polling.empty_app", "/empty"), seconds("wsgi", path)) for _ in range(5)]
    return median(empty for empty, _ in runs), median(ours for _, ours in runs)

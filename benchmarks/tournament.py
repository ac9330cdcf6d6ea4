"""A tournament of simulated phones, which poll and tap as their pages do. Run it on a quiet machine.

`cpu`: the server's CPU for each entrant, in a big field and a small one, on one gunicorn worker and Redis.
`delay`: how long a tap takes to show, in a big field and with as many phones at separate tables.
`laptop`: a field under the plain `playnine` command, and whether every poll was held.
"""

import argparse
import asyncio
import gc
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from harness.servers import AppServer, RedisServer
from playnine.servers.process import allow_open_files

from .polling.meter import Meter
from .polling.screen import Screen

TABLE_SIZE = 4
# As static/js/tournament.js has the TV ask while a round is played.
TV_LOOKS_EVERY = 2
GIVE_UP_AFTER = 200


class Measured(NamedTuple):
    entrants: int
    seconds: float
    cpu: float
    # Of each tap, until its own phone showed it.
    delays: list[float]
    traffic: Counter[str]

    @property
    def p95(self) -> float:
        return quantiles(self.delays, n=20)[-1]

    def __str__(self) -> str:
        return (
            f"{self.entrants} phones, {self.seconds:.0f} s, {len(self.delays):,} taps, "
            f"{self.traffic['requests']:,} requests: {1000 * self.cpu / self.entrants:.0f} ms of CPU each, "
            f"p95 {1000 * self.p95:.0f} ms, {self.traffic['paced']} polls not held, "
            f"{self.traffic['failures']} failures"
        )


class Field:
    """People who arrive over a while, and then each tap a while after their page offers something."""

    def __init__(self, http: ClientSession, entrants: int, asked: argparse.Namespace) -> None:
        self.http, self.asked, self.rng = http, asked, Random(entrants)
        self.traffic, self.delays = Counter[str](), list[float]()
        self.phones = [Screen(http, "phone", self.traffic) for _ in range(entrants)]
        self.tvs: list[Screen] = []

    async def play_tournament(self) -> None:
        code = await self._gather(self.phones, "tournament")
        await self.phones[0].press(
            "action", "start", rounds=str(self.asked.rounds), holes=str(self.asked.holes)
        )
        looking = asyncio.create_task(self._keep_looking(self.tvs[0]))
        await asyncio.gather(*(self._play(phone, f"/play/{code}/") for phone in self.phones))
        looking.cancel()

    async def play_apart(self) -> None:
        """With the same rules, and no TV, since a tournament's tables have none."""

        async def table(phones: list[Screen]) -> None:
            await asyncio.sleep(self.rng.uniform(0, self.asked.arriving))
            code = await self._gather(phones, "phone")
            holes = str(self.asked.rounds * self.asked.holes)
            await phones[0].press("action", "start", holes=holes, ready_golf="on", rotate="on", timer="30")
            await asyncio.gather(*(self._play(phone, f"/play/{code}/") for phone in phones))

        tables = len(self.phones) // TABLE_SIZE
        await asyncio.gather(*(table(self.phones[number::tables]) for number in range(tables)))

    async def _gather(self, phones: list[Screen], mode: str) -> str:
        opener = Screen(self.http, "tv", self.traffic)
        await opener.open("/")
        code = (await opener.open("/rooms", mode=mode)).rpartition("/")[2]
        if opener.live:
            self.tvs.append(opener)
            opener.start()

        async def arrive(number: int) -> None:
            await asyncio.sleep(self.rng.uniform(0, self.asked.arriving) if number and opener.live else 0)
            await phones[number].open(f"/join/{code}")
            await phones[number].open("/join", code=code, name=f"Golfer {number}")
            phones[number].start()

        await arrive(0)
        await asyncio.gather(*map(arrive, range(1, len(phones))))
        await phones[0].stop()
        await phones[0].open(f"/play/{code}")
        phones[0].start()
        return code

    async def _play(self, phone: Screen, home: str) -> None:
        while not (phone.poll_address.startswith(home) and phone.live.board.get("data-phase") == "finished"):
            if phone.live.board.get("data-phase") == "finished":
                # Its table's last hole, with the button to the leaderboard.
                await asyncio.sleep(self.asked.think)
                await phone.stop()
                await phone.open(home.rstrip("/"))
                phone.start()
                continue
            if self._choose(phone) is None:
                await phone.changed()
                continue
            await asyncio.sleep(self.asked.think * self.rng.uniform(0.5, 1.5))
            if button := self._choose(phone):
                began = time.monotonic()
                await phone.press(*button)
                self.delays += [time.monotonic() - began] * (button[0] == "move")

    def _choose(self, phone: Screen) -> tuple[str, str] | None:
        """Always turn a card up, so that every hole has the same number of taps."""
        if moves := phone.buttons("move"):
            down = phone.live.board.xpath(".//*[@data-you]//*[@data-card='down']/@data-slot")
            return "move", next((move for move in moves if move.partition(":")[2] in down), "draw")
        return next(
            (("action", each) for each in ("next", "next_round") if each in phone.buttons("action")), None
        )

    async def _keep_looking(self, tv: Screen) -> None:
        while True:
            await asyncio.sleep(TV_LOOKS_EVERY)
            await tv.stop()
            tv.start(wanted=tv.revision)


@contextmanager
def _server(kind: str) -> Iterator[AppServer]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="playnine-tournament-")))
        env = {"REDIS_URL": stack.enter_context(RedisServer(folder)).url} if kind == "gunicorn" else {}
        yield stack.enter_context(AppServer(folder, env=env, kind=kind))


async def _measure(
    server: AppServer, entrants: int, asked: argparse.Namespace, *, apart: bool = False
) -> Measured:
    connector = TCPConnector(limit=0)
    async with ClientSession(
        server.url, connector=connector, cookie_jar=DummyCookieJar(), auto_decompress=False
    ) as http:
        field, meter = Field(http, entrants, asked), Meter(server.process.pid)
        before = meter.read()
        await asyncio.wait_for(field.play_apart() if apart else field.play_tournament(), GIVE_UP_AFTER)
        spent = meter.read().since(before)
        await asyncio.gather(*(screen.stop() for screen in (*field.phones, *field.tvs)))
    return Measured(entrants, spent.seconds, spent.cpu, field.delays, field.traffic)


async def _run(asked: argparse.Namespace) -> None:
    with _server("playnine" if asked.what == "laptop" else "gunicorn") as server:
        # So that no field pays for the server's first use of each template.
        await _measure(server, 4, argparse.Namespace(rounds=2, holes=1, think=0.01, arriving=0))
        entrants = asked.entrants or (120 if asked.what == "laptop" else 300)
        print(f"Tournament: {(big := await _measure(server, entrants, asked))}", flush=True)
        if asked.what == "cpu":
            print(f"Tournament: {(small := await _measure(server, max(entrants // 10, 4), asked))}")
            print(f"CPU for each entrant: {big.cpu / big.entrants / (small.cpu / small.entrants):.2f} times")
        elif asked.what == "delay":
            print(f"Separate tables: {(apart := await _measure(server, entrants, asked, apart=True))}")
            print(f"A tap's p95 delay: {big.p95 / apart.p95:.2f} times")


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.tournament", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=("cpu", "delay", "laptop"))
    parser.add_argument("--entrants", type=int, help="default: 300, or 120 for laptop")
    parser.add_argument("--rounds", type=int, default=1, help="default: 1")
    parser.add_argument("--holes", type=int, default=1, help="in each round (default: 1)")
    parser.add_argument("--think", type=float, default=3, help="seconds before each tap (default: 3)")
    parser.add_argument(
        "--arriving", type=float, default=20, help="seconds over which people join (default: 20)"
    )
    allow_open_files(20_000)
    # The load generator's own pauses would be counted as the server's delays.
    gc.set_threshold(100_000, 1000, 1000)
    asyncio.run(_run(parser.parse_args()))


if __name__ == "__main__":
    main()

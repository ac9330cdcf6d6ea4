"""Loading the game's own server."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from .figures import Load, median_and_p95
from .meter import Meter
from .party import Party

# Every screen comes back at once, and its player from being away, which is not what a spell measures.
SETTLE = 10
# About the length of a hole.
MOST_MOVES_HURRIED = 80


def session(url: str) -> ClientSession:
    connector = TCPConnector(limit=0, keepalive_timeout=60)
    return ClientSession(url, connector=connector, cookie_jar=DummyCookieJar(), auto_decompress=False)


class Crowd:
    """Rooms that last from one spell of load to the next."""

    def __init__(self, http: ClientSession) -> None:
        self.http = http
        self.traffic: Counter[str] = Counter()
        self.parties: list[Party] = []

    async def grow(self, rooms: int) -> list[Party]:
        while len(self.parties) < rooms:
            seeds = range(len(self.parties), min(rooms, len(self.parties) + 10))
            self.parties += await asyncio.gather(*map(self._new_party, seeds))
        return self.parties[:rooms]

    @asynccontextmanager
    async def playing(self, rooms: int, settle: float = SETTLE) -> AsyncIterator[list[Party]]:
        parties = await self.grow(rooms)
        over = asyncio.Event()
        games = asyncio.gather(*(party.play(over) for party in parties))
        await asyncio.sleep(settle)
        yield parties
        over.set()
        await games

    async def measure(self, parties: list[Party], meter: Meter, seconds: float, last_taps: float = 2) -> Load:
        before, traffic_before = meter.read(), self.traffic.copy()
        await asyncio.sleep(seconds)
        used, traffic, end = meter.read().since(before), self.traffic - traffic_before, time.monotonic()
        await asyncio.sleep(last_taps)  # For them to reach every screen.
        delays = [delay for party in parties for delay in party.delays(before.seconds, end)]
        totals = (used.cpu, len(delays), traffic["requests"], traffic["bytes"], used.commands)
        rates = (total / len(parties) / used.seconds for total in totals)
        _, answered_in = median_and_p95(
            [took for each in parties for took in each.answers(before.seconds, end)]
        )
        rest = meter.megabytes(), traffic["failures"], answered_in
        return Load(len(parties), *rates, *median_and_p95(delays), *rest)

    async def _new_party(self, seed: int) -> Party:
        party = Party(self.http, self.traffic, seed)
        await party.gather()
        await party.hurry(party.rng.randrange(MOST_MOVES_HURRIED))
        return party

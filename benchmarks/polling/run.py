"""One run: every measurement, in order, on servers of its own."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from harness.servers import AppServer, RedisServer
from playnine.store.redis import ROOM

from . import boardgame_io
from .figures import Load
from .hosts import SHARED, SINGLE, Bill, Host, bill_for
from .meter import Meter
from .ours import Crowd, session
from .unit_costs import Cost, cold_start, cost_of, empty_request, moves_in_a_game

FEW, MANY = 10, 100
TOO_MANY = (200, 300)
WATCHERS = 100
# With no watchers, these have as many screens as one room has with them.
SAME_SCREENS = (WATCHERS + 5) // 5
PEER = "boardgame.io"
# Once polls are slowed, a move may take this long to reach a screen.
LONGEST_DELAY = 12
TURNS = 4


class Round(NamedTuple):
    """Everything in it was measured within three minutes, so its ratios are fair."""

    held: Load
    peer: Load
    plain: Load
    empty: Cost
    unchanged_poll: Cost
    # Seconds: an empty Flask app's, and ours.
    cold_start: tuple[float, float]
    watched: Load
    unwatched: Load
    # Another release's, with held polls.
    release: Load | None = None


@dataclass
class Results:
    rounds: list[Round] = field(default_factory=list)
    # For "held", "plain" and the peer: one spell at each size but `MANY`.
    sizes: dict[str, list[Load]] = field(default_factory=lambda: defaultdict(list))
    # By host, and whether polls were held.
    bills: dict[tuple[Host, bool], Bill] = field(default_factory=dict)
    snapshot_bytes: int = 0
    moves_in_a_game: float = 0

    def loads(self, mode: str) -> list[Load]:
        """By size. At `MANY`, that of the round with the median cost."""
        many = sorted({"held": each.held, "plain": each.plain, PEER: each.peer}[mode] for each in self.rounds)
        return sorted([*self.sizes[mode], many[len(many) // 2]])


class Site(NamedTuple):
    """A server with a Redis of its own, and the rooms that play on it."""

    redis: RedisServer
    crowd: Crowd
    meter: Meter


@dataclass
class Run:
    directory: Path
    seconds: float
    rounds: int
    release: Path | None = None
    results: Results = field(default_factory=Results)

    async def everything(self) -> Results:
        boardgame_io.install()
        async with AsyncExitStack() as stack:
            held, plain, watched = [
                await stack.enter_async_context(self._site(on)) for on in (True, False, True)
            ]
            # A process's first requests compile templates and fill caches.
            await held.crowd.grow(MANY)
            await plain.crowd.grow(MANY)
            release = self.release and await stack.enter_async_context(self._site(True, self.release))
            if release:
                await release.crowd.grow(MANY)
            await (await watched.crowd.grow(1))[0].invite(WATCHERS)
            store = plain.redis.client()
            self.results.snapshot_bytes = round(mean(map(store.strlen, store.keys(f"{ROOM}*"))))
            node = stack.enter_context(boardgame_io.Node(self.directory, self.results.snapshot_bytes))
            for _ in range(self.rounds):
                before = await self._spell("release", release, MANY) if release else None
                measured = await self._round(held, plain, watched, node)
                self.results.rounds.append(measured._replace(release=before))
            for rooms in (FEW, *TOO_MANY):
                for mode, site in ("held", held), ("plain", plain):
                    self.results.sizes[mode].append(await self._spell(mode, site, rooms))
            for rooms in (FEW, TOO_MANY[-1]):
                self.results.sizes[PEER].append(await self._peer_spell(node, rooms))
        await self._hosts()
        self.results.moves_in_a_game = moves_in_a_game()
        return self.results

    async def _round(self, held: Site, plain: Site, watched: Site, node: boardgame_io.Node) -> Round:
        tv_page = plain.crowd.parties[0].tv.poll_address.partition("/poll")[0]
        return Round(
            await self._spell("held", held, MANY),
            await self._peer_spell(node, MANY),
            await self._spell("plain", plain, MANY),
            *await self._empty_and_unchanged(plain),
            await asyncio.to_thread(cold_start, self.directory, plain.redis.url, tv_page),
            await self._spell("watched", watched, 1),
            await self._spell("unwatched", held, SAME_SCREENS),
        )

    async def _spell(self, name: str, site: Site, rooms: int) -> Load:
        last_taps = LONGEST_DELAY if rooms in TOO_MANY else 2
        async with site.crowd.playing(rooms) as parties:
            return _told(name, await site.crowd.measure(parties, site.meter, self.seconds, last_taps))

    async def _peer_spell(self, node: boardgame_io.Node, rooms: int) -> Load:
        return _told(PEER, await asyncio.to_thread(node.measure, rooms, self.seconds))

    async def _empty_and_unchanged(self, site: Site) -> tuple[Cost, Cost]:
        """By turns, so that a slow spell of the machine touches both. These polls share no read."""
        phone, spell = site.crowd.parties[0].phones[0], self.seconds / TURNS / 4
        server = AppServer(self.directory, app="benchmarks.polling.empty_app:app")
        server.command += ["--worker-class", "gevent"]
        with server:
            async with session(server.url) as http:
                await phone.poll()
                empty, meter = empty_request(http), Meter(server.process.pid)
                turns = [
                    (await cost_of(empty, meter, spell), await cost_of(phone.poll, site.meter, spell))
                    for _ in range(TURNS)
                ]
        return _average([empty for empty, _ in turns]), _average([poll for _, poll in turns])

    async def _hosts(self) -> None:
        """Two at a time, since these are counts, and a room is a small part of a core."""
        for host in SHARED, SINGLE:
            bills = (bill_for(host, held, self.directory, 3 * self.seconds) for held in (True, False))
            self.results.bills[host, True], self.results.bills[host, False] = await asyncio.gather(*bills)

    @asynccontextmanager
    async def _site(self, held: bool, checkout: Path | None = None) -> AsyncIterator[Site]:
        env = {"PLAYNINE_RATE_LIMITS": "off", "PLAYNINE_HELD_POLLS": "on" if held else "off"}
        with ExitStack() as stack:
            redis = stack.enter_context(RedisServer(self.directory))
            server = AppServer(self.directory, env=env | {"REDIS_URL": redis.url})
            if checkout:
                server.cwd, server.command[0] = checkout, str(checkout.absolute() / ".venv/bin/python")
            stack.enter_context(server)
            async with session(server.url) as http:
                meter = Meter(server.process.pid, redis.process.pid, redis=redis.client())
                yield Site(redis, Crowd(http), meter)


def _average(costs: list[Cost]) -> Cost:
    return Cost(mean(each.cpu for each in costs), mean(each.commands for each in costs))


def _told(name: str, load: Load) -> Load:
    share = f"{load.cpu * load.rooms:.0%} of a core, p95 {load.p95 * 1e3:,.0f} ms"
    print(f"{name}, {load.rooms} rooms: {share}", file=sys.stderr)
    return load

"""One room: a TV and some phones playing a real game from what their pages show."""

import asyncio
import time
from collections import Counter
from random import Random

from aiohttp import ClientSession

from .screen import Screen

MOVE_EVERY = 2.0
# Each watcher, on average. A hundred of them then send more than a room will take.
REACT_EVERY = 10.0
NAMES = ("Ann", "Bo", "Carmen", "Dev", "Emeka", "Femi", "Grandpa", "Hana")


class Party:
    def __init__(self, http: ClientSession, traffic: Counter[str], seed: int, players: int = 4) -> None:
        self.rng, self.code = Random(seed), ""
        self.tv = Screen(http, "tv", traffic)
        self.phones = [Screen(http, "phone", traffic) for _ in range(players)]
        self.watchers: list[Screen] = []
        self.screens = [self.tv, *self.phones]
        # When each tap was made, on which phone, the revision that it made, and how long that phone waited.
        self.taps: list[tuple[float, Screen, int, float]] = []

    @property
    def newest(self) -> int:
        return max(screen.revision for screen in self.screens)

    async def gather(self, **choices: str) -> None:
        await self.tv.open("/")
        self.code = code = (await self.tv.open("/rooms", mode="tv")).rpartition("/")[2]
        for phone, name in zip(self.phones, NAMES, strict=False):
            await phone.open(f"/join/{code}")
            await phone.open("/join", code=code, name=name)
        await self.phones[0].poll()
        await self.phones[0].press("action", "start", **({"holes": "9"} | choices))

    async def invite(self, watchers: int) -> None:
        for number in range(watchers):
            watcher = Screen(self.tv.http, "watcher", self.tv.traffic)
            await watcher.open(f"/join/{self.code}")
            await watcher.open("/join", code=self.code, name=f"Fan {number}", mode="watch")
            self.watchers.append(watcher)
        self.screens += self.watchers

    async def hurry(self, moves: int) -> None:
        """Get somewhere into the game, so that rooms are not all in step."""
        for _ in range(moves):
            if not await self.tap():
                # One that is up to date would be held.
                await asyncio.gather(*(phone.poll() for phone in self.phones if phone.revision < self.newest))

    async def play(self, over: asyncio.Event) -> None:
        """A player who has not yet been shown their turn waits to see it."""
        for screen in self.screens:
            screen.start(self.rng.random())
        fans = [asyncio.create_task(self._keep_reacting(watcher)) for watcher in self.watchers]
        due = time.monotonic() + MOVE_EVERY * self.rng.random()
        while not over.is_set():
            await asyncio.sleep(max(due - time.monotonic(), 0.05))
            if await self.tap():
                # Two seconds on average, but never in step with the polls.
                due += MOVE_EVERY * self.rng.uniform(0.75, 1.25)
        for fan in fans:
            fan.cancel()
        await asyncio.gather(*(screen.stop() for screen in self.screens))

    async def tap(self) -> bool:
        for phone in self.phones:
            if phone.revision == self.newest and (button := self._choose(phone)):
                began = time.monotonic()
                await phone.press(*button)
                self.taps.append((began, phone, phone.revision, time.monotonic() - began))
                return True
        return False

    def delays(self, start: float, end: float) -> list[float]:
        """For each tap in this time, how long the last of the other screens took to have it."""
        now = time.monotonic()
        return [
            max(screen.had(revision) or now for screen in self.screens if screen is not phone) - at
            for at, phone, revision, _ in self.taps
            if start <= at < end
        ]

    def answers(self, start: float, end: float) -> list[float]:
        """For each tap in this time, how long its own phone took to show it."""
        return [took for at, _, _, took in self.taps if start <= at < end]

    async def _keep_reacting(self, watcher: Screen) -> None:
        while True:
            await asyncio.sleep(self.rng.uniform(0, 2 * REACT_EVERY))
            await watcher.react(self.rng.choice(("applause", "laugh", "wow")))

    def _choose(self, phone: Screen) -> tuple[str, str] | None:
        """Keep a low card, throw a high one."""
        if moves := phone.buttons("move"):
            held = phone.held
            wanted = "draw" if held is None else "discard" if held > 6 else None
            anywhere = [move for move in moves if ":" in move]
            return "move", wanted if wanted in moves else self.rng.choice(anywhere)
        actions = phone.buttons("action")
        return next((("action", each) for each in ("next", "rematch", "start") if each in actions), None)

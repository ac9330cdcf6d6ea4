"""What an evening's game costs, in turn and as ready golf, with held polls and plain. It plays in real time.

python -m benchmarks.polling.evening [--players 6] [--holes 9] [--rooms 3]
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from harness.servers import AppServer, RedisServer
from harness.timed_games import turn_seconds

from .meter import Meter
from .ours import session
from .party import Party
from .screen import Screen

# The share of turns that turn no card up, which makes a hole about as long as `club`'s.
IDLE_TURNS = 0.3
# Seconds: for an opening flip, for the flip after a discard, for the count, and between looks at a phone.
OPENING_FLIP, FLIP, COUNT, GLANCE = 3, 0.5, 15, 0.1


class Bill(NamedTuple):
    """For one room, and nine holes."""

    cpu: float
    commands: float
    requests: float
    megabytes: float
    moves: float
    minutes: float


async def play(phone: Screen, rng: Random) -> int:
    """One person's part in a game. Returns how many moves they made."""
    made, thinking, is_idle = 0, 0.0, False
    while (phase := phone.live.board.get("data-phase")) != "finished":
        moves = phone.buttons("move")
        if not moves:
            is_dealer = "next" in phone.buttons("action")
            await asyncio.sleep(COUNT if is_dealer else GLANCE)
            if is_dealer:
                await phone.press("action", "next")
            continue
        down = phone.live.board.xpath(".//*[@data-you]//*[@data-card='down']/@data-slot")
        if "draw" in moves:
            thinking, is_idle = turn_seconds(rng) / 2, rng.random() < IDLE_TURNS
            move, seconds = "draw", thinking
        elif moves[0].startswith("flip"):
            move, seconds = moves[0], OPENING_FLIP if phase == "opening" else FLIP
        else:
            move, seconds = "swap:0" if is_idle else rng.choice(("discard", f"swap:{down[0]}")), thinking
        await asyncio.sleep(seconds)
        await phone.press("move", move)
        made += 1
    return made


async def bill_for(app: AppServer, redis: RedisServer, rooms: int, players: int, **choices: str) -> Bill:
    async with session(app.url) as http:
        traffic, seconds = Counter[str](), []
        parties = [Party(http, traffic, seed, players) for seed in range(rooms)]
        for party in parties:
            await party.gather(**choices)
        meter = Meter(app.process.pid, redis.process.pid, redis=redis.client())
        before = meter.read()
        traffic.clear()

        async def one_game(party: Party) -> int:
            for screen in party.screens:
                screen.start(party.rng.random())
            moves = await asyncio.gather(*(play(phone, Random(party.rng.random())) for phone in party.phones))
            await asyncio.gather(*(screen.stop() for screen in party.screens))
            seconds.append(time.monotonic() - before.seconds)
            return sum(moves)

        moves = sum(await asyncio.gather(*map(one_game, parties)))
        used = meter.read().since(before)
    totals = used.cpu, used.commands, traffic["requests"], traffic["bytes"] / 1e6, moves, sum(seconds) / 60
    return Bill(*(total / rooms * 9 / int(choices["holes"]) for total in totals))


async def compare(directory: Path, holes: int, rooms: int, players: int) -> bool:
    """All four side by side, each on servers of its own. Returns whether ready golf cost no more."""
    with ExitStack() as stack:
        runs = []
        for held in ("on", "off"):
            for order in ("", "on"):
                redis = stack.enter_context(RedisServer(directory / f"redis-{held}-{order}"))
                env = {"REDIS_URL": redis.url, "PLAYNINE_HELD_POLLS": held, "PLAYNINE_RATE_LIMITS": "off"}
                app = stack.enter_context(AppServer(directory / f"app-{held}-{order}", env=env))
                runs.append(bill_for(app, redis, rooms, players, holes=str(holes), ready_golf=order))
        bills = await asyncio.gather(*runs)
    print("| Polls | Play | CPU seconds | Redis commands | Requests | MB sent | Moves | Minutes |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    pairs = {"held": bills[:2], "plain": bills[2:]}
    for polls, pair in pairs.items():
        for order, bill in zip(("In turn", "All at once"), pair, strict=True):
            counts = f"{bill.commands:,.0f} | {bill.requests:,.0f} | {bill.megabytes:.1f} | {bill.moves:,.0f}"
            print(f"| {polls} | {order} | {bill.cpu:.1f} | {counts} | {bill.minutes:.0f} |")
    return all(ready.cpu <= turn.cpu and ready.commands <= turn.commands for turn, ready in pairs.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--holes", type=int, default=9, help="to play; fewer are scaled to nine (default 9)")
    parser.add_argument("--players", type=int, default=6, choices=range(2, 9), help="(default 6)")
    parser.add_argument("--rooms", type=int, default=3, help="of each kind (default 3)")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="playnine-evening-") as directory:
        sys.exit(
            not asyncio.run(compare(Path(directory), arguments.holes, arguments.rooms, arguments.players))
        )


if __name__ == "__main__":
    main()

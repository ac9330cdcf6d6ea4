"""One soak on one store."""

import sys
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from harness.soak.bad_network import BadNetwork
from harness.soak.fleet import Fleet
from harness.soak.newcomer import Newcomer
from harness.soak.table import Overtaken, Table
from harness.soak.tables import Tables
from harness.soak.tally import Tally
from harness.soak.tournament import Tournament

ROOMS_AT_ONCE = 6
REPORT_EVERY = 50
TOURNAMENT_EVERY = 25
NEWCOMER_EVERY, NEWCOMER_WITH = 50, 10


class Outcome(NamedTuple):
    counts: Counter[str]
    problems: list[str]


def soak(
    store: str, directory: Path, *, games: int, faults: int, first: int = 0, broken: bool = False
) -> Outcome:
    """Games are numbered from `first`. The number decides a game's shape, moves and network faults."""
    tally, tables, problems = Tally(), Tables(), []
    app = "harness.soak.broken_app:app" if broken else "wsgi:app"
    with ExitStack() as stack:
        fleet = Fleet(store, app, directory, stack, tables, tally, first)
        wire, club, addresses = fleet.wire, fleet.club, {}
        free_places, finished = threading.Semaphore(ROOMS_AT_ONCE), {}
        events: dict[str, Tournament | Newcomer] = {}

        def play(number: int, has_begun: threading.Event) -> None:
            table = Table(BadNetwork(wire, fleet.urls, tally, number), fleet.urls[0], tables, tally, number)
            try:
                table.play(has_begun, club.url, fleet.push)
                finished[number] = table
            except Overtaken:
                tally.add("games given up, because a timer ran out unplanned")
            except Exception as error:
                problems.append(f"{type(error).__name__}: game {number}: {error}")
            finally:
                free_places.release()

        def hold(name: str, event: Tournament | Newcomer) -> None:
            try:
                event.play()
            except Exception as error:
                problems.append(f"{type(error).__name__}: {name}: {error}")
                events.pop(name)
            finally:
                free_places.release()

        with ThreadPoolExecutor(ROOMS_AT_ONCE) as pool:
            for begun in range(1, games + 1):
                number = first + begun - 1
                for name, event in () if broken else _events_with(number, fleet, tables, tally):
                    events[name] = event
                    free_places.acquire()
                    pool.submit(hold, name, event)
                free_places.acquire()
                pool.submit(play, number, has_begun := threading.Event())
                has_begun.wait()
                # Just after a game has begun, so that no fault is made with nobody playing.
                while tally.counts["faults"] < faults * begun // games:
                    fleet.break_something()
                if begun % REPORT_EVERY == 0:
                    print(f"{store}: {begun} games, {len(problems)} problems", file=sys.stderr)

        fleet.restart_everything()
        for number, table in finished.items():
            try:
                table.check_again()
                addresses[f"Game {number}"] = table.game_address()
            except AssertionError as error:
                problems.append(f"Game {number}, after everything was restarted: {error}")
            else:
                tally.add("games that ended with the right scores")
        for name, event in events.items():
            try:
                if address := event.check():
                    addresses[name] = address
            except AssertionError as error:
                problems.append(f"{name}: {error}")
            else:
                tally.add(event.counted_as)
        pads = sum(number % NEWCOMER_EVERY == NEWCOMER_WITH for number in range(first, first + games))
        miscounts = list(club.problems(BadNetwork(wire, fleet.urls, tally, first), addresses, games + pads))
        tally.add("games counted once in the clubhouse", 0 if miscounts else len(addresses))
        tally.add("alerts that the push service turned away", fleet.push.turned_away)
        return Outcome(tally.counts, problems + miscounts + fleet.problems + fleet.crashes())


def _events_with(
    number: int, fleet: Fleet, tables: Tables, tally: Tally
) -> Iterator[tuple[str, Tournament | Newcomer]]:
    network, base = BadNetwork(fleet.wire, fleet.urls, tally, number), fleet.urls[0]
    if number % TOURNAMENT_EVERY == 0:
        yield f"Tournament {number}", Tournament(network, base, tables, number)
    elif number % NEWCOMER_EVERY == NEWCOMER_WITH:
        yield f"Newcomer {number}", Newcomer(network, base, fleet.club.url, tables, number)

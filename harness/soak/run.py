"""One soak on one store."""

import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from harness.soak.bad_network import BadNetwork
from harness.soak.fleet import Fleet
from harness.soak.table import Overtaken, Table
from harness.soak.tables import Tables
from harness.soak.tally import Tally
from harness.soak.tournament import Tournament

ROOMS_AT_ONCE = 6
REPORT_EVERY = 50
TOURNAMENT_EVERY = 25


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
        free_places, finished, tournaments = threading.Semaphore(ROOMS_AT_ONCE), {}, {}

        def play(number: int, has_begun: threading.Event) -> None:
            table = Table(BadNetwork(wire, fleet.urls, tally, number), fleet.urls[0], tables, tally, number)
            try:
                table.play(has_begun, club.url)
                finished[number] = table
            except Overtaken:
                tally.add("games given up, because a timer ran out unplanned")
            except Exception as error:
                problems.append(f"{type(error).__name__}: game {number}: {error}")
            finally:
                free_places.release()

        def hold_tournament(number: int) -> None:
            event = Tournament(BadNetwork(wire, fleet.urls, tally, number), fleet.urls[0], tables, number)
            try:
                event.play()
                tournaments[number] = event
            except Exception as error:
                problems.append(f"{type(error).__name__}: tournament {number}: {error}")
            finally:
                free_places.release()

        with ThreadPoolExecutor(ROOMS_AT_ONCE) as pool:
            for begun in range(1, games + 1):
                if (first + begun - 1) % TOURNAMENT_EVERY == 0 and not broken:
                    free_places.acquire()
                    pool.submit(hold_tournament, first + begun - 1)
                free_places.acquire()
                pool.submit(play, first + begun - 1, has_begun := threading.Event())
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
        for number, event in tournaments.items():
            try:
                event.check()
            except AssertionError as error:
                problems.append(f"Tournament {number}: {error}")
            else:
                tally.add("tournaments in which every hole counted once")
        miscounts = list(club.problems(BadNetwork(wire, fleet.urls, tally, first), addresses, games))
        tally.add("games counted once in the clubhouse", 0 if miscounts else len(addresses))
        return Outcome(tally.counts, problems + miscounts + fleet.problems + fleet.crashes())

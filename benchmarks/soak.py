"""python -m benchmarks.soak [--games N]. It prints the table in docs/soak.md."""

import argparse
import multiprocessing
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.programs import find_program
from harness.soak.fleet import STORES
from harness.soak.run import Outcome, soak

GAMES_PER_FAULT = 4


def main() -> int:
    args = _arguments()
    stores = args.store or STORES
    _exit_in_order()
    began = time.monotonic()
    # Side by side, so that one store's games use the time that another's spend waiting for a restart.
    with multiprocessing.Pool(len(stores), _exit_in_order) as pool:
        outcomes = dict(zip(stores, pool.map(partial(_soak_on, args), stores, chunksize=1), strict=True))
    print(
        f"{args.games * len(stores):,} games in {time.monotonic() - began:.0f} s on {os.cpu_count()} cores\n"
    )
    _print_table(outcomes)
    problems = [
        f"{store}: {problem}" for store, outcome in outcomes.items() for problem in outcome.problems[:20]
    ]
    print("", *problems, sep="\n")
    return int(bool(problems))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak")
    parser.add_argument("--games", type=int, default=500, help="games on each store (default: 500)")
    parser.add_argument("--faults", type=int, help="faults on each store (default: one for every four games)")
    parser.add_argument("--store", choices=STORES, action="append", help="only this store; may be repeated")
    parser.add_argument("--seed", type=int, default=0, help="for the choice of games, moves and faults")
    parser.add_argument("--break-cas", action="store_true", help="break compare-and-set: the soak must fail")
    args = parser.parse_args()
    if args.faults is None:
        args.faults = args.games // GAMES_PER_FAULT
    if args.games < 1 or args.faults < 0:
        parser.error("--games must be 1 or more, and --faults 0 or more")
    if args.store != ["sqlite"] and not find_program("redis-server"):
        parser.error("redis-server is not installed; install it, or pass --store sqlite")
    return args


def _exit_in_order() -> None:
    """The servers are in sessions of their own, and only an orderly exit ends them."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))


def _soak_on(args: argparse.Namespace, store: str) -> Outcome:
    first = (args.seed * len(STORES) + STORES.index(store)) * args.games
    with TemporaryDirectory(prefix="playnine-soak-") as directory:
        return soak(
            store, Path(directory), games=args.games, faults=args.faults, first=first, broken=args.break_cas
        )


def _print_table(outcomes: dict[str, Outcome]) -> None:
    def row(label: str, counts: list[int]) -> None:
        print(f"| {label} |", " | ".join(f"{count:,}" for count in [*counts, sum(counts)]), "|")

    print("| |", " | ".join([*outcomes, "all"]), "|\n|---|" + "--:|" * (len(outcomes) + 1))
    for what in sorted({what for outcome in outcomes.values() for what in outcome.counts}, key=str.lower):
        row(what[0].upper() + what[1:], [outcome.counts[what] for outcome in outcomes.values()])
    row(
        "**Other moves lost or made twice, and any other problem**",
        [len(o.problems) for o in outcomes.values()],
    )


if __name__ == "__main__":
    sys.exit(main())

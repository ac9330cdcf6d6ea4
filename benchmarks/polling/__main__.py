"""Measures polling against real gunicorn and Redis. Run it on a machine that is doing nothing else."""

import argparse
import asyncio
import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.programs import find_program
from playnine.servers.process import allow_open_files

from .plot import plot
from .report import report
from .run import Run

parser = argparse.ArgumentParser("scripts/benchmark", description=__doc__)
parser.add_argument("--seconds", type=int, default=20, help="of each spell of load (default: 20)")
parser.add_argument("--rounds", type=int, default=3, help="of turns with the baselines (default: 3)")
parser.add_argument("--plot", type=Path, help="where to save a picture of the results")
parser.add_argument(
    "--release", type=Path, help="a checkout of another release, with its .venv, to compare with"
)
arguments = parser.parse_args()
if arguments.seconds < 5 or arguments.rounds < 1:
    parser.error("--seconds must be 5 or more, and --rounds 1 or more")
if missing := [program for program in ("redis-server", "node", "npm") if not find_program(program)]:
    parser.error(f"not installed: {', '.join(missing)}")

allow_open_files(20_000)
# The load generator's own pauses would be counted as the server's delays.
gc.set_threshold(100_000, 1000, 1000)
with TemporaryDirectory(prefix="playnine-benchmark-") as directory:
    run = Run(Path(directory), arguments.seconds, arguments.rounds, arguments.release)
    results = asyncio.run(run.everything())
print(report(results))
if arguments.plot:
    plot(results, arguments.plot)

"""Rebuild pro's networks from a seed, by self-play. Needs a C compiler.

    python training/train.py                 # all four, over the shipped ones
    python training/train.py --effort 0.05 --out /tmp/weights

The same seed, compiler and kind of processor give the same bytes.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

HERE = Path(__file__).parent
SHIPPED = HERE.parent / "playnine" / "bots" / "weights"


class Course(NamedTuple):
    network: str
    rows: int
    holes: int
    learning_rate: float
    # The network that it starts as, or None for random weights.
    start: str | None


COURSES = (
    Course("duel", rows=2, holes=1_800_000, learning_rate=0.0008, start=None),
    Course("table", rows=2, holes=600_000, learning_rate=0.0006, start="duel"),
    Course("house", rows=2, holes=280_000, learning_rate=0.0006, start="table"),
    Course("tall", rows=3, holes=160_000, learning_rate=0.001, start="house"),
)


def build(compiler: str, rows: int, folder: Path) -> Path:
    program = folder / f"selfplay{rows}"
    flags = ["-O3", "-ffast-math", "-fno-strict-aliasing", f"-DROWS={rows}"]
    if platform.machine() == "x86_64":
        flags += ["-march=native", "-mprefer-vector-width=512"]
    if not program.exists():
        subprocess.run([compiler, *flags, HERE / "selfplay.c", "-o", program, "-lm"], check=True)
    return program


def train(compiler: str, networks: list[str], seed: int, effort: float, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        for number, course in enumerate(COURSES):
            if networks and course.network not in networks:
                continue
            # Learnt aside, so that an interrupted run leaves no half-trained network in `out`.
            learnt = Path(scratch) / f"{course.network}.bin"
            holes = max(round(course.holes * effort), 1)
            arguments = [course.network, holes, course.learning_rate, seed * len(COURSES) + number, learnt]
            if course.start:
                arguments.append(out / f"{course.start}.bin")
            subprocess.run([build(compiler, course.rows, Path(scratch)), *map(str, arguments)], check=True)
            shutil.copy(learnt, out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seed", type=int, default=1, help="default 1, which made the shipped networks")
    parser.add_argument("--effort", type=float, default=1, help="multiplies the holes played (default 1)")
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default playnine/bots/weights")
    parser.add_argument(
        "--only",
        nargs="+",
        default=[],
        choices=[course.network for course in COURSES],
        help="each starts as the one before it, which must be in --out",
    )
    args = parser.parse_args()
    if not args.effort > 0:
        parser.error("--effort must be above 0")
    compiler = os.environ.get("CC", "cc")
    if not shutil.which(compiler):
        sys.exit(f"No C compiler called {compiler!r}. Install gcc or clang, or set CC.")
    train(compiler, args.only, args.seed, args.effort, args.out)


if __name__ == "__main__":
    main()

"""How far the caddie's hints fall short of plain counting, in positions that random play reaches.

    python -m benchmarks.poor_choices [--positions 20000]

It exits with status 1 if any hint falls short by more than the allowance.
"""

import argparse
import sys
from collections import Counter
from itertools import islice

from harness.plain_search import allowance, positions, shortfall
from playnine.bots import caddie
from playnine.rules import view_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=20000)
    counts, worst, faults = Counter[str](), dict[str, float](), 0
    for hole in islice(positions(seed=1), parser.parse_args().positions):
        view, stage = view_of(hole), "last turns" if hole.last_turns else "mid-hole"
        move = caddie.advise(view, hole.turn).move
        short = shortfall(hole, move)
        counts[stage] += 1
        worst[stage] = max(short, worst.get(stage, 0))
        if short > allowance(hole):
            faults += 1
            print(f"{short:.1f} strokes short: {move} with {hole.held} in {hole.grids[hole.turn]}")
    for stage, count in counts.items():
        print(f"{stage}: {count} hints, the worst {worst[stage]:.1f} strokes short")
    print(f"{faults} past the allowance")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()

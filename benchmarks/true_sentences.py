"""Reads the screens' lines over many simulated games, and prints any that is untrue where it stands.

    python -m benchmarks.true_sentences [--games 2000] [--first 0]

It exits with status 1 if there is one.
"""

import argparse
import sys
from collections import Counter

from harness.sentences.run import readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args()
    read, untrue = Counter[str](), Counter[str]()
    for seed in range(arguments.first, arguments.first + arguments.games):
        for kind, line, is_true in readings(seed):
            read[kind] += 1
            if not is_true:
                untrue[kind] += 1
                print(f"game {seed}, {kind}: {line}", flush=True)
    for kind, count in read.most_common():
        print(f"{kind:<14}{count:>8} read{untrue[kind]:>6} untrue")
    sys.exit(bool(untrue))


if __name__ == "__main__":
    main()

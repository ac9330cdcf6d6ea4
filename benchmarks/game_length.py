"""How long nine holes take on a simulated clock, in both orders of play, against the lobby's estimate.

python -m benchmarks.game_length [--games 20] [--rules three_rows play_out]
"""

import argparse
from statistics import fmean

from harness.timed_games import lobby_of, minutes_taken
from playnine.room.duration import minutes
from playnine.rules import HOUSE_RULES, Options


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20, help="for each row (default 20)")
    parser.add_argument("--rules", nargs="*", choices=HOUSE_RULES, default=())
    arguments = parser.parse_args()
    print("| Players | Order | Estimate | Mean | Range | Estimate's error |\n|--:|---|--:|--:|--:|--:|")
    for ready_golf in (False, True):
        options = Options(ready_golf=ready_golf, **dict.fromkeys(arguments.rules, True))
        for players in range(2, options.max_players + 1, 2):
            lobby = lobby_of(players, options)
            said = minutes(lobby, ready_golf=ready_golf)
            took = [minutes_taken(lobby, seed) for seed in range(arguments.games)]
            print(
                f"| {players} | {'at once' if ready_golf else 'in turn'} | {said} | {fmean(took):.1f} "
                f"| {min(took):.1f} to {max(took):.1f} | {said / fmean(took) - 1:+.0%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

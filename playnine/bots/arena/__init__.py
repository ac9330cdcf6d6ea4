"""`playnine arena`: computer players against each other."""

import argparse
import sys
from collections.abc import Callable

from playnine.bots import LEVELS
from playnine.rules import HOUSE_RULES, Options
from playnine.rules.options import MAX_HOLES, MIN_PLAYERS, VARIATIONS

PLAYER_FAILED, BAD_ARGUMENTS, INTERRUPTED = 1, 2, 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players", nargs="+", metavar="PLAYER", help=f"{', '.join(LEVELS)}, or module:function on PYTHONPATH"
    )
    parser.add_argument(
        "--games", type=_number(1), default=200, metavar="N", help="games to play (default 200)"
    )
    parser.add_argument(
        "--holes", type=_number(1, MAX_HOLES), default=9, metavar="N", help="in a game (default 9)"
    )
    parser.add_argument(
        "--seed", default="0", metavar="S", help="the same seed gives the same result (default 0)"
    )
    parser.add_argument("--jobs", type=_number(1), metavar="N", help="processes to use (default: one a core)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument("--ready-golf", action="store_true", help="everybody takes their turn at once")
    rules = parser.add_argument_group("house rules")
    for rule in HOUSE_RULES:
        rules.add_argument(f"--{rule.replace('_', '-')}", action="store_true")


def run(args: argparse.Namespace) -> int:
    """Play the match, print the result and return the exit status."""
    # Imported here, so that serving the game never pays for multiprocessing.
    from .match import Match, PlayerFailed, UnknownPlayer, find_player, play_all
    from .report import as_json, as_table, with_progress

    options = Options(holes=args.holes, **{rule: getattr(args, rule) for rule in VARIATIONS})
    if not MIN_PLAYERS <= len(args.players) <= options.max_players:
        seats = f"{MIN_PLAYERS} to {options.max_players}"
        return _refuse(f"these rules seat {seats} players, not {len(args.players)}", BAD_ARGUMENTS)
    match = Match(tuple(args.players), options, args.seed)
    try:
        for name in match.players:
            find_player(name)
        games = list(with_progress(play_all(match, args.games, args.jobs), args.games, sys.stderr))
    except UnknownPlayer as error:
        return _refuse(str(error), BAD_ARGUMENTS)
    except PlayerFailed as error:
        return _refuse(str(error), PLAYER_FAILED)
    except KeyboardInterrupt:
        return _refuse("interrupted", INTERRUPTED)
    print(as_json(match, games) if args.json else as_table(match, games))
    return 0


def _refuse(message: str, status: int) -> int:
    print(f"playnine arena: {message}", file=sys.stderr)
    return status


def _number(lowest: int, highest: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and lowest <= int(text) <= (highest or int(text)):
            return int(text)
        allowed = f"from {lowest} to {highest}" if highest else f"of {lowest} or more"
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {allowed}")

    return parse

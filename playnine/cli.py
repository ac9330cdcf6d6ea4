"""The `playnine` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from dataclasses import replace

from playnine.bots import arena
from playnine.config import parse_port, settings_or_exit


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return int(args.command(args) or 0)
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="playnine",
        description="Serve Play Nine to the local network: a TV shows the table, and phones play.",
        epilog="Other settings come from the environment. See docs/deploying.md.",
    )
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    parser.add_argument("--port", type=_port, help="port to listen on (default: $PORT, or 8000)")
    parser.set_defaults(command=_serve)

    about = "play computer players against each other"
    arena_parser = parser.add_subparsers(title="commands").add_parser("arena", help=about, description=about)
    arena.add_arguments(arena_parser)
    arena_parser.set_defaults(command=arena.run)
    return parser


def _port(text: str) -> int:
    try:
        return parse_port(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _serve(args: argparse.Namespace) -> int:
    # Imported here so that the arena and --help do without the web app.
    from playnine.servers.laptop import CannotServe, serve

    settings = settings_or_exit(os.environ)
    try:
        serve(replace(settings, port=args.port or settings.port), args.host)
    except CannotServe as error:
        print(error, file=sys.stderr)
        return 1
    return 0

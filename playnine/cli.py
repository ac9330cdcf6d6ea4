"""The `playnine` command. Each part is imported when it is wanted, so the arena and --help start quickly."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from playnine import VERSION
from playnine.bots import arena
from playnine.common.terminal import Failed
from playnine.config import parse_port, settings_or_exit


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return int(args.command(args) or 0)
    except Failed as failure:
        print(failure, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="playnine",
        description="Serve Play Nine to the local network: a TV shows the table, and phones play.",
        epilog="Other settings come from the environment. See docs/deploying.md.",
    )
    parser.add_argument("--version", action="version", version=f"playnine {VERSION}")
    parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
    parser.add_argument("--port", type=_port, help="port to listen on (default: $PORT, or 8000)")
    parser.set_defaults(command=_serve)
    commands = parser.add_subparsers(title="commands")

    def add(name: str, about: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=about, description=about)
        command.set_defaults(command=_use_the_store, name=name)
        return command

    playing = add("arena", "play computer players against each other")
    arena.add_arguments(playing)
    playing.set_defaults(command=arena.run)

    listing = add("clubhouses", "list this server's clubhouses, with their links")
    listing.add_argument(
        "--keeper", action="store_true", help="also make a link that appoints a keeper of each"
    )
    add("tables", "list the open tables")
    removing = add("close", "remove a table or a clubhouse")
    removing.add_argument("what", metavar="CODE-OR-LINK")
    removing.add_argument("--yes", action="store_true", help="do not ask first")
    add("backup", "write everything in the store to one file").add_argument("file", type=Path, metavar="FILE")
    restoring = add("restore", "put a backup into the store, overwriting nothing")
    restoring.add_argument("file", type=Path, metavar="FILE")
    return parser


def _port(text: str) -> int:
    try:
        return parse_port(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _serve(args: argparse.Namespace) -> None:
    from playnine.servers.laptop import serve

    settings = settings_or_exit(os.environ)
    serve(replace(settings, port=args.port or settings.port), args.host)


def _use_the_store(args: argparse.Namespace) -> None:
    from playnine.commands import backup, clubhouses, restore, tables
    from playnine.store import open_store
    from playnine.store.base import StoreDown

    settings = settings_or_exit(os.environ)
    try:
        with closing(open_store(settings.redis_url, settings.data_dir)) as store:
            match args.name:
                case "clubhouses":
                    clubhouses.list_clubhouses(settings, store, args.port, with_keeper_links=args.keeper)
                case "tables":
                    tables.list_tables(store)
                case "close":
                    tables.close(store, args.what, is_sure=args.yes)
                case "backup":
                    backup.back_up(settings, store, args.file)
                case "restore":
                    restore.restore(settings, store, args.file)
    except StoreDown as down:
        raise Failed(f"`playnine {args.name}` did not finish, because {down.summary}. {down}") from down

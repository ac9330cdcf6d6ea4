"""Talking to whoever typed a command."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# In seconds.
REPORT_EVERY = 2.0


class Failed(Exception):
    """The message is for the person at the terminal."""


def say(text: str) -> None:
    # A terminal that lacks a name's letters must still be given the rest.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def confirm(question: str) -> None:
    say(f"{question} This cannot be undone. [y/N]")
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Failed("Nothing was removed. Answer y, or add --yes.")


def with_progress(records: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    report_at = time.monotonic() + REPORT_EVERY
    for done, record in enumerate(records):
        if time.monotonic() >= report_at:
            report_at = time.monotonic() + REPORT_EVERY
            print(f"{doing}: {done:,}{f' of {total:,}' if total else ''} records", file=sys.stderr)
        yield record


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

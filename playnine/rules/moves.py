"""Moves and their notation: `draw`, `swap:3`, `name:-5`, `play:3:2`."""

import re
from enum import StrEnum
from typing import NamedTuple


class Verb(StrEnum):
    FLIP = "flip"
    DRAW = "draw"
    TAKE = "take"
    SWAP = "swap"
    DISCARD = "discard"
    SKIP = "skip"
    PLAY = "play"
    NAME = "name"


class IllegalMove(Exception):
    """`reason` is a code for the cause, never a sentence."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


_NOTATION = re.compile(r"draw|take|discard|skip|(flip|swap)(:\d\d?)|play(:\d\d?){1,2}|name:-?\d\d?", re.ASCII)


class Move(NamedTuple):
    verb: Verb
    slot: int | None = None
    # What a wild is named, or which action card it is played as.
    value: int | None = None

    @classmethod
    def parse(cls, text: str) -> "Move":
        if not _NOTATION.fullmatch(text):
            raise IllegalMove("malformed")
        verb, *numbers = text.split(":")
        if verb == Verb.NAME:
            return cls(Verb.NAME, value=int(numbers[0]))
        return cls(Verb(verb), *map(int, numbers))

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


DRAW = Move(Verb.DRAW)
TAKE = Move(Verb.TAKE)
DISCARD = Move(Verb.DISCARD)
SKIP = Move(Verb.SKIP)

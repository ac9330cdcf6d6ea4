"""Cards, and the short text that names each."""

from enum import StrEnum
from functools import cache
from typing import Any, Final

HOLE_IN_ONE = -5
HIGHEST = 12
VALUES = range(HOLE_IN_ONE, HIGHEST + 1)


class Kind(StrEnum):
    NUMBER = "number"
    WILD = "wild"
    JOKER = "joker"
    ACE = "ace"
    KING = "king"
    JACK = "jack"
    QUEEN = "queen"


_FACES: dict[str, tuple[Kind, int | None]] = {
    **{str(value): (Kind.NUMBER, value) for value in (HOLE_IN_ONE, *range(HIGHEST + 1))},
    "W": (Kind.WILD, None),
    "*": (Kind.JOKER, -3),
    "A": (Kind.ACE, 0),
    "K": (Kind.KING, 0),
    "J": (Kind.JACK, 10),
    "Q": (Kind.QUEEN, 10),
}


class Card:
    """One of a kind for each text, so cards compare by identity. Get one from `card`.

    The text is a face ("8", "-5", "W", "*", "A", "K", "J", "Q"), then for a changed or named
    card ">" and what it counts as: "8>6", "W>3".
    """

    __slots__ = ("changed", "face", "kind", "printed", "text", "unnamed", "value")

    def __init__(self, text: str) -> None:
        face, mark, counts_as = text.partition(">")
        if face not in _FACES or (mark and counts_as not in map(str, VALUES)):
            raise ValueError(f"not a card: {text!r}")
        kind, printed = _FACES[face]
        self.text: Final = text
        self.face: Final = face
        self.kind: Final = kind
        self.printed: Final = printed
        self.changed: Final = bool(mark)
        self.unnamed: Final = printed is None and not mark
        # An unnamed wild has no value of its own: scoring finds it one.
        self.value: Final = int(counts_as) if mark else printed or 0

    def counting_as(self, value: int) -> "Card":
        return card(self.face if value == self.printed else f"{self.face}>{value}")

    def as_printed(self) -> "Card":
        return card(self.face)

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return card, (self.text,)


_card = cache(Card)


def card(text: str | int) -> Card:
    return _card(str(text))


# Slot by slot; None is a card face down.
Grid = tuple[Card | None, ...]

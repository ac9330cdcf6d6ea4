"""What a move made happen. Everything in an event is public."""

from dataclasses import dataclass
from enum import StrEnum

from .cards import Card


class Happened(StrEnum):
    FLIPPED = "flipped"  # `card` was turned up at `slot`
    DREW = "drew"
    TOOK = "took"
    SWAPPED = "swapped"  # `card` went in at `slot`, and `other` came out
    DISCARDED = "discarded"
    SKIPPED = "skipped"
    PLAYED = "played"  # action `card` was played on `slot`, which now holds `other`
    NAMED = "named"
    PAIRED = "paired"  # `card` completed the column of `slot`
    WENT_OUT = "went_out"
    REVEALED = "revealed"  # a last turn ended and the rest of the grid was turned up
    TURN_LIMIT = "turn_limit"
    RESHUFFLED = "reshuffled"
    HOLE_OVER = "hole_over"


@dataclass(frozen=True, slots=True)
class Event:
    kind: Happened
    seat: int | None = None
    slot: int | None = None
    card: Card | None = None
    other: Card | None = None

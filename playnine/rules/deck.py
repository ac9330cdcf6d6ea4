"""What is in the deck, and how it is shuffled."""

from collections.abc import Sequence
from hashlib import shake_256

from .cards import HIGHEST, HOLE_IN_ONE, Card, card
from .options import Options


def full_deck(options: Options, players: int) -> tuple[Card, ...]:
    big = options.big_deck or options.three_rows or players >= 7
    cards = [card(value) for value in range(HIGHEST + 1)] * (12 if big else 8)
    cards += [card(HOLE_IN_ONE)] * (6 if big else 4)
    if options.wilds:
        cards += [card("W")] * 4
    if options.old_edition:
        cards += [card(face) for face in "*AKJQ"] * 4
    return tuple(cards)


def shuffled(cards: Sequence[Card], seed: str) -> tuple[Card, ...]:
    """Sorted by a keyed hash: unlike `random`, unguessable and the same in every Python version."""
    noise = shake_256(seed.encode()).digest(8 * len(cards))
    order = sorted(range(len(cards)), key=lambda index: noise[8 * index : 8 * index + 8])
    return tuple(cards[index] for index in order)

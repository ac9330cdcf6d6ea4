"""Cards and characters, as every screen draws them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, TypeVar

from playnine.i18n import Words, _
from playnine.i18n.language import figure
from playnine.moments import Mood
from playnine.rules import COLUMNS, Card, Grid, Kind, Options, price
from playnine.web.words.cards import card_name, house_face, slot_place

from .parts import Piece

T = TypeVar("T")
# Upside down, each would pass for the other.
_UNDERLINED = (6, 9)


class Face(Piece):
    """One card, 3em by 4em."""

    template = "screens/card.html"
    classes: str
    # What a screen reader hears.
    label: Words
    shows: str
    # In a corner: the letter of a court card or a named wild, or the number that a changed card had.
    letter: str = ""
    was: str = ""


class Slot(Piece):
    """A place in a grid."""

    template = "screens/slot.html"
    number: int
    data: str
    face: Face


class Avatar(Piece):
    """A player's character, 1.5em square. It is decoration: put the name beside it."""

    template = "screens/avatar.html"
    colour: int
    mood: Mood | None = None


@lru_cache(maxsize=4096)
def face_of(
    card: Card | None, options: Options, *, paired: bool = False, place: Words | None = None, look: str = ""
) -> Face:
    """None is face down. `place` is read out before its name, and `look` adds classes."""
    label = card_name(card, options)
    if paired:
        # Translators: for a screen reader, a card whose column cancels: "7, matched".
        label = _("{card}, matched", card=label)
    if place is not None:
        # Translators: for a screen reader, where a card is and what it is: "top 2: minus 5".
        label = _("{place}: {card}", place=place, card=label)
    if card is None:
        return Face(classes("down", look), label, "?")
    house = house_face(card, options)
    has_letter = card.face in "AKJQ" or (card.kind is Kind.WILD and card.changed)
    return Face(
        classes(
            f"house {house}" if house else f"c{card.printed}",
            card.value in _UNDERLINED and "lined",
            paired and "paired",
            look,
        ),
        label,
        "W" if card.unnamed else figure(card.value),
        letter=card.face if has_letter else "",
        was=figure(card.printed or 0) if card.changed and not has_letter else "",
    )


def card_data(card: Card | None) -> str:
    """What goes in `data-card`."""
    return "down" if card is None else "wild" if card.unnamed else str(card.value)


@lru_cache(maxsize=32)
def _slots_under(options: Options) -> Callable[[int, Card | None, Card | None, bool, str], Slot]:
    """Grids are many, but are made of few slots."""

    @lru_cache(maxsize=2048)
    def slot_for(number: int, card: Card | None, shown: Card | None, is_paired: bool, look: str) -> Slot:
        face = face_of(shown, options, paired=is_paired, place=slot_place(number, options), look=look)
        return Slot(number, card_data(card), face)

    return slot_for


@lru_cache(maxsize=2048)
def rows_of(
    grid: Grid, options: Options, *, scored: bool = False, looks: tuple[str, ...] = ()
) -> tuple[tuple[Slot, ...], ...]:
    """Once `scored`, a wild shows the value that it counted as. `looks` adds classes, slot by slot."""
    pricing, slots, slot_for = price(grid), [], _slots_under(options)
    for slot, card in enumerate(grid):
        value = pricing.values[slot]
        shown = card.counting_as(value) if scored and card and card.unnamed and value is not None else card
        is_paired = pricing.columns[slot % COLUMNS].matched is not None
        slots.append(slot_for(slot, card, shown, is_paired, looks[slot] if looks else ""))
    return in_rows(slots)


def in_rows(slots: Sequence[T]) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(slots[first : first + COLUMNS]) for first in range(0, len(slots), COLUMNS))


def classes(*names: str | Literal[False] | None) -> str:
    """A `class` attribute, from those of the names that apply: `classes("seat", is_out and "out")`."""
    return " ".join([name for name in names if name])

"""Tapping in one player's eight cards, to have them scored. Each tap is a link, so it needs no script."""

from collections.abc import Sequence

from playnine.common.frozen import Frozen
from playnine.i18n import Message, Name, _, ngettext
from playnine.rules import COLUMNS, Card, Options, card, price
from playnine.rules.cards import HIGHEST, HOLE_IN_ONE
from playnine.rules.scoring import Column
from playnine.web.phone.page import PlainPage
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.cards import Avatar, Face, Slot, face_of, rows_of

from .sheet import Draft

_STANDARD = Options()
_CARDS = {str(value): card(value) for value in (*range(HIGHEST + 1), HOLE_IN_ONE)}
_APART = "_"


class CardKey(Frozen):
    value: int
    face: Face
    address: str


class Way(Frozen):
    address: str
    words: Message


class KeypadPage(PlainPage):
    template = "features/scorepad/keypad.html"
    avatar: Avatar
    heading: Message
    rows: tuple[tuple[Slot, ...], ...]
    # Until every card is in. A script adds its own taps to `so_far`, and goes there after the last.
    keys: tuple[CardKey, ...]
    so_far: str
    undo: str | None
    # Once every card is in.
    columns: tuple[Column, ...]
    bonuses: tuple[Message, ...]
    strokes: int | None
    onward: tuple[Way, ...]
    cancel: str


def cards_in(text: str) -> list[Card]:
    """Whatever is not a card is left out, and shows as one that is still to be tapped."""
    return [_CARDS[each] for each in text.split(_APART) if each in _CARDS][: _STANDARD.slots]


def keypad_page(phone: Viewpoint, draft: Draft, seat: int, cards: Sequence[Card]) -> KeypadPage:
    here, player, missing = phone.visit.here, phone.table.seats[seat], _STANDARD.slots - len(cards)

    def address(tapped: Sequence[Card]) -> str:
        return draft.address(here, cards_for=seat, cards="".join(f"{each}{_APART}" for each in tapped))

    grid = (*cards, *(None,) * missing)
    pricing = price(grid)
    keys = (
        CardKey(each.value, face_of(each, _STANDARD), address([*cards, each])) for each in _CARDS.values()
    )
    looks = tuple("wanted" if slot == len(cards) else "" for slot in range(2 * COLUMNS))
    bonuses = (
        ngettext(
            "{n} column of {value}s: {strokes}",
            "{n} columns of {value}s: {strokes}",
            bonus.columns,
            value=bonus.value,
            strokes=bonus.strokes,
        )
        for bonus in pricing.bonuses
    )
    return KeypadPage(
        here,
        phone.address_of("rules"),
        Avatar(player.colour),
        _("Cards of {name}", name=Name(player.name)),
        rows_of(grid, _STANDARD, scored=not missing, looks=looks),
        keys=tuple(keys) if missing else (),
        so_far=address(cards),
        undo=address(cards[:-1]) if cards else None,
        columns=() if missing else pricing.columns,
        bonuses=() if missing else tuple(bonuses),
        strokes=None if missing else pricing.total,
        onward=() if missing else _onward(phone, draft.with_score(seat, str(pricing.total))),
        cancel=draft.address(here),
    )


def _onward(phone: Viewpoint, draft: Draft) -> tuple[Way, ...]:
    here = phone.visit.here
    to_sheet = Way(draft.address(here), _("Use this score"))
    waiting = next((seat for seat in phone.table.seats if not draft.scores[seat.position]), None)
    if waiting is None:
        return (to_sheet,)
    words = _("Use it, and go on to {name}", name=Name(waiting.name))
    return Way(draft.address(here, cards_for=waiting.position), words), to_sheet

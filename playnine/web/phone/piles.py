"""The moves that are not on the grid: the deck's, the discard pile's, and naming a wild."""

from functools import cache

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Message, Words, _, ngettext, pgettext
from playnine.rules import Move, Verb
from playnine.rules.moves import DISCARD, DRAW, SKIP, TAKE
from playnine.web.screens.cards import Face, card_data, classes, face_of
from playnine.web.screens.parts import Part, Piece
from playnine.web.words.cards import OFFER

from .own_grid import ADVISED, CardTag
from .viewpoint import LegalMove, Viewpoint


class Blank(Piece):
    """A card that says nothing to a screen reader: the deck's back, or the outline where a card could be."""

    template = "phone/play/blank.html"
    look: str


_BACK, NO_CARD = Blank("down"), Blank("empty")


class Pile(Part):
    template = "phone/play/pile.html"
    # "deck" or "discard".
    which: str
    card: Face | Blank | None
    words: Message
    note: Message | None = None
    # It is not a button where there is no move.
    move: str = ""
    tag: CardTag | None = None
    warns: bool = False
    # The discard pile says so, and gives its top card, even while it shows the card in hand.
    is_discard: bool = False
    top: str = ""
    shows_top: bool = False


class CoveredPile(Part):
    """The top of the discard pile, while the pile's button shows the card in hand."""

    template = "phone/play/covered.html"
    card: Face
    words: Message


class WildName(Frozen):
    value: int
    move: str
    look: str
    words: Words


class WildNames(Part):
    template = "phone/play/wild_names.html"
    names: tuple[WildName, ...]


def deck_of(phone: Viewpoint, advised: Move | None) -> Pile:
    tag = ADVISED if advised in (DRAW, SKIP) else None
    if DRAW in phone.moves:
        # Translators: this and the next two are a button's word, and then the smaller words under it.
        return Pile("deck", _BACK, pgettext("move", "Draw"), _("from the deck"), str(DRAW), tag)
    if SKIP in phone.moves:
        is_last = phone.you and phone.you.has_last_turn
        # Translators: the small words under Skip. The button beside it is "Throw away", so avoid that verb.
        note = _("your last card still turns up") if is_last else _("your last card stays face down")
        return Pile("deck", None, pgettext("move", "Skip"), note, str(SKIP), tag)
    return _deck_at_rest(phone.table.deck_size)


@cache
def _deck_at_rest(size: int) -> Pile:
    # Translators: how many cards are in the deck.
    return Pile("deck", _BACK if size else NO_CARD, _("Deck"), ngettext("{n} left", "{n} left", size))


def discard_pile_of(phone: Viewpoint, advised: Move | None) -> Pile:
    """In ready golf, the player's offer takes its place."""
    top, held, options = phone.turn.offer, phone.turn.held, phone.options
    is_offer = options.ready_golf
    card, move = face_of(top, options) if top else NO_CARD, ""
    note: Message | None
    throw = phone.moves.get(DISCARD)
    if TAKE in phone.moves:
        words, move = pgettext("move", "Take"), str(TAKE)
        note = pgettext("under Take", "your offer") if is_offer else pgettext("under Take", "the discard")
    elif throw:
        # It shows the card that would go: beside the pile's own, "Throw away" would seem to mean that one.
        card, move = face_of(held, options), str(DISCARD)
        words, note = pgettext("move", "Throw away"), _after_throwing(phone, throw)
    elif is_offer:
        words, note = OFFER, None
    else:
        words, note = pgettext("the pile", "Discard"), None if top else pgettext("the discard pile", "empty")
    return Pile(
        "discard",
        card,
        words,
        note,
        move,
        tag=ADVISED if advised in (TAKE, DISCARD) else None,
        warns=bool(throw and throw.goes_out),
        is_discard=not is_offer,
        top=card_data(top) if top and not is_offer else "",
        shows_top=bool(top and not throw and not is_offer),
    )


def covered_pile_of(phone: Viewpoint) -> CoveredPile | None:
    top = phone.table.discard
    if not (top and DISCARD in phone.moves):
        return None
    return CoveredPile(face_of(top, phone.options), pgettext("the pile", "Discard"))


def wild_names_of(phone: Viewpoint, advised: Move | None) -> WildNames | None:
    """The best first, and then the rest in order."""
    choices = phone.legal(Verb.NAME)
    if not choices:
        return None
    best, three_rows = choices[0], phone.options.three_rows
    match = _("<small>match</small>") if three_rows else _("<small>pair</small>")

    def name(legal: LegalMove) -> WildName:
        value = legal.move.value or 0
        words = _("Best: {value}", value=value) if legal is best else value
        look = "best" if legal is best else "pairs" if legal.pairs else "other"
        return WildName(
            value,
            str(legal.move),
            classes(look, legal.move == advised and "advised"),
            Joined((words, match) if legal.pairs else (words,)),
        )

    return WildNames(tuple(map(name, (best, *sorted(choices[1:], key=lambda legal: legal.move.value or 0)))))


def _after_throwing(phone: Viewpoint, throw: LegalMove) -> Message | None:
    if throw.goes_out:
        return _("Goes out")
    has_card_down = phone.you and phone.you.grid and None in phone.you.grid
    return pgettext("under Throw away", "and flip one") if has_card_down else None

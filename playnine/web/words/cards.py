"""Cards and their places, in words."""

from playnine.i18n import Message, Words, _, pgettext
from playnine.rules import COLUMNS, Card, Kind, Options
from playnine.rules.placement import BIRDIE, EAGLE, MULLIGAN, OUT_OF_BOUNDS

_ACTION_FACES = {MULLIGAN: "mulligan", EAGLE: "eagle", BIRDIE: "birdie", OUT_OF_BOUNDS: "out-of-bounds"}
# Each house-rule card by itself, and as what somebody drew, took, played or threw away.
_TITLES = {
    "mulligan": (pgettext("card", "Mulligan"), pgettext("card, as an object", "a Mulligan")),
    "eagle": (pgettext("card", "Eagle"), pgettext("card, as an object", "an Eagle")),
    "birdie": (pgettext("card", "Birdie"), pgettext("card, as an object", "a Birdie")),
    "out-of-bounds": (pgettext("card", "Out of Bounds"), pgettext("card, as an object", "an Out of Bounds")),
    "wild": (pgettext("card", "wild"), pgettext("card, as an object", "a wild")),
    "joker": (pgettext("card", "Joker"), pgettext("card, as an object", "a Joker")),
    "ace": (pgettext("card", "Ace"), pgettext("card, as an object", "an Ace")),
    "king": (pgettext("card", "King"), pgettext("card, as an object", "a King")),
    "jack": (pgettext("card", "Jack"), pgettext("card, as an object", "a Jack")),
    "queen": (pgettext("card", "Queen"), pgettext("card, as an object", "a Queen")),
}
# Translators: in ready golf, the one face-up card that a player may take in place of drawing.
OFFER = pgettext("a card", "Offer")
A_WILD = _TITLES["wild"][1]


def house_face(card: Card, options: Options) -> str | None:
    """Which house-rule card this is, or None for a plain number."""
    if card.kind is not Kind.NUMBER:
        return card.kind.value
    return _ACTION_FACES.get(card.printed or 0) if options.action_cards else None


def card_title(card: Card, options: Options) -> Message | None:
    face = house_face(card, options)
    return _TITLES[face][0] if face else None


def action_title(action: int) -> Message:
    return _TITLES[_ACTION_FACES[action]][0]


def an_action(action: int) -> Message:
    return _TITLES[_ACTION_FACES[action]][1]


def a_card(card: Card, options: Options) -> Message:
    """As the object of a sentence: "an 8", "a Mulligan"."""
    face = house_face(card, options)
    return _TITLES[face][1] if face and not card.changed else a_number(card.value)


def a_number(value: int) -> Message:
    if value == 0:
        # Translators: the 0, whose article differs in some languages, as in "Ann drew a 0".
        return pgettext("card, as an object", "a 0")
    if value in (8, 11):
        # Translators: the 8 or the 11, as in "Ann drew an 8".
        return pgettext("card, as an object", "an {value}", value=value)
    # Translators: any other number card, as in "Ann drew a 7".
    return pgettext("card, as an object", "a {value}", value=value)


def card_name(card: Card | None, options: Options) -> Words:
    """For a screen reader: "7", "minus 5", "face down", "Jack, 10", "6, changed from 8"."""
    if card is None:
        return _("face down")
    value, title = _spoken(card.value), card_title(card, options)
    if card.unnamed:
        return _TITLES["wild"][0]
    if card.kind is Kind.WILD:
        return _("wild, named {value}", value=value)
    if card.changed:
        return _("{value}, changed from {was}", value=value, was=title or _spoken(card.printed or 0))
    # Translators: a card's name and what it counts as: "Jack, 10".
    return _("{title}, {value}", title=title, value=value) if title else value


def slot_place(slot: int, options: Options) -> Message:
    row, column = divmod(slot, COLUMNS)
    if row == 0:
        # Translators: where a card is, for a screen reader: its row, and its column from 1 to 4.
        return _("top {column}", column=column + 1)
    if row < options.rows - 1:
        return _("middle {column}", column=column + 1)
    return _("bottom {column}", column=column + 1)


def _spoken(value: int) -> Words:
    return _("minus {value}", value=-value) if value < 0 else value

"""Ready golf's two neighbours: the card that one is sending, and the cards that the other hopes for."""

from functools import lru_cache

from playnine.bots.caddie.tags import tag
from playnine.i18n import Joined, Message, Name, Styled, _, pgettext
from playnine.rules import Grid, Options, Verb
from playnine.rules.deck import full_deck
from playnine.rules.options import MIN_PLAYERS
from playnine.rules.placement import placements
from playnine.rules.scoring import makes_match
from playnine.web.screens.cards import Face, face_of
from playnine.web.screens.parts import Part

from .piles import NO_CARD, Blank
from .viewpoint import Viewpoint

MOST_WISHES = 4


class ComingCard(Part):
    """The next lap's offer. Its place is kept all hole, so that the buttons beside it keep theirs."""

    template = "phone/play/coming.html"
    # It is "wide" once the player's turn is done, and "unused" when there will be no next lap for them.
    look: str
    card: Face | Blank
    words: Message
    note: Message | None = None


def coming_card_of(phone: Viewpoint) -> ComingCard | None:
    table, you = phone.table, phone.you
    if not (phone.options.ready_golf and you and you.grid and table.view):
        return None
    before = (table.dealt_in.index(you) - 1) % len(table.dealt_in)
    sender, label = (
        table.dealt_in[before],
        pgettext("under the card that you get next, in six letters", "Next"),
    )
    if sender is None or table.view.offered_to(before) is None:
        return ComingCard("unused", NO_CARD, label)
    card = face_of(sender.turn.thrown, phone.options) if sender.turn.thrown else NO_CARD
    if you.to_move or not table.lap:
        return ComingCard("narrow", card, label)
    # Translators: beside a card. The next one goes under it.
    return ComingCard("wide", card, _("Coming to you"), _("from {name}", name=Name(sender.name)))


def hope_of(grid: Grid, options: Options) -> Message:
    """A line under the name of whoever is offered the card that you throw."""
    if not (values := wishes(grid, options)):
        # Translators: this and the next go under another player's name. {cards} is a few numbers.
        return _("Gets what you throw")
    return _("Would love {cards}", cards=Joined(tuple(Styled(value, "wish") for value in values)))


@lru_cache(maxsize=4096)
def wishes(grid: Grid, options: Options) -> tuple[int, ...]:
    """The numbers that could be taken to match a column and lower the score, the most welcome first."""
    shown = {card.value for card in grid if card}
    changes = sorted(
        (tag(grid, card, move), card.value)
        for card in set(full_deck(options, MIN_PLAYERS))
        if card.value in shown and not card.unnamed
        for move in placements(options, grid, card, taken=True)
        if move.verb is Verb.SWAP and move.slot is not None and makes_match(grid, move.slot, card)
    )
    return tuple(dict.fromkeys(value for change, value in changes if change < 0))[:MOST_WISHES]

"""The cards that nobody has seen: the deck and everything face down."""

from collections import Counter
from functools import cache

from playnine.rules import Card, Options, View
from playnine.rules.cards import HOLE_IN_ONE, VALUES
from playnine.rules.deck import full_deck
from playnine.rules.options import MAX_PLAYERS


class Unseen:
    """Played action cards and the grids of those who left are not in the view, so they count as unseen."""

    def __init__(self, cards: dict[Card, int]) -> None:
        self.cards = cards
        self.total = sum(cards.values())
        self.copies = dict.fromkeys(VALUES, 0)
        for card, copies in cards.items():
            # A wild is never worse than this.
            self.copies[HOLE_IN_ONE if card.unnamed else card.value] += copies
        self.odds = {value: copies / (self.total or 1) for value, copies in self.copies.items()}
        self.mean = sum(value * odds for value, odds in self.odds.items())

    def without(self, card: Card) -> "Unseen":
        return Unseen({**self.cards, card: self.cards[card] - 1})


def unseen_in(view: View) -> Unseen:
    hidden = view.deck_size + sum(grid.count(None) for grid in view.grids)
    # A table of seven that shrinks in mid-hole keeps its big deck.
    for players in (len(view.grids), MAX_PLAYERS):
        left = _not_showing(view, _deck(view.options, players))
        if sum(left.values()) >= max(hidden, 1):
            return Unseen(left)
    return Unseen(dict(_deck(view.options, len(view.grids))))


def _not_showing(view: View, deck: Counter[Card]) -> dict[Card, int]:
    cards = dict(deck)
    for pile in (*view.grids, view.loose_cards):
        for card in pile:
            if card and (printed := card.as_printed() if card.changed else card) in cards:
                cards[printed] -= 1
    return {card: copies for card, copies in cards.items() if copies > 0}


@cache
def _deck(options: Options, players: int) -> Counter[Card]:
    return Counter(full_deck(options, players))

"""What each card turned was worth, against the average of the cards that it could have been.

The average is over exactly the cards still unseen, so luck has a mean of zero however anybody plays.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from playnine.bots.layout import layout_of
from playnine.bots.plans import just_thrown
from playnine.bots.pro import after_drawing
from playnine.bots.pro.forecast import Forecaster
from playnine.bots.pro.last_turn import expected_score
from playnine.bots.unseen import Unseen
from playnine.rules import Card, Event, Grid, Happened, View
from playnine.rules.record import Frame, Record
from playnine.rules.scoring import placed


class Turned(NamedTuple):
    player: int
    card: Card
    # Strokes saved against the average card, so bad luck is below 0.
    worth: float


class CardCounter:
    """Follows a replay move by move, as somebody with a perfect memory would."""

    def __init__(self, record: Record, showing: Sequence[Card] = ()) -> None:
        """To start in mid-hole, give the cards that are `showing`."""
        # Sorted, so that no figure depends on where the unseen cards lay.
        cards = sorted([*record.deck, record.first_discard, *chain(*record.grids)], key=str)
        self._face_down = Counter(cards) - Counter(card.as_printed() for card in showing or record.face_up)
        # Until a reshuffle, any unseen card is as likely in the deck as in a grid: one count serves both.
        self._deck = self._face_down
        self._reshuffles = iter(record.reshuffles)

    def turned(self, before: Frame, after: Frame) -> Iterator[Turned]:
        """The cards that came to light between one frame and the next."""
        # Luck is in strokes, whatever the scorecard says.
        view, moved = replace(before.view, race=None), None
        for event in after.events:
            if event.kind is Happened.RESHUFFLED:
                self._deck = Counter(sorted(next(self._reshuffles), key=str))
            elif event.seat is not None and (found := self._by_a_move(view, event.seat, event)):
                moved = event.seat, event.slot
                yield Turned(after.seated[event.seat], *found)
        for seat, player in enumerate(after.seated):
            was, now = view.grids[before.seated.index(player)], after.view.grids[seat]
            slots = [
                slot for slot, card in enumerate(now) if card and not was[slot] and (seat, slot) != moved
            ]
            for found in self._at_the_end(now, slots):
                yield Turned(player, *found)

    def _by_a_move(self, view: View, seat: int, event: Event) -> tuple[Card, float] | None:
        grid, slot = view.grids[seat], event.slot
        if event.kind is Happened.DREW and event.card:
            best = after_drawing(view, seat, self._unseen(), self._deck)
            return _against_average(event.card, self._deck, {card: best[card].margin for card in best})
        if slot is None or grid[slot] or not event.card:
            return None
        if event.kind is Happened.FLIPPED:
            top = just_thrown(view, seat)
            card, ends = event.card, {each: (placed(grid, slot, each), top) for each in self._face_down}
        elif event.kind is Happened.SWAPPED and event.other:
            # The card that comes out matters only to whoever may take it.
            card, ends = (
                event.other,
                {each: (placed(grid, slot, event.card), each) for each in self._face_down},
            )
        else:
            return None
        forecaster = Forecaster(view, seat, self._unseen())
        margins = {
            each: forecaster.after(layout_of(mine), offered, each).margin
            for each, (mine, offered) in ends.items()
        }
        return _against_average(card, self._face_down, margins)

    def _at_the_end(self, final: Grid, slots: list[int]) -> Iterator[tuple[Card, float]]:
        """Cards that turn up when their owner has no more to play, taken one at a time."""
        grid = tuple(None if slot in slots else card for slot, card in enumerate(final))
        for slot in slots:
            card, unseen = final[slot], Unseen(dict(self._face_down))
            assert card
            scores = {
                each: expected_score(layout_of(placed(grid, slot, each)), unseen.without(each))
                for each in self._face_down
            }
            yield _against_average(card, self._face_down, scores)
            grid = placed(grid, slot, card)

    def _unseen(self) -> Unseen:
        return Unseen(
            dict(self._face_down if self._deck is self._face_down else self._face_down + self._deck)
        )


def cards_turned(record: Record, before: Frame, after: Frame) -> list[Turned]:
    """Of one step by itself. Cards that have left the table count as unseen, so a worth is not exact."""
    view = before.view
    counter = CardCounter(record, [card for card in chain(*view.grids, view.loose_cards) if card])
    return list(counter.turned(before, after))


def _against_average(card: Card, pile: Counter[Card], strokes: dict[Card, float]) -> tuple[Card, float]:
    """Also takes the card out of the count."""
    average = sum(strokes[each] * copies for each, copies in pile.items()) / pile.total()
    pile -= Counter([card])
    return card, average - strokes[card]

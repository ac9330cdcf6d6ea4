"""How the hole will end from a position: plain arithmetic, corrected by the network."""

from typing import NamedTuple

from playnine.bots.layout import DOWN, TURNING, Layout, layout_of, rivals
from playnine.bots.unseen import Unseen
from playnine.rules import Card, View

from .features import (
    DRAWING,
    MINE,
    NEXT,
    NEXT_SHARES,
    PREVIOUS_SHARES,
    Reader,
    network_for,
    offer_vector,
    setting_vector,
    shared_vector,
)
from .last_turn import expected_score
from .network import Vector

# The variance of one hidden card's value, near enough. The network's third output counts in these.
CARD_VARIANCE = 20


class Outlook(NamedTuple):
    """Expected at the end of the hole. Margins are strokes above the rivals' mean, so lower is better."""

    margin: float
    next_players_margin: float
    variance: float


class Forecaster:
    """For one decision, during which the other grids stand still."""

    def __init__(self, view: View, seat: int, unseen: Unseen) -> None:
        self._network = network = network_for(view)
        self._unseen = unseen
        self._is_last_turn = bool(view.last_turns)
        self._ends_the_hole = len(view.last_turns) == 1
        self._has_a_taker = view.offered_to(seat) is not None
        self._mine, self._theirs = Reader(network, unseen, MINE), Reader(network, unseen, NEXT)
        layouts = [layout_of(view.grids[rival]) for rival in rivals(view, seat)]
        self._next_layout = layouts[0]
        self.rivals = [self._theirs.grid(layout) for layout in layouts]
        self._rivals_strokes = sum(rival.strokes for rival in self.rivals) / len(layouts)
        self._setting = setting_vector(network, view, seat, self.rivals)
        self._unseen_after: dict[Card | None, Unseen] = {None: unseen}
        self._offers: dict[Card | None, Vector] = {}
        self._corrections: dict[Vector, list[float]] = {}

    def after(self, layout: Layout, offered: Card | None, drawn: Card | None = None) -> Outlook:
        """At the end of this turn. `drawn` is a card that is unseen now, and will not be then."""
        offered = offered if self._has_a_taker else None
        if offered not in self._offers:
            self._offers[offered] = offer_vector(self._network, offered, self._theirs, self._next_layout)
        if not self._is_last_turn:
            return self._in_mid_hole(layout, self._offers[offered])
        strokes = expected_score(layout, self._unseen_once(drawn))
        hidden = sum(value >= DOWN for column in layout for value in column)
        return self._outlook(strokes, hidden, None if self._ends_the_hole else self._offers[offered])

    def before_drawing(self, layout: Layout) -> Outlook:
        """The network's guess at the average draw. Not for a last turn."""
        return self._in_mid_hole(layout, self._network.whole[DRAWING])

    def _unseen_once(self, drawn: Card | None) -> Unseen:
        if drawn and drawn not in self._unseen_after:
            self._unseen_after[drawn] = self._unseen.without(drawn)
        return self._unseen_after[drawn]

    def _in_mid_hole(self, layout: Layout, offer: Vector) -> Outlook:
        mine = self._mine.grid(layout)
        hidden = mine.down + any(column[-1] == TURNING for column in layout)
        vector = mine.vector + offer + shared_vector(self._network, mine, self.rivals[0], NEXT_SHARES)
        if len(self.rivals) > 1:
            vector += shared_vector(self._network, mine, self.rivals[-1], PREVIOUS_SHARES)
        return self._outlook(mine.strokes, hidden, vector)

    def _outlook(self, strokes: float, hidden: int, vector: Vector | None) -> Outlook:
        margin, next_margin, spread = (0, 0, 0) if vector is None else self._correction(vector)
        return Outlook(
            strokes - self._rivals_strokes + margin,
            self.rivals[0].strokes - self._rivals_strokes + (next_margin if len(self.rivals) > 1 else 0),
            max(hidden + spread, 0) * CARD_VARIANCE,
        )

    def _correction(self, vector: Vector) -> list[float]:
        if vector not in self._corrections:
            self._corrections[vector] = self._network.outputs(self._setting + vector)
        return self._corrections[vector]

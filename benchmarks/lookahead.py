"""The yardstick for pro: one move of lookahead on a fitted formula. For two players and the standard rules.

    PYTHONPATH=. playnine arena pro benchmarks.lookahead:choose --games 2000

fit_lookahead.py fits the weights.
"""

import json
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path
from random import Random

from playnine.bots.layout import (
    DOWN,
    TURNING,
    Column,
    Layout,
    is_matched,
    layout_of,
    matched_values,
    rivals,
    rough_score,
    total_bonus,
    wanted,
    wanted_by,
)
from playnine.bots.plans import Plan, dawdles, opening_flip, plans_for_taking, plans_now, plans_with
from playnine.bots.pro.last_turn import expected_score
from playnine.bots.unseen import unseen_in
from playnine.rules import Card, Move, Step, View
from playnine.rules.moves import DRAW, TAKE

WEIGHTS_FILE = Path(__file__).with_name("lookahead.json")
COLUMN_TERMS = (
    "matched strokes",
    "matched columns",
    "card beside a hidden one",
    "its pips above 5",
    "lower card of a loose column",
    "its pips above 3",
    "higher card of a loose column",
    "loose columns",
    "wholly hidden columns",
    "holes in one",
    "card beside the one being flipped",
    "flipping in a wholly hidden column",
)
GRID_TERMS = (
    "bonus",
    "one card from a bonus",
    "numbers wanted twice",
    "highest loose card",
    "numbers that the next player wants too",
)
RACE_TERMS = (
    "cards down",
    "cards down beyond the fastest rival's",
    "strokes, as the hole nears its end",
    "chases, as the hole nears its end",
    "two cards down",
    "one card down",
    "one card down, strokes behind",
    "going out",
    "going out, strokes behind",
    "going out, rivals' cards down",
)
OFFER_TERMS = (
    "offer's pips below 5",
    "offer's pips below 0",
    "offer matches a column",
    "strokes that the offer matches away",
    "offer starts a bonus",
    "offer unseen",
)
TERMS = (*COLUMN_TERMS, *GRID_TERMS, *RACE_TERMS, *OFFER_TERMS, "drawing")
DAWDLING = 1000


class Formula:
    """Prices the ways to end one turn, in strokes."""

    def __init__(self, view: View, seat: int, weights: Sequence[float]) -> None:
        self.view, self.seat, self.weights, self.unseen = view, seat, weights, unseen_in(view)
        layouts = [layout_of(view.grids[rival]) for rival in rivals(view, seat)]
        downs = [view.grids[rival].count(None) for rival in rivals(view, seat)]
        self.fewest_down, self.mean_down = min(downs), sum(downs) / len(downs)
        self.rivals_strokes = sum(map(rough_score, layouts)) / len(layouts)
        self.next_layout, self.next_wants = layouts[0], wanted_by(layouts[0])
        self.offer_weights = weights[TERMS.index(OFFER_TERMS[0]) :]
        self.layout_costs: dict[Layout, float] = {}
        self.offer_costs: dict[Card | None, float] = {}

    def terms(self, plan: Plan) -> list[float]:
        return [*self.layout_terms(plan.layout), *self.offer_terms(plan.offered), 0]

    def layout_terms(self, layout: Layout) -> list[float]:
        matched = matched_values(layout)
        near = [value for column in layout for value in wanted(column)]
        down = sum([column.count(DOWN) for column in layout])
        strokes, chases = rough_score(layout), sum(map(matched.count, near))
        behind = strokes - self.rivals_strokes
        lateness = 1 / (1 + min(down, self.fewest_down))
        return [
            *map(sum, zip(*map(_column_terms, layout), strict=True)),
            total_bonus(matched),
            chases,
            len(near) - len(set(near)),
            max(near, default=0),
            len(self.next_wants.intersection(near)),
            down,
            max(down - self.fewest_down, 0),
            lateness * behind,
            lateness * chases,
            down == 2,
            down == 1,
            (down == 1) * behind,
            down == 0,
            (down == 0) * behind,
            (down == 0) * self.mean_down,
        ]

    def offer_terms(self, card: Card | None) -> tuple[float, ...]:
        if self.view.offered_to(self.seat) is None:
            return 0, 0, 0, 0, 0, 0
        if card is None:
            return 0, 0, 0, 0, 0, 1
        value, matches = card.value, card.value in self.next_wants
        starts_a_bonus = not matches and value in matched_values(self.next_layout)
        return max(5 - value, 0), max(-value, 0), matches, _gift(self.next_layout, value), starts_a_bonus, 0

    def cost(self, plan: Plan) -> float:
        layout, offered = plan.layout, plan.offered
        if layout not in self.layout_costs:
            self.layout_costs[layout] = (
                expected_score(layout, self.unseen)
                if self.view.last_turns
                else sum(map(mul, self.weights, self.layout_terms(layout)))
            )
        if offered not in self.offer_costs:
            self.offer_costs[offered] = sum(map(mul, self.offer_weights, self.offer_terms(offered)))
        overdue = DAWDLING * dawdles(self.view, self.seat, plan)
        return self.layout_costs[layout] + self.offer_costs[offered] + overdue

    def best_take(self) -> Plan:
        return min(plans_for_taking(self.view, self.seat), key=self.cost)

    def best_with(self, drawn: Card) -> Plan:
        return min(plans_with(self.view, self.seat, drawn, taken=False), key=self.cost)

    def should_draw(self) -> bool:
        """Starts from the cost of throwing every card, and stops once keeping some beats the discard."""
        take = self.cost(self.best_take())
        odds = {card: copies / self.unseen.total for card, copies in self.unseen.cards.items()}
        plans = plans_with(self.view, self.seat, next(iter(odds)), taken=False)
        throw = min((plan for plan in plans if plan.move.slot is None), key=self.cost)
        thrown = {card: self.cost(throw._replace(offered=card)) for card in odds}
        draw = sum(odds[card] * thrown[card] for card in odds)
        draw += 0 if self.view.last_turns else self.weights[TERMS.index("drawing")]
        wants = wanted_by(layout_of(self.view.grids[self.seat]))
        for card in sorted(odds, key=lambda card: (card.value not in wants, card.value)):
            if draw <= take:
                break
            draw += odds[card] * (self.cost(self.best_with(card)) - thrown[card])
        return draw <= take

    def move(self) -> Move:
        if self.view.turn_of(self.seat).step is not Step.CHOOSE:
            return min(plans_now(self.view, self.seat), key=self.cost).move
        return DRAW if TAKE not in self.view.moves(self.seat) or self.should_draw() else TAKE


def choose(view: View, seat: int, rng: Random) -> Move:
    if view.step is Step.OPENING:
        return opening_flip(view, seat)
    return Formula(view, seat, _fitted_weights()).move()


@cache
def _column_terms(column: Column) -> tuple[float, ...]:
    low, high = column
    flipping = high == TURNING
    if is_matched(column):
        return min(low + high, 0), 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    if low >= DOWN:
        return 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, flipping
    if high >= DOWN:
        return 0, 0, low, max(low - 5, 0), 0, 0, 0, 0, 0, low < 0, flipping * low, 0
    return 0, 0, 0, 0, low, max(low - 3, 0), high, 1, 0, low < 0, 0, 0


def _gift(theirs: Layout, value: int) -> float:
    """What the next player saves by matching a column with this number."""
    matched = [
        (*theirs[:index], (value, value), *theirs[index + 1 :])
        for index, column in enumerate(theirs)
        if value in wanted(column)
    ]
    return max((rough_score(theirs) - rough_score(layout) for layout in matched), default=0)


@cache
def _fitted_weights() -> list[float]:
    fitted = json.loads(WEIGHTS_FILE.read_text())
    return [fitted[term] for term in TERMS]

"""Judging each legal move by where it leaves the grid at the end of the turn."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from playnine.bots.layout import Layout, layout_of
from playnine.bots.plans import (
    Plan,
    dawdles,
    opening_flip,
    plans_for_taking,
    plans_now,
    plans_with,
)
from playnine.bots.unseen import Unseen, unseen_in
from playnine.rules import Card, Move, Step, View
from playnine.rules.moves import DISCARD, DRAW, TAKE

from .blunders import Blunders
from .forecast import Forecaster
from .last_turn import Endgame, is_endgame
from .stakes import PRIDE, Stakes

# Within this many strokes, the guess at the average draw is checked card by card.
CLOSE_CALL = 0.5
# Penalties that rule a plan out while there is any other.
DAWDLING, BLUNDER = 1000, 100


class Verdict(NamedTuple):
    # What pro minimises: mostly the chance of losing the game.
    cost: float
    # The expected strokes above the rivals' mean on this hole.
    margin: float
    # None for a draw, where it depends on the card.
    plan: Plan | None
    # The part of the cost that only rules the plan out.
    penalty: float = 0

    @property
    def chance(self) -> float:
        """Of winning the game; under match points the hole, until the endgame. The view needs a race."""
        return 1 - (self.cost - self.penalty - PRIDE * self.margin)


def choose(view: View, seat: int, rng: Random) -> Move:
    if view.step is Step.OPENING:
        return opening_flip(view, seat)
    return best_of(verdicts(view, seat))


def best_of(judged: dict[Move, Verdict]) -> Move:
    """Throwing a card away is plainer than a swap that comes to the same."""
    return min(judged, key=lambda move: (judged[move].cost, move != DISCARD))


def verdicts(view: View, seat: int) -> dict[Move, Verdict]:
    """One for every legal move of a turn."""
    search = _Search(view, seat, unseen_in(view))
    turn = view.turn_of(seat)
    if turn.step is not Step.CHOOSE:
        return search.by_move(plans_now(view, seat), turn.held)
    if not (plans := plans_for_taking(view, seat)):
        return {DRAW: search.draw(None)}
    takes = search.by_move(plans, turn.offer)
    take = takes[best_of(takes)]
    return {DRAW: search.draw(take), TAKE: take}


def after_drawing(view: View, seat: int, unseen: Unseen, cards: Iterable[Card]) -> dict[Card, Verdict]:
    """The best that could be done with each of these cards, if it were the one drawn."""
    return _Search(view, seat, unseen).after_drawing(cards)


class _Search:
    def __init__(self, view: View, seat: int, unseen: Unseen) -> None:
        self.view, self.seat, self.unseen = view, seat, unseen
        self.forecaster = Forecaster(view, seat, self.unseen)
        self.stakes = Stakes(view, seat, self.forecaster.rivals)
        self.endgame = Endgame(view, seat, unseen) if is_endgame(view, seat) else None
        self.blunders = Blunders(view, seat)

    def by_move(self, plans: list[Plan], card: Card | None) -> dict[Move, Verdict]:
        judged: dict[Move, Verdict] = {}
        for plan, faults in zip(plans, self.blunders.counted(plans, card), strict=True):
            verdict = self.judge(plan, penalty=BLUNDER * faults)
            if plan.move not in judged or verdict.cost < judged[plan.move].cost:
                judged[plan.move] = verdict
        return judged

    def judge(self, plan: Plan, drawn: Card | None = None, penalty: float = 0) -> Verdict:
        if self.endgame:
            chance, margin = self.endgame.after(plan.grid, drawn)
            return Verdict(1 - chance + PRIDE * margin + penalty, margin, plan, penalty)
        outlook = self.forecaster.after(plan.layout, plan.offered, drawn)
        penalty += DAWDLING * dawdles(self.view, self.seat, plan)
        return Verdict(self.stakes.cost(outlook) + penalty, outlook.margin, plan, penalty)

    def draw(self, take: Verdict | None) -> Verdict:
        if self.view.last_turns:
            return self.average_draw()
        guess = self.forecaster.before_drawing(layout_of(self.view.grids[self.seat]))
        better, worse = (guess._replace(margin=guess.margin + error) for error in (-CLOSE_CALL, CLOSE_CALL))
        if take and self.stakes.cost(better) <= take.cost <= self.stakes.cost(worse):
            return self.average_draw()
        return Verdict(self.stakes.cost(guess), guess.margin, None)

    def average_draw(self) -> Verdict:
        cost = margin = penalty = 0.0
        for card, best in self.after_drawing(self.unseen.cards).items():
            odds = self.unseen.cards[card] / self.unseen.total
            cost += best.cost * odds
            margin += best.margin * odds
            penalty += best.penalty * odds
        return Verdict(cost, margin, None, penalty)

    def after_drawing(self, cards: Iterable[Card]) -> dict[Card, Verdict]:
        best = {}
        poor_flips: set[Layout] | None = None
        for card in cards:
            plans = {
                (plan.layout, plan.offered): plan
                for plan in plans_with(self.view, self.seat, card, taken=False)
                if plan.layout not in (poor_flips or ())
                and (self.endgame or not self.blunders.is_pointless(plan, card))
            }
            ranked = sorted(
                [(self.judge(plan, card), plan) for plan in plans.values()], key=lambda each: each[0].cost
            )
            if poor_flips is None:
                # Where to flip hardly depends on the card thrown, so it is settled once.
                poor_flips = set([plan.layout for _, plan in ranked if plan.move == DISCARD][1:])
            best[card] = ranked[0][0]
        return best

"""The strongest player: one move of lookahead on a learnt forecast, played for the win."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from playnine.rules import Card, Move, Step, View
from playnine.rules.moves import DRAW, TAKE

from .forecast import Forecaster
from .layout import layout_of
from .plans import Plan, dawdles, opening_flip, plans_for_taking, plans_now, plans_with
from .stakes import Stakes
from .unseen import unseen_in

# Within this many strokes, the guess at the average draw is checked card by card.
CLOSE_CALL = 0.75
DAWDLING = 1000


class Verdict(NamedTuple):
    # What pro minimises: mostly the chance of losing the game.
    cost: float
    # The expected strokes above the rivals' mean on this hole.
    margin: float
    # None for a draw, where it depends on the card.
    plan: Plan | None


def choose(view: View, seat: int, rng: Random) -> Move:
    if view.step is Step.OPENING:
        return opening_flip(view, seat)
    return best_of(verdicts(view, seat))


def best_of(judged: dict[Move, Verdict]) -> Move:
    return min(judged, key=lambda move: judged[move].cost)


def verdicts(view: View, seat: int) -> dict[Move, Verdict]:
    """One for every legal move of a turn."""
    search = _Search(view, seat)
    if view.step is not Step.CHOOSE:
        return search.by_move(plans_now(view, seat))
    takes = search.by_move(plans_for_taking(view, seat))
    if not takes:
        return {DRAW: search.draw(None)}
    take = takes[best_of(takes)]
    return {DRAW: search.draw(take), TAKE: take}


class _Search:
    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.unseen = unseen_in(view)
        self.forecaster = Forecaster(view, seat, self.unseen)
        self.stakes = Stakes(view, seat, self.forecaster.rivals)

    def by_move(self, plans: Iterable[Plan], drawn: Card | None = None) -> dict[Move, Verdict]:
        judged: dict[Move, Verdict] = {}
        for plan in plans:
            outlook = self.forecaster.after(plan.layout, plan.offered, drawn)
            cost = self.stakes.cost(outlook) + DAWDLING * dawdles(self.view, self.seat, plan)
            if plan.move not in judged or cost < judged[plan.move].cost:
                judged[plan.move] = Verdict(cost, outlook.margin, plan)
        return judged

    def draw(self, take: Verdict | None) -> Verdict:
        if self.view.last_turns:
            return self.average_draw()
        guess = self.forecaster.before_drawing(layout_of(self.view.grids[self.seat]))
        better, worse = (guess._replace(margin=guess.margin + error) for error in (-CLOSE_CALL, CLOSE_CALL))
        if take and self.stakes.cost(better) <= take.cost <= self.stakes.cost(worse):
            return self.average_draw()
        return Verdict(self.stakes.cost(guess), guess.margin, None)

    def average_draw(self) -> Verdict:
        cost = margin = 0.0
        for card, copies in self.unseen.cards.items():
            judged = self.by_move(plans_with(self.view, self.seat, card, taken=False), drawn=card)
            best = judged[best_of(judged)]
            cost += best.cost * copies / self.unseen.total
            margin += best.margin * copies / self.unseen.total
        return Verdict(cost, margin, None)

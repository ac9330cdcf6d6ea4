"""Hints, and the costliest decision of a hole. Both are pro's opinion, from the public view alone."""

from collections.abc import Iterable
from typing import NamedTuple

from playnine.rules import Move, Step, View

from .advice import Advice, Reason
from .plans import opening_flip
from .pro import best_of, verdicts
from .reasons import explain

__all__ = ["Advice", "Reason", "Regret", "advise", "costliest"]

# In strokes. The forecast is not sure of anything much finer.
WORTH_MENTIONING = 1.0


class Regret(NamedTuple):
    view: View
    seat: int
    played: Move
    better: Advice
    # Lost on average against the rivals, so a gift to the next player counts too.
    strokes: float


def advise(view: View, seat: int) -> Advice:
    """Pro's move, for a seat that has one."""
    if view.step is Step.OPENING:
        return explain(view, seat, opening_flip(view, seat), None)
    judged = verdicts(view, seat)
    best = best_of(judged)
    return explain(view, seat, best, judged[best].plan)


def costliest(decisions: Iterable[tuple[View, int, Move]]) -> Regret | None:
    """Each decision is the view before it, the seat and the move. What the cards then did plays no part."""
    regrets = []
    for view, seat, played in decisions:
        if view.step is Step.OPENING:
            continue
        judged = verdicts(view, seat)
        best = best_of(judged)
        strokes = judged[played].margin - judged[best].margin
        if strokes >= WORTH_MENTIONING:
            regrets.append(Regret(view, seat, played, explain(view, seat, best, judged[best].plan), strokes))
    return max(regrets, key=lambda regret: regret.strokes, default=None)

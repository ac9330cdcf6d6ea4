"""Pro's move, with the reason for it."""

from playnine.bots.plans import opening_flip
from playnine.bots.pro import Verdict, best_of, verdicts
from playnine.rules import Move, Step, View

from .advice import Advice, Reason
from .reasons import explain

# Advice that gives up this many strokes on average, to win more often, says so.
SACRIFICE = 0.5


def advise(view: View, seat: int) -> Advice:
    """For a seat that has a move."""
    if view.step is Step.OPENING:
        return Advice(opening_flip(view, seat), Reason.OPENING)
    return advice_from(view, seat, verdicts(view, seat))


def advice_from(view: View, seat: int, judged: dict[Move, Verdict]) -> Advice:
    move = best_of(judged)
    if view.last_turns and (reason := _for_the_win(view, seat, judged[move], judged)):
        return Advice(move, reason)
    return explain(view, seat, move, judged[move].plan)


def _for_the_win(view: View, seat: int, best: Verdict, judged: dict[Move, Verdict]) -> Reason | None:
    allowed = (each for each in judged.values() if not each.penalty)
    thriftiest = min(allowed, key=lambda each: each.margin, default=best)
    if best.margin - thriftiest.margin < SACRIFICE:
        return None
    unknown, otherwise = (
        each.plan.grid.count(None) if each.plan else view.grids[seat].count(None) + 1
        for each in (best, thriftiest)
    )
    if unknown < otherwise:
        return Reason.PLAY_SAFE
    return Reason.GAMBLE if unknown else None

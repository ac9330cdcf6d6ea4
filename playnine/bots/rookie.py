"""A beginner: any improvement will do. Blind to bonuses and to the other grids, and always in a hurry."""

from random import Random

from playnine.rules import Card, Move, Step, View
from playnine.rules.moves import DISCARD, DRAW, TAKE

from .layout import face_value, layout_of, matched_values
from .plans import Plan, dawdles, plans_for_taking, plans_now

WORTH_KEEPING = 3
WORTH_TAKING = 5
# How often an ordinary discard is drawn past without a look.
OVERLOOKS = 0.4
# A swap that gains this much of the best one's gain looks just as good.
GOOD_ENOUGH = 0.4


def choose(view: View, seat: int, rng: Random) -> Move:
    turn = view.turn_of(seat)
    if turn.step in (Step.OPENING, Step.FLIP):
        return rng.choice(view.moves(seat))
    if turn.step is Step.NAME:
        return view.moves(seat)[0]
    if turn.step is Step.CHOOSE:
        gains = _gains(view, seat, plans_for_taking(view, seat))
        tempted = max(gains.values(), default=0) >= WORTH_TAKING
        return TAKE if tempted and (_unmissable(turn.offer) or rng.random() >= OVERLOOKS) else DRAW
    gains = _gains(view, seat, plans_now(view, seat))
    best = max(gains.values(), default=0)
    if turn.step is Step.DRAWN and best < WORTH_KEEPING:
        return DISCARD
    liked = [move for move, gain in gains.items() if gain >= min(best, best * GOOD_ENOUGH)]
    return rng.choice(liked or view.moves(seat))


def _unmissable(card: Card | None) -> bool:
    return card is not None and (card.unnamed or card.value < 0)


def _gains(view: View, seat: int, plans: list[Plan]) -> dict[Move, float]:
    """The strokes that each move saves. Even a beginner leaves a matched column alone."""
    now = layout_of(view.grids[seat])
    before, matches = face_value(now), len(matched_values(now))
    gains: dict[Move, float] = {}
    for plan in plans:
        if len(matched_values(plan.layout)) >= matches and not dawdles(view, seat, plan):
            gain = before - face_value(plan.layout)
            gains[plan.move] = max(gain, gains.get(plan.move, gain))
    return gains

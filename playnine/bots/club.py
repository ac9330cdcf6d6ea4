"""A good family player, who follows the tips on the rules page and counts in round numbers."""

from math import inf
from random import Random

from playnine.rules import Move, Step, View
from playnine.rules.ending import may_go_out
from playnine.rules.moves import DRAW, TAKE

from .layout import (
    DOWN,
    Layout,
    layout_of,
    matched_values,
    rivals,
    rough_score,
    wanted,
    wanted_by,
)
from .plans import Plan, dawdles, opening_flip, plans_for_taking, plans_now

# "An unseen card is worth about 5½", and a little less while there is time to improve on it.
HIDDEN_CARD_EARLY = 4.5
# "Behind a big card, the card to hope for is its twin": the share of it that is not held against it.
TWIN_HOPE = 0.2
# "After one matched column, more of that number is the best chase."
CHASE = 3
# "Look at their grid before you throw."
GIFT = 2
# "The deck leaves a choice; the discard pile commits you."
WORTH_TAKING = 2.5
# "Go out while the others are half done; never go out on a bad grid."
GOING_OUT = 4
RIVALS_LAST_TURN = 3


def choose(view: View, seat: int, rng: Random) -> Move:
    if view.step is Step.OPENING:
        return opening_flip(view, seat)
    sight = _Sight(view, seat)
    if view.turn_of(seat).step is not Step.CHOOSE:
        return min(plans_now(view, seat), key=sight.cost).move
    standing = sight.worth(layout_of(view.grids[seat]))
    gains = (standing - sight.cost(plan) for plan in plans_for_taking(view, seat))
    return TAKE if max(gains, default=0) >= WORTH_TAKING else DRAW


class _Sight:
    """What the player notices around the table."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        layouts = {rival: layout_of(view.grids[rival]) for rival in rivals(view, seat)}
        following = view.offered_to(seat)
        self.gifts = set() if following is None else wanted_by(layouts[following])
        scores = [rough_score(layout) for layout in layouts.values()]
        self.may_go_out = view.grids[seat].count(None) == 1 and may_go_out(view.options, view.last_turns)
        self.to_beat = sum(scores) / len(scores) - RIVALS_LAST_TURN

    def worth(self, layout: Layout) -> float:
        if self.view.last_turns:
            return rough_score(layout)
        strokes, matched = rough_score(layout, HIDDEN_CARD_EARLY), matched_values(layout)
        for column in layout:
            for value in wanted(column):
                strokes -= CHASE * (value in matched)
                if column[-1] >= DOWN or len(column) > 2:
                    strokes -= TWIN_HOPE * max(value, 0) * (len(column) - 1) ** 2
        return strokes

    def cost(self, plan: Plan) -> float:
        if dawdles(self.view, self.seat, plan):
            return inf
        strokes = self.worth(plan.layout)
        if plan.offered and (plan.offered.unnamed or plan.offered.value in self.gifts):
            strokes += GIFT
        if plan.turns_card and self.may_go_out:
            strokes += -GOING_OUT if rough_score(plan.layout) <= self.to_beat else GOING_OUT
        return strokes

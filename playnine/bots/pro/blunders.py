"""Plans that plain counting rules out. The network learnt from good play, and misjudges what that avoids."""

from collections.abc import Sequence

from playnine.bots.layout import layout_of, rivals, rough_score, wanted_by
from playnine.bots.plans import Plan, column_at, useful_names
from playnine.rules import Card, Verb, View
from playnine.rules.scoring import placed

# A swap that costs more strokes than this needs a purpose.
HARMLESS = 1.5
# The most that a plan may give up against another, at a glance: in general, and when it has no purpose.
WORTH_A_PURPOSE, WORTH_A_GUESS = 12, 4


class Blunders:
    def __init__(self, view: View, seat: int) -> None:
        self._view, self._seat = view, seat
        self._standing = rough_score(layout_of(view.grids[seat]))
        self._following = view.grids[(seat + 1) % len(view.grids)]
        self._numbers_in_play = {card.value for card in view.grids[seat] if card}
        self._numbers_in_play |= wanted_by(layout_of(self._following))

    def counted(self, plans: Sequence[Plan], card: Card | None) -> list[int]:
        """How many faults each plan has. A card that was taken must go somewhere, so all may have one."""
        if (naming := self._view.turn_of(self._seat).naming) is not None:
            return [plan.move.value not in useful_names(plan.grid, naming) for plan in plans]
        # On a last turn the score is counted, and not forecast.
        if card is None or self._view.last_turns:
            return [0] * len(plans)
        scored = sorted([(rough_score(plan.layout), plan) for plan in plans], key=lambda each: each[0])
        faults = []
        for plan in plans:
            is_pointless = self.is_pointless(plan, card)
            allowance = WORTH_A_GUESS if is_pointless else WORTH_A_PURPOSE
            faults.append(is_pointless + self._is_beaten(plan, rough_score(plan.layout) - allowance, scored))
        return faults

    def is_pointless(self, plan: Plan, card: Card) -> bool:
        """A swap that raises the score, matches and bonuses counted, with a number that nobody collects."""
        if plan.move.verb is not Verb.SWAP or card.unnamed or card.value in self._numbers_in_play:
            return False
        has_wild = any(shown and shown.unnamed for shown in column_at(plan.grid, plan.move.slot or 0))
        return rough_score(plan.layout) - self._standing > HARMLESS and not has_wild

    def _is_beaten(self, plan: Plan, to_beat: float, scored: list[tuple[float, Plan]]) -> bool:
        """Whether to go out is left to the forecast, so only plans that decide it alike are compared."""
        view, seat = self._view, self._seat
        return any(
            strokes < to_beat
            and view.goes_out(seat, other.move) == view.goes_out(seat, plan.move)
            and strokes + self._gift(other.offered) < to_beat
            for strokes, other in scored
        )

    def _gift(self, card: Card | None) -> float:
        """The most that the next player saves with it, shared among the rivals."""
        if card is None or self._view.offered_to(self._seat) is None:
            return 0
        grid = self._following
        best = min(rough_score(layout_of(placed(grid, slot, card))) for slot in range(len(grid)))
        return max(rough_score(layout_of(grid)) - best, 0) / len(rivals(self._view, self._seat))

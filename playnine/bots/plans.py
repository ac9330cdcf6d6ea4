"""Where each move leads by the end of the turn. Every level, and the caddie, chooses among these."""

from typing import NamedTuple

from playnine.rules import COLUMNS, Card, Grid, Move, Step, Verb, View
from playnine.rules.cards import HOLE_IN_ONE
from playnine.rules.ending import may_skip
from playnine.rules.moves import DISCARD, SKIP
from playnine.rules.placement import after_action, placements
from playnine.rules.scoring import placed

from .layout import Layout, layout_of

# After this many turns a computer player turns a card whenever it can, so that a hole always ends.
PATIENCE = 24


class Plan(NamedTuple):
    move: Move
    # The mover's cards afterwards. One that is to be turned up is still face down here.
    grid: Grid
    layout: Layout
    # What the next player finds on the discard pile; None if nobody has seen it yet, or there is none.
    offered: Card | None
    # Whether it leaves one card fewer face down.
    turns_card: bool = False


def plans_now(view: View, seat: int) -> list[Plan]:
    """At least one plan for each legal move, once the choice of pile is made."""
    grid, turn = view.grids[seat], view.turn_of(seat)
    if turn.held:
        return plans_with(view, seat, turn.held, taken=turn.step is Step.TAKEN)
    top = just_thrown(view, seat)
    if turn.naming is not None and (wild := grid[turn.naming]):
        return [
            _putting(move, placed(grid, turn.naming, wild.counting_as(move.value)), top)
            for move in view.moves(seat)
            if move.value is not None
        ]
    return [Plan(move, grid, layout_of(grid, move.slot), top, turns_card=True) for move in view.moves(seat)]


def just_thrown(view: View, seat: int) -> Card | None:
    """By a seat that has still to flip a card, or to name one."""
    turn = view.turn_of(seat)
    return turn.thrown if view.turns else turn.offer


def plans_for_taking(view: View, seat: int) -> list[Plan]:
    offer = view.turn_of(seat).offer
    return plans_with(view, seat, offer, taken=True) if offer else []


def plans_with(view: View, seat: int, card: Card, *, taken: bool) -> list[Plan]:
    """What could be done with this card, whether or not it is in hand yet."""
    grid = view.grids[seat]
    pile = view.discards[:-1] if taken and view.step is Step.CHOOSE else view.discards
    # In ready golf, who throws nothing leaves the next seat nothing.
    left = pile[-1] if pile and not view.turns else None
    plans: list[Plan] = []
    for move in placements(view.options, grid, card, taken=taken):
        assert move.slot is not None
        there = grid[move.slot]
        if move.verb is Verb.PLAY and there:
            changed = after_action(there, card.value if move.value is None else move.value)
            plans.append(_putting(move, placed(grid, move.slot, changed), left))
            continue
        thrown = there.as_printed() if there and there.changed else there
        for new in map(card.counting_as, useful_names(grid, move.slot)) if card.unnamed else (card,):
            plans.append(_putting(move, placed(grid, move.slot, new), thrown, there is None))
    if not taken:
        hidden = [slot for slot, there in enumerate(grid) if there is None]
        plans += [Plan(DISCARD, grid, layout_of(grid, slot), card, turns_card=True) for slot in hidden]
        if not hidden or may_skip(view.options, grid):
            plans.append(Plan(SKIP if hidden else DISCARD, grid, layout_of(grid), card))
    return plans


def dawdles(view: View, seat: int, plan: Plan) -> bool:
    """Whether the plan drags out a hole that has gone on long enough."""
    overdue = view.turns_taken[seat] >= PATIENCE and not view.last_turns
    return overdue and not plan.turns_card and None in view.grids[seat]


def opening_flip(view: View, seat: int) -> Move:
    """The first card of a column that shows nothing yet."""
    grid = view.grids[seat]
    return max(view.moves(seat), key=lambda move: column_at(grid, move.slot or 0).count(None))


def column_at(grid: Grid, slot: int) -> Grid:
    return grid[slot % COLUMNS :: COLUMNS]


def useful_names(grid: Grid, slot: int) -> list[int]:
    """For a wild at `slot`: the lowest value, and any that its column shows."""
    neighbours = column_at(placed(grid, slot, None), slot)
    return sorted({HOLE_IN_ONE, *(card.value for card in neighbours if card and not card.unnamed)})


def _putting(move: Move, grid: Grid, offered: Card | None, turns_card: bool = False) -> Plan:
    return Plan(move, grid, layout_of(grid), offered, turns_card)

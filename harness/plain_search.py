"""Positions that random play reaches, and what each move in them is worth by plain counting.

Nothing here comes from playnine.bots. The engine makes the moves and scores the grids.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from playnine.rules import (
    HOUSE_RULES,
    Card,
    Grid,
    Hole,
    Move,
    Options,
    Step,
    Verb,
    apply,
    deal,
    price,
    view_of,
)
from playnine.rules.moves import TAKE
from playnine.rules.scoring import placed

# With more cards down than this, each counts as the average one.
MOST_COUNTED = 2


class Worth(NamedTuple):
    # Expected if the grid were turned up after the move.
    strokes: float
    # The most that the next player saves with the card that is thrown, shared among the rivals.
    gift: float
    goes_out: bool


def positions(seed: int = 0) -> Iterator[Hole]:
    """With a card in hand. Half the holes have house rules. Pairs are favoured, or there would be few."""
    for number in count():
        rng = Random(f"{seed}/{number}")
        options = Options(**{rule: number % 2 == 1 and rng.random() < 0.35 for rule in HOUSE_RULES})
        hole = deal(options, rng.randint(2, 4), f"{seed}/{number}")
        while hole.step is not Step.OVER and max(hole.turns_taken) < 20:
            view = view_of(hole)
            seat = view.to_move()[0]
            if hole.held:
                yield hole
            moves = view.moves(seat)
            pairing = [move for move in moves if _pairs(hole, move)]
            hole, _ = apply(hole, seat, rng.choice(pairing if pairing and rng.random() < 0.7 else moves))


def _pairs(hole: Hole, move: Move) -> bool:
    grid = hole.grids[hole.turn]
    if move == TAKE:
        return hole.discards[-1] in grid
    if move.verb is not Verb.SWAP or move.slot is None:
        return False
    return hole.held in placed(grid, move.slot, None)[move.slot % 4 :: 4]


def worths(hole: Hole) -> dict[Move, Worth]:
    """Of every move with the card in hand."""
    view, seat = view_of(hole), hole.turn
    unseen = Counter([*hole.deck, *(card for cards in hole.hidden for card in cards if card)])
    found = {}
    for move in view.moves(seat):
        after, _ = apply(hole, seat, move)
        grid, thrown = hole.grids[seat], hole.held
        if move.slot is not None:
            was = grid[move.slot]
            thrown = was and was.as_printed() if move.verb is Verb.SWAP else None
            grid = placed(grid, move.slot, after.grids[seat][move.slot])
        strokes = _expected(grid, unseen) if hole.last_turns else _at_a_glance(grid, unseen)
        found[move] = Worth(strokes, _gift(hole, thrown, unseen), view.goes_out(seat, move))
    return found


def shortfall(hole: Hole, move: Move) -> float:
    """The strokes by which another move beats this one, even if that one's discard is all used and ours not.

    Whether to go out is beyond plain counting, so a move is compared only with those that decide it alike.
    """
    found = worths(hole)
    own = found[move]
    return own.strokes - min(
        each.strokes + each.gift * (other != move)
        for other, each in found.items()
        if each.goes_out == own.goes_out
    )


def allowance(hole: Hole) -> float:
    """The shortfall that is no fault. In mid-hole, counting misses all that later turns may bring."""
    if not hole.last_turns:
        return 14
    return 0.1 if is_counted(hole) and len(hole.last_turns) == 1 else 5


def is_counted(hole: Hole) -> bool:
    """Whether a last turn's strokes are exact. The caddie never sees which action cards were played."""
    options = hole.options
    return hole.grids[hole.turn].count(None) <= MOST_COUNTED and not (options.wilds or options.action_cards)


def _expected(grid: Grid, unseen: Counter[Card]) -> float:
    if not 0 < grid.count(None) <= MOST_COUNTED:
        return _at_a_glance(grid, unseen)
    slot = grid.index(None)
    total = sum(
        copies
        * _expected(placed(grid, slot, card), unseen - Counter([card]) if grid.count(None) > 1 else unseen)
        for card, copies in unseen.items()
    )
    return total / unseen.total()


def _at_a_glance(grid: Grid, unseen: Counter[Card]) -> float:
    if None not in grid:
        return price(grid).total
    mean = sum(card.value * copies for card, copies in unseen.items()) / unseen.total()
    return price(grid).total + mean * grid.count(None)


def _gift(hole: Hole, thrown: Card | None, unseen: Counter[Card]) -> float:
    if thrown is None or len(hole.last_turns) == 1:
        return 0
    rival = (hole.turn + 1) % len(hole.grids)
    grid = hole.grids[rival]
    moves = replace(view_of(hole), turn=rival, held=thrown, step=Step.DRAWN).moves(rival)
    swaps = (placed(grid, move.slot or 0, thrown) for move in moves if move.verb is Verb.SWAP)
    best = min(_at_a_glance(each, unseen) for each in (grid, *swaps))
    return (_at_a_glance(grid, unseen) - best) / (len(hole.grids) - 1)

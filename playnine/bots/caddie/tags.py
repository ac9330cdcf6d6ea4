"""What a use of the card in hand does to the score at once. A learner sees it as a tag on each card."""

from playnine.rules import Card, Grid, Move, Verb, price
from playnine.rules.placement import after_action
from playnine.rules.scoring import placed

# Strokes. The deck's cards average between 5 and 6.
FACE_DOWN = 5


def tag(grid: Grid, held: Card, move: Move) -> int:
    return guess(after(grid, held, move)) - guess(grid)


def after(grid: Grid, held: Card, move: Move) -> Grid:
    if move.slot is None:
        return grid
    if move.verb is Verb.PLAY and (target := grid[move.slot]):
        held = after_action(target, held.value if move.value is None else move.value)
    return placed(grid, move.slot, held)


def guess(grid: Grid) -> int:
    return price(grid).total + FACE_DOWN * grid.count(None)

"""What may be placed where."""

from .cards import HIGHEST, HOLE_IN_ONE, Card, Grid, Kind
from .moves import Move, Verb
from .options import COLUMNS, Options

MULLIGAN, EAGLE, BIRDIE = ACTIONS = (0, 1, 2)
OUT_OF_BOUNDS = HIGHEST


def placements(options: Options, grid: Grid, held: Card, *, taken: bool) -> list[Move]:
    """Every way to use the card in hand on the grid."""
    swaps = [
        Move(Verb.SWAP, slot)
        for slot in range(len(grid))
        if why_not_swap(options, grid, held, slot, taken=taken) is None
    ]
    return swaps + _plays(grid, held) if options.action_cards else swaps


def why_not_swap(options: Options, grid: Grid, held: Card, slot: int, *, taken: bool) -> str | None:
    if options.strict_discard and taken and grid[slot] is None:
        return "strict_discard"
    if options.action_cards and held.value == OUT_OF_BOUNDS:
        return None if _column_shows(grid, slot, str(OUT_OF_BOUNDS)) else "out_of_bounds"
    if held.kind in (Kind.JACK, Kind.QUEEN):
        return None if _column_shows(grid, slot, "J", "Q") else "court_card"
    return None


def after_action(target: Card, action: int) -> Card:
    return target.counting_as(0 if action == MULLIGAN else max(HOLE_IN_ONE, target.value - action))


def _column_shows(grid: Grid, slot: int, *faces: str) -> bool:
    """A changed card shows its new number, not its face. A wild stays one even when named."""
    return any(
        shown and (shown.text in faces or shown.kind is Kind.WILD)
        for shown in grid[slot % COLUMNS :: COLUMNS]
    )


def _plays(grid: Grid, held: Card) -> list[Move]:
    # An unnamed wild has no number to change.
    targets = [slot for slot, shown in enumerate(grid) if shown and not shown.unnamed]
    if held.kind is Kind.WILD:
        return [Move(Verb.PLAY, slot, action) for slot in targets for action in ACTIONS]
    if held.kind is Kind.NUMBER and held.value in ACTIONS:
        return [Move(Verb.PLAY, slot) for slot in targets]
    return []

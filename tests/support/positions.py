"""A room whose grids are written out."""

from dataclasses import replace

from playnine.rules import card
from tests.support.scenes import NAMES, scene


def position(own, held=None, rival="3 1 . . 3 . . .", names=NAMES, **options):
    """Ann's turn. A dot is a face-down card."""
    room = scene("holding" if held else "playing", 2, names, hole=1, **options)
    grids = tuple(
        tuple(None if text == "." else card(text) for text in each.split()) for each in (own, rival)
    )
    hidden = tuple(tuple(None if up else card("4") for up in grid) for grid in grids)
    hole = replace(
        room.game.hole,
        grids=grids,
        hidden=hidden,
        held=card(held) if held else None,
        discards=(card("11"),),
        last_turns=(),
        went_out=None,
    )
    return replace(room, game=replace(room.game, hole=hole))

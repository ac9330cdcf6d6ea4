"""Computer players: each sees the public view and returns a move."""

from random import Random

from playnine.rules import Move, View

from . import club, pro, rookie

_PLAYERS = {"rookie": rookie.choose, "club": club.choose, "pro": pro.choose}
LEVELS = tuple(_PLAYERS)


def choose(level: str, view: View, seat: int, rng: Random) -> Move:
    """One of `view.moves(seat)`, which must not be empty."""
    return _PLAYERS[level](view, seat, rng)

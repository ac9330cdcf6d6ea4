"""The rules of Play Nine. Pure: no I/O, no clock and no global random state.

>>> score([8, 8, 3, 12, 8, 8, 3, 4])
6
"""

from .cards import Card, Grid, Kind, card
from .engine import apply, deal, legal_moves
from .events import Event, Happened
from .game import Game, new_game, next_hole, play
from .moves import IllegalMove, Move, Verb
from .options import COLUMNS, HOUSE_RULES, Options
from .ranking import places
from .scoring import Pricing, price, score
from .state import Hole, Step, Turn
from .view import Race, View, view_of

__all__ = [
    "COLUMNS",
    "HOUSE_RULES",
    "Card",
    "Event",
    "Game",
    "Grid",
    "Happened",
    "Hole",
    "IllegalMove",
    "Kind",
    "Move",
    "Options",
    "Pricing",
    "Race",
    "Step",
    "Turn",
    "Verb",
    "View",
    "apply",
    "card",
    "deal",
    "legal_moves",
    "new_game",
    "next_hole",
    "places",
    "play",
    "price",
    "score",
    "view_of",
]

"""Where features take part in what a room does. Each list is run in the order of the registry."""

from collections.abc import Callable

from playnine.rules import Game

from .crowd import Crowd
from .model import Room

# A room whose game has just moved on, and that game as it was: None if it has just started.
AFTER_PLAY: list[Callable[[Room, Game | None, float], Room]] = []
# A room that is about to be written, and its crowd.
TAKING_FROM_CROWD: list[Callable[[Room, Crowd], Room]] = []

"""Where features take part in what a room does. Each list is run in the order of the registry."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec

from playnine.rules import Game

from .crowd import Crowd
from .model import Room

if TYPE_CHECKING:
    from .forms.action_form import ActionForm

P = ParamSpec("P")


class Hook(Generic[P]):
    """Passes a room through each function that was added, with the same other arguments."""

    def __init__(self) -> None:
        self._steps: list[Callable[Concatenate[Room, P], Room]] = []

    def add(self, step: Callable[Concatenate[Room, P], Room]) -> None:
        self._steps.append(step)

    def __call__(self, room: Room, /, *args: P.args, **named: P.kwargs) -> Room:
        for step in self._steps:
            room = step(room, *args, **named)
        return room


# Before the deal, so it may change the options.
BEFORE_GAME: Hook[[]] = Hook()
# With the browser of the person who is making it.
BEFORE_MOVE: Hook[[str]] = Hook()
# With the game as it was, or None if it has just been dealt, and the time.
AFTER_PLAY: Hook[[Game | None, float]] = Hook()
AFTER_GAME: Hook[[Game, float]] = Hook()
BEFORE_ACTION: "Hook[[ActionForm]]" = Hook()
# With the room as it was.
AFTER_ACTION: "Hook[[Room, ActionForm]]" = Hook()
# Before a write, if the room has a crowd.
TAKING_FROM_CROWD: Hook[[Crowd]] = Hook()
# Before any write and after any read: post the events that its state calls for, or return the same room.
OWED_EVENTS: Hook[[]] = Hook()
# Before any write, with the room as it is stored, or None if it is new.
BEFORE_WRITE: Hook[[Room | None]] = Hook()
# Take out whatever an ordinary move changes: see `play.without_play`.
WITHOUT_PLAY: Hook[[]] = Hook()

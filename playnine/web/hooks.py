"""Where features take part in requests."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Blueprint, Response

from playnine.i18n import Message
from playnine.refusals import Refused
from playnine.room.modes import Mode
from playnine.service import Loaded


class Start(NamedTuple):
    """A value of `mode` in the form that opens a room."""

    # Returns the path to go to.
    open: Callable[[], str]
    # Of its button under "More ways to play", if it has one.
    words: Message | None = None


BLUEPRINTS: list[Blueprint] = []
STARTS: dict[str, Start] = {}
# By the name of its button: a phone's form that is neither a move nor an action. It is given the room's
# code, and returns the answer, or else the room to answer with as usual.
FORMS: dict[str, Callable[[str], Loaded | Response]] = {}
# For a mode whose phones have a page of their own.
PHONE_PAGES: dict[type[Mode], Callable[[Loaded, Refused | None], Response]] = {}

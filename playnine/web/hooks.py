"""Where features take part in requests."""

from collections.abc import Callable
from typing import NamedTuple

from flask import Blueprint, Flask, Response

from playnine.common.refusals import Refused
from playnine.i18n import Message
from playnine.room.forms.action_form import ActionForm
from playnine.room.model import Room
from playnine.room.modes import Mode
from playnine.service.rooms import Change, Loaded, Service
from playnine.web.context import Context


class Start(NamedTuple):
    """A value of `mode` in the form that opens a room."""

    # Returns the path to go to.
    open: Callable[[], str]
    # Of its button under "More ways to play", if it has one.
    words: Message | None = None


BLUEPRINTS: list[Blueprint] = []
# Once, when a server starts.
STARTING: list[Callable[[Context], object]] = []
STARTS: dict[str, Start] = {}
# By the name of its button: a phone's form that is neither a move nor an action. It is given the room's
# code, and returns the answer, or else the room to answer with as usual.
FORMS: dict[str, Callable[[str], Loaded | Response]] = {}
# For a mode with an answer of its own at each of these addresses. None leaves it to the usual page.
PHONE_PAGES: dict[type[Mode], Callable[[Loaded, Refused | None], Response | None]] = {}
TV_PAGES: dict[type[Mode], Callable[[Room], Response | None]] = {}
SCORECARDS: dict[type[Mode], Callable[[Room], Response]] = {}
SPREADSHEETS: dict[type[Mode], Callable[[Room], Response]] = {}
# Before a room is opened: what to do to it, if the request calls for anything.
OPENING: list[Callable[[], Change | None]] = []
# By the action's name, before the room is asked. It may refuse, or look something up for the form's `found`.
PREPARING: dict[str, Callable[[str, ActionForm], ActionForm]] = {}
# Each may refuse an action, given the room before it and after.
CHECKING: list[Callable[[Room, Room, ActionForm], None]] = []
# By the action's name, once it has been written.
FOLLOWING: dict[str, Callable[[Room, ActionForm], None]] = {}
# For each board that is drawn, with the browser that it is for. A poll has no Flask request.
# Whatever one returns is there for presenters, as `visit.found(its type)`.
SHOWING: list[Callable[[Service, Room, str], object]] = []
# For the terminal of a laptop that has no public address: a sentence, and the path of the link under it.
TERMINAL: list[Callable[[Flask], tuple[str, str]]] = []

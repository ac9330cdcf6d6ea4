"""How to play: the standard game, or the rules in force in one room."""

from flask import Blueprint, Response, request

from playnine.room.model import Phase, Room
from playnine.store.base import StoreDown
from playnine.web.context import context
from playnine.web.howto.page import rules_at_table, standard_rules
from playnine.web.http import identity, own_rooms
from playnine.web.http.finding import find_to_watch
from playnine.web.http.languages import follow_host
from playnine.web.http.responses import show

blueprint = Blueprint("howto", __name__)


@blueprint.get("/rules")
def standard() -> Response:
    return show(standard_rules(_table_in_play()))


@blueprint.get("/rules/<code>")
def in_force(code: str) -> Response:
    room = find_to_watch(code).room
    if _screen_to_return_to(room) == "tv":
        follow_host(context(), request.environ, room, identity.secret())
    options = room.game.options if room.game else room.options
    is_seated = bool(room.players_on(identity.device()))
    return show(rules_at_table(room.code, options, _screen_to_return_to(room), is_seated=is_seated))


def _table_in_play() -> str | None:
    """The newest at which this browser sits, with a finished game last."""
    try:
        rooms = [room for room in own_rooms.still_seated_in() if not room.tally]
    except StoreDown:
        # The rules need no store.
        return None
    return min(rooms, key=lambda room: room.phase is Phase.FINISHED).code if rooms else None


def _screen_to_return_to(room: Room) -> str:
    """One browser can be both the TV and a seat, so the page that it came from decides first."""
    came_from = (request.referrer or "").partition("?")[0]
    if came_from.upper().endswith(f"/TV/{room.code}".upper()):
        return "tv"
    if room.admits(identity.device()):
        return "play"
    return "join" if "join" in came_from.split("/")[-2:] else "tv"

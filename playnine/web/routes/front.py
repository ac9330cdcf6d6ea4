"""The front page, and opening a room."""

from flask import Blueprint, Response, request

from playnine.common.refusals import Refused
from playnine.web.hooks import STARTS
from playnine.web.http import identity, own_rooms
from playnine.web.http.finding import new_room
from playnine.web.http.responses import go_to, show
from playnine.web.pages.front import Door, front_page

blueprint = Blueprint("front", __name__)


@blueprint.get("/")
def home() -> Response:
    return _front_page()


@blueprint.post("/rooms")
def open_room() -> Response:
    """For a TV, unless `mode` is "phone" (no TV) or one of `STARTS`."""
    mode = request.form.get("mode", "")
    try:
        identity.check_post()
        if mode in STARTS:
            return go_to(STARTS[mode].open())
        return go_to(f"/{'join' if mode == 'phone' else 'tv'}/{new_room().room.code}")
    except Refused as refused:
        return _front_page(refused)


def _front_page(refused: Refused | None = None) -> Response:
    device, seated_in = identity.device(), own_rooms.still_seated_in()
    doors = tuple(Door(mode, start.words) for mode, start in STARTS.items() if start.words)
    return show(front_page(seated_in, device, refused, doors), refused)

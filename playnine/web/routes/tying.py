"""Tying a table to a clubhouse, from the host's phone."""

from flask import Blueprint, Response, request

from playnine.refusals import Refusal, Refused
from playnine.room import club
from playnine.room.model import Room
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.archived import own_clubhouses, tie_in_form
from playnine.web.http.finding import find_room
from playnine.web.http.responses import go_to, show
from playnine.web.present.clubhouse.doors import tie_page

blueprint = Blueprint("tying", __name__)


@blueprint.route("/play/<code>/clubhouse", methods=["GET", "POST"])
def choose(code: str) -> Response:
    room, device, refusal = find_room(code).room, identity.device(), None
    if request.method == "POST":
        identity.check_post()
        try:
            tie = tie_in_form()
            context().service.change(
                room.code, device, lambda room, now: club.tie(_hosted(room), tie, device)
            )
            return go_to(f"/play/{room.code}")
        except Refused as refused:
            refusal = refused
    if not room.is_host(device) or room.mode.why_no_guests():
        if refusal:
            raise refusal
        return go_to(f"/play/{room.code}")
    return show(tie_page(room, [house for house, _ in own_clubhouses()], refusal), refusal)


def _hosted(room: Room) -> Room:
    if room.mode.why_no_guests():
        raise Refused(Refusal.DAILY_IS_FIXED)
    if not room.is_host(identity.device()):
        host = room.player(room.host)
        raise Refused(Refusal.HOST_ONLY, name=host.name) if host else Refused(Refusal.NOT_SEATED)
    return room

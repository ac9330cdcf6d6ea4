"""A rescue link. Opening it changes nothing, so that a chat app's preview takes no seat."""

import logging

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.room.people import rescue
from playnine.web.context import context
from playnine.web.http import identity, learning
from playnine.web.http.finding import find_room
from playnine.web.http.responses import go_to, show
from playnine.web.pages.links import rescue_page

blueprint = Blueprint("rescue", __name__)
log = logging.getLogger("playnine")


@blueprint.route("/rescue/<code>/<typed>", methods=["GET", "POST"])
def link(code: str, typed: str) -> Response:
    room, device = find_room(code).room, identity.device()
    secret = "".join(filter(str.isalnum, typed)).lower()
    if (seat := rescue.seat_opened_by(room, secret)) is None:
        raise Refused(Refusal.BAD_RESCUE_LINK)
    if request.method == "POST":
        identity.check_post()
        context().service.change(room.code, device, lambda room, now: rescue.use(room, device, secret, now))
        learning.note_recovery()
        log.info("room=%s event=rescued", room.code)
    elif seat.device != device:
        return show(rescue_page(seat, rescue.path_of(room, secret)))
    return go_to(f"/play/{room.code}")


@blueprint.after_request
def keep_private(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex"
    # The origin alone, which the form's POST needs. The path would put the secret in other requests' logs.
    response.headers["Referrer-Policy"] = "strict-origin"
    return response

"""The watch-only link. It leads to a watcher's phone or to the TV, at addresses that hold the link."""

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import Room
from playnine.room.people import watch_link
from playnine.service.rooms import Loaded
from playnine.web.context import context
from playnine.web.http import golfer, identity, limits
from playnine.web.http.finding import find_by_link
from playnine.web.http.responses import go_to, show, typed_before
from playnine.web.pages.links import watch_page

blueprint = Blueprint("watching", __name__)


@blueprint.get("/watch/<link>")
def door(link: str) -> Response:
    loaded = find_by_link(link)
    return go_to(f"/play/{link}") if loaded.room.admits(identity.device()) else _door(loaded)


@blueprint.post("/watch/<link>")
def enter(link: str) -> Response:
    loaded, device, name = find_by_link(link), identity.device(), request.form.get("name", "")

    def admitted(room: Room, now: float) -> Room:
        if room.watch_link != link:
            raise Refused(Refusal.BAD_WATCH_LINK)
        return watch_link.admit(room, device, name, gone)

    try:
        identity.check_post()
        limits.JOINS.spend()
        service, code = context().service, context().code_of(loaded.room)
        gone = service.watchers.arrive(code, service.look(code, None).room, device)
        room = service.change(code, None, admitted).room
    except Refused as refused:
        return _door(find_by_link(link), refused)
    if watcher := room.watcher_on(watch_link.guest(device)):
        golfer.remember(watcher.name)
    return go_to(f"/play/{link}")


def _door(loaded: Loaded, refused: Refused | None = None) -> Response:
    name = typed_before(refused).get("name", golfer.recalled().name)
    return show(watch_page(loaded.room, identity.device(), name, refused), refused)

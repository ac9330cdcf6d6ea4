"""/me, and a move link. Opening one changes nothing, so that a chat app's preview cannot use it up."""

import logging
from contextlib import suppress

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.features.games.finding import read_address
from playnine.store.base import StoreDown
from playnine.store.items import DamagedItem, NewerItem
from playnine.web.http import golfer, identity, own_rooms
from playnine.web.http.addresses import site_address
from playnine.web.http.responses import go_to, show
from playnine.web.pages.front import own_tables

from . import links, moving
from .hooks import SECTIONS
from .links import MoveRefusal
from .pages import HasMoved, arrival_page, own_page

blueprint = Blueprint("me", __name__)
log = logging.getLogger("playnine")

# For the page that follows a move.
ARRIVED = "playnine-arrived"


@blueprint.get("/me")
def page() -> Response:
    device, link = identity.device(), _own_link()
    has_moved = bool(link and link.used_by)
    response = show(
        own_page(
            golfer.golfer_of(identity.cookie(golfer.COOKIE)),
            own_tables(own_rooms.still_seated_in(), device),
            SECTIONS(device),
            site_address() + links.path_of(link) if link and not has_moved else None,
            has_moved=has_moved,
            has_arrived=ARRIVED in request.cookies,
        )
    )
    if ARRIVED in request.cookies:
        identity.set_cookie(ARRIVED, "")
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response


@blueprint.post("/me")
def make_link() -> Response:
    identity.check_post()
    if request.form.get("action") != "move_link":
        raise Refused(Refusal.UNKNOWN_ACTION)
    links.make()
    return go_to("/me")


@blueprint.route("/me/<maker>/<link>", methods=["GET", "POST"])
def arrive(maker: str, link: str) -> Response:
    if not (identity.is_device(maker) and (secret := read_address(link))):
        raise Refused(MoveRefusal.NO_SUCH_MOVE_LINK)
    found = links.find(maker, secret)
    if maker == identity.device() or (found.is_done and request.method != "POST"):
        return go_to("/me")
    if request.method != "POST":
        return show(arrival_page(golfer.golfer_of(found.cookies.get(golfer.COOKIE, "")), request.path))
    identity.check_post()
    if not (used := links.use(maker, secret)).is_done:
        moving.move_stored(maker, identity.device(), used.cookies)
        links.finish(maker, used)
        log.info("event=browser_moved")
    # Again for a second tap, since the answer to the first may never have arrived.
    moving.take_cookies(used.cookies)
    identity.set_cookie(ARRIVED, "1", life=60)
    return go_to("/me")


@blueprint.after_app_request
def keep_link_current(response: Response) -> Response:
    # The next request tries again.
    if response.status_code < 400 and "Cache-Control" not in response.headers:
        with suppress(StoreDown, DamagedItem, NewerItem, Refused):
            links.copy_cookies()
    return response


def news_of_a_move(device: str) -> HasMoved | None:
    """For the front page, until this browser has played again."""
    with suppress(StoreDown, DamagedItem, NewerItem):
        if (link := _own_link()) and link.used_by and not identity.cookie(golfer.COOKIE):
            return HasMoved()
    return None


def _own_link() -> links.MoveLink | None:
    link = links.own()
    if link and link.used_by and identity.cookie(links.COOKIE) != links.TOLD:
        identity.set_cookie(links.COOKIE, links.TOLD)
        # The name has gone with the rest, unless another has been typed since.
        if link.cookies.get(golfer.COOKIE) == identity.cookie(golfer.COOKIE):
            identity.set_cookie(golfer.COOKIE, "")
    return link

"""Bringing a browser's seats to an iPhone's home screen, which has cookies of its own and no address bar.

The icon is added from a page whose address holds the browser's move link. That page's manifest names no
address to start at, so the icon opens the page itself, and nothing that can be cached holds the link.
"""

import re
from contextlib import suppress

from flask import Blueprint, Response, request

from playnine.common.refusals import Refused
from playnine.features.games.finding import read_address
from playnine.features.me import links
from playnine.features.me.links import MoveRefusal
from playnine.i18n import Words, _
from playnine.web.http import identity
from playnine.web.http.responses import go_to, show
from playnine.web.screens.parts import Page, Piece

blueprint = Blueprint("home_screen", __name__)

_MOVE_LINK = re.compile(r"/me/[\w-]{20}/[\w-]{1,64}", re.ASCII)


class HomeScreenPage(Page):
    template = "features/alerts/home_screen.html"
    title: Words = _("Play Nine")


class PasteLink(Piece):
    """On /me, for an icon that was added from some other page."""

    template = "features/alerts/paste_link.html"


@blueprint.post("/home-screen")
def prepare() -> Response:
    identity.check_post()
    if "link" in request.form:
        if not (pasted := _MOVE_LINK.search(request.form["link"])):
            raise Refused(MoveRefusal.NO_SUCH_MOVE_LINK)
        return go_to(pasted[0])
    # A link that its owner may have saved is not replaced.
    if (link := links.own()) is None or link.used_by:
        link = links.make()
    return go_to(f"{links.path_of(link)}/home-screen")


@blueprint.get("/me/<maker>/<link>/home-screen")
def start(maker: str, link: str) -> Response:
    """The icon opens this for ever, so once the link is spent it leads to the front page."""
    with suppress(Refused):
        if (
            identity.is_device(maker)
            and (secret := read_address(link))
            and not links.find(maker, secret).is_done
        ):
            return show(HomeScreenPage()) if maker == identity.device() else go_to(f"/me/{maker}/{secret}")
    return go_to("/")

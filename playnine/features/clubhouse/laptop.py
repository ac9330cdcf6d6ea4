"""The way back to a laptop's clubhouses after its address has changed, which loses every phone's cookies.

Its link is printed in the terminal, whose owner has the store's file anyway. A request from the machine
itself would prove nothing, since a tunnel or a proxy makes every request look like one.
"""

import secrets
from dataclasses import replace

from flask import Blueprint, Flask, Response, current_app, request
from markupsafe import Markup

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.features.games.finding import read_address
from playnine.i18n import Message, Name, Words, _, ngettext
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.addresses import site_address
from playnine.web.http.responses import go_to, show
from playnine.web.pages.common import tab_title
from playnine.web.screens.parts import Page, Piece
from playnine.web.screens.sharing import qr_svg

from .file.moving import new_address
from .finding import archive, own_clubhouses
from .model.house import Clubhouse
from .model.keepers import MAX_KEEPERS, with_new_keeper
from .pages.shared import path_of
from .refusals import ClubRefusal

blueprint = Blueprint("laptop", __name__)

# It lasts only as long as the process, so an old log opens nothing.
_SECRET = "playnine.laptop_link"


class FoundClubhouse(Frozen):
    id: str
    name: Name
    games: Message
    path: str


class LaptopPage(Page):
    template = "features/clubhouse/laptop.html"
    path: str
    qr: Markup
    houses: tuple[FoundClubhouse, ...]
    title: Words = tab_title(_("Clubhouses on this computer"))


class LaptopAdvice(Piece):
    template = "features/clubhouse/laptop_advice.html"


def terminal_link(app: Flask) -> tuple[str, str]:
    app.extensions[_SECRET] = new_address()
    words = "If phones forget your clubhouse, this private link finds it again:"
    return words, f"/clubhouses/here/{app.extensions[_SECRET]}"


def advice(device: str) -> LaptopAdvice | None:
    return LaptopAdvice() if _SECRET in current_app.extensions and not own_clubhouses() else None


@blueprint.route("/clubhouses/here/<link>", methods=["GET", "POST"])
def page(link: str) -> Response:
    printed, typed = current_app.extensions.get(_SECRET), read_address(link)
    if not (printed and typed and secrets.compare_digest(printed, typed)):
        raise Refused(ClubRefusal.OLD_LAPTOP_LINK)
    if request.method == "POST":
        identity.check_post()
        return go_to(path_of(_keep(read_address(request.form.get("house", "")) or "")))
    kept = archive().clubhouses.kept
    houses = sorted((house for _key, house in kept.readable(kept.every_key())), key=lambda it: -it.visited_at)
    found = tuple(
        FoundClubhouse(
            each.id,
            Name(each.name, whole=True),
            ngettext("{n} game", "{n} games", each.tally.games),
            path_of(each),
        )
        for each in houses
    )
    return show(LaptopPage(request.path, qr_svg(site_address() + request.path), found))


def _keep(house_id: str) -> Clubhouse:
    device, now = identity.device(), context().service.clock()

    def with_keeper(house: Clubhouse) -> Clubhouse:
        if house.keeper_on(device):
            return house
        # Each new address leaves a keeper behind. Past the limit the oldest goes, but never the first.
        staying = (*house.keepers[:1], *house.keepers[1:][2 - MAX_KEEPERS :])
        return with_new_keeper(replace(house, keepers=staying), device, now)

    if not (house_id and (house := archive().clubhouses.change(house_id, with_keeper))):
        raise Refused(ClubRefusal.NO_SUCH_CLUBHOUSE)
    archive().known_links.give(device, house)
    return house

"""A browser's first sight of a clubhouse's link.

A request with no cookie may be a crawler's, so nothing is stored for it. The link waits in a cookie of its
own, and is stored when that comes back.
"""

from contextlib import suppress

from flask import request

from playnine.common.refusals import Refused
from playnine.features.games.finding import read_address
from playnine.store.base import StoreDown
from playnine.store.items import DamagedItem, NewerItem
from playnine.web.http import identity

from .finding import archive
from .model.house import Clubhouse, KnownLink

COOKIE = "playnine_link"


def give_link(house: Clubhouse) -> KnownLink | None:
    """What makes this browser's games count. None if it had none, and the store takes no writes."""
    if not identity.secret_in(request.cookies):
        identity.set_cookie(COOKIE, f"{house.link}.{house.id}")
        return KnownLink(house.id, house.link)
    known_links, device = archive().known_links, identity.device()
    try:
        return known_links.give(device, house)
    except StoreDown:
        return known_links.of(device).link_to(house)


def store_waiting_link() -> None:
    """Before each request, apart from those for files, whose answers are cached for everybody."""
    if (
        COOKIE not in request.cookies
        or request.blueprint == "site"
        or not identity.secret_in(request.cookies)
    ):
        return
    # The next request tries again.
    with suppress(StoreDown, DamagedItem, NewerItem, Refused):
        link, _dot, house_id = request.cookies[COOKIE].partition(".")
        if read_address(house_id) == house_id and (house := archive().clubhouses.latest_at(link, house_id)):
            archive().known_links.give(identity.device(), house)
        identity.set_cookie(COOKIE, "")

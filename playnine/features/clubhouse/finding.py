"""The ways from a request to a clubhouse, and the checks before a new one is made."""

import logging
from contextlib import suppress

from flask import request

from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.house import Clubhouse, KnownLink
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.finding import read_address
from playnine.features.games.model import FinishedGame
from playnine.features.games.page import Home
from playnine.i18n import Name
from playnine.room.modes import DAY
from playnine.store.base import StoreDown
from playnine.store.items import DamagedItem, NewerItem
from playnine.store.lasting import why_it_will_not_last
from playnine.web.context import Context, context
from playnine.web.http import identity, password
from playnine.web.http.requests import network
from playnine.web.pages.still import Link

from .refusals import ClubRefusal

log = logging.getLogger("playnine")

CLUBHOUSES_A_DAY = 100


def archive() -> Archive:
    service = context().service
    return Archive(service.store, service.clock)


def find_clubhouse(typed: str) -> Clubhouse:
    """This counts as a visit."""
    if not (
        (link := read_address(typed))
        and (house := archive().clubhouses.at(link) or _found_by_known_link(link))
    ):
        raise Refused(ClubRefusal.NO_SUCH_CLUBHOUSE)
    # A store that takes no writes can still show it.
    with suppress(StoreDown):
        return archive().clubhouses.visit(house)
    return house


def _found_by_known_link(link: str) -> Clubhouse | None:
    """If the store has lost the link's target, any browser that had the link puts it back."""
    passes = archive().known_links.of(identity.device()).passes
    house = next(
        (archive().clubhouses.latest_at(link, each.house) for each in passes if each.link == link), None
    )
    if house:
        archive().clubhouses.restore_link(house)
    return house


def own_clubhouses() -> list[tuple[Clubhouse, KnownLink]]:
    """Those whose present link this browser has had. They are extras, so none is worth failing a page for."""
    with suppress(StoreDown):
        return held_clubhouses()
    return []


def held_clubhouses() -> list[tuple[Clubhouse, KnownLink]]:
    found = []
    with suppress(DamagedItem, NewerItem):
        known = archive().known_links.of(identity.device()) if identity.COOKIE in request.cookies else None
        for held in known.passes if known else ():
            with suppress(DamagedItem, NewerItem):
                house = archive().clubhouses.get(held.house)
                # A keeper always has the link, even if replacing it was cut short.
                if house and (house.link == held.link or house.keeper_on(identity.device())):
                    found.append((house, held))
    return found


def will_last(app: Context) -> bool:
    """If the store is sure not to, the log tells the server's owner how to cure that."""
    if cause := why_it_will_not_last(app.settings, app.service.store):
        log.warning("No clubhouse can be founded or restored here. %s", cause)
    return cause is None


def check_new_clubhouse() -> None:
    if not will_last(context()):
        raise Refused(ClubRefusal.STORE_WILL_NOT_LAST)
    password.check()
    if _new_clubhouses(add=0) >= CLUBHOUSES_A_DAY:
        raise Refused(ClubRefusal.TOO_MANY_CLUBHOUSES, minutes=DAY // 60)


def count_new_clubhouse(weight: int = 1) -> None:
    with suppress(StoreDown):
        _new_clubhouses(add=weight)


def _new_clubhouses(add: int) -> int:
    if not context().settings.rate_limits:
        return 0
    return context().service.store.count(f"clubhouses:{network()}", window=DAY, add=add)


def home_of(game: FinishedGame) -> Home | None:
    """A game's address is given to more people than its clubhouse's link is, so it must not lead there."""
    if game.home is None:
        return None
    links = (
        Link(Name(house.name), f"/clubhouse/{house.link}")
        for house, _ in own_clubhouses()
        if house.id == game.home
    )
    return Home(next(links, None), _is_struck_out(game))


def _is_struck_out(game: FinishedGame) -> bool:
    clubhouses = archive().clubhouses
    with suppress(DamagedItem, NewerItem):
        house = clubhouses.get(game.home) if game.home else None
        entry = clubhouses.blocks.find(house, game.id, game.finished_at) if house else None
        return entry is not None and entry.is_struck_out
    return False

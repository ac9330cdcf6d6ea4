"""The ways from a request to a finished game or a clubhouse, and the care that their links need."""

import logging
import re
from contextlib import suppress

from flask import Response, request

from playnine.archive import Archive
from playnine.archive.lifetimes import DAY
from playnine.clubhouse.model import Clubhouse, Pass
from playnine.records.game import ADDRESS_LENGTH, FinishedGame
from playnine.refusals import Refusal, Refused
from playnine.store.base import StoreDown
from playnine.store.lasting import why_it_will_not_last
from playnine.store.shelf import DamagedItem, NewerItem
from playnine.web.context import Context, context
from playnine.web.http import identity, password
from playnine.web.http.addresses import base_for_phones
from playnine.web.http.senders import network

log = logging.getLogger("playnine")

CLUBHOUSES_A_DAY = 100
# With whatever a sentence or a chat app left on its end.
_ADDRESS = re.compile(rf"([a-z2-7]{{{ADDRESS_LENGTH}}})\W*")
_PRIVATE_PATHS = ("/game/", "/clubhouse/", "/clubhouses/")
_PRIVATE_LINKS = (b" data-clubhouse", b" data-game")


def archive() -> Archive:
    service = context().service
    return Archive(service.store, service.clock)


def read_address(typed: str) -> str | None:
    found = _ADDRESS.fullmatch(typed.lower())
    return found[1] if found else None


def find_game(typed: str) -> FinishedGame:
    if (address := read_address(typed)) and (game := archive().games.get(address)):
        return game
    raise Refused(Refusal.NO_SUCH_GAME)


def find_clubhouse(typed: str) -> Clubhouse:
    """This counts as a visit."""
    if not (
        (link := read_address(typed)) and (house := archive().clubhouses.at(link) or _found_by_pass(link))
    ):
        raise Refused(Refusal.NO_SUCH_CLUBHOUSE)
    # A store that takes no writes can still show it.
    with suppress(StoreDown):
        return archive().clubhouses.visit(house)
    return house


def _found_by_pass(link: str) -> Clubhouse | None:
    """If the store has lost the link's signpost, any browser that had the link puts it back."""
    passes = archive().lockers.of(identity.device()).passes
    house = next(
        (archive().clubhouses.latest_at(link, each.house) for each in passes if each.link == link), None
    )
    if house:
        archive().clubhouses.signpost_again(house)
    return house


def own_clubhouses() -> list[tuple[Clubhouse, Pass]]:
    """Those whose present link this browser has had. They are extras, so none is worth failing a page for."""
    with suppress(StoreDown):
        return held_clubhouses()
    return []


def held_clubhouses() -> list[tuple[Clubhouse, Pass]]:
    found = []
    with suppress(DamagedItem, NewerItem):
        locker = archive().lockers.of(identity.device()) if identity.COOKIE in request.cookies else None
        for held in locker.passes if locker else ():
            with suppress(DamagedItem, NewerItem):
                house = archive().clubhouses.get(held.house)
                # A keeper always has the link, even if replacing it was cut short.
                if house and (house.link == held.link or house.keeper_on(identity.device())):
                    found.append((house, held))
    return found


def site_address() -> str:
    return context().settings.public_url or base_for_phones(request.scheme, request.host, request.script_root)


def will_last(app: Context) -> bool:
    """If the store is sure not to, the log tells the server's owner how to cure that."""
    if cause := why_it_will_not_last(app.settings, app.service.store):
        log.warning("No clubhouse can be founded or restored here. %s", cause)
    return cause is None


def check_new_clubhouse() -> None:
    if not will_last(context()):
        raise Refused(Refusal.STORE_WILL_NOT_LAST)
    password.check()
    if _new_clubhouses(add=0) >= CLUBHOUSES_A_DAY:
        raise Refused(Refusal.TOO_MANY_CLUBHOUSES, minutes=DAY // 60)


def count_new_clubhouse(weight: int = 1) -> None:
    with suppress(StoreDown):
        _new_clubhouses(add=weight)


def keep_links_private(response: Response) -> Response:
    is_private = request.path.startswith(_PRIVATE_PATHS)
    if is_private or (response.mimetype == "text/html" and _holds_a_link(response.get_data())):
        response.headers["X-Robots-Tag"] = "noindex, nofollow"
    if is_private:
        # The origin alone, which a form's POST needs.
        response.headers["Referrer-Policy"] = "strict-origin"
    return response


def _holds_a_link(html: bytes) -> bool:
    return any(mark in html for mark in _PRIVATE_LINKS)


def _new_clubhouses(add: int) -> int:
    if not context().settings.rate_limits:
        return 0
    return context().service.store.count(f"clubhouses:{network()}", window=DAY, add=add)

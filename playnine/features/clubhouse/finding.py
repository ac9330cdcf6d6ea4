"""The ways from a request to a clubhouse, and the checks before a new one is made."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from flask import request

from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.house import MAX_GAMES, Clubhouse, KnownLink
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.finding import read_address
from playnine.features.games.model import FinishedGame, day_at
from playnine.features.games.page import Home
from playnine.i18n import Name, _
from playnine.room.modes import DAY
from playnine.store.base import DiskFull, OutOfMemory, StoreDown
from playnine.store.items import DamagedItem, NewerItem
from playnine.store.lasting import why_it_will_not_last
from playnine.web.context import Context, context
from playnine.web.http import identity, password
from playnine.web.http.forms import utc_offset
from playnine.web.http.limits import Limit
from playnine.web.pages.common import Link

from .model import keepers
from .model.entries import Entry
from .refusals import ClubRefusal
from .storage.clubhouses import Revision

log = logging.getLogger("playnine")

NEW_CLUBHOUSES = Limit("clubhouses", 100, window=DAY, reason=ClubRefusal.TOO_MANY_CLUBHOUSES)
# Reading one takes seconds, even if it is then refused.
FILES_READ = Limit("files", 20, reason=ClubRefusal.TOO_MANY_FILES)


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
        return archive().clubhouses.visit(house, _keepers_utc_offset(house))
    return house


def kept_clubhouse(typed: str) -> Clubhouse:
    """For a page that only a keeper may see."""
    check_keeper(house := find_clubhouse(typed))
    return house


def check_keeper(house: Clubhouse) -> None:
    keepers.keeper(house, identity.device())


def add_games(house: Clubhouse, games: Sequence[FinishedGame], revision: Revision) -> None:
    """Past games, which take their place by date. `revision` lists those that are still wanted."""

    def in_order(house: Clubhouse, entries: list[Entry]) -> tuple[Clubhouse, Sequence[Entry]]:
        after, listed = revision(house, entries)
        if house.size + len(listed) - len(entries) > MAX_GAMES:
            raise Refused(ClubRefusal.NO_ROOM_FOR_GAMES, limit=MAX_GAMES)
        return after, sorted(listed, key=house.day_of)

    try:
        if archive().add_games(house.id, games, in_order) is None:
            raise Refused(ClubRefusal.NO_SUCH_CLUBHOUSE)
    except (OutOfMemory, DiskFull):
        raise Refused(ClubRefusal.STORE_TOO_FULL) from None


def today_in(house: Clubhouse) -> date:
    offset = utc_offset()
    return day_at(context().service.clock(), house.utc_offset if offset is None else offset)


def _keepers_utc_offset(house: Clubhouse) -> int | None:
    """A browser with no script cannot say. A server that is not on UTC is likely to be in the same room."""
    if house.utc_offset is not None or not house.keeper_on(identity.device()):
        return None
    offset = utc_offset()
    return time.localtime().tm_gmtoff // 60 or None if offset is None else offset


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
    return list(archive().held_by(identity.device())) if identity.COOKIE in request.cookies else []


def will_last(app: Context) -> bool:
    """If the store is sure not to, the log tells the server's owner how to cure that."""
    if cause := why_it_will_not_last(app.settings, app.service.store):
        log.warning("No clubhouse can be founded or restored here. %s", cause)
    return cause is None


def check_new_clubhouse() -> None:
    if not will_last(context()):
        raise Refused(ClubRefusal.STORE_WILL_NOT_LAST)
    password.check()
    NEW_CLUBHOUSES.check()


def count_new_clubhouse(weight: int = 1) -> None:
    with suppress(StoreDown):
        NEW_CLUBHOUSES.use(weight)


def home_of(game: FinishedGame) -> Home | None:
    """A game's address is given to more people than its clubhouse's link is, so it must not lead there."""
    if game.home is None:
        return None
    house = next((house for house, _held in own_clubhouses() if house.id == game.home), None)
    if house is None:
        return Home(None, _is_struck_out(game))
    path, can_correct = f"/clubhouse/{house.link}", game.is_scorepad and house.keeper_on(identity.device())
    correct = Link(_("Correct this game"), f"{path}/correct/{game.id}") if can_correct else None
    return Home(Link(Name(house.name), path), _is_struck_out(game), correct)


def _is_struck_out(game: FinishedGame) -> bool:
    clubhouses = archive().clubhouses
    with suppress(DamagedItem, NewerItem):
        house = clubhouses.get(game.home) if game.home else None
        entry = clubhouses.blocks.find(house, game.id, game.finished_at) if house else None
        return entry is not None and entry.is_struck_out
    return False

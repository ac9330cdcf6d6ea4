"""Where this browser has sat. Its cookies are only a hint: each room says whether it still does."""

from collections.abc import Mapping
from contextlib import suppress

from flask import request

from playnine.room.codes import main_code, tidy_code
from playnine.room.model import Room
from playnine.service.rooms import NoSuchRoom
from playnine.store.base import DamagedRoom, NewerRoom
from playnine.web.context import context
from playnine.web.http import identity

# Slow tables have a list of their own, so that an evening of quick games pushes none of them out.
LIVE_COOKIE, SLOW_COOKIE = "playnine_rooms", "playnine_slow"
MOST = {LIVE_COOKIE: 4, SLOW_COOKIE: 12}


def note(room: Room) -> None:
    for cookie in MOST:
        others = [code for code in _codes_in(cookie) if code != room.code]
        _keep(cookie, [room.code, *others] if cookie == _cookie_for(room) else others)


def has_sat_in_parent_of(room: Room) -> bool:
    parent = main_code(room.code)
    return parent != room.code and any(parent in _codes_in(cookie) for cookie in MOST)


def still_seated_in() -> list[Room]:
    """Newest first in each list, for one read apiece. The rest are forgotten, whether or not they exist."""
    rooms = []
    for code in dict.fromkeys(code for cookie in MOST for code in _codes_in(cookie)):
        with suppress(NoSuchRoom, DamagedRoom, NewerRoom):
            if (room := context().service.peek(code)).players_on(identity.device()):
                rooms.append(room)
    for cookie in MOST:
        _keep(cookie, [room.code for room in rooms if _cookie_for(room) == cookie])
    return rooms


def codes_among(cookies: Mapping[str, str]) -> list[str]:
    return [code for name in MOST for code in _read(name, cookies.get(name, ""))]


def take_in(cookies: Mapping[str, str]) -> None:
    """Another browser's lists join this one's. Neither loses a table, so each may be twice its length."""
    for name in MOST:
        both = dict.fromkeys((*_read(name, cookies.get(name, "")), *_codes_in(name)))
        identity.set_cookie(name, ".".join(both))


def _cookie_for(room: Room) -> str:
    return LIVE_COOKIE if room.mode.is_live else SLOW_COOKIE


def _codes_in(cookie: str) -> list[str]:
    return _read(cookie, request.cookies.get(cookie, ""))


def _read(cookie: str, value: str) -> list[str]:
    codes = value.split(".")[: 2 * MOST[cookie]]
    return [code for code in dict.fromkeys(map(tidy_code, codes)) if code]


def _keep(cookie: str, codes: list[str]) -> None:
    if (kept := codes[: max(MOST[cookie], len(_codes_in(cookie)))]) != _codes_in(cookie):
        identity.set_cookie(cookie, ".".join(kept))

"""The one way from a code in a request to a room, so that no route is a way round the limit on guesses."""

from contextlib import suppress
from dataclasses import replace

from flask import request

from playnine.common.refusals import Refusal, Refused
from playnine.room.codes import tidy_code
from playnine.room.model import Room
from playnine.room.people.watch_link import is_link
from playnine.service.rooms import Change, Loaded, NoSuchRoom
from playnine.web import hooks
from playnine.web.context import context

from . import identity, limits, password
from .addresses import network

COOKIE = "playnine_keys"
KEYS_KEPT = 8
# The screens that a browser can stay on without a place in the room.
_SCREENS = ("tv", "join")


def find_room(typed: str, *, as_player: bool = True) -> Loaded:
    """`as_player` counts the request as a sign of life from the browser's seats."""
    code, device = read_code(typed), identity.device()
    try:
        loaded = context().service.look(code, device if as_player else None)
    except NoSuchRoom:
        limits.WRONG_CODES.spend()
        raise Refused(Refusal.UNKNOWN_ROOM, code=code) from None
    room = loaded.room
    if context().settings.rate_limits and not (room.admits(device) or room.opener == device):
        if not (has_pass(room) or room.network == network()):
            # A right guess is refused too. Otherwise the refusals would show which guesses are wrong.
            limits.WRONG_CODES.check()
        give_pass(room)
    return loaded


def find_by_link(link: str) -> Loaded:
    """The room's public view. A link is too long to guess, so wrong ones are not counted."""
    app = context()
    try:
        if not is_link(link):
            raise NoSuchRoom
        code = app.watch_links.code_of(link)
        return app.watch_links.seen_by(link, app.service.look(code, None, app.service.store.head(code)))
    except NoSuchRoom:
        raise Refused(Refusal.BAD_WATCH_LINK) from None


def find_to_watch(typed: str, *, as_player: bool = True) -> Loaded:
    """For a page that the watch-only link may see too."""
    return find_by_link(typed) if is_link(typed) else find_room(typed, as_player=as_player)


def find_own_room(typed: str) -> Loaded:
    """As `find_to_watch`, but for a browser with a place there it usually reads the head alone."""
    if not is_link(typed):
        service, code, device = context().service, read_code(typed), identity.device()
        with suppress(NoSuchRoom):
            if (loaded := service.look(code, device, service.store.head(code))).room.admits(device):
                return loaded
    return find_to_watch(typed)


def check_new_room() -> None:
    """Refuses as `new_room` would, for a caller that has costly work to do first."""
    password.check()
    limits.ROOMS.check()


def new_room(prepare: Change | None = None) -> Loaded:
    """Open a room for this browser. No number of wrong codes will shut its network out of it."""
    password.check()
    limits.ROOMS.spend()
    changes = [prepare, *(ask() for ask in hooks.OPENING)]

    def opened_here(room: Room, now: float) -> Room:
        room = replace(room, network=network())
        for change in filter(None, changes):
            room = change(room, now)
        return room

    return context().service.open_room(identity.device(), opened_here)


def read_code(typed: str) -> str:
    if code := tidy_code(typed):
        return code
    raise Refused(Refusal.NOT_A_CODE if typed.strip() else Refusal.CODE_EMPTY)


def has_pass(room: Room) -> bool:
    return room.key in _keys() or request.args.get("key") == room.key


def give_pass(room: Room) -> None:
    if request.path.split("/")[1] in _SCREENS and identity.is_page_load() and _keys()[:1] != [room.key]:
        identity.set_cookie(COOKIE, ".".join(list(dict.fromkeys([room.key, *_keys()]))[:KEYS_KEPT]))


def _keys() -> list[str]:
    return [key for key in request.cookies.get(COOKIE, "").split(".")[:KEYS_KEPT] if key]

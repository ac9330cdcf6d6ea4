"""Moving one browser's tables and cookies to another, which keeps what it had."""

from collections.abc import Mapping
from contextlib import suppress

from playnine.room.model import Farewell, Room
from playnine.room.people import claims, seating
from playnine.service.rooms import NoSuchRoom
from playnine.store.base import DamagedRoom
from playnine.store.formats.room import ROOM
from playnine.web.context import context
from playnine.web.http import golfer, identity, own_rooms
from playnine.web.screens import learner

from .hooks import MOVING


def move_stored(old: str, new: str, cookies: Mapping[str, str]) -> None:
    for move in MOVING:
        move(old, new)
    for code in own_rooms.codes_among(cookies):
        move_room(code, old, new)


def move_room(code: str, old: str, new: str) -> None:
    with suppress(NoSuchRoom, DamagedRoom):
        context().service.change(code, None, lambda room, now: _moved(room, old, new, now))


def take_cookies(theirs: Mapping[str, str]) -> None:
    own = identity.lasting_cookies()
    for name in theirs.keys() - own.keys() - {learner.COOKIE}:
        identity.set_cookie(name, theirs[name])
    # Every new browser is given a beginner's tips.
    if own.get(learner.COOKIE) == learner.NEWCOMER.cookie:
        identity.set_cookie(learner.COOKIE, theirs.get(learner.COOKIE, ""))
    here, there = golfer.recalled(), golfer.golfer_of(theirs.get(golfer.COOKIE, ""))
    golfer.remember(here.name or there.name, there.character if here.character is None else here.character)
    own_rooms.take_in(theirs)


def _moved(room: Room, old: str, new: str, now: float) -> Room:
    # A code may be somebody else's table by now, and a farewell is all that an earlier try leaves.
    if not room.admits(old):
        return room
    had_seats = bool(room.players_on(old))
    room = claims.give_all(room, old, new, now)
    room = seating.welcome(room, old) if room.admits(new) else seating.forget_request(room, old)
    # A browser is a random word, so this also finds it in whatever features keep in the room.
    room = ROOM.decode(ROOM.encode(room).replace(old.encode(), new.encode()))
    return seating.bid_farewell(room, old, Farewell.SEAT_MOVED) if had_seats else room

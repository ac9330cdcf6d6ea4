"""What a phone remembers from table to table, in cookies: a name, a character and the order of play."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from flask import request

from playnine.common.refusals import Refused
from playnine.room.people.characters import CHARACTERS
from playnine.room.people.names import tidy_name
from playnine.web.http import identity

COOKIE = "playnine_golfer"
ORDER_COOKIE = "playnine_order"
_AT_ONCE = "at_once"
_CHARACTERS = {str(character): character for character in CHARACTERS}


class Golfer(NamedTuple):
    name: str = ""
    # Only one that was chosen, and never one that a table handed out.
    character: int | None = None


def recalled() -> Golfer:
    return golfer_of(request.cookies.get(COOKIE, ""))


def golfer_of(cookie: str) -> Golfer:
    """Whatever cannot be read is left out."""
    character, _, encoded = cookie.partition(".")
    try:
        name = tidy_name(urlsafe_b64decode(f"{encoded}==").decode()) if encoded else ""
    except (ValueError, Refused):
        name = ""
    return Golfer(name, _CHARACTERS.get(character))


def likes_ready_golf() -> bool:
    return request.cookies.get(ORDER_COOKIE) == _AT_ONCE


def remember_order(*, ready_golf: bool) -> None:
    identity.set_cookie(ORDER_COOKIE, _AT_ONCE if ready_golf else "in_turn")


def remember(name: str | None = None, character: int | None = None) -> None:
    """For the join form and for solo games, from the next request on. None keeps what is there."""
    before = recalled()
    after = Golfer(name or before.name, before.character if character is None else character)
    if after != before:
        encoded = urlsafe_b64encode(after.name.encode()).decode().rstrip("=")
        identity.set_cookie(COOKIE, f"{'' if after.character is None else after.character}.{encoded}")

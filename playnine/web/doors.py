"""The one way from a code in a request to a room, so that no route is a way round the limit on guesses."""

from flask import request

from playnine.room.codes import tidy_code
from playnine.room.errors import Refusal
from playnine.service import Loaded, NoSuchRoom

from . import identity, limits
from .context import context


def find_room(typed: str, *, as_player: bool = True) -> Loaded:
    """`as_player` counts the request as a sign of life from the browser's seats."""
    code, device = read_code(typed), identity.device()
    try:
        loaded = context().service.look(code, device if as_player else None)
    except NoSuchRoom:
        limits.WRONG_CODES.spend()
        raise Refusal("unknown_room", code=code) from None
    room = loaded.room
    if not (room.admits(device) or room.opener == device or request.args.get("key") == room.key):
        # A right guess is refused too. Otherwise the refusals would show which guesses are wrong.
        limits.WRONG_CODES.check()
    return loaded


def read_code(typed: str) -> str:
    if code := tidy_code(typed):
        return code
    raise Refusal("not_a_code" if typed.strip() else "code_empty")

"""Keeping a page current with no JavaScript: it reloads itself while it is only waiting."""

from math import ceil
from urllib.parse import urlencode

from flask import request

from playnine.service.rooms import Loaded
from playnine.web.context import context
from playnine.web.live.pacing import FORGOTTEN_AFTER, poll_after
from playnine.web.screens.board import Reloading

from . import identity

COOKIE = "playnine_reload"
COOKIE_LIFE = 12 * 3600
# A reload is slower and more jarring than a poll.
QUICKEST = 2


def reloading(loaded: Loaded, at_least: float | None = 0) -> Reloading:
    """`at_least` is None for a page with a decision on it, which must not reload under a finger.

    A page that is opened on a long quiet room notes the time in `?since=`, and is forgotten from then.
    """
    asked = request.args.get("reload")
    if asked in ("on", "off"):
        identity.set_cookie(COOKIE, "on" if asked == "on" else "", COOKIE_LIFE)
    forced = asked == "on" or (asked != "off" and request.cookies.get(COOKIE) == "on")
    now, room = context().service.clock(), loaded.room
    changed_at, since = max(room.active_at, room.moved_at), request.args.get("since", type=int)
    if since is None and now - changed_at >= FORGOTTEN_AFTER / 2:
        since = int(now)
    idle = max(now - max(changed_at, min(since or 0, now)), 0)
    wait = poll_after(loaded.head, now, idle=idle, hidden=False, held=False)
    still = wait is None or at_least is None or asked == "hold"
    after = None if still else ceil(max(QUICKEST, wait or 0, at_least or 0))
    # A browser keeps its place on the page only if it reloads the same address, so this holds no counter.
    query = urlencode(
        [pair for pair in (("since", since), ("reload", "on" if asked == "on" else None)) if pair[1]]
    )
    return Reloading(forced, after, query, holding=asked == "hold", forgotten=wait is None)

"""What the TV's and the phone's routes share: the poll, and sending a form to the room."""

import logging
from collections.abc import Callable
from typing import Any

from flask import Response, request

from playnine.room import commands
from playnine.room.errors import Refusal
from playnine.service import Loaded, NoSuchRoom

from . import forms, identity, limits
from .addresses import invitation
from .context import context
from .doors import read_code
from .polling import NEWS, TROUBLE, News, seen_mark
from .present.table import Table, table_of
from .rendering import go_to

log = logging.getLogger("playnine")


def shared_table(loaded: Loaded) -> Table:
    if Table not in loaded.memo:
        loaded.memo[Table] = table_of(loaded.room, context().service.pace)
    table: Table = loaded.memo[Table]
    return table


def screen_values(loaded: Loaded, screen: str, also_seen: str = "") -> dict[str, Any]:
    room = loaded.room
    here = f"{request.script_root}/{screen}/{room.code}"
    seen = f"seen={seen_mark(loaded.head)}&key={room.key}&v={context().assets.release}{also_seen}"
    return {
        "table": shared_table(loaded),
        "now": context().service.clock(),
        "here": here,
        "poll": f"{here}/poll?{seen}",
        "invitation": None if room.code_hidden else invitation(room.code),
    }


def answer_poll(screen: str, code: str, fragment: Callable[[Loaded], Response]) -> Response:
    """`Polls` has dealt with the polls that bring no news."""
    news: News | None = request.environ.get(NEWS)
    trouble: Exception | None = request.environ.get(TROUBLE)
    if trouble and not isinstance(trouble, NoSuchRoom):
        raise trouble
    if (
        news
        and request.args.get("key") == news.loaded.room.key
        and request.args.get("v") == context().assets.release
    ):
        response = fragment(news.loaded)
        response.headers["Poll-After"] = news.poll_after
        return response
    # The room has gone, or the page is from another room or release. Its own address sorts that out,
    # and the same answer for all three tells a guesser nothing.
    return go_to(f"/{screen}/{read_code(code)}")


def submit(code: str) -> Loaded:
    """Make the posted move or action. Raises Refusal, Stale or Unconfirmed."""
    identity.check_post()
    code, device, form = read_code(code), identity.device(), request.form
    token, service = forms.read_token(form), context().service
    try:
        if "move" in form:
            move = forms.read_move(form)
            return service.change(
                code,
                device,
                lambda room, now: commands.make_move(room, device, token, move, now),
                seen_revision=token.revision,
            )
        order = forms.read_order(form, device)
        if order.action == "add_seat":
            limits.JOINS.spend()
        loaded = service.change(
            code, device, lambda room, now: commands.act(room, order, now), seen_revision=token.revision
        )
    except NoSuchRoom:
        raise Refusal("unknown_room", code=code) from None
    log.info("room=%s event=action action=%s", code, order.action)
    return loaded

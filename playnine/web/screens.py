"""What the TV's and the phone's routes share: sending a form to the room, and answering it."""

import logging

from flask import Response, request

from playnine.room import commands
from playnine.room.errors import Refusal
from playnine.service import Loaded, NoSuchRoom

from . import forms, identity, limits
from .boards import Viewer, fragment
from .context import context
from .doors import read_code
from .headers import accepts_gzip
from .polling import TROUBLE
from .rendering import go_to, is_htmx

log = logging.getLogger("playnine")


def viewer() -> Viewer:
    return Viewer.of(request.environ, identity.secret(), context().settings.public_url)


def answer_post(screen: str, loaded: Loaded) -> Response:
    if not is_htmx():
        return go_to(f"/{screen}/{loaded.room.code}")
    board = fragment(context(), loaded, viewer(), screen, request.form.get("menu", ""))
    if accepts_gzip(request.environ):
        return Response(board.gzipped, headers={"Content-Encoding": "gzip"})
    return Response(board.plain)


def turn_poll_away(screen: str, code: str) -> Response:
    """For the polls that `Polls` did not answer."""
    trouble: Exception | None = request.environ.get(TROUBLE)
    if trouble and not isinstance(trouble, NoSuchRoom):
        raise trouble
    # The room or seat has gone, or the page is from another room or release. Its own address sorts that
    # out, and the same answer for all of them tells a guesser nothing.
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

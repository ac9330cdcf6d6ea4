"""The table, for any number of screens."""

from flask import Blueprint, Response, request

from playnine.room.errors import Refusal, Stale, Unconfirmed
from playnine.room.tokens import token_for
from playnine.service import Loaded

from . import identity
from .doors import find_room
from .present.stage import stage_of
from .reloading import reloading
from .rendering import go_to, is_htmx, render
from .screens import answer_poll, screen_values, shared_table, submit

blueprint = Blueprint("tv", __name__)

# The only things that a TV can do, and only the one that opened the room.
ACTIONS = ("confirm_claim", "refuse_claim")


@blueprint.get("/tv/<code>")
def page(code: str) -> Response:
    return _show(find_room(code, as_player=False))


@blueprint.get("/tv/<code>/poll")
def poll(code: str) -> Response:
    return answer_poll("tv", code, lambda loaded: _show(loaded, fragment=True))


@blueprint.post("/tv/<code>")
def post(code: str) -> Response:
    try:
        if request.form.get("action") not in ACTIONS or "move" in request.form:
            raise Refusal("not_seated")
        loaded = submit(code)
    except (Stale, Unconfirmed):
        loaded = find_room(code, as_player=False)
    except Refusal as refusal:
        return _show(find_room(code, as_player=False), fragment=is_htmx(), alert=refusal)
    return _show(loaded, fragment=True) if is_htmx() else go_to(f"/tv/{loaded.room.code}")


def _show(loaded: Loaded, *, fragment: bool = False, alert: Refusal | None = None) -> Response:
    room = loaded.room
    opened_here = bool(room.claims) and identity.device() == room.opener
    to_settle = [claim for claim in shared_table(loaded).claims if opened_here and claim.seat.is_host]
    values = screen_values(loaded, "tv") | {"to_settle": to_settle, "token": token_for(room)}
    values["stage"] = stage_of(shared_table(loaded))
    if fragment:
        return render("tv/board.html", alert=alert, **values)
    # Time to read an alert, or to find a button with a remote.
    return render(
        "tv/page.html", alert=alert, reloading=reloading(loaded, 30 if to_settle or alert else 0), **values
    )

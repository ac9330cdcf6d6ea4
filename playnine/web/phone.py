"""A browser's own seats."""

from flask import Blueprint, Response, request

from playnine.room.errors import Refusal, Stale, Unconfirmed
from playnine.service import Loaded

from . import forms, identity
from .context import context
from .doors import find_room
from .headers import FRAMED_BY_US
from .polling import seen_mark
from .present.hand import Hand, hand_of
from .present.review import review_of
from .present.table import Onlooker, Seat
from .reloading import reloading
from .rendering import go_to, is_htmx, render
from .screens import answer_poll, screen_values, shared_table, submit

blueprint = Blueprint("phone", __name__)

SECONDS_TO_READ_AN_ALERT = 10
PULSE_EVERY = 5


@blueprint.get("/play/<code>")
def page(code: str) -> Response:
    return _show(find_room(code))


@blueprint.get("/play/<code>/poll")
def poll(code: str) -> Response:
    return answer_poll("play", code, lambda loaded: _show(loaded, fragment=True))


@blueprint.post("/play/<code>")
def post(code: str) -> Response:
    try:
        loaded = submit(code)
    except Stale:
        loaded = find_room(code)
    except Unconfirmed:
        return _ask_first(find_room(code))
    except Refusal as refusal:
        if refusal.reason in ("cross_site", "no_cookies"):
            raise
        loaded = find_room(code)
        if not loaded.room.admits(identity.device()):
            raise
        return _show(loaded, fragment=is_htmx(), alert=refusal)
    return _show(loaded, fragment=True) if is_htmx() else go_to(f"/play/{loaded.room.code}")


@blueprint.get("/play/<code>/review")
def review(code: str) -> Response:
    loaded, device = find_room(code), identity.device()
    if not loaded.room.players_on(device):
        return go_to(f"/play/{loaded.room.code}")
    # The caddie thinks about every decision of the hole, so once is enough.
    if (review_of, device) not in loaded.memo:
        loaded.memo[review_of, device] = review_of(loaded.room, shared_table(loaded), device)
    return render(
        "phone/review.html", reviews=loaded.memo[review_of, device], **screen_values(loaded, "play")
    )


@blueprint.get("/play/<code>/pulse")
def pulse(code: str) -> Response:
    """Framed by a page that has no JavaScript and must hold still: it keeps the seat present."""
    loaded = find_room(code)
    changed = request.args.get("shown") != seen_mark(loaded.head)
    response = render(
        "phone/pulse.html",
        changed=changed,
        shown="" if changed else seen_mark(loaded.head),
        reloading=reloading(loaded, PULSE_EVERY),
        **screen_values(loaded, "play"),
    )
    response.headers.update(FRAMED_BY_US)
    return response


def _show(loaded: Loaded, *, fragment: bool = False, alert: Refusal | None = None) -> Response:
    room, device = loaded.room, identity.device()
    if not room.admits(device):
        return go_to(f"/join/{room.code}")
    hand = hand_of(room, shared_table(loaded), device)
    values = screen_values(loaded, "play", f"&menu={hand.menu_mark}") | {"hand": hand}
    if fragment:
        with_menu = bool(alert) or request.values.get("menu") != hand.menu_mark
        return render("phone/board.html", alert=alert, with_menu=with_menu, **values)
    identity.remember_rooms([room.code, *identity.recent_rooms()])
    values |= {
        "reloading": reloading(loaded, _holds_still_for(loaded, hand, alert)),
        "shown": seen_mark(loaded.head),
        "opens_menu": request.args.get("open") == "menu",
    }
    return render("phone/page.html", alert=alert, with_menu=True, **values)


def _holds_still_for(loaded: Loaded, hand: Hand, alert: Refusal | None) -> float | None:
    timer = loaded.room.timer
    if hand.moves and timer.seconds and timer.paused_at is None:
        return timer.left(context().service.clock()) + 1
    if hand.is_deciding or (alert and "name" in request.form):
        return None
    return SECONDS_TO_READ_AN_ALERT if alert else 0


def _ask_first(loaded: Loaded) -> Response:
    order, table = forms.read_order(request.form, identity.device()), shared_table(loaded)
    about = order.token.player if order.target is None else order.target
    present: tuple[Seat | Onlooker, ...] = (*table.seats, *table.watchers)
    whom = next((each for each in present if each.id == about), None)
    return render("phone/confirm.html", order=order, whom=whom, **screen_values(loaded, "play"))

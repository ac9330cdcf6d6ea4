"""A browser's own seats."""

from flask import Blueprint, Response, current_app, request

from playnine.common.refusals import Refusal, Refused, Stale, Unconfirmed
from playnine.room.codes import main_code
from playnine.service.rooms import Loaded
from playnine.web import hooks
from playnine.web.context import context
from playnine.web.http import forms, identity, learning, own_rooms
from playnine.web.http.finding import find_room, find_to_watch
from playnine.web.http.headers import FRAMED_BY_US
from playnine.web.http.reloading import reloading
from playnine.web.http.responses import go_to, is_htmx, no_content, show
from playnine.web.live.boards import version_of
from playnine.web.phone.confirm import confirmation_of
from playnine.web.phone.page import holds_still_for, phone_page, pulse_every, pulse_of
from playnine.web.phone.review import ReviewPage, cleared_grids, reviews_of
from playnine.web.phone.viewpoint import viewpoint_of
from playnine.web.screens.slots import screens_of

from .submitting import answer_in_place, answer_post, submit, turn_poll_away, visit_to

blueprint = Blueprint("phone", __name__)

PRINT_COOKIE, LARGE = "playnine_print", "large"


@blueprint.get("/play/<code>")
def page(code: str) -> Response:
    loaded = find_to_watch(code)
    if size := request.args.get("print"):
        identity.set_cookie(PRINT_COOKIE, LARGE if size == LARGE else "")
        # So that a reload, or Back, does not choose again.
        return go_to(f"/play/{loaded.room.code}")
    return _show(loaded)


@blueprint.get("/play/<code>/poll")
def poll(code: str) -> Response:
    return turn_poll_away("play", code)


@blueprint.post("/play/<code>")
def post(code: str) -> Response:
    form = request.form
    try:
        if "tips" in form:
            learning.choose_tips()
            loaded = find_room(code)
        elif "move" in form:
            return _answer_move(submit(code))
        elif "action" in form or (name := next(filter(form.__contains__, hooks.FORMS), None)) is None:
            loaded = submit(code)
        elif isinstance(answer := hooks.FORMS[name](code), Response):
            return answer
        else:
            loaded = answer
    except Stale:
        loaded = find_to_watch(code)
    except Unconfirmed:
        return _ask_first(find_room(code))
    except Refused as refused:
        if refused.reason in (Refusal.CROSS_SITE, Refusal.NO_COOKIES):
            raise
        loaded = find_to_watch(code)
        if not loaded.room.admits(identity.device()):
            raise
        return _show(loaded, refused)
    if loaded.room.admits(identity.device()):
        return answer_post("play", loaded)
    return _to_the_door(loaded)


@blueprint.get("/play/<code>/review")
def review(code: str) -> Response:
    loaded, device = find_room(code), identity.device()
    if not loaded.room.players_on(device):
        return go_to(f"/play/{loaded.room.code}")
    phone, kept = viewpoint_of(visit_to("play", loaded)), context().reviews
    key = (loaded.room.code, version_of(loaded.head), device)
    if (reviews := kept.get(key)) is None:
        kept.put(key, reviews := reviews_of(phone))
    return show(ReviewPage(phone.visit.here, phone.address_of("rules"), reviews, cleared_grids(phone)))


@blueprint.get("/play/<code>/pulse")
def pulse(code: str) -> Response:
    """Framed by any page that holds still: it keeps the seat present."""
    loaded = find_to_watch(code)
    phone, shown = viewpoint_of(visit_to("play", loaded)), request.args.get("shown")
    response = show(pulse_of(phone, shown, version_of(loaded.head), reloading(loaded, pulse_every(phone))))
    response.headers.update(FRAMED_BY_US)
    return response


def _answer_move(loaded: Loaded) -> Response:
    # A poll that is being held brings the new board, but has the cookie of tips as it was.
    if not learning.note_move(loaded.room) and "Answer-By-Poll" in request.headers:
        response = no_content()
        response.headers.add("Revision", loaded.head.revision)
        return response
    response = answer_post("play", loaded)
    if is_htmx():
        polls = current_app.extensions["playnine.polls"]
        response.headers.extend(polls.pace_after_move(loaded, identity.device()))
    return response


def _show(loaded: Loaded, refused: Refused | None = None) -> Response:
    room = loaded.room
    if not room.admits(identity.device()):
        return _to_the_door(loaded)
    if (show_own := hooks.PHONE_PAGES.get(type(room.mode))) and (own := show_own(loaded, refused)):
        return own
    if refused and is_htmx():
        return answer_in_place("play", loaded, refused)
    if screens_of(room).is_listed(room) and not room.is_seen_by_link:
        own_rooms.note(room)
    phone = viewpoint_of(visit_to("play", loaded, refused))
    updates, opens_menu = reloading(loaded, holds_still_for(phone)), request.args.get("open") == "menu"
    is_large = identity.cookie(PRINT_COOKIE) == LARGE
    shown = phone_page(phone, updates, version_of(loaded.head), opens_menu=opens_menu, is_large=is_large)
    return show(shown, refused, token=str(phone.token))


def _to_the_door(loaded: Loaded) -> Response:
    return go_to(f"/{'watch' if loaded.room.is_seen_by_link else 'join'}/{main_code(loaded.room.code)}")


def _ask_first(loaded: Loaded) -> Response:
    asked = forms.read_action(request.form, identity.device())
    is_large = identity.cookie(PRINT_COOKIE) == LARGE
    question = confirmation_of(viewpoint_of(visit_to("play", loaded)), asked, is_large=is_large)
    return show(question, token=str(asked.token)) if question else _show(loaded)

"""The table, for any number of screens."""

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused, Stale, Unconfirmed
from playnine.service.rooms import Loaded
from playnine.web import hooks
from playnine.web.http import own_rooms
from playnine.web.http.finding import find_room, find_to_watch
from playnine.web.http.reloading import reloading
from playnine.web.http.responses import is_htmx, show
from playnine.web.tv.board import TvPage, tv_board

from .submitting import answer_in_place, answer_post, submit, turn_poll_away, visit_to

blueprint = Blueprint("tv", __name__)

# The only things that a TV can do, and only the one that opened the room.
ACTIONS = ("confirm_claim", "refuse_claim")
SECONDS_TO_FIND_A_BUTTON = 30


@blueprint.get("/tv/<code>")
def page(code: str) -> Response:
    return _show(find_to_watch(code, as_player=False))


@blueprint.get("/tv/<code>/poll")
def poll(code: str) -> Response:
    return turn_poll_away("tv", code)


@blueprint.post("/tv/<code>")
def post(code: str) -> Response:
    try:
        if request.form.get("action") not in ACTIONS or "move" in request.form:
            raise Refused(Refusal.NOT_SEATED)
        loaded = submit(code)
    except (Stale, Unconfirmed):
        loaded = find_room(code, as_player=False)
    except Refused as refused:
        return _show(find_room(code, as_player=False), refused)
    return answer_post("tv", loaded)


def _show(loaded: Loaded, alert: Refused | None = None) -> Response:
    if (show_own := hooks.TV_PAGES.get(type(loaded.room.mode))) and (own := show_own(loaded.room)):
        return own
    if alert and is_htmx():
        return answer_in_place("tv", loaded, alert)
    visit = visit_to("tv", loaded, alert)
    board = tv_board(visit)
    reloads = reloading(loaded, SECONDS_TO_FIND_A_BUTTON if board.question or alert else 0)
    rules = f"{visit.root}/rules/{visit.room.code}"
    has_place = visit.room.admits(visit.device) or own_rooms.has_sat_in_parent_of(visit.room)
    own_page = f"{visit.root}/play/{visit.room.code}" if has_place else None
    page = TvPage(
        board, visit.here, reloads, rules, own_page, is_stopped=reloads.holding or reloads.forgotten
    )
    return show(page, alert, token=board.poll.token)

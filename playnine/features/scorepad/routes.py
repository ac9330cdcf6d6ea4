"""A scorepad's pages. Its forms are posted to the room, like any others."""

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.service.rooms import Loaded
from playnine.web.context import context
from playnine.web.http import forms, identity, own_rooms
from playnine.web.http.finding import find_room
from playnine.web.http.reloading import reloading
from playnine.web.http.responses import go_to, is_htmx, show
from playnine.web.phone.viewpoint import viewpoint_of
from playnine.web.routes.submitting import answer_in_place, visit_to

from . import scores
from .keypad import cards_in, keypad_page
from .phone import PadPage, pad_board
from .scores import tally_of
from .sheet import Draft, as_saved, draft_in, sheet_page, with_draft

blueprint = Blueprint("pad", __name__)


@blueprint.get("/play/<code>/hole/<int:hole>")
def hole_page(code: str, hole: int) -> Response:
    """One hole's form or, with `cards_for`, the keypad for one of its seats."""
    loaded = find_room(code)
    room, query = loaded.room, request.args
    if not (room.pad and room.pad.can_score(hole) and scores.keeps_score(room, identity.device())):
        return go_to(f"/play/{room.code}")
    phone, seats = viewpoint_of(visit_to("play", loaded)), room.pad.seats_on(hole)
    draft = draft_in(query, hole, seats) if "was" in query else as_saved(room.pad, hole)
    seat = query.get("cards_for", -1, int)
    if seat in range(seats):
        return show(keypad_page(phone, draft, seat, cards_in(query.get("cards", ""))))
    return show(sheet_page(phone, draft), token=str(phone.token))


def open_keypad(code: str) -> Response:
    """For a Cards button. It saves no score, and takes along what has been typed."""
    seat = forms.read_number(request.form, "cards_for", Refusal.MALFORMED_FORM) or 0
    loaded = _keep_draft(code)
    return go_to(_posted(loaded).address(f"/play/{loaded.room.code}", cards_for=seat))


def open_correction(code: str) -> Response:
    """With no script, only a button can keep what has been typed."""
    hole = forms.read_number(request.form, "earlier_hole", Refusal.MALFORMED_FORM)
    return go_to(f"/play/{_keep_draft(code).room.code}/hole/{hole}")


def _keep_draft(code: str) -> Loaded:
    identity.check_post()
    loaded, device = find_room(code), identity.device()
    if loaded.room.pad is None:
        raise Refused(Refusal.UNKNOWN_ACTION)
    draft = _posted(loaded)
    return context().service.change(
        loaded.room.code, device, lambda room, now: with_draft(room, device, draft)
    )


def show_pad(loaded: Loaded, refused: Refused | None) -> Response:
    room = loaded.room
    phone = viewpoint_of(visit_to("play", loaded, refused))
    if refused and phone.was_refused("score", "correct") and phone.may("correct"):
        draft, tally = _posted(loaded), tally_of(room)
        # The board has a form only for the hole being played.
        if 1 <= draft.hole <= tally.holes_scored:
            if is_htmx():
                return go_to(draft.address(f"/play/{room.code}"))
            return show(sheet_page(phone, draft), refused, token=str(phone.token))
    if refused and is_htmx():
        return answer_in_place("play", loaded, refused)
    own_rooms.note(room)
    updates = reloading(loaded, None if scores.keeps_score(room, identity.device()) else 0)
    return show(PadPage(pad_board(phone), phone.visit.here, updates), refused, token=str(phone.token))


def _posted(loaded: Loaded) -> Draft:
    hole = forms.read_number(request.form, "hole", Refusal.MALFORMED_FORM)
    hole = forms.read_token(request.form).hole if hole is None else hole
    return draft_in(request.form, hole, len(loaded.room.players))

"""Getting into a room."""

import logging

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.room.codes import main_code
from playnine.room.forms.settings import with_ready_golf
from playnine.room.model import Farewell, Room
from playnine.room.people import characters, claims, seating
from playnine.service.rooms import Change, Loaded
from playnine.web.context import context
from playnine.web.http import forms, golfer, identity, learning, limits
from playnine.web.http.finding import find_room, read_code
from playnine.web.http.responses import go_to, show, typed_before
from playnine.web.live.boards import shared_table
from playnine.web.pages.join import join_page
from playnine.web.screens import slots
from playnine.web.screens.slots import Screens, screens_of

blueprint = Blueprint("joining", __name__)
log = logging.getLogger("playnine")


@blueprint.get("/join")
@blueprint.get("/join/<code>")
def join_form(code: str = "") -> Response:
    code = code or request.args.get("code", "")
    if not code:
        return _join_page(code)
    try:
        loaded = _find(code)
    except Refused as refused:
        return _join_page(code, refused=refused)
    if loaded.room.admits(identity.device()):
        return go_to(f"/play/{loaded.room.code}")
    if no_guests := loaded.room.mode.why_no_guests():
        if loaded.room.opener != identity.device():
            raise no_guests
        # They have left their own game, and there is no way back into it.
        return go_to("/")
    return _join_page(loaded.room.code, loaded)


@blueprint.post("/join")
def join() -> Response:
    """Takes a seat, unless the button is `mode` ("watch" or "tv") or `claim` (a player's id)."""
    typed, loaded = request.form.get("code", ""), None
    try:
        identity.check_post()
        loaded = _find(typed)
        code = loaded.room.code
        if request.form.get("mode") == "tv":
            return go_to(f"/tv/{code}")
        if not loaded.room.players_on(identity.device()):
            if no_guests := loaded.room.mode.why_no_guests():
                raise no_guests
            limits.joins_at(loaded.room).spend()
        event, entry = _way_in(loaded.room, identity.device())
        room = context().service.change(code, identity.device(), entry).room
        if "claim" in request.form:
            learning.note_recovery()
        else:
            _remember_name(room)
    except Refused as refused:
        if loaded and loaded.room.mode.why_no_guests():
            raise
        return _join_page(typed, loaded and _find(typed), refused)
    log.info("room=%s event=%s", code, event)
    return go_to(f"/play/{code}")


def _find(typed: str) -> Loaded:
    return find_room(main_code(read_code(typed)))


def _way_in(found: Room, device: str) -> tuple[str, Change]:
    name, seat = request.form.get("name", ""), forms.read_number(request.form, "claim", Refusal.NO_SUCH_SEAT)
    if seat is not None:
        return "claimed", lambda room, now: claims.claim(room, device, seat, now)
    if request.form.get("mode") == "watch":
        gone = context().service.watchers.arrive(found.code, found, device)
        return "watching", lambda room, now: seating.watch(room, device, name, gone)
    return "joined", lambda room, now: _seated(room, device, name, now)


def _seated(room: Room, device: str, name: str, now: float) -> Room:
    if room.players_on(device):
        return room
    if golfer.likes_ready_golf() and not (room.players or room.game or room.tally):
        # The first to sit down is the host.
        room = with_ready_golf(room)
    is_back = {"same": True, "new": False}.get(request.form.get("person", ""))
    return characters.prefer(
        seating.join(room, device, name, now, is_back=is_back), device, _known_as(room).character
    )


def _known_as(room: Room | None) -> golfer.Golfer:
    return (slots.KNOWN_AS.first(room) if room else None) or golfer.recalled()


def _remember_name(room: Room) -> None:
    own = room.players_on(identity.device())
    if whom := own[0] if own else room.watcher_on(identity.device()):
        golfer.remember(whom.name)


def _join_page(code: str, loaded: Loaded | None = None, refused: Refused | None = None) -> Response:
    room, device = loaded.room if loaded else None, identity.device()
    can_take_back = room is not None and any(device in player.taken_from for player in room.players)
    farewell = room.farewells.get(device) if room else None
    page = join_page(
        code,
        shared_table(context(), loaded).table if loaded else None,
        screens_of(room) if room else Screens(),
        wanted=request.values.get("mode"),
        farewell=Farewell.SEAT_MOVED if can_take_back else farewell,
        refused=refused,
        typed={"name": _known_as(room).name, **typed_before(refused)},
        can_take_back=can_take_back,
        advice=slots.JOIN_ADVICE.first(loaded.room) if loaded else None,
        has_row_waiting=room is not None and seating.leaver_on(room, device) is not None,
    )
    return show(page, refused)

"""What the TV's and the phone's routes share: sending a form to the room, and answering it."""

import logging

from flask import Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.i18n.catalogues import on_offer
from playnine.room.forms import accept
from playnine.room.forms.action_form import ActionForm
from playnine.room.model import Room
from playnine.room.people import seating, watch_link
from playnine.service.rooms import Loaded, NoSuchRoom
from playnine.web import hooks
from playnine.web.context import context
from playnine.web.http import forms, golfer, identity, limits
from playnine.web.http.finding import find_by_link, find_room, read_code
from playnine.web.http.learning import current_learner
from playnine.web.http.responses import answer, go_to, is_htmx, typed_before
from playnine.web.live.boards import Viewer
from playnine.web.live.polling import TROUBLE
from playnine.web.screens.board import Visit
from playnine.web.screens.slots import screens_of

log = logging.getLogger("playnine")


def viewer(screen: str) -> Viewer:
    return Viewer(context(), request.environ, screen, identity.secret(), current_learner())


def visit_to(screen: str, loaded: Loaded, refused: Refused | None = None) -> Visit:
    return viewer(screen).visit(loaded, refused, typed_before(refused))


def answer_post(screen: str, loaded: Loaded) -> Response:
    room = loaded.room
    if is_htmx() and not screens_of(room).sends_away(room, screen, identity.device()):
        return answer_in_place(screen, loaded)
    return go_to(f"/{screen}/{room.code}")


def answer_in_place(screen: str, loaded: Loaded, refused: Refused | None = None) -> Response:
    have = request.form.get("have")
    # A refusal is sent whole: the same one twice running must be shown, and heard, twice.
    html = viewer(screen).fragment(visit_to(screen, loaded, refused), "" if refused and have else have)
    return answer(html, refused)


def turn_poll_away(screen: str, code: str) -> Response:
    """For the polls that `Polls` did not answer."""
    trouble: Exception | None = request.environ.get(TROUBLE)
    if trouble and not isinstance(trouble, NoSuchRoom):
        raise trouble
    # The room or seat has gone, or the page is from another room or release. Its own address sorts that
    # out, and the same answer for all of them tells a guesser nothing.
    return go_to(f"/{screen}/{code if watch_link.is_link(code) else read_code(code)}")


def submit(code: str) -> Loaded:
    """Make the posted move or action. Raises Refused, Stale or Unconfirmed."""
    identity.check_post()
    if watch_link.is_link(code):
        return _leave_by_link(code)
    code, device, form = read_code(code), identity.device(), request.form
    service = context().service
    try:
        token = forms.read_token(form)
        if "move" in form:
            move = forms.read_move(form)
            return service.change(
                code,
                device,
                lambda room, now: accept.make_move(room, device, token, move, now),
                seen_revision=token.revision,
            )
        return _act(code, forms.read_action(form, device))
    except NoSuchRoom:
        raise Refused(Refusal.UNKNOWN_ROOM, code=code) from None


def _act(code: str, asked: ActionForm) -> Loaded:
    if asked.action == "tv_language" and asked.fields.get("language", "") not in ("", *on_offer()):
        raise Refused(Refusal.BAD_LANGUAGE)
    if asked.action == "add_seat":
        limits.joins_at(context().service.peek(code)).spend()
    if asked.action == "watch_link":
        _keep_link(code, asked)
    if prepare := hooks.PREPARING.get(asked.action):
        asked = prepare(code, asked)

    was_ready_golf = False

    def acted(room: Room, now: float) -> Room:
        nonlocal was_ready_golf
        was_ready_golf, changed = room.options.ready_golf, accept.act(room, asked, now)
        for check in hooks.CHECKING:
            check(room, changed, asked)
        return changed

    loaded = context().service.change(code, asked.device, acted, seen_revision=asked.token.revision)
    log.info("room=%s event=action action=%s", code, asked.action)
    if follow := hooks.FOLLOWING.get(asked.action):
        follow(loaded.room, asked)
    _remember_choice(loaded.room, asked)
    if loaded.room.options.ready_golf != was_ready_golf:
        golfer.remember_order(ready_golf=not was_ready_golf)
    return loaded


def _leave_by_link(link: str) -> Loaded:
    """The only action that the watch-only link allows."""
    code, guest = context().code_of(find_by_link(link).room), watch_link.guest(identity.device())
    if "move" in request.form or request.form.get("action") != "leave":
        raise Refused(Refusal.ONLY_WATCHING)

    def left(room: Room, now: float) -> Room:
        return seating.leave(room, watcher, now) if (watcher := room.watcher_on(guest)) else room

    context().service.change(code, guest, left)
    return find_by_link(link)


def _keep_link(code: str, asked: ActionForm) -> None:
    """Before the room names it, so that no host is shown a link that leads nowhere."""
    room = find_room(code).room
    if room.is_host(asked.device) and not room.watch_link:
        context().watch_links.keep(watch_link.link_from(asked.seed), code)


def _remember_choice(room: Room, asked: ActionForm) -> None:
    """A phone's owner has its first seat, unless it only keeps the score of those that it holds."""
    own = room.players_on(asked.device)
    if own and not room.tally and (asked.token.player if asked.target is None else asked.target) == own[0].id:
        if asked.action == "rename":
            golfer.remember(name=own[0].name)
        elif asked.action == "character":
            golfer.remember(character=own[0].colour)

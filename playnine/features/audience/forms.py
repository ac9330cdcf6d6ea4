"""The forms that go to a room's crowd, and leave its snapshot alone."""

from collections.abc import Callable

from flask import Response, request

from playnine.common.refusals import Refusal, Refused, Stale
from playnine.room.crowd import Crowd, Emote
from playnine.room.forms.tokens import Token, token_for
from playnine.room.model import Room
from playnine.service.rooms import Loaded
from playnine.web.context import context
from playnine.web.http import forms, identity
from playnine.web.http.finding import find_own_room
from playnine.web.http.responses import is_htmx, no_content

from . import nudges, predictions, reactions


def react(code: str) -> Loaded | Response:
    loaded, device, token = _sender(code)
    if (typed := request.form["reaction"]) not in tuple(Emote):
        raise Refused(Refusal.UNKNOWN_ACTION)
    room, emote = loaded.room, Emote(typed)
    loaded = _sent(loaded, lambda crowd, now: reactions.react(room, crowd, device, token.player, emote, now))
    return no_content() if is_htmx() else loaded


def nudge(code: str) -> Loaded:
    loaded, device, token = _sender(code)
    room, player = loaded.room, _number("nudge")
    if not room.players_on(device):
        raise Refused(Refusal.NOT_SEATED)
    _check_hole(room, token)
    return _sent(loaded, lambda crowd, now: nudges.nudge(room, crowd, device, token.player, player, now))


def predict(code: str) -> Loaded:
    loaded, device, token = _sender(code)
    room, seat, own = loaded.room, _number("prediction"), loaded.room.ids_on(device)
    _check_hole(room, token)
    players = {str(each.id): each.id for each in room.players}
    # Seats move up when somebody leaves, so the form says whom it showed in each.
    shown = request.form["seats"].split(".") if "seats" in request.form else list(players)
    if seat >= len(shown) or (player := players.get(shown[seat])) is None:
        raise Refused(Refusal.NO_SUCH_SEAT)
    voter = forms.read_number(request.form, "target", Refusal.MALFORMED_FORM)
    if voter is None:
        voter = token.player if token.player in own else own[0]
    if voter not in own:
        raise Refused(Refusal.NOT_YOUR_SEAT)
    return _sent(loaded, lambda crowd, now: predictions.predict(room, crowd, voter, player, now))


def _sender(code: str) -> tuple[Loaded, str, Token]:
    identity.check_post()
    loaded, device = find_own_room(code), identity.device()
    if not loaded.room.ids_on(device):
        raise Refused(Refusal.NOT_SEATED)
    return loaded, device, forms.read_token(request.form)


def _sent(loaded: Loaded, change: Callable[[Crowd, float], Crowd]) -> Loaded:
    crowd = context().service.crowds.change(context().code_of(loaded.room), loaded.head, change)
    return loaded.under(loaded.head._replace(crowd=crowd.mark))


def _check_hole(room: Room, token: Token) -> None:
    current = token_for(room)
    if (token.game, token.hole) != (current.game, current.hole):
        raise Stale


def _number(field: str) -> int:
    if (number := forms.read_number(request.form, field, Refusal.NO_SUCH_SEAT)) is None:
        raise Refused(Refusal.NO_SUCH_SEAT)
    return number

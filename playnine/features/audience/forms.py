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
from playnine.web.http.responses import is_htmx

from . import nudges, predictions, reactions

Change = Callable[[Crowd, float], Crowd]


def react(code: str) -> Loaded | Response:
    loaded = _send(code, _reaction)
    return Response(status=204) if is_htmx() else loaded


def predict(code: str) -> Loaded:
    return _send(code, _prediction)


def nudge(code: str) -> Loaded:
    return _send(code, _nudge)


def _send(code: str, read: Callable[[Room, str, Token], Change]) -> Loaded:
    """Raises Refused or Stale."""
    identity.check_post()
    app, loaded, device = context(), find_own_room(code), identity.device()
    if not loaded.room.ids_on(device):
        raise Refused(Refusal.NOT_SEATED)
    change = read(loaded.room, device, forms.read_token(request.form))
    crowd = app.service.crowds.change(app.code_of(loaded.room), loaded.head, change)
    return loaded.under(loaded.head._replace(crowd=crowd.mark))


def _reaction(room: Room, device: str, token: Token) -> Change:
    try:
        emote = Emote(request.form["reaction"])
    except ValueError:
        raise Refused(Refusal.UNKNOWN_ACTION) from None
    return lambda crowd, now: reactions.react(room, crowd, device, token.player, emote, now)


def _nudge(room: Room, device: str, token: Token) -> Change:
    player = _number("nudge")
    if not room.players_on(device):
        raise Refused(Refusal.NOT_SEATED)
    _check_hole(room, token)
    return lambda crowd, now: nudges.nudge(room, crowd, device, token.player, player, now)


def _prediction(room: Room, device: str, token: Token) -> Change:
    seat, own = _number("prediction"), room.ids_on(device)
    _check_hole(room, token)
    # Seats move up when somebody leaves, so the form says whom it showed in each.
    shown = request.form.get("seats", "").split(".") if "seats" in request.form else None
    if seat >= len(shown or room.players):
        raise Refused(Refusal.NO_SUCH_SEAT)
    player = (
        next((each for each in room.players if str(each.id) == shown[seat]), None)
        if shown
        else room.players[seat]
    )
    if player is None:
        raise Refused(Refusal.NO_SUCH_SEAT)
    voter = forms.read_number(request.form, "target", Refusal.MALFORMED_FORM)
    if voter is None:
        voter = token.player if token.player in own else own[0]
    if voter not in own:
        raise Refused(Refusal.NOT_YOUR_SEAT)
    return lambda crowd, now: predictions.predict(room, crowd, voter, player.id, now)


def _check_hole(room: Room, token: Token) -> None:
    current = token_for(room)
    if (token.game, token.hole) != (current.game, current.hole):
        raise Stale


def _number(field: str) -> int:
    if (number := forms.read_number(request.form, field, Refusal.NO_SUCH_SEAT)) is None:
        raise Refused(Refusal.NO_SUCH_SEAT)
    return number

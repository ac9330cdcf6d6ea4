"""From a form's fields to a move or an action."""

import re
import secrets

from flask import request
from werkzeug.datastructures import MultiDict

from playnine.common.refusals import Refusal, Refused
from playnine.room.forms.action_form import ActionForm, number_in
from playnine.room.forms.tokens import Token
from playnine.rules import IllegalMove, Move

Form = MultiDict[str, str]


def new_seed() -> str:
    return secrets.token_hex(16)


def read_token(form: Form) -> Token:
    return Token.parse(form.get("token", ""))


def read_move(form: Form) -> Move:
    try:
        return Move.parse(form["move"])
    except IllegalMove as illegal:
        raise Refused(Refusal[illegal.reason.upper()]) from None


def read_action(form: Form, device: str) -> ActionForm:
    # A button that sends another form than its own names its target in the address.
    target = read_number(form if "target" in form else request.args, "target", Refusal.MALFORMED_FORM)
    read = ActionForm(form.get("action", ""), device, read_token(form), target, form, new_seed())
    return read._replace(utc_offset=utc_offset())


def utc_offset() -> int | None:
    """In minutes, as `js/utc-offset.js` left it."""
    text = request.cookies.get("playnine-utc-offset", "")
    return int(text) if re.fullmatch(r"-?[0-9]{1,3}", text) and abs(int(text)) <= 14 * 60 else None


def read_number(form: Form, field: str, reason: Refusal) -> int | None:
    return number_in(form.get(field, ""), reason)

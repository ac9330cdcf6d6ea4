"""From a form's fields to a move or an action."""

import re
import secrets

from flask import request
from werkzeug.datastructures import MultiDict

from playnine.bots import LEVELS
from playnine.i18n.catalogues import on_offer
from playnine.refusals import Refusal, Refused
from playnine.room.action_form import TIMER_CHOICES, ActionForm
from playnine.room.model import Speed
from playnine.room.tokens import Token
from playnine.rules import HOUSE_RULES, IllegalMove, Move
from playnine.rules.options import MAX_HOLES, MAX_PLAYERS
from playnine.web.http import identity

Form = MultiDict[str, str]


def new_seed() -> str:
    return secrets.token_hex(16)


def read_token(form: Form) -> Token:
    return Token.parse(form.get("token", ""))


def read_move(form: Form) -> Move:
    try:
        return Move.parse(form["move"])
    except IllegalMove as illegal:
        raise Refused(Refusal(illegal.reason)) from None


def read_action(form: Form, device: str) -> ActionForm:
    action = form.get("action", "")
    level = form.get("level") or "club"
    if level not in LEVELS:
        raise Refused(Refusal.BAD_LEVEL)
    holes = read_number(form, "holes", Refusal.BAD_HOLES)
    if holes is not None and not 1 <= holes <= MAX_HOLES:
        raise Refused(Refusal.BAD_HOLES)
    timer = read_number(form, "timer", Refusal.BAD_TIMER)
    if timer is not None and timer not in TIMER_CHOICES:
        raise Refused(Refusal.BAD_TIMER)
    speed = form.get("speed")
    if speed and speed not in tuple(Speed):
        raise Refused(Refusal.BAD_SPEED)
    language = form.get("language", "")
    if language and language not in on_offer():
        raise Refused(Refusal.BAD_LANGUAGE)
    return ActionForm(
        action=action,
        device=device,
        token=read_token(form),
        # A button that sends another form than its own names its target in the address.
        target=read_number(form if "target" in form else request.args, "target", Refusal.MALFORMED_FORM),
        name=form.get("name", ""),
        clubhouse_name=form.get("clubhouse_name", ""),
        level=level,
        character=read_number(form, "character", Refusal.MALFORMED_FORM),
        holes=holes,
        house_rules=tuple(rule for rule in HOUSE_RULES if _is_on(form.get(rule))),
        timer=timer,
        speed=Speed(speed) if speed else None,
        # A checkbox that is off is not sent, so this one is worded to be off by default.
        hints=not _is_on(form.get("no_hints")),
        hole=read_number(form, "hole", Refusal.MALFORMED_FORM),
        scores=tuple(form.get(f"score_{seat}", "") for seat in range(MAX_PLAYERS)),
        was=form.get("was", ""),
        language=language,
        confirmed=_is_on(form.get("confirmed")),
        told_game_goes_on=_is_on(form.get("game_goes_on")),
        seed=new_seed(),
        rescue_key=identity.rescue_key_of(identity.secret()),
    )


def read_number(form: Form, field: str, reason: Refusal) -> int | None:
    if not (text := form.get(field, "").strip()):
        return None
    if not re.fullmatch(r"\d{1,9}", text):
        raise Refused(reason)
    return int(text)


def _is_on(value: str | None) -> bool:
    return value is not None and value.lower() not in ("", "0", "off", "false", "no")

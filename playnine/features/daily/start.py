"""Starting the daily course, which the front page's form asks for."""

import re
from datetime import date

from flask import request

from playnine.refusals import Refusal, Refused
from playnine.room import characters
from playnine.room.names import tidy_name
from playnine.web.context import context
from playnine.web.http import golfer, identity
from playnine.web.http.finding import new_room

from . import mode
from .courses import Courses


def open_daily_course() -> str:
    """The code of the room to play in: a first attempt, the one left unfinished, or else practice."""
    service, device = context().service, identity.device()
    courses, day = Courses(service), mode.day_for(_own_date(), service.clock())
    if unfinished := courses.unfinished_attempt(day, device):
        return unfinished.code
    usual = golfer.recalled()
    name = usual.name or tidy_name(request.form.get("solo_name", ""))
    course = courses.course_on(day)
    attempt = courses.next_attempt(day, course, device)
    code = new_room(
        lambda room, now: characters.prefer(
            mode.daily_course(room, device, name, course.seed, attempt, now), device, usual.character
        )
    ).room.code
    # Entered last, so that a failure on the way spends no attempt. Nobody has seen the room yet.
    return courses.enter(day, device, code) if attempt.counts else code


def _own_date() -> date | None:
    if not (text := request.form.get("date")):
        return None
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        raise Refused(Refusal.BAD_DATE)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refused(Refusal.BAD_DATE) from None

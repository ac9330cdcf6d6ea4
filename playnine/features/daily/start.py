"""Starting the daily course, which the front page's form asks for."""

import re
from contextlib import suppress
from datetime import date

from flask import request

from playnine.common.refusals import Refused
from playnine.room.people import characters
from playnine.room.people.names import tidy_name
from playnine.web.context import context
from playnine.web.http import golfer, identity
from playnine.web.http.finding import check_new_room, new_room

from . import mode
from .courses import Courses
from .mode import DailyRefusal


def open_daily_course() -> str:
    """The code of the room to go to: the first attempt, new or not, or else practice."""
    service, device = context().service, identity.device()
    courses, day = Courses(service), mode.day_for(_own_date(), service.clock())
    is_practice = "practice" in request.form
    if not is_practice and (shown := courses.attempt_to_show(day, device)):
        return shown.code
    usual = golfer.recalled()
    name = usual.name or tidy_name(request.form.get("solo_name", ""))
    if is_practice:
        course, attempt = courses.course_to_practise(_own_date(), device)
    else:
        check_new_room()
        attempt = courses.next_attempt(day, course := courses.course_on(day), device)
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
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise Refused(DailyRefusal.BAD_DATE)

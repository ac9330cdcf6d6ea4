"""How a phone's POST changes what its browser has still to be taught."""

from flask import request

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import Room
from playnine.web.screens.learner import COOKIE, NEWCOMER, Learner, Lesson, learner_of

from . import identity


def choose_tips() -> None:
    """For the buttons named `tips`."""
    identity.check_post()
    choices = {
        "begin": current_learner().having_read(Lesson.GOAL),
        "off": Learner(),
        "on": NEWCOMER,
    }
    if request.form["tips"] not in choices:
        raise Refused(Refusal.MALFORMED_FORM)
    _keep(choices[request.form["tips"]])


def note_move(room: Room) -> bool:
    """Whether it has changed the cookie."""
    learner = current_learner()
    return any(learner) and _keep(learner.having_moved(room, request.form.get("tip", "")))


def note_recovery() -> None:
    """A new browser that takes over a seat is no beginner's."""
    _keep(current_learner().having_read(Lesson.GOAL))


def current_learner() -> Learner:
    return learner_of(identity.cookie(COOKIE))


def _keep(learner: Learner) -> bool:
    if is_new := learner != current_learner():
        identity.set_cookie(COOKIE, learner.cookie)
    return is_new

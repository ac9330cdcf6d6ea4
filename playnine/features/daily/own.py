"""A browser's streak and history on /me, and moving them to another browser."""

from playnine.common.frozen import Frozen
from playnine.features.games.model import day_at
from playnine.features.me.moving import move_room
from playnine.i18n import Dated, Message, ngettext
from playnine.store.kept import Kept
from playnine.web.context import context
from playnine.web.http.forms import utc_offset
from playnine.web.screens.parts import Piece

from .courses import Courses
from .results import HISTORY, DayResult, add_to_history

LATEST_DAYS, EARLIER_DAYS = 7, 358


class DayLine(Frozen):
    day: Dated
    total: int
    par: int
    is_under: bool


class OwnDays(Piece):
    template = "features/daily/own.html"
    streak: int
    words: Message
    latest: tuple[DayLine, ...]
    earlier: tuple[DayLine, ...]


def section(device: str) -> OwnDays:
    service = context().service
    history = Courses(service).history_of(device)
    streak = history.streak_at(day_at(service.clock(), utc_offset()))
    lines = tuple(map(_line, reversed(history.results[-LATEST_DAYS - EARLIER_DAYS :])))
    words = ngettext("Streak: {n} day", "Streak: {n} days", streak)
    return OwnDays(streak, words, lines[:LATEST_DAYS], lines[LATEST_DAYS:])


def move(old: str, new: str) -> None:
    """On a day that both have played, the new browser's own attempt stands."""
    service = context().service
    courses = Courses(service)
    if results := courses.history_of(old).results:
        add_to_history(service, new, (*results, *courses.history_of(new).results))
    for room in courses.recent_attempts(old):
        assert room.daily
        courses.enter(room.daily.day, new, room.code)
        move_room(room.code, old, new)
    Kept(service.store, HISTORY).delete([old])


def _line(result: DayResult) -> DayLine:
    return DayLine(Dated(result.day), result.total, result.par, result.total < result.par)

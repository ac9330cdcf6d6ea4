"""The daily course: which day it is for a player, and what a room that plays it may do."""

from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from playnine.common.refusals import Refusal, RefusalKind, Refused
from playnine.features.solo.games import against
from playnine.i18n import _
from playnine.room import play
from playnine.room.forms.actions import Action, Role, refusing
from playnine.room.model import Daily, Phase, Room
from playnine.room.modes import Mode
from playnine.rules import Options
from playnine.store.formats.room_coherence import COUNTS, SCORES

OPTIONS = Options(holes=3)
OPPONENT = "club"
# Anything else would change the cards, bring in help, or deal something new over the result.
ACTIONS = frozenset(("next", "skip_count", "rename", "end", "leave"))
_FIXED = refusing(Refusal.DAILY_IS_FIXED, Role.ANYBODY)
# The world's clocks run from 12 hours behind UTC to 14 ahead.
_FURTHEST_BEHIND, _FURTHEST_AHEAD = timedelta(hours=12), timedelta(hours=14)


class DailyRefusal(RefusalKind):
    DAILY_IS_ALONE = (
        403,
        _("This is somebody’s daily course, which is played alone. Yours is on the front page."),
    )
    BAD_DATE = 400, _("The daily course needs a date such as 2027-01-31, or none.")
    COURSE_HAS_GONE = (
        410,
        _("That day’s course can no longer be practised. Today’s is under More ways to play."),
    )


@dataclass(frozen=True, slots=True)
class Course:
    """One day's, as it is stored."""

    seed: str
    pars: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class FirstAttempt:
    """The room in which a browser first played a day's course, as it is stored."""

    code: str


class DailyMode(Mode):
    def applies_to(self, room: Room) -> bool:
        return room.daily is not None

    def action(self, name: str, usual: Action | None) -> Action | None:
        return usual if usual is None or name in ACTIONS else _FIXED

    def why_no_guests(self) -> Refused:
        return Refused(DailyRefusal.DAILY_IS_ALONE)

    def cards_shut_until(self, room: Room) -> float:
        return closes_at(room.daily.day) if room.daily else 0

    def is_coherent(self, room: Room) -> bool:
        return (
            (attempt := room.daily) is not None
            and attempt.day < date.max
            and len(attempt.pars) == OPTIONS.holes
            and all(par in SCORES for par in attempt.pars)
            and attempt.streak_before in COUNTS
        )


def daily_course(room: Room, device: str, typed_name: str, seed: str, attempt: Daily, now: float) -> Room:
    room = against((OPPONENT,), room, device, typed_name, now)
    room = replace(room, options=OPTIONS, daily=attempt, hints=False, code_hidden=True)
    return play.start(room, seed, now)


def is_today_somewhere(day: date, now: float) -> bool:
    moment = datetime.fromtimestamp(now, UTC)
    return (moment - _FURTHEST_BEHIND).date() <= day <= (moment + _FURTHEST_AHEAD).date()


def day_for(own_date: date | None, now: float) -> date:
    """The player's own date if any time zone has it now, and otherwise the date in UTC."""
    if own_date and is_today_somewhere(own_date, now):
        return own_date
    return datetime.fromtimestamp(now, UTC).date()


def closes_at(day: date) -> float:
    """When the day ends in the last time zone. Until then, somebody may still start its course."""
    return (datetime.combine(day + timedelta(days=1), time(), UTC) + _FURTHEST_BEHIND).timestamp()


def was_played_out(room: Room) -> bool:
    return room.game is not None and room.phase is Phase.FINISHED and not room.game.ended_early


def streak(room: Room) -> int:
    """Days in a row on which the first attempt was played out, up to this room's. 0 if this one was not."""
    if room.daily is None or not (room.daily.counts and was_played_out(room)):
        return 0
    return room.daily.streak_before + 1

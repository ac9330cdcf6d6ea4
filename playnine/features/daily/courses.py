"""Each day's course and each browser's first attempt at it, which instances agree on through the store."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from statistics import median_low

from playnine import rules
from playnine.common.refusals import Refused
from playnine.room.model import Daily, Phase, Player, Room
from playnine.service.rooms import NoSuchRoom, Service, choose_move
from playnine.store.base import DamagedRoom
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.kept import Kept

from . import mode
from .mode import OPTIONS, Course, DailyRefusal, FirstAttempt
from .results import History, result_of, stored_history

# A day lasts 50 hours somewhere, and its attempts are read throughout the next one, for streaks.
KEPT_DAYS = 5
KEPT_FOR = KEPT_DAYS * 24 * 3600
# The day's first request waits for these.
PLAYS_FOR_PAR = 15


class Courses:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._courses = Kept(service.store, COURSE)
        self._attempts = Kept(service.store, FIRST_ATTEMPT)

    def course_on(self, day: date) -> Course:
        """The first to ask draws the seed, so until then nobody can know the cards."""
        if course := self._courses.get(day.isoformat()):
            return course
        seed = secrets.token_hex(16)
        return self._courses.add(day.isoformat(), Course(seed, pars_of(seed)), lifetime=KEPT_FOR)

    def attempt_to_show(self, day: date, device: str) -> Room | None:
        """The day's first attempt or, while it is unfinished, the day before's: a streak hangs on it."""
        before = self._first_attempt(day - timedelta(days=1), device)
        if before and before.players_on(device) and before.phase is not Phase.FINISHED:
            return before
        room = self._first_attempt(day, device)
        return room if room and room.players_on(device) else None

    def course_to_practise(self, day: date | None, device: str) -> tuple[Course, Daily]:
        if not (
            day and self._attempts.get(_key(day, device)) and (course := self._courses.get(day.isoformat()))
        ):
            raise Refused(DailyRefusal.COURSE_HAS_GONE)
        return course, Daily(day, course.pars, counts=False)

    def next_attempt(self, day: date, course: Course, device: str) -> Daily:
        if self._attempts.get(_key(day, device)):
            return Daily(day, course.pars, counts=False)
        before = self.history_of(device).streak_on(day - timedelta(days=1))
        return Daily(day, course.pars, counts=True, streak_before=before)

    def history_of(self, device: str) -> History:
        """With the last days' rooms, which may be ahead of what is stored: release 1.1.0 kept only those."""
        results = (result_of(room) for room in self.recent_attempts(device))
        return stored_history(self._service, device).with_results(filter(None, results))

    def recent_attempts(self, device: str) -> list[Room]:
        tomorrow = mode.day_for(None, self._service.clock()) + timedelta(days=1)
        days = [tomorrow - timedelta(days=back) for back in range(KEPT_DAYS + 2)]
        attempts = zip(days, self._attempts.get_many([_key(day, device) for day in days]), strict=True)
        return [room for day, attempt in attempts if (room := self._room_of(attempt, day, device))]

    def enter(self, day: date, device: str, code: str) -> str:
        """The code of the browser's first attempt: this one, unless a double tap got in before it."""
        return self._attempts.add(_key(day, device), FirstAttempt(code), lifetime=KEPT_FOR).code

    def _first_attempt(self, day: date, device: str) -> Room | None:
        return self._room_of(self._attempts.get(_key(day, device)), day, device)

    def _room_of(self, attempt: FirstAttempt | None, day: date, device: str) -> Room | None:
        if attempt:
            with suppress(NoSuchRoom, DamagedRoom):
                room = self._service.look(attempt.code, None).room
                # The code of a room that has expired may be somebody else's by now.
                if room.opener == device and room.daily and room.daily.day == day:
                    return room
        return None


def pars_of(seed: str) -> tuple[int, ...]:
    """The middle of what `pro` scores on each hole from the player's seat, against the same computer."""
    plays = [_played_by_pro(seed, Random(number)) for number in range(PLAYS_FOR_PAR)]
    return tuple(median_low(strokes) for strokes in zip(*plays, strict=True))


def _played_by_pro(seed: str, rng: Random) -> list[int]:
    players = (Player(0, "", 0, level="pro"), Player(1, "", 1, level=mode.OPPONENT))
    game = _laid_out_afresh(rules.new_game(mode.OPTIONS, [player.id for player in players], seed), rng)
    while not game.is_over:
        view = game.view()
        if movers := view.to_move():
            # In the opening the computer flips first, as it does in a room.
            seat = movers[-1]
            game, _ = rules.play(game, seat, choose_move(players[seat], view, seat))
        else:
            game = _laid_out_afresh(rules.next_hole(game), rng)
    return [result.strokes for result in game.rows[0].results if result]


def _laid_out_afresh(game: rules.Game, rng: Random) -> rules.Game:
    """`pro` always chooses alike among face-down cards. This gives it the luck of choosing otherwise."""
    own, *others = game.hole.hidden
    return replace(game, hole=replace(game.hole, hidden=(tuple(rng.sample(own, len(own))), *others)))


def _key(day: date, device: str) -> str:
    return f"{day.isoformat()}.{device}"


COURSE = StoredKind(
    "course",
    Course,
    released=1,
    is_coherent=lambda course: len(course.pars) == OPTIONS.holes and max(map(abs, course.pars)) < 1000,
)
FIRST_ATTEMPT = StoredKind(
    "attempt",
    FirstAttempt,
    released=1,
    is_coherent=lambda attempt: attempt.code.isalpha(),
)

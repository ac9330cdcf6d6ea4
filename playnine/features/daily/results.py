"""First attempts that were played out: each browser's history, and how everybody did on a day."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from hashlib import blake2b
from typing import NamedTuple

from playnine.room.model import Room
from playnine.room.modes import DAY
from playnine.service.rooms import Service
from playnine.store.base import StoreDown
from playnine.store.formats.in_room import EventKind
from playnine.store.formats.room_coherence import COUNTS
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.items import FOREVER, DamagedItem, NewerItem
from playnine.store.kept import Kept

from . import mode

# With fewer, a place says little and nearly names somebody.
ENOUGH_TO_COMPARE = 5
FIELD_KEPT_FOR = 10 * DAY
# An event that is heard twice is known by these.
LATEST_REMEMBERED = 1000


class DayResult(NamedTuple):
    day: date
    total: int
    par: int
    # A streak may be older than the history.
    streak_before: int = 0


@dataclass(frozen=True, slots=True)
class History:
    """Stored under a browser. The oldest comes first."""

    results: tuple[DayResult, ...] = ()

    def with_results(self, others: Iterable[DayResult]) -> "History":
        """A day that is here already stays as it is."""
        results = tuple(sorted({each.day: each for each in (*others, *self.results)}.values()))
        return self if results == self.results else History(results)

    def streak_on(self, day: date) -> int:
        """Days in a row, ending with this one."""
        last = first_missing = day.toordinal()
        for each in reversed(self.results):
            if each.day.toordinal() - each.streak_before <= first_missing <= each.day.toordinal():
                first_missing = each.day.toordinal() - each.streak_before - 1
        return last - first_missing

    def streak_at(self, today: date) -> int:
        """Today's course may be still to play, and the player's own date may be ahead."""
        return max(self.streak_on(today + timedelta(days=days)) for days in (-1, 0, 1))


@dataclass(frozen=True, slots=True)
class Field:
    """Stored under a day: how many players made each total."""

    players: dict[int, int] = field(default_factory=dict)
    latest: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PlayedOut:
    device: str
    name: str
    result: DayResult


class Standing(NamedTuple):
    place: int
    players: int


def _is_sound(result: DayResult) -> bool:
    return result.streak_before in COUNTS and date.min < result.day < date.max


HISTORY = StoredKind(
    "daily_history", History, released=1, is_coherent=lambda kept: all(map(_is_sound, kept.results))
)
FIELD = StoredKind("daily_field", Field, released=1)
PLAYED_OUT = EventKind(
    "daily_result", PlayedOut, released=1, is_coherent=lambda event: _is_sound(event.result)
)


def result_of(room: Room) -> DayResult | None:
    if not (room.daily and room.game and mode.streak(room)):
        return None
    total = sum(result.strokes for result in room.game.rows[0].results if result)
    return DayResult(room.daily.day, total, sum(room.daily.pars), room.daily.streak_before)


def announced(room: Room) -> Room:
    """When its game has ended."""
    result = result_of(room)
    return PLAYED_OUT.post(room, PlayedOut(room.opener, room.players[0].name, result)) if result else room


def record(service: Service, room: Room, event: PlayedOut) -> Room:
    attempt_id, total = blake2b(room.key.encode(), digest_size=4).hexdigest(), event.result.total

    def counted(before: Field) -> Field:
        if attempt_id in before.latest:
            return before
        players = before.players | {total: before.players.get(total, 0) + 1}
        return replace(before, players=players, latest=(*before.latest, attempt_id)[-LATEST_REMEMBERED:])

    add_to_history(service, event.device, [event.result])
    Kept(service.store, FIELD).put(event.result.day.isoformat(), counted, Field(), lifetime=FIELD_KEPT_FOR)
    return room


def stored_history(service: Service, device: str) -> History:
    with suppress(DamagedItem):
        return Kept(service.store, HISTORY).latest(device) or History()
    return History()


def add_to_history(service: Service, device: str, results: Iterable[DayResult]) -> None:
    new = tuple(results)
    # Waiting would not mend a damaged one, and would hold up the rest.
    with suppress(DamagedItem):
        Kept(service.store, HISTORY).put(
            device, lambda kept: kept.with_results(new), History(), lifetime=FOREVER
        )


def standing_in(service: Service, room: Room, device: str) -> Standing | None:
    """For each board that is drawn, so it takes in whoever has finished since."""
    if room.daily is None or (own := result_of(room)) is None:
        return None
    with suppress(StoreDown, DamagedItem, NewerItem):
        players = (Kept(service.store, FIELD).get(own.day.isoformat()) or Field()).players
        if own.total in players and (everybody := sum(players.values())) >= ENOUGH_TO_COMPARE:
            return Standing(
                1 + sum(count for total, count in players.items() if total < own.total), everybody
            )
    return None

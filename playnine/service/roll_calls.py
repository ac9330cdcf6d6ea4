"""When a request should find out who is here, and asking the store."""

import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from playnine.common.caching import Recent
from playnine.room import clocks
from playnine.room.clocks import Outage
from playnine.room.model import Room
from playnine.room.people import presence
from playnine.store.base import Store, StoreDown

from .outages import Contact, Failure, Freezes

ROOMS_REMEMBERED = 10_000
# Seconds. A browser that has asked so lately is checked in with whichever is next, in the same write.
JUST_NOW = 4


class Roll(NamedTuple):
    last_here: Mapping[int, float]
    outages: tuple[Outage, ...]

    def called(self, room: Room, device: str | None, now: float) -> Room:
        resumed = room
        for outage in self.outages:
            resumed = clocks.after_outage(resumed, outage)
        # An outage that has cost nobody anything is not worth a write, and a new board on every screen.
        is_harmless = resumed is not room and not clocks.is_counting_down(room)
        if is_harmless and presence.roll_call(room, self.last_here, device, now) is room:
            return room
        return presence.roll_call(resumed, self.last_here, device, now)


class RollCalls:
    def __init__(self, store: Store, clock: Callable[[], float], *, sleeps_between_requests: bool) -> None:
        self._store = store
        # What the machine says of the time means nothing to a clock that somebody else is turning.
        self._keeps_real_time = clock is time.time
        self._freezes = Freezes() if self._keeps_real_time and not sleeps_between_requests else None
        self._contacts: Recent[str, Contact] = Recent(ROOMS_REMEMBERED, partial(Contact.first, clock()))
        self._called_at: Recent[tuple[str, str | None], float | None] = Recent(ROOMS_REMEMBERED)

    def heard(self, code: str, now: float, *, is_poll: bool) -> None:
        self._contacts[code].heard(now, self._freezes.latest() if self._freezes else None, is_poll=is_poll)

    def failed(self, code: str, now: float) -> None:
        self._contacts[code].failed(now)

    def keep_an_eye_on(self, room: Room) -> None:
        if self._freezes and clocks.is_timing(room):
            self._freezes.keep_ticking()

    def is_owed(self, code: str, device: str | None, now: float, grace: float = 0) -> bool:
        last, contact = self._called_at.get((code, device)), self._contacts[code]
        contact.asked_at[device] = now
        is_recent = last is not None and -clocks.SKEW <= now - last < presence.CHECK_IN_EVERY + grace
        return not is_recent or contact.has_signs

    def is_needed(self, room: Room, device: str | None, now: float, *, is_due: bool) -> bool:
        # Before anybody's move is made for them, or their seat given away, find out who is there.
        return (is_due and _may_stand_in(room)) or self._owes_check_in(room, device, now)

    def cannot_wait(self, room: Room, device: str | None, now: float) -> bool:
        """A check-in that has only just fallen due holds up no tap: the polls that follow it make that."""
        return self._owes_check_in(room, device, now, grace=JUST_NOW)

    def take(self, stored: Room, room: Room, device: str | None, now: float) -> Roll:
        """`room` is the stored room as this request has changed it."""
        self.keep_an_eye_on(room)
        if not _has_run_out(stored, now):
            return self._roll(stored, self._check_in(room, device, now), now)
        # Until an outage has been given back, a check-in would hide it from the other servers.
        roll = self._roll(stored, self._store.check_in(room.code, [], now), now)
        is_settled = all(outage.until <= stored.resumed_at for outage in roll.outages)
        if is_settled and self._owes_check_in(room, device, now):
            self._check_in(room, device, now)
        return roll

    def _owes_check_in(self, room: Room, device: str | None, now: float, grace: float = 0) -> bool:
        returning = any(player.away_since is not None for player in room.players_on(device))
        return returning or self.is_owed(room.code, device, now, grace)

    def _check_in(self, room: Room, device: str | None, now: float) -> Mapping[int, float]:
        contact = self._contacts[room.code]
        asked_at, contact.asked_at = contact.asked_at, {}
        lately = {each for each, at in list(asked_at.items()) if 0 <= now - at <= JUST_NOW}
        if clocks.is_timing(room):
            # A new process takes the time since the last check-in for an outage, and adds it to the turn.
            lately = set()
        # Whoever is away has to be brought back by a request of their own.
        here = lately - {person.device for person in room.people if person.away_since is not None} | {device}
        # Noted first, since a room's screens all ask at once.
        self._note_call(room.code, here, now)
        try:
            return self._store.check_in(
                room.code, [each.id for each in room.people if each.device in here], now
            )
        except StoreDown:
            self._note_call(room.code, here, None)
            raise

    def _note_call(self, code: str, devices: set[str | None], at: float | None) -> None:
        # A TV has nothing of its own to report, so anybody's roll call does for it.
        for device in devices | {None}:
            self._called_at.put((code, device), at)

    def _roll(self, stored: Room, last_here: Mapping[int, float], now: float) -> Roll:
        last_here = self._without_future(stored, last_here, now)
        reached = [clocks.last_change(stored), *last_here.values()]
        return Roll(last_here, self._contacts[stored.code].weigh(reached, now, *self._restart(stored, now)))

    def _restart(self, room: Room, now: float) -> list[Failure]:
        """Redis may have been down without this process asking it anything."""
        if not (self._keeps_real_time and _has_run_out(room, now)):
            return []
        uptime = self._store.uptime(room.code)
        if uptime is None or now - uptime <= max(room.timer.started_at, room.resumed_at):
            return []
        # Redis counts in whole seconds.
        return [Failure(room.timer.started_at, now - uptime - 1, now - uptime)]

    def _without_future(self, room: Room, last_here: Mapping[int, float], now: float) -> Mapping[int, float]:
        """A check-in from before the clock was set back would keep somebody here until it caught up."""
        latest = now + clocks.SKEW
        mended = {player: at for player, at in last_here.items() if at <= latest}
        future = [person for person in room.people if last_here.get(person.id, 0) > latest]
        here = [person.id for person in future if person.away_since is None]
        away = [person.id for person in future if person.away_since is not None]
        for players, at in (here, now), (away, now - 2 * presence.AWAY_AFTER):
            if players:
                self._store.check_in(room.code, players, at)
                mended |= dict.fromkeys(players, at)
        return mended


def _may_stand_in(room: Room) -> bool:
    is_covered = any(player.cover for player in room.players)
    return bool(room.timer.seconds or room.timed_out or is_covered or room.claims)


def _has_run_out(room: Room, now: float) -> bool:
    return clocks.is_timing(room) and not room.timer.left(now)

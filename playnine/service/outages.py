"""Telling a room that could not be reached from one that nobody asked for.

Nothing can be written during an outage, so it is worked out afterwards. A process collects signs of
one, and holds them against the times at which the store shows that somebody did get through.
"""

import math
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playnine.room.clocks import Outage
from playnine.room.people.presence import CHECK_IN_EVERY, FOUND_AGAIN_WITHIN

# All in seconds. A screen finds the game again this soon, or more slowly after a long outage.
RETRIES_WITHIN = 5.0
SLOW_RETRIES_AFTER = 60.0
# A held poll may be answered from memory for this long after the store has gone.
NOTICED_WITHIN = 4.0
SHORTEST_STOP = 2.0
# Polls are steady once they have come for this long, with no gap longer than the slowest screen leaves.
STEADY_AFTER = 5.0
LONGEST_GAP = 11.0
# After a longer silence than this, it is likelier that everybody went home.
LONGEST_SILENCE = 10 * 60
OUTAGES_KEPT = 4
# All in seconds.
TICK = 0.5
SHORTEST_FREEZE = 2.5
# Longer than any turn can be timed for.
KEEPS_TICKING = 5 * 60


class Failure(NamedTuple):
    """The store failed from `first` to `last`, and is known to have worked at `worked_at`."""

    worked_at: float
    first: float
    last: float

    def outage(self, reached: Sequence[float], now: float) -> Outage | None:
        since = max(self.worked_at, *(at for at in reached if at <= self.first), 0)
        return _until_found_again(since, self.last, now)


class Absence(NamedTuple):
    """This process heard nothing of the room. It is an outage unless another process did."""

    since: float
    until: float
    shortest: float

    def outage(self, reached: Sequence[float], now: float) -> Outage | None:
        since = max(self.since, *reached)
        return _until_found_again(since, self.until, now) if self.until - since > self.shortest else None


@dataclass(slots=True)
class Contact:
    """What one process knows of how a room has been reached."""

    # Until a roll call has weighed them.
    failure: Failure | None = None
    absences: tuple[Absence, ...] = ()
    # Kept, since a room is not written for an outage until something depends on it.
    outages: tuple[Outage, ...] = ()
    # When each browser last asked, since the last check-in.
    asked_at: dict[str | None, float] = field(default_factory=dict)
    _heard_at: float = -math.inf
    _steady_for: float = 0
    _freeze: Outage | None = None

    @classmethod
    def first(cls, started_at: float) -> "Contact":
        """Before this process started, there may have been no other."""
        return cls(absences=(Absence(0, started_at, SHORTEST_STOP),))

    @property
    def has_signs(self) -> bool:
        return bool(self.failure or self.absences)

    def heard(self, now: float, freeze: Outage | None, *, is_poll: bool) -> None:
        """A request for the room has had an answer from the store."""
        gap = now - self._heard_at
        if gap > LONGEST_GAP:
            # Screens that poll do not all stop at once, unless the way here has been cut.
            if self._steady_for >= STEADY_AFTER and gap <= LONGEST_SILENCE:
                self.absences += (Absence(self._heard_at, now, CHECK_IN_EVERY),)
            self._steady_for = 0
        elif is_poll and gap > 0:
            self._steady_for += gap
        if freeze and freeze is not self._freeze:
            self._freeze = freeze
            self.absences += (Absence(*freeze, SHORTEST_STOP),)
        self._heard_at = now

    def failed(self, now: float) -> None:
        so_far = self.failure or Failure(self._heard_at - NOTICED_WITHIN, now, now)
        self.failure = so_far._replace(last=now)

    def weigh(self, reached: Sequence[float], now: float, *others: Failure) -> tuple[Outage, ...]:
        """The recent outages, oldest first, given some times at which the room was reached."""
        signs: list[Failure | Absence | None] = [self.failure, *self.absences, *others]
        found = [outage for sign in signs if sign and (outage := sign.outage(reached, now))]
        merged: list[Outage] = []
        # One that has not ended yet is from before the clock was set back.
        for outage in sorted(each for each in (*self.outages, *found) if each.until <= now + RETRIES_WITHIN):
            if merged and outage.since <= merged[-1].until:
                merged[-1] = Outage(merged[-1].since, max(merged[-1].until, outage.until))
            else:
                merged.append(outage)
        # In this order, so that another thread finds either the signs or what they showed.
        self.outages = tuple(merged[-OUTAGES_KEPT:])
        self.failure, self.absences = None, ()
        return self.outages


def _until_found_again(since: float, back_at: float, now: float) -> Outage | None:
    retry = FOUND_AGAIN_WITHIN if back_at - since > SLOW_RETRIES_AFTER else RETRIES_WITHIN
    until = min(now, back_at + retry)
    return Outage(since, until) if until > since else None


class Freezes:
    """A thread that only looks at the time, and only while a turn is being timed."""

    def __init__(self) -> None:
        self._latest: Outage | None = None
        self._ticked_at: float | None = None
        self._ticks_left = 0

    def keep_ticking(self) -> None:
        self._ticks_left = round(KEEPS_TICKING / TICK)
        if self._ticked_at is None:
            self._ticked_at = time.time()
            threading.Thread(target=self._run, name="freezes", daemon=True).start()

    def latest(self) -> Outage | None:
        # After a thaw, a request may run before the thread does.
        if (before := self._ticked_at) is not None and (now := time.time()) - before > SHORTEST_FREEZE:
            self._latest, self._ticked_at = Outage(before, now), now
        return self._latest

    def _run(self) -> None:
        while self._ticks_left > 0:
            time.sleep(TICK)
            self.latest()
            self._ticked_at = time.time()
            self._ticks_left -= 1
        self._ticked_at = None

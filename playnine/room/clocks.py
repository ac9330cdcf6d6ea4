"""Putting a room's clocks right when time has passed that nobody could use, or has gone backwards.

A stored time that decides anything belongs in both `after_outage` and `rewound`.
"""

from dataclasses import replace
from typing import NamedTuple

from .model import Phase, Room

# Seconds by which one server's clock may be ahead of another's without anything being done about it.
SKEW = 5.0


class Outage(NamedTuple):
    """A stretch of time in which the room could not be reached."""

    since: float
    until: float

    def between(self, start: float, end: float) -> float:
        """How much of it fell between two times."""
        return max(0, min(self.until, end) - max(self.since, start))

    def skipped(self, start: float) -> float:
        """The start of a clock, moved on as if the clock had stood still meanwhile."""
        return start + self.between(start, self.until)


def is_timing(room: Room) -> bool:
    """Whether somebody's turn is being timed."""
    in_play = room.phase in (Phase.OPENING, Phase.PLAYING)
    return bool(room.timer.seconds) and room.timer.paused_at is None and in_play


def is_counting_down(room: Room) -> bool:
    """Whether a turn, a claim or the host's role will be lost if enough time passes."""
    host = room.player(room.host)
    return is_timing(room) or bool(room.claims) or bool(host and host.away_since is not None)


def after_outage(room: Room, outage: Outage) -> Room:
    """Several servers may each report one outage, and it is given back once."""
    outage = Outage(max(outage.since, room.resumed_at), outage.until)
    if outage.until <= outage.since:
        return room
    timer = room.timer
    lost = outage.between(timer.started_at, outage.until if timer.paused_at is None else timer.paused_at)
    return replace(
        room,
        resumed_at=outage.until,
        timer=replace(timer, started_at=timer.started_at + lost),
        claims=tuple(replace(each, made_at=outage.skipped(each.made_at)) for each in room.claims),
        players=tuple(
            each if each.away_since is None else replace(each, away_since=outage.skipped(each.away_since))
            for each in room.players
        ),
    )


def last_change(room: Room) -> float:
    """The latest time that the room holds."""
    away = [person.away_since for person in room.players if person.away_since]
    return max(room.active_at, room.moved_at, room.resumed_at, room.timer.started_at, *away)


def rewound(room: Room, now: float) -> Room:
    """After the clock is set back, whatever seems to lie in the future has only just happened."""
    if last_change(room) <= now + SKEW:
        return room
    timer = room.timer
    if timer.paused_at is None:
        timer = replace(timer, started_at=min(timer.started_at, now))
    elif timer.paused_at > now:
        timer = replace(timer, started_at=timer.started_at - (timer.paused_at - now), paused_at=now)
    return replace(
        room,
        active_at=min(room.active_at, now),
        moved_at=min(room.moved_at, now),
        resumed_at=min(room.resumed_at, now),
        timer=timer,
        # Just before anybody went away: a claim is granted unasked only if they had gone first.
        claims=tuple(replace(each, made_at=min(each.made_at, now - 1)) for each in room.claims),
        players=tuple(
            replace(
                each,
                seated_at=min(each.seated_at, now),
                away_since=None if each.away_since is None else min(each.away_since, now),
            )
            for each in room.players
        ),
    )

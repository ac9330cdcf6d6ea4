"""Delivering a room's events to the features that listen.

Any request may begin, die halfway, or deliver alongside another. So an event is heard at least once, and a
listener must be safe to repeat.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from playnine.common.refusals import Refused
from playnine.room.due import next_events
from playnine.room.model import Pending, Room
from playnine.store.base import StoreDown
from playnine.store.formats.in_room import EventKind
from playnine.store.items import DamagedItem, NewerItem

if TYPE_CHECKING:
    from .rooms import Service

log = logging.getLogger("playnine")

T = TypeVar("T")
# It is given the room without the event, and returns it with whatever it has to note there.
Listener = Callable[["Service", Room, T], Room]
# Seconds.
FIRST_RETRY, LONGEST_RETRY = 2, 300

_LISTENERS: dict[str, list[Listener[Any]]] = {}


class NotYet(Exception):
    """A listener raises this to be given the event again later."""


def listen(kind: EventKind[T], listener: Listener[T]) -> None:
    _LISTENERS.setdefault(kind.name, []).append(listener)


def is_due(room: Room, now: float) -> bool:
    return bool(room.outbox) and any(_is_due(each, now) for each in next_events(room))


def delivered(service: "Service", room: Room, now: float) -> Room:
    """The room once its events have been heard. One that fails stays in it, and the game goes on."""
    held_up: set[str] = set()
    for each in room.outbox:
        if not any(other is each for other in room.outbox):
            # The listener of an earlier one has dealt with it.
            continue
        if each.kind in held_up or not _is_due(each, now):
            held_up.add(each.kind)
            continue
        try:
            heard = replace(room, outbox=tuple(other for other in room.outbox if other is not each))
            for listener in _LISTENERS[each.kind]:
                heard = listener(service, heard, each.event)
            room = heard
        except (NotYet, StoreDown, NewerItem, DamagedItem, Refused) as trouble:
            log.warning("room=%s event=%s_postponed cause=%s", room.code, each.kind, type(trouble).__name__)
            wait = min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(each.failures, 10))
            later = replace(each, failures=each.failures + 1, retry_at=now + wait)
            room = replace(room, outbox=tuple(later if other is each else other for other in room.outbox))
            held_up.add(each.kind)
    return room


def _is_due(pending: Pending, now: float) -> bool:
    # A time too far ahead means that the clock has been set back.
    return not now < pending.retry_at <= now + LONGEST_RETRY

"""Finding out whether a poll has news, and waiting for some while the server can afford to."""

import sys
import time

from playnine.common.platforms import Platform
from playnine.service.rooms import Loaded, NoSuchRoom, Service
from playnine.store.base import Head, Watch

from .pacing import LONGEST_HOLD, REACTIONS_EVERY
from .poll import Poll

HELD_BY_GEVENT = 8000
# So that a wait for something that is already due is not a busy loop.
_SHORTEST_WAIT = 0.01


def default_hold_capacity(platform: Platform | None = None) -> int:
    """A held poll costs gevent little, and most other servers one of a few workers. See gunicorn.conf.py."""
    monkey = sys.modules.get("gevent.monkey")
    if monkey and monkey.is_module_patched("socket"):
        return HELD_BY_GEVENT
    return platform.held_by_its_own_server if platform else 0


def news_for(service: Service, poll: Poll, head: Head | None) -> Loaded | Head:
    """The room if the page lacks anything of it, and otherwise just its head."""
    latest = _check(service, poll, head)
    if isinstance(latest, Head) and _has_missed_the_crowd(service, poll, latest):
        return service.look(poll.code, poll.device, latest)
    return latest


class Holder:
    def __init__(self, service: Service, capacity: int) -> None:
        self._service = service
        self._capacity = capacity
        # By the `id` of each poll that is held. It has its place before it has a watch.
        self._watches: dict[int, Watch | None] = {}

    @property
    def has_room(self) -> bool:
        return len(self._watches) < self._capacity

    def stop(self) -> None:
        """Answer every held poll now, because the server is about to stop."""
        self._capacity = 0
        for watch in filter(None, self._watches.copy().values()):
            watch.wake()

    def hold(self, poll: Poll) -> Loaded | Head | None:
        """As `news_for`, once there is some or time is up. None, at once, if it cannot be held."""
        if poll.is_hidden or not self.has_room:
            return None
        self._watches[id(poll)] = None
        try:
            with self._service.store.watch(poll.code) as watch:
                self._watches[id(poll)] = watch
                return self._wait(poll, watch)
        finally:
            del self._watches[id(poll)]

    def _wait(self, poll: Poll, watch: Watch) -> Loaded | Head:
        service, began = self._service, time.monotonic()
        batch_every = REACTIONS_EVERY.get(poll.role, REACTIONS_EVERY[poll.screen])
        while True:
            latest = _check(service, poll, self._head(poll, watch))
            waited = time.monotonic() - began
            left = LONGEST_HOLD - waited
            if isinstance(latest, Loaded) or left <= 0 or not self._capacity:
                return latest
            until_due = left if latest.due_at is None else latest.due_at - service.clock()
            if latest.crowd > poll.heard:
                # Until the next batch, the crowd is not even read. A move still ends the wait at once.
                if (until_batch := batch_every - waited) > 0:
                    watch.wait(max(min(until_batch, until_due, left), _SHORTEST_WAIT), for_crowd=False)
                    continue
                if _has_missed_the_crowd(service, poll, latest):
                    return service.look(poll.code, poll.device, latest)
            if until_due < left:
                watch.wait(max(until_due, _SHORTEST_WAIT))
            elif not watch.wait(left):
                return latest

    def _head(self, poll: Poll, watch: Watch) -> Head | None:
        head = watch.head()
        # A phone may hear of its own move before this process does.
        return self._service.store.head(poll.code) if head and head.revision < poll.revision else head


def _check(service: Service, poll: Poll, head: Head | None) -> Loaded | Head:
    if head is None:
        raise NoSuchRoom(poll.code)
    if "stale" in poll.query:
        return service.look(poll.code, poll.device, head)
    if poll.has_seen(head) and service.is_quiet(poll.code, poll.device, head):
        return head
    loaded = service.look(poll.code, poll.device, head)
    return loaded.head if poll.has_seen(loaded.head) else loaded


def _has_missed_the_crowd(service: Service, poll: Poll, head: Head) -> bool:
    """A prediction is no news to anybody else, and a tab that is out of sight is told nothing."""
    if not head.crowd or head.crowd <= poll.heard or poll.is_hidden:
        return False
    crowd, now = service.crowds.at(poll.code, head), service.clock()
    is_nudged = poll.screen == "play" and crowd.has_nudge_after(poll.heard, now)
    return is_nudged or crowd.has_reaction_after(poll.heard, now)

"""The requests in this process that are waiting for a room to be written."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from playnine.common.caching import in_turn
from playnine.store.base import Head

# Seconds for which a head is believed with no word of a write, in case that word was lost.
BELIEVED_FOR = 4.0

HeadReader = Callable[[str], Head | None]
# Told of a room that a read found to have been written since a time on the monotonic clock.
OnWrite = Callable[[str, float], None]


class _AwaitedRoom:
    """One sight of the head after each write serves all of a room's waiters."""

    def __init__(self, code: str, read_head: HeadReader, found_write: OnWrite | None) -> None:
        self.waiters: set[Waiter] = set()
        self.writes_heard = 0
        self.code, self._read_head, self._found_write = code, read_head, found_write
        self._reading = threading.Lock()
        # The head, with how many writes had been heard of and what the time was before it was read.
        self._known: tuple[Head | None, int, float] = (None, 0, -math.inf)

    def head(self) -> Head | None:
        if head := self._believed():
            return head
        with in_turn(self._reading):
            if head := self._believed():
                return head
            heard, began = self.writes_heard, time.monotonic()
            before, _, known_at = self._known
            head = self._read_head(self.code)
            if self._found_write and before and head and head.revision > before.revision:
                self._found_write(self.code, known_at)
            self._known = (head, heard, began)
            return head

    def written(self, head: Head | None) -> bool:
        """Returns whether only the crowd has changed."""
        before = self._believed()
        self.writes_heard += 1
        if head:
            self._known = (head, self.writes_heard, time.monotonic())
        return bool(head and before and head.write == before.write)

    def _believed(self) -> Head | None:
        head, heard, read_at = self._known
        return head if heard == self.writes_heard and time.monotonic() - read_at < BELIEVED_FOR else None


class Waiter:
    """It is counted among a room's waiters until the end of its `with`."""

    def __init__(self, room: _AwaitedRoom, leave: "Callable[[_AwaitedRoom, Waiter], None]") -> None:
        self.head = room.head
        self._room, self._leave = room, leave
        self.waits_for_crowd = True
        # Held until a wake-up. An Event would cost each poll several times as much.
        self._asleep = threading.Lock()
        self._asleep.acquire()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._leave(self._room, self)

    def wake(self) -> None:
        with suppress(RuntimeError):  # It has been woken already.
            self._asleep.release()

    def wait(self, timeout: float, *, for_crowd: bool = True) -> bool:
        self.waits_for_crowd = for_crowd
        try:
            return self._asleep.acquire(timeout=timeout)
        finally:
            self.waits_for_crowd = True


class Wakeups:
    """A room stays listed for `linger` seconds after its last waiter, whose next poll is on its way."""

    def __init__(self, read_head: HeadReader, linger: float, found_write: OnWrite | None = None) -> None:
        self._found_write = found_write
        self._read_head = read_head
        self._linger = linger
        self._lock = threading.Lock()
        self._rooms: dict[str, _AwaitedRoom] = {}
        self._deserted_since: dict[str, float] = {}

    def waiting_for(self, code: str) -> Waiter:
        with self._lock:
            if (room := self._rooms.get(code)) is None:
                room = self._rooms[code] = _AwaitedRoom(code, self._read_head, self._found_write)
            room.waiters.add(waiter := Waiter(room, self._leave))
            self._deserted_since.pop(code, None)
        return waiter

    def _leave(self, room: _AwaitedRoom, waiter: Waiter) -> None:
        with self._lock:
            room.waiters.remove(waiter)
            if not room.waiters:
                self._deserted_since[room.code] = time.monotonic()

    def rooms(self) -> set[str]:
        """The rooms worth listening to."""
        cutoff = time.monotonic() - self._linger
        with self._lock:
            for code in [code for code, since in self._deserted_since.items() if since <= cutoff]:
                del self._deserted_since[code], self._rooms[code]
            return set(self._rooms)

    def wake(self, code: str, head: Head | None = None) -> None:
        """Given the head that was written, no waiter needs to read it."""
        with self._lock:
            if (room := self._rooms.get(code)) is None:
                return
            is_crowd = room.written(head)
            waiters = [each for each in room.waiters if each.waits_for_crowd or not is_crowd]
        for waiter in waiters:
            waiter.wake()

    def wake_all(self) -> None:
        for code in self.rooms():
            self.wake(code)

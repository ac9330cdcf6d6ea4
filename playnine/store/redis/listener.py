"""Wakes this process's waiters when Redis announces a write."""

import logging
import selectors
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from redis.connection import AbstractConnection

from playnine.store.base import Head
from playnine.store.redis.failures import FAILURES
from playnine.store.redis.head_line import head_in
from playnine.store.wakeups import HeadReader, Waiter, Wakeups

CHANNEL = "playnine:written:"
LINGER = 60.0
TIDY_EVERY = 10.0
# While word of writes is lost: seconds between reads of each room, and between new connections.
LOOK_EVERY = 0.5
REDIAL_AFTER = 15.0
# A process that was frozen for this long between requests may have lost its connection unawares.
FROZEN_FOR = 3 * TIDY_EVERY
SILENCE = "a write was not announced: the connection is silent, or PUBLISH is denied"
log = logging.getLogger("playnine")

# Seconds that an announcement may take.
OVERDUE_AFTER = 1.0


class RedisListener:
    """One thread and one connection, subscribed to the rooms that this process's screens wait for.

    Only that thread touches the connection, since a TLS socket cannot be shared between threads.
    """

    def __init__(self, new_connection: Callable[[], AbstractConnection], read_head: HeadReader) -> None:
        self._new_connection = new_connection
        self._hearing = Hearing()
        self._wakeups = Wakeups(read_head, LINGER, self._expect_word)
        self._lock = threading.Lock()
        self._subscribed: set[str] = set()
        self._doorbell: socket.socket | None = None
        self._closed = False

    def watch(self, code: str) -> Waiter:
        waiter = self._wakeups.waiting_for(code)
        with self._lock:
            if code not in self._subscribed:
                self._ring()
        return waiter

    def written(self, code: str, since: float) -> None:
        """This process wrote the room, after that time on the monotonic clock."""
        self._expect_word(code, since)
        if self._hearing.is_lost:
            self._wakeups.wake(code)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._doorbell:
                self._doorbell.close()

    def _expect_word(self, code: str, since: float) -> None:
        if code in self._subscribed:
            self._hearing.expect(code, since)

    def _ring(self) -> None:
        """Have the thread look at which rooms are wanted, starting it the first time."""
        if self._doorbell is None:
            self._doorbell, rung = socket.socketpair()
            self._doorbell.setblocking(False)
            threading.Thread(target=self._run, args=(rung,), name="redis-listener", daemon=True).start()
        with suppress(OSError):  # Full of unheard rings, or closed.
            self._doorbell.send(b"!")

    def _run(self, rung: socket.socket) -> None:
        with rung:
            while not self._closed:
                if not self._wakeups.rooms():
                    rung.recv(4096)
                    continue
                try:
                    self._listen(rung)
                except FAILURES as error:
                    if not self._closed:
                        self._hearing.lose(f"Redis: {error}", needs_proof=False)
                with self._lock:
                    self._subscribed = set()
                self._hearing.keep_only(set())
                self._wakeups.wake_all()
                time.sleep(LOOK_EVERY)

    def _listen(self, rung: socket.socket) -> None:
        """Returns when another connection is worth a try."""
        connection = self._new_connection()
        try:
            connection.connect()
            with selectors.DefaultSelector() as selector:
                selector.register(rung, selectors.EVENT_READ)
                selector.register(connection._sock, selectors.EVENT_READ)  # type: ignore[arg-type]
                tidy_at, look_at, redial_at = 0.0, 0.0, time.monotonic() + REDIAL_AFTER
                while not self._closed:
                    if time.monotonic() >= tidy_at:
                        self._follow_awaited_rooms(connection)
                        tidy_at = time.monotonic() + TIDY_EVERY
                    before = time.time()
                    events = selector.select(LOOK_EVERY if self._subscribed else TIDY_EVERY)
                    if time.time() - before > FROZEN_FOR:
                        return
                    for ready, _ in events:
                        if ready.fileobj is rung:
                            rung.recv(4096)
                            tidy_at = 0.0
                        else:
                            self._hear(connection)
                    if time.monotonic() < look_at:
                        continue
                    look_at = time.monotonic() + LOOK_EVERY
                    if self._hearing.is_lost:
                        # While nothing can be heard, waiters read the store themselves.
                        self._wakeups.wake_all()
                        if time.monotonic() >= redial_at:
                            return
                    elif self._hearing.has_missed_a_word() and not connection.can_read():
                        self._hearing.lose(SILENCE, needs_proof=True)
                        return
        finally:
            connection.disconnect()

    def _follow_awaited_rooms(self, connection: AbstractConnection) -> None:
        with self._lock:
            before, wanted = self._subscribed, self._wakeups.rooms()
            self._subscribed = wanted
        self._hearing.keep_only(wanted)
        for code in wanted - before:
            self._hearing.expect(code, time.monotonic())
        for command, codes in ("SUBSCRIBE", wanted - before), ("UNSUBSCRIBE", before - wanted):
            if codes:
                channels = [CHANNEL + code for code in codes]
                connection.send_command(command, *channels)

    def _hear(self, connection: AbstractConnection) -> None:
        has_more = True
        while has_more:
            kind, channel, said = connection.read_response()
            code, is_a_write = channel.decode().removeprefix(CHANNEL), kind == b"message"
            self._hearing.heard(code, is_a_write=is_a_write)
            # A subscription's confirmation wakes them too: a write may have slipped in before it.
            self._wakeups.wake(code, _head_in(said) if is_a_write else None)
            has_more = connection.can_read()


def _head_in(message: bytes) -> Head | None:
    try:
        return head_in(message)
    except ValueError:  # From another release.
        return None


class Hearing:
    """Whether word of writes is getting through, judged without sending Redis anything.

    A write that this process made, or came upon by reading, ought to be announced too. If it is not,
    the connection has gone silent or the writer may not publish.
    """

    def __init__(self) -> None:
        self.is_lost = False
        # Once a subscription has been accepted and then let down, only an announcement proves the next.
        self._needs_proof = False
        self._lock = threading.Lock()
        self._heard_at: dict[str, float] = {}
        # When the word that is awaited of each room will be overdue.
        self._expected: dict[str, float] = {}

    def expect(self, code: str, since: float) -> None:
        """Something happened to the room after `since`, by the monotonic clock."""
        with self._lock:
            if self._heard_at.get(code, since - 1) < since:
                self._expected.setdefault(code, time.monotonic() + OVERDUE_AFTER)

    def heard(self, code: str, *, is_a_write: bool) -> None:
        with self._lock:
            self._heard_at[code] = time.monotonic()
            self._expected.pop(code, None)
        if self.is_lost and (is_a_write or not self._needs_proof):
            self.is_lost = self._needs_proof = False
            log.info("event=wakeups_back")

    def keep_only(self, codes: set[str]) -> None:
        with self._lock:
            self._heard_at = {code: at for code, at in self._heard_at.items() if code in codes}
            self._expected = {code: at for code, at in self._expected.items() if code in codes}

    def has_missed_a_word(self) -> bool:
        with self._lock:
            return any(overdue_at <= time.monotonic() for overdue_at in self._expected.values())

    def lose(self, cause: str, *, needs_proof: bool) -> None:
        self._needs_proof |= needs_proof
        if not self.is_lost:
            self.is_lost = True
            log.warning("event=wakeups_lost cause=%r remedy='held polls read the store instead'", cause)

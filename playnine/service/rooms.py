"""Load, change, compare-and-set, retry. The only writer.

What a process remembers here saves work, or helps it to notice an outage: any request may land on a new one.
"""

import logging
import random
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field, replace

from playnine import bots
from playnine.common.caching import Recent, in_turn
from playnine.common.refusals import Refusal, Refused, Stale, Unconfirmed
from playnine.room import clocks, due, hooks
from playnine.room.codes import new_code
from playnine.room.model import Player, Room
from playnine.rules import Move, View
from playnine.rules.options import MAX_PLAYERS
from playnine.store.base import Head, Store, Stored, StoreDown
from playnine.store.crowds import Crowds
from playnine.store.formats.room import ROOM

from . import outbox
from .roll_calls import Roll, RollCalls
from .watchers import Watchers

log = logging.getLogger("playnine")

ROOMS_REMEMBERED = 1000
WRITE_ATTEMPTS = 40
DELIVERY_ATTEMPTS = 3
# Seconds for which a request waits for another that is delivering the same outbox, or writing a big room.
PATIENCE = 3.0
# Four-letter codes that must be found taken in a row before a five-letter one is tried.
CROWDED_AFTER = 4
# A hosted Redis may answer from a replica that is a moment behind.
LAGGING_READ_WAITS = (0.02, 0.05, 0.1)
CADDIE = "pro"

Change = Callable[[Room, float], Room]
# The rooms whose outboxes this request is in the middle of. A listener may write to another room.
_delivering: ContextVar[tuple[str, ...]] = ContextVar("delivering", default=())


class NoSuchRoom(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Loaded:
    room: Room
    stored: Stored
    # Held by the request that is finding out what follows this revision. Looked up late, for gevent.
    catching_up: threading.Lock = field(default_factory=lambda: threading.Lock())

    @property
    def head(self) -> Head:
        return self.stored.head

    def under(self, head: Head) -> "Loaded":
        """The same write, with what a later head says of the crowd."""
        return self if head == self.head else replace(self, stored=Stored(head, self.stored.snapshot))


class Service:
    def __init__(
        self, store: Store, clock: Callable[[], float], pace: float, *, serverless: bool = False
    ) -> None:
        self.store = store
        self.clock = clock
        self.pace = pace
        self.crowds = Crowds(store, clock)
        self.watchers = Watchers(store, clock)
        self._rooms: Recent[str, Loaded] = Recent(ROOMS_REMEMBERED)
        self._locks: Recent[tuple[str, str], threading.Lock] = Recent(
            ROOMS_REMEMBERED, lambda: threading.Lock()
        )
        self._roll_calls = RollCalls(store, clock, sleeps_between_requests=serverless)

    def open_room(self, device: str, prepare: Change | None = None) -> Loaded:
        for attempt in range(WRITE_ATTEMPTS):
            now = self.clock()
            code = new_code(random.SystemRandom(), 4 if attempt < CROWDED_AFTER else 5)
            room = Room(code, key=secrets.token_urlsafe(6), opener=device, active_at=now)
            if saved := self._save(prepare(room, now) if prepare else room, None, now):
                log.info("room=%s event=opened", code)
                return saved
        raise Refused(Refusal.TOO_BUSY)

    def open_at(self, room: Room) -> Loaded:
        """Store a room under its own code, unless one is there already. Either way, return what is."""
        return self._save(room, None, self.clock()) or self._load(room.code)

    def look(self, code: str, device: str | None, head: Head | None = None) -> Loaded:
        """The room, after whatever is due. Given a head just read, it may need no other read."""
        known = self._rooms.get(code)
        if known is None or head is None:
            return self._update(self._load(code), device)
        if known.head.write == head.write and not self._is_due(head):
            return self._update(known.under(head), device, just_read=False)
        # A room's screens all ask at once. The first reads it and makes what is due; the rest take that.
        with in_turn(known.catching_up):
            newer = self._rooms.get(code)
            if newer and newer is not known and newer.head.revision >= head.revision:
                newer = newer.under(head) if newer.head.write == head.write else newer
                return self._update(newer, device, just_read=False)
            return self._update(self._load(code), device)

    def peek(self, code: str) -> Room:
        """The room as it is stored, for one read. Nothing falls due, and nobody is counted present."""
        return self._load(code).room

    def change(self, code: str, device: str | None, change: Change, *, seen_revision: int = 0) -> Loaded:
        """`change` may run several times, each on the newest room, and raises to refuse."""
        known = self._rooms.get(code)
        is_as_seen = known and 0 < seen_revision <= known.room.revision
        if known and is_as_seen and (saved := self._change_from_memory(known, device, change)):
            return self._delivered(saved)
        # A crowd that all wrote at once would spend its time losing to each other.
        is_big = known and known.room.mode.seats(known.room) > MAX_PLAYERS
        with in_turn(self._locks["write", code], PATIENCE) if is_big else nullcontext():
            loaded = self._load(code)
            for wait in LAGGING_READ_WAITS:
                if loaded.room.revision < seen_revision:
                    time.sleep(wait)
                    loaded = self._load(code)
            loaded = self._written(loaded, device, change, just_read=True)
        return self._delivered(loaded)

    def is_quiet(self, code: str, device: str | None, head: Head) -> bool:
        """Whether a poll that has seen this head can be answered without looking at the room."""
        now = self.clock()
        self._roll_calls.heard(code, now, is_poll=True)
        return not (self._is_due(head) or self._roll_calls.is_owed(code, device, now))

    def could_not_reach(self, code: str) -> None:
        """The store has failed a request for this room, so the time must not count against its players."""
        self._roll_calls.failed(code, self.clock())

    def _is_due(self, head: Head) -> bool:
        return head.due_at is not None and head.due_at <= self.clock()

    def _change_from_memory(self, known: Loaded, device: str | None, change: Change) -> Loaded | None:
        """Saves the read before a write. Whatever is not a plain write is left to be decided on a read."""
        code, now = known.room.code, self.clock()
        if self._is_due(known.head) or self._roll_calls.cannot_wait(known.room, device, now):
            return None
        self._roll_calls.heard(code, now, is_poll=False)
        room = clocks.rewound(known.room, now)
        try:
            changed = change(room, now)
        except (Refused, Stale, Unconfirmed):
            return None
        if changed is room or self._roll_calls.cannot_wait(changed, device, now):
            return None
        if (mark := self.crowds.last_mark(code)) > known.head.crowd:
            known = known.under(known.head._replace(crowd=mark))
        room = due.make_due_moves(changed.with_activity(now), now, self.pace, choose_move)
        return self._save(room, known, now, just_read=False)

    def _update(self, loaded: Loaded, device: str | None, *, just_read: bool = True) -> Loaded:
        return self._delivered(self._written(loaded, device, None, just_read=just_read))

    def _written(
        self, loaded: Loaded, device: str | None, change: Change | None, *, just_read: bool
    ) -> Loaded:
        code = loaded.room.code
        self._roll_calls.heard(code, self.clock(), is_poll=False)
        roll: Roll | None = None
        for attempt in range(WRITE_ATTEMPTS):
            now = self.clock()
            room = clocks.rewound(loaded.room, now)
            if change and (changed := change(room, now)) is not room:
                room = changed.with_activity(now)
            is_due = self._is_due(loaded.head)
            if roll is None and self._roll_calls.is_needed(room, device, now, is_due=is_due):
                roll = self._roll_calls.take(loaded.room, room, device, now)
            if roll is not None:
                room = roll.called(room, device, now)
            if is_due or room is not loaded.room:
                room = due.make_due_moves(room, now, self.pace, choose_move)
            # A room that is remembered was asked for its events when it was read or written.
            if room is loaded.room and not (just_read and hooks.OWED_EVENTS(room) is not room):
                return loaded
            # `save` compares only the head, and would overwrite a snapshot that has since been damaged.
            if just_read and (saved := self._save(room, loaded, now)):
                return saved
            if attempt:
                time.sleep(random.random() * 0.002 * attempt)
            loaded, just_read = self._load(code), True
        raise Refused(Refusal.TOO_BUSY)

    def _delivered(self, loaded: Loaded) -> Loaded:
        """Once its outbox has been delivered. A failure here is not this request's, and can wait."""
        code, outer = loaded.room.code, _delivering.get()
        if code in outer or not outbox.is_due(loaded.room, self.clock()):
            return loaded
        before = _delivering.set((*outer, code))
        try:
            # Two rooms that tell each other something must not wait for each other.
            with nullcontext() if outer else in_turn(self._locks["deliver", code], PATIENCE):
                return self._deliver(loaded)
        finally:
            _delivering.reset(before)

    def _deliver(self, loaded: Loaded) -> Loaded:
        with suppress(StoreDown):
            for _ in range(DELIVERY_ATTEMPTS):
                if not outbox.is_due(loaded.room, self.clock()):
                    break
                loaded, now = self._load(loaded.room.code), self.clock()
                if outbox.is_due(loaded.room, now):
                    loaded = self._save(outbox.delivered(self, loaded.room, now), loaded, now) or loaded
        return loaded

    def _load(self, code: str) -> Loaded:
        stored = self.store.load(code)
        if stored is None:
            raise NoSuchRoom(code)
        loaded = self._rooms.get(code)
        if loaded is None or (loaded.head.write, loaded.stored.snapshot) != (
            stored.head.write,
            stored.snapshot,
        ):
            loaded = Loaded(ROOM.decode(stored.snapshot), stored)
            self._rooms.put(code, loaded)
        return loaded.under(stored.head)

    def _save(
        self, room: Room, replacing: Loaded | None, now: float, *, just_read: bool = True
    ) -> Loaded | None:
        room = hooks.BEFORE_WRITE(room, replacing.room if replacing else None)
        room = hooks.OWED_EVENTS(room).with_fields(revision=room.revision + 1)
        crowd = replacing.head.crowd if replacing else 0
        if replacing and crowd:
            room = hooks.TAKING_FROM_CROWD(room, self.crowds.at(room.code, replacing.head))
        head = Head(room.revision, secrets.token_hex(4), due.due_at(room, self.pace), room.phase.value, crowd)
        stored = Stored(head, ROOM.encode(room))
        if len(stored.snapshot) > room.mode.most_bytes:
            raise Refused(Refusal.ROOM_TOO_LARGE)
        lifetime = due.lifetime(room, now)
        try:
            if replacing and not just_read:
                landed = self.store.save_over(
                    room.code, stored, remembered=replacing.stored, lifetime=lifetime
                )
            else:
                old_head = replacing.head if replacing else None
                landed = self.store.save(room.code, stored, replacing=old_head, lifetime=lifetime)
        except StoreDown:
            # The write may have landed and only its reply been lost.
            found = self.store.head(room.code)
            if not (landed := found is not None and found.write == head.write):
                raise
        if not landed:
            return None
        loaded = Loaded(room, stored)
        self._rooms.put(room.code, loaded)
        self._roll_calls.keep_an_eye_on(room)
        if replacing and replacing.head.phase != head.phase:
            log.info("room=%s event=%s hole=%d", room.code, head.phase, room.game.number if room.game else 0)
        return loaded


def choose_move(player: Player, view: View, seat: int) -> Move:
    # Seeded from what is public, so that every server would make the same move.
    rng = random.Random(repr((player.id, view.grids, view.discards, view.turns_taken, view.race)))
    return bots.choose(player.level or CADDIE, view, seat, rng)

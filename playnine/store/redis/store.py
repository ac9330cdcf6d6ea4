"""Rooms in Redis, in as few commands as can be, because hosted Redis bills by the command.

A room is one string: its head on one line, then the snapshot.
"""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

import msgspec
from redis.exceptions import ResponseError

from playnine.store.backup import Record, SavedRoom
from playnine.store.base import DamagedRoom, Head, Store, Stored, StoreDown, Watch
from playnine.store.per_process import PerProcess
from playnine.store.redis.client import Client, Script
from playnine.store.redis.head_line import digits_of, fields_of, head_in

from .items import RedisItems, milliseconds, seconds_left
from .listener import CHANNEL, RedisListener

log = logging.getLogger("playnine")

ROOM = "playnine:room:"
PRESENCE = "playnine:presence:"
# Followed by the room's key in braces, which a cluster keeps on the same node as the room.
CROWD = "playnine:crowd:"
COUNTER = "playnine:count:"
PROBE = "playnine:probe"

MAX_HEAD_BYTES = 200
# Presence is kept for two periods, and renewed by the first check-in of each.
PRESENCE_PERIOD = 3600

SAVE = Script(rf"""
local expected, head, snapshot, lifetime, channel = unpack(ARGV)
if expected == '' then
    if not redis.call('SET', KEYS[1], head .. '\n' .. snapshot, 'PX', lifetime, 'NX') then return 0 end
else
    local start = redis.call('GETRANGE', KEYS[1], 0, {MAX_HEAD_BYTES})
    if string.sub(start, 1, #expected) ~= expected then return 0 end
    -- The crowd's mark stays.
    head = head .. (string.match(start, '^[^\n]*%]([^\n]*)\n') or '')
    redis.call('SET', KEYS[1], head .. '\n' .. snapshot, 'PX', lifetime)
end
-- The write stands even where this user may not publish.
redis.pcall('PUBLISH', channel, head)
return 1
""")
SAVE_OVER = Script(r"""
local expected, head, snapshot, lifetime, channel = unpack(ARGV)
if redis.call('GET', KEYS[1]) ~= expected then return 0 end
redis.call('SET', KEYS[1], head .. '\n' .. snapshot, 'PX', lifetime)
redis.pcall('PUBLISH', channel, head)
return 1
""")
SAVE_CROWD = Script(rf"""
local expected, mark, crowd, lifetime, channel = unpack(ARGV)
local start = redis.call('GETRANGE', KEYS[1], 0, {MAX_HEAD_BYTES})
local head, before = string.match(start, '^([^\n]*%])([^\n]*)\n')
if not head or (tonumber(before) and before ~= expected) then return 0 end
redis.call('SET', KEYS[2], crowd, 'PX', lifetime)
-- Either way the room's lifetime is left alone.
if #before == #mark then
    redis.call('SETRANGE', KEYS[1], #head, mark)
else
    local rest = redis.call('GETRANGE', KEYS[1], #head + #before, -1)
    redis.call('SET', KEYS[1], head .. mark .. rest, 'KEEPTTL')
end
redis.pcall('PUBLISH', channel, head .. mark)
return 1
""")
CHECK_IN_AND_RENEW = Script("""
redis.call('HSET', KEYS[1], unpack(ARGV, 2))
redis.call('EXPIRE', KEYS[1], ARGV[1])
""")
COUNT = Script("""
local value = redis.call('INCRBY', KEYS[1], ARGV[1])
-- A counter outlasts its window when Redis's clock has been set back.
if value == tonumber(ARGV[1]) or redis.call('PTTL', KEYS[1]) > tonumber(ARGV[2]) then
    redis.call('PEXPIRE', KEYS[1], ARGV[2])
end
return value
""")
KEEP_TO_WINDOW = Script("""
if redis.call('PTTL', KEYS[1]) > tonumber(ARGV[1]) then redis.call('PEXPIRE', KEYS[1], ARGV[1]) end
""")
# A script, as every write of a room is.
TRY_A_WRITE = Script("redis.call('SET', KEYS[1], '', 'PX', 10000)")
# A script, so that in a cluster the question goes to the node that holds the key.
UPTIME = Script("""
local info = redis.pcall('INFO', 'server')
return type(info) == 'string' and tonumber(string.match(info, 'uptime_in_seconds:(%d+)') or '')
""")
# The share of its memory that no restore may use.
KEPT_FOR_TABLES = 0.1


class RedisStore(Store):
    def __init__(self, url: str) -> None:
        self._client = PerProcess(lambda: Client(url))
        self._listener = PerProcess(lambda: RedisListener(self._client.get().new_connection, self.head))
        self.items: RedisItems = RedisItems(self._client)

    def head(self, code: str) -> Head | None:
        start = self._client.get().run("GETRANGE", ROOM + code, 0, MAX_HEAD_BYTES)
        return _split(code, start).head if start else None

    def load(self, code: str) -> Stored | None:
        room = self._client.get().run("GET", ROOM + code)
        return None if room is None else _split(code, room)

    def save(self, code: str, stored: Stored, *, replacing: Head | None, lifetime: float) -> bool:
        expected = b"" if replacing is None else _start_of(replacing)
        return self._write(SAVE, code, expected, _checked(stored.head), stored.snapshot, lifetime)

    def save_over(self, code: str, stored: Stored, *, remembered: Stored, lifetime: float) -> bool:
        mark = digits_of(remembered.head.crowd)
        expected = b"%b%b\n%b" % (fields_of(remembered.head), mark, remembered.snapshot)
        return self._write(SAVE_OVER, code, expected, _checked(stored.head) + mark, stored.snapshot, lifetime)

    def _write(
        self, script: Script, code: str, expected: bytes, head: bytes, snapshot: bytes, lifetime: float
    ) -> bool:
        arguments = (expected, head, snapshot, milliseconds(lifetime), CHANNEL + code)
        began = time.monotonic()
        try:
            saved = bool(self._client.get().run_script(script, ROOM + code, *arguments))
        except DamagedRoom:
            return False
        if saved:
            self._listener.get().written(code, began)
        return saved

    def delete(self, code: str) -> None:
        self._client.get().run_many(
            [("DEL", key) for key in (ROOM + code, _crowd_key(code), PRESENCE + code)]
        )

    def codes(self) -> list[str]:
        return self._client.get().names_after(ROOM)

    def everything(self, first: str) -> Iterator[Record]:
        for code in self.codes():
            try:
                stored = self.load(code)
            except DamagedRoom:
                log.warning("room=%s event=not_backed_up cause='it is damaged'", code)
                continue
            if stored and (left := seconds_left(self._client.get().run("PTTL", ROOM + code))):
                head = stored.head
                crowd = self.load_crowd(code) if head.crowd else b""
                yield SavedRoom(code, *head.write, time.time() + left, stored.snapshot, head.crowd, crowd)
        yield from self.items.everything(first)

    def eviction_policy(self) -> str | None:
        policies = (str(each.get("maxmemory_policy")) for each in self._client.get().memory_reports())
        return next((policy for policy in policies if policy.startswith("allkeys")), None)

    def load_crowd(self, code: str) -> bytes:
        try:
            return bytes(self._client.get().run("GET", _crowd_key(code)) or b"")
        except DamagedRoom:
            return b""

    def save_crowd(self, code: str, crowd: bytes, mark: int, *, replacing: int, lifetime: float) -> bool:
        arguments = (digits_of(replacing), digits_of(mark), crowd, milliseconds(lifetime), CHANNEL + code)
        began = time.monotonic()
        if saved := self._client.get().run_script(SAVE_CROWD, (ROOM + code, _crowd_key(code)), *arguments):
            self._listener.get().written(code, began)
        return bool(saved)

    def check_in(self, code: str, players: Sequence[int], now: float) -> dict[int, float]:
        client, key = self._client.get(), PRESENCE + code
        before = {int(player): float(seen) for player, seen in client.run("HGETALL", key).items()}
        if players:
            fields = [part for player in players for part in (player, now)]
            if any(seen // PRESENCE_PERIOD == now // PRESENCE_PERIOD for seen in before.values()):
                client.run("HSET", key, *fields)
            else:
                client.run_script(CHECK_IN_AND_RENEW, key, 2 * PRESENCE_PERIOD, *fields)
        return before

    def count(self, key: str, *, window: float, add: int = 1) -> int:
        client = self._client.get()
        if add:
            return int(client.run_script(COUNT, COUNTER + key, add, milliseconds(window)))
        if value := int(client.run("GET", COUNTER + key) or 0):
            client.run_script(KEEP_TO_WINDOW, COUNTER + key, milliseconds(window))
        return value

    def watch(self, code: str) -> AbstractContextManager[Watch]:
        return self._listener.get().watch(code)

    def ping(self) -> None:
        client = self._client.get()
        client.run_script(TRY_A_WRITE, PROBE)
        for key in client.keys_on_other_primaries(PROBE):
            client.run_script(TRY_A_WRITE, key)

    def time_queued(self) -> float:
        return self._client.get().time_queued

    def spare_bytes(self) -> float | None:
        limited = self._client.get().memory_reports()
        spare = [each["maxmemory"] * (1 - KEPT_FOR_TABLES) - each.get("used_memory", 0) for each in limited]
        # A cluster spreads keys evenly, so its fullest node decides.
        return min(spare) * len(spare) if spare else None

    def uptime(self, code: str) -> float | None:
        try:
            seconds: int | None = self._client.get().run_script(UPTIME, ROOM + code)
        except StoreDown as down:
            # A hosted Redis may refuse the question, and still keep rooms.
            if not isinstance(down.__cause__, ResponseError):
                raise
            return None
        return seconds

    def close(self) -> None:
        if listener := self._listener.take():
            listener.close()
        if client := self._client.take():
            client.close()


def _checked(head: Head) -> bytes:
    if len(fields := fields_of(head)) > MAX_HEAD_BYTES:
        raise ValueError(f"a head may take {MAX_HEAD_BYTES} bytes, not {len(fields)}")
    return fields


def _crowd_key(code: str) -> str:
    return f"{CROWD}{{{ROOM}{code}}}"


def _split(code: str, room: bytes) -> Stored:
    head, newline, snapshot = room.partition(b"\n")
    if not newline:
        raise DamagedRoom(code)
    try:
        return Stored(head_in(head), snapshot)
    except ValueError as error:
        raise DamagedRoom(code) from error


def _start_of(head: Head) -> bytes:
    """How a stored room with this revision and write id begins."""
    return msgspec.json.encode((head.revision, head.write_id)).removesuffix(b"]") + b","

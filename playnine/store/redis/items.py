"""Items in Redis. An item is one string: a line with its revision and write id, then its body."""

import logging
import math
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from playnine.store.backup import SavedItem
from playnine.store.base import DamagedRoom
from playnine.store.items import FOREVER, DamagedItem, Item, Items
from playnine.store.per_process import PerProcess

from .client import Client, Script

log = logging.getLogger("playnine")

ITEM = "playnine:shelf:"
SAVED_AT_ONCE = 100

REPLACE = Script("""
local expected, item = unpack(ARGV)
if redis.call('GETRANGE', KEYS[1], 0, #expected - 1) ~= expected then return 0 end
redis.call('SET', KEYS[1], item, unpack(ARGV, 3))
return 1
""")
# It sets the lifetime to what it is. That is a write, so no replica answers, and yet a full Redis does.
LATEST = Script("""
local left = redis.call('PTTL', KEYS[1])
if left < 0 then redis.call('PERSIST', KEYS[1]) else redis.call('PEXPIRE', KEYS[1], left) end
return redis.call('GET', KEYS[1])
""")


class RedisItems(Items):
    def __init__(self, client: PerProcess[Client]) -> None:
        self._client = client

    def load(self, kind: str, keys: Sequence[str]) -> list[Item | None]:
        found = self._run([("GET", _key(kind, key)) for key in keys])
        return [None if each is None else _split(kind, each) for each in found]

    def latest(self, kind: str, key: str) -> Item | None:
        with _wrong_type_as_damage():
            found = self._client.get().run_script(LATEST, _key(kind, key))
        return None if found is None else _split(kind, found)

    def count(self, kind: str, keys: Sequence[str]) -> int:
        return self._client.get().count_keys([_key(kind, key) for key in keys]) if keys else 0

    def add(self, kind: str, items: Mapping[str, Item], *, lifetime: float) -> int:
        commands = [
            ("SET", _key(kind, key), _first_line(item) + item.body, "NX", *_expiry(lifetime))
            for key, item in items.items()
        ]
        return sum(map(bool, self._run(commands)))

    def replace(self, kind: str, key: str, item: Item, *, replacing: Item, lifetime: float) -> bool:
        arguments = (_first_line(replacing), _first_line(item) + item.body, *_expiry(lifetime))
        with _wrong_type_as_damage():
            return bool(self._client.get().run_script(REPLACE, _key(kind, key), *arguments))

    def renew(self, kind: str, keys: Sequence[str], *, lifetime: float) -> None:
        if lifetime == FOREVER:
            self._run([("PERSIST", _key(kind, key)) for key in keys])
        else:
            self._run([("PEXPIRE", _key(kind, key), milliseconds(lifetime)) for key in keys])

    def lifetimes(self, kind: str, keys: Sequence[str]) -> list[float | None]:
        return [seconds_left(each) for each in self._run([("PTTL", _key(kind, key)) for key in keys])]

    def delete(self, kind: str, keys: Sequence[str]) -> None:
        self._run([("DEL", _key(kind, key)) for key in keys])

    def keys(self, kind: str) -> list[str]:
        return self._client.get().names_after(_key(kind, ""))

    def everything(self, first: str) -> Iterator[SavedItem]:
        start = _key(first, "")
        for keys in self._client.get().keys_starting(start):
            yield from self._saved(keys)
        for keys in self._client.get().keys_starting(ITEM):
            yield from self._saved([key for key in keys if not key.startswith(start)])

    def _saved(self, keys: Sequence[str]) -> Iterator[SavedItem]:
        for start in range(0, len(keys), SAVED_AT_ONCE):
            batch = keys[start : start + SAVED_AT_ONCE]
            replies = self._run([(command, key) for key in batch for command in ("GET", "PTTL")])
            for name, stored, pttl in zip(batch, replies[::2], replies[1::2], strict=True):
                kind, _, key = name.removeprefix(ITEM).partition(":")
                if stored and (left := seconds_left(pttl)):
                    try:
                        item = _split(kind, stored)
                    except DamagedItem:
                        log.warning("event=not_backed_up cause='a stored %s is damaged'", kind)
                    else:
                        yield SavedItem(kind, key, item.revision, time.time() + left, item.body)

    def _run(self, commands: Sequence[tuple[str | bytes | float, ...]]) -> list[Any]:
        with _wrong_type_as_damage():
            return self._client.get().run_many(commands)


def milliseconds(seconds: float) -> int:
    return max(1, math.ceil(seconds * 1000))


def seconds_left(pttl: int) -> float | None:
    return {-2: None, -1: FOREVER}.get(pttl, pttl / 1000)


def _expiry(lifetime: float) -> tuple[str | int, ...]:
    return () if lifetime == FOREVER else ("PX", milliseconds(lifetime))


def _key(kind: str, key: str) -> str:
    return f"{ITEM}{kind}:{key}"


def _first_line(item: Item) -> bytes:
    return f"{item.revision} {item.write_id}\n".encode()


def _split(kind: str, stored: bytes) -> Item:
    try:
        first_line, body = stored.split(b"\n", 1)
        revision, write_id = first_line.decode().split(" ")
        return Item(int(revision), write_id, body)
    except ValueError:
        raise DamagedItem(kind) from None


@contextmanager
def _wrong_type_as_damage() -> Iterator[None]:
    try:
        yield
    except DamagedRoom:
        # Its message is the key, which may be a private link.
        raise DamagedItem("a key holds the wrong type") from None

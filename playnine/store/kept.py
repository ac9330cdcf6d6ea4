"""The things of one kind among a store's items, as values."""

import random
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from playnine.common.refusals import Refusal, Refused

from .base import Store
from .formats.stored_kind import StoredKind
from .items import DamagedItem, Item, NewerItem

T = TypeVar("T")

WRITE_ATTEMPTS = 40
READ_AT_ONCE = 50


class Kept(Generic[T]):
    """Reading raises what the kind says of a damaged or newer item, so neither is ever overwritten.

    A write that raises StoreDown may have landed, so make each one safe to repeat.
    """

    def __init__(self, store: Store, kind: StoredKind[T]) -> None:
        self._items, self._kind, self._name = store.items, kind, kind.name

    def get(self, key: str) -> T | None:
        return self.get_many([key])[0]

    def get_many(self, keys: Sequence[str]) -> list[T | None]:
        return [self._kind.decode(item.body) if item else None for item in self._items.load(self._name, keys)]

    def readable(self, keys: Sequence[str]) -> Iterator[tuple[str, T]]:
        """Each with its key, passing over what is missing, damaged or newer."""
        for start in range(0, len(keys), READ_AT_ONCE):
            batch = keys[start : start + READ_AT_ONCE]
            try:
                values = self.get_many(batch)
            except (DamagedItem, NewerItem):
                values = [self._get_if_readable(key) for key in batch]
            yield from ((key, value) for key, value in zip(batch, values, strict=True) if value is not None)

    def latest(self, key: str) -> T | None:
        """For a decision that no write will check. `get` may be answered by a replica that is behind."""
        item = self._items.latest(self._name, key)
        return self._kind.decode(item.body) if item else None

    def what_is_left(self, keys: Sequence[str]) -> list[T | None]:
        """None for each that is surely missing, or damaged."""
        found: list[T | None] = [None] * len(keys)
        with suppress(DamagedItem):
            found = self.get_many(keys)
        for index, key in enumerate(keys):
            if found[index] is None:
                with suppress(DamagedItem):
                    found[index] = self.latest(key)
        return found

    def count_missing(self, keys: Sequence[str]) -> int:
        return len(keys) - self._items.count(self._name, keys)

    def add(self, key: str, value: T, *, lifetime: float) -> T:
        """Keep the value unless the key already holds one. Either way, return what it holds."""
        for _ in range(WRITE_ATTEMPTS):
            if self.add_many({key: value}, lifetime=lifetime):
                return value
            if (held := self.latest(key)) is not None:
                return held
        raise Refused(Refusal.TOO_BUSY)

    def add_many(self, values: Mapping[str, T], *, lifetime: float) -> int:
        """Keep those whose keys are free, and return how many."""
        items = {key: self._item(value, 1) for key, value in values.items()}
        return self._items.add(self._name, items, lifetime=lifetime)

    def change(
        self, key: str, change: Callable[[T], T], *, lifetime: float | Callable[[T], float]
    ) -> T | None:
        """Compare and set. None if the key holds nothing.

        `change` may run several times, each on the newest value. It returns that same value to write nothing.
        """
        for attempt in range(WRITE_ATTEMPTS):
            if (old := self._items.latest(self._name, key)) is None:
                return None
            before = self._kind.decode(old.body)
            if (after := change(before)) is before:
                return before
            seconds = lifetime(after) if callable(lifetime) else lifetime
            new = self._item(after, old.revision + 1)
            if self._items.replace(self._name, key, new, replacing=old, lifetime=seconds):
                return after
            time.sleep(random.random() * 0.002 * attempt)
        raise Refused(Refusal.TOO_BUSY)

    def put(self, key: str, change: Callable[[T], T], empty: T, *, lifetime: float) -> T:
        """`change`, starting from `empty` if the key holds nothing."""
        while (kept := self.change(key, change, lifetime=lifetime)) is None:
            if self.add_many({key: (first := change(empty))}, lifetime=lifetime):
                return first
        return kept

    def renew(self, keys: Sequence[str], *, lifetime: float) -> None:
        self._items.renew(self._name, keys, lifetime=lifetime)

    def lifetimes(self, keys: Sequence[str]) -> list[float | None]:
        return self._items.lifetimes(self._name, keys)

    def delete(self, keys: Sequence[str]) -> None:
        self._items.delete(self._name, keys)

    def every_key(self) -> list[str]:
        return self._items.keys(self._name)

    def _get_if_readable(self, key: str) -> T | None:
        with suppress(DamagedItem, NewerItem):
            return self.get(key)
        return None

    def _item(self, value: T, revision: int) -> Item:
        return Item(revision, secrets.token_hex(4), self._kind.encode(value))

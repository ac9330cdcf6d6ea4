"""Where a store keeps what is not a room: bytes under a kind and a key. `kept` gives them meaning."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# As a lifetime. Redis's `volatile-*` policies evict only what has another.
FOREVER = math.inf


class DamagedItem(Exception):
    """What is stored under this key cannot be read. It is never overwritten."""


class NewerItem(Exception):
    """A later release wrote this. It is never overwritten."""


class Item(NamedTuple):
    revision: int
    # Random for each write, as in a room's head.
    write_id: str
    body: bytes


class Items(ABC):
    """Every method raises StoreDown if the store cannot be reached.

    A call with several keys is not one transaction, since a Redis Cluster keeps them on different nodes.
    """

    @abstractmethod
    def load(self, kind: str, keys: Sequence[str]) -> list[Item | None]:
        """None for each key that holds nothing, or whose item has expired."""

    @abstractmethod
    def latest(self, kind: str, key: str) -> Item | None:
        """What a write would find. `load` may be answered by a replica that is behind."""

    @abstractmethod
    def count(self, kind: str, keys: Sequence[str]) -> int:
        """How many of these different keys hold something, without reading it."""

    @abstractmethod
    def add(self, kind: str, items: Mapping[str, Item], *, lifetime: float) -> int:
        """Write those whose keys are free, to expire `lifetime` seconds from now, and return how many."""

    @abstractmethod
    def replace(self, kind: str, key: str, item: Item, *, replacing: Item, lifetime: float) -> bool:
        """Write only if the key still has the revision and write id of `replacing`."""

    @abstractmethod
    def renew(self, kind: str, keys: Sequence[str], *, lifetime: float) -> None:
        """Make those that exist expire `lifetime` seconds from now, whether that is sooner or later."""

    @abstractmethod
    def lifetimes(self, kind: str, keys: Sequence[str]) -> list[float | None]:
        """The seconds that each has left, or None for a key that holds nothing."""

    @abstractmethod
    def delete(self, kind: str, keys: Sequence[str]) -> None:
        """A key that holds nothing is passed over."""

    @abstractmethod
    def keys(self, kind: str) -> list[str]:
        """In order. On Redis this looks through every key, so it is for commands and never for a request."""

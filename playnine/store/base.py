"""What the service needs of a store. A store moves bytes; `formats` gives them meaning."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from playnine.store.backup import Record

from .items import Items


class StoreDown(Exception):
    """The store did not answer, or refused as a subclass says.

    A write that raises this may or may not have landed.
    """

    # The cause, for anybody who asks whether the server is ready.
    summary = "the store is not answering"


class DiskFull(StoreDown):
    """The store has no room on its disk."""

    summary = "the store's disk is full"


class OutOfMemory(StoreDown):
    """Redis has used all the memory that it may."""

    summary = "the store is out of memory"


class ReadOnlyStore(StoreDown):
    """The store answers but takes no writes, as a replica or a read-only disk does."""

    summary = "the store is read-only"


class QuotaSpent(StoreDown):
    """A hosted Redis has had all the requests that its plan allows."""

    summary = "the store's quota is spent"


class DamagedStore(StoreDown):
    """SQLite cannot make sense of its file. The message says how to restore a backup."""

    summary = "the store's file is damaged"


class NewerStore(StoreDown):
    """A newer release has changed how the store is laid out, so this one leaves it alone."""

    summary = "the store belongs to a newer version of Play Nine"


class NewerRoom(Exception):
    """A later release wrote this room. It is never overwritten."""


class DamagedRoom(Exception):
    """What is stored under this code is not a room that can be read. It is never overwritten."""


LARGEST_CROWD_MARK = 2**48 - 1


class Head(NamedTuple):
    """The small value that an unchanged poll reads."""

    revision: int
    # Random for each write. It tells a writer whose reply was lost that the write landed, and
    # keeps equal revisions apart after a code is reused or a store is restored from a backup.
    write_id: str
    # When something next happens by itself, in seconds since the epoch.
    due_at: float | None
    # What the room is doing, as one word, so that polls can be paced without the snapshot.
    phase: str
    # The mark of the room's crowd, or 0 if it has none. Only `save_crowd` changes it.
    crowd: int = 0

    @property
    def write(self) -> tuple[int, str, float | None, str]:
        """What came with the snapshot."""
        return self.revision, self.write_id, self.due_at, self.phase


class Stored(NamedTuple):
    head: Head
    snapshot: bytes


class Watch(Protocol):
    def head(self) -> Head | None:
        """As `Store.head`, but shared with the process's other waiters: it may be a moment behind."""

    def wait(self, timeout: float, *, for_crowd: bool = True) -> bool:
        """Block until the room is written, or has been since the watch began or last woke (True).

        A wake-up may be missed or spurious, so callers read the head afterwards. Without `for_crowd`,
        a change to the crowd alone need not end the wait.
        """

    def wake(self) -> None:
        """End the wait early, from another thread."""


class Store(ABC):
    """Every method raises StoreDown within a few seconds if the store cannot be reached."""

    # For everything that is not a room.
    items: Items

    @abstractmethod
    def head(self, code: str) -> Head | None:
        """The room's head, or None if there is no such room or it has expired."""

    @abstractmethod
    def load(self, code: str) -> Stored | None:
        """The head and the snapshot, read together."""

    @abstractmethod
    def save(self, code: str, stored: Stored, *, replacing: Head | None, lifetime: float) -> bool:
        """Write only if the room still has the revision and write id of `replacing`.

        None means that there must be no room under this code. The room expires `lifetime`
        seconds from now. Returns False if somebody else wrote first.
        """

    def save_over(self, code: str, stored: Stored, *, remembered: Stored, lifetime: float) -> bool:
        """As `save`, for a writer that has not just read: only if all that is stored is as it remembers."""
        is_unchanged = self.load(code) == remembered
        return is_unchanged and self.save(code, stored, replacing=remembered.head, lifetime=lifetime)

    @abstractmethod
    def delete(self, code: str) -> None:
        """The room, and all that is kept beside it."""

    @abstractmethod
    def codes(self) -> list[str]:
        """Of every room, in order. It is for commands, and never for a request."""

    @abstractmethod
    def everything(self, first: str) -> Iterator[Record]:
        """For a backup: as it all was at one moment, or else the rooms, the kind `first`, and the rest."""

    @abstractmethod
    def load_crowd(self, code: str) -> bytes:
        """What `save_crowd` last wrote, or nothing."""

    @abstractmethod
    def save_crowd(self, code: str, crowd: bytes, mark: int, *, replacing: int, lifetime: float) -> bool:
        """Write only if the room's head still has the crowd mark `replacing`, and wake its waiters.

        The snapshot, the rest of the head and the room's lifetime stay as they are.
        """

    @abstractmethod
    def check_in(self, code: str, players: Sequence[int], now: float) -> dict[int, float]:
        """Note that these players (perhaps none) are here, without touching the revision.

        Returns when each player of the room was last here before this call. Entries may be
        forgotten after an hour.
        """

    @abstractmethod
    def count(self, key: str, *, window: float, add: int = 1) -> int:
        """Add to a counter that lasts `window` seconds from its first use, and return its value.

        With `add=0` it only reads.
        """

    @abstractmethod
    def watch(self, code: str) -> AbstractContextManager[Watch]:
        """Listen for writes to a room by any process. Enter it before reading the head."""

    @abstractmethod
    def ping(self) -> None:
        """Return if a write would land, which is found out by making one."""

    def eviction_policy(self) -> str | None:
        """The name of the policy, if it has one that would drop what has no lifetime."""
        return None

    def keep_daily_backup(self) -> None:
        """If it has a disk to keep one on, and has not done so today."""
        return

    def time_queued(self) -> float:
        """Seconds for which the last call to be answered had waited behind this process's others."""
        return 0

    def spare_bytes(self) -> float | None:
        """How much more could be kept while leaving room for tables, if it will tell its limit."""
        return None

    def uptime(self, code: str) -> float | None:
        """Seconds since the server that keeps this room started, if there is one and it will say."""
        return None

    @abstractmethod
    def close(self) -> None:
        """Release connections and stop listening."""

"""One process's connection to the SQLite file."""

import errno
import logging
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from playnine.store.base import DamagedStore, DiskFull, NewerStore, ReadOnlyStore, StoreDown
from playnine.store.sqlite import backups, rescue, schema

log = logging.getLogger("playnine")

BUSY_SECONDS = 3.0
# Every write makes sure that the file is still the right one. Reads do so this often, in seconds.
CHECK_FILE_EVERY = 0.2
# With fewer bytes free than this, a full disk is taken to be why a file would not open or grow.
NEARLY_FULL = 256 * 1024


class Database:
    def __init__(self, path: Path, clock: Callable[[], float]) -> None:
        self._path, self._clock = path, clock
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._identity: rescue.Identity = ()
        self._check_at = 0.0
        # What a deleted file held, until a new one has it.
        self._rescued: rescue.Rows = {}

    def read(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        return self._run(lambda file: file.execute(statement, values), writes=False)[0]

    def write(self, statement: str, *values: object) -> int:
        """Commit one statement, and return how many rows it changed."""
        return self._run(lambda file: file.execute(statement, values), writes=True)[1]

    def write_lasting(self, statement: str, *rows: Sequence[object]) -> int:
        """Once for each row, in one transaction that a power cut cannot undo, nor any before it.

        That waits for the disk, which an ordinary move should not.
        """

        def synced(file: sqlite3.Connection) -> sqlite3.Cursor:
            file.execute("PRAGMA synchronous = FULL")
            try:
                with file:
                    file.execute("BEGIN IMMEDIATE")
                    return file.executemany(statement, rows)
            finally:
                file.execute("PRAGMA synchronous = NORMAL")

        return self._run(synced, writes=True)[1]

    def write_returning(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        return self._run(lambda file: file.execute(statement, values), writes=True)[0]

    def empty_the_journal(self) -> None:
        """So that the file alone is whole. Only the last process to close it would do this by itself."""
        give_up_at = time.monotonic() + BUSY_SECONDS
        with suppress(sqlite3.Error):
            while time.monotonic() < give_up_at:
                with self._lock:
                    file = self._connection
                    if not (file and file.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]):
                        return
                time.sleep(0.02)

    def explained(self, error: Exception) -> StoreDown:
        if _code_of(error) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return DamagedStore(f"{self._path} is damaged. {backups.cure_for_damage(self._path)}")
        return self._kind_of(error)(f"{self._path}: {error}")

    def close(self) -> None:
        with self._lock:
            self._disconnect()

    def _run(
        self, statement: Callable[[sqlite3.Connection], sqlite3.Cursor], *, writes: bool
    ) -> tuple[list[tuple[Any, ...]], int]:
        # SQLite's own busy timeout sleeps in C, which under gevent would stall every other request.
        give_up_at = time.monotonic() + BUSY_SECONDS
        pause = 0.001
        while True:
            try:
                with self._lock:
                    cursor = statement(self._connected(check=writes))
                    result = cursor.fetchall(), cursor.rowcount
                    if writes and self._has_lost_its_file():
                        self._check_at = 0
                        raise StoreDown(f"{self._path}: the file was deleted during a write")
                    return result
            except NewerStore as newer:
                self.close()
                raise NewerStore(f"{self._path}: {newer}") from None
            except (sqlite3.Error, OSError) as error:
                is_busy = _code_of(error) & 0xFF == sqlite3.SQLITE_BUSY
                if not is_busy or time.monotonic() >= give_up_at:
                    trouble = self.explained(error)
                    # A full disk can still be read, but perhaps not opened again.
                    if not is_busy and not isinstance(trouble, DiskFull):
                        self.close()
                    raise trouble from error
            time.sleep(pause)
            pause = min(2 * pause, 0.02)

    def _connected(self, *, check: bool) -> sqlite3.Connection:
        if self._connection and (check or time.monotonic() >= self._check_at):
            self._check_at = time.monotonic() + CHECK_FILE_EVERY
            if self._has_lost_its_file():
                log.warning("event=data_file_gone path=%r remedy='writing its rooms anew'", str(self._path))
                self._rescued = rescue.read_rows(self._connection)
                self._disconnect()
            else:
                schema.version_of(self._connection)
        self._connection = self._connection or self._connect()
        return self._connection

    def _has_lost_its_file(self) -> bool:
        return rescue.identity_of(self._path) != self._identity

    def _connect(self) -> sqlite3.Connection:
        # Private, because snapshots hold the order of the deck.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._rescued:
            rescue.clear_leftovers(self._path)
        connection = sqlite3.connect(self._path, timeout=0, isolation_level=None, check_same_thread=False)
        # One room's damaged text must not fail a query that also reads other rooms.
        connection.text_factory = lambda text: text.decode(errors="replace")
        try:
            schema.prepare(
                connection, lambda old: backups.keep_before_migration(self._path, old, self._clock())
            )
            if self._rescued:
                rescue.add_rows(connection, self._rescued)
            # The journal is made by the first read.
            schema.version_of(connection)
            self._identity, self._rescued = rescue.identity_of(self._path), {}
        except BaseException:
            connection.close()
            raise
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _kind_of(self, error: Exception) -> type[StoreDown]:
        code, number = _code_of(error), getattr(error, "errno", None)
        if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
            return DiskFull
        if code & 0xFF in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
            with suppress(OSError):
                if shutil.disk_usage(self._path.parent).free < NEARLY_FULL:
                    return DiskFull
        refuses_writes = code & 0xFF == sqlite3.SQLITE_READONLY or code == sqlite3.SQLITE_IOERR_WRITE
        return ReadOnlyStore if refuses_writes or number in (errno.EROFS, errno.EACCES) else StoreDown


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0)

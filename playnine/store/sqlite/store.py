"""Rooms in a SQLite file, which any number of processes on one machine may share."""

import json
import logging
import math
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import msgspec

from playnine.store.backup import Record
from playnine.store.base import DamagedRoom, Head, Store, Stored, Watch
from playnine.store.per_process import PerProcess
from playnine.store.sqlite import backups
from playnine.store.sqlite.database import Database
from playnine.store.sqlite.listener import CROWD_MARK, SqliteListener

from .items import SqliteItems

log = logging.getLogger("playnine")

PRESENCE_LIFETIME = 3600.0
SWEEP_EVERY = 60.0
# Seconds by which a counter may seem to outlast its window before the clock is taken to have been set back.
CLOCK_SLACK = 5.0

HEAD = f"SELECT revision, write_id, due_at, tempo, {CROWD_MARK} FROM rooms WHERE code = ? AND expires_at > ?"
LOAD = f"""
    SELECT revision, write_id, due_at, tempo, {CROWD_MARK}, CAST(snapshot AS BLOB) FROM rooms
    WHERE code = ? AND expires_at > ?
"""
CREATE = """
    INSERT INTO rooms (revision, write_id, due_at, tempo, snapshot, expires_at, code)
    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
    ON CONFLICT (code) DO UPDATE
    SET (revision, write_id, due_at, tempo, snapshot, expires_at) = (?1, ?2, ?3, ?4, ?5, ?6)
    WHERE expires_at <= ?8
"""
REPLACE = """
    UPDATE rooms SET (revision, write_id, due_at, tempo, snapshot, expires_at) = (?, ?, ?, ?, ?, ?)
    WHERE code = ? AND expires_at > ? AND revision = ? AND write_id = ?
"""
CODES = "SELECT code FROM rooms WHERE expires_at > ? ORDER BY code"
LOAD_CROWD = "SELECT CAST(body AS BLOB) FROM crowds WHERE code = ?"
SAVE_CROWD = f"""
    INSERT OR REPLACE INTO crowds SELECT code, ?, ?, ? FROM rooms
    WHERE code = ? AND expires_at > ? AND {CROWD_MARK} = ?
"""
LAST_SEEN = "SELECT player, seen_at FROM presence WHERE code = ? AND expires_at > ?"
CHECK_IN = "INSERT OR REPLACE INTO presence SELECT ?, value, ?, ? FROM json_each(?)"
COUNTED = "SELECT value FROM counters WHERE key = ? AND expires_at > ? AND expires_at <= ?"
COUNT = """
    INSERT INTO counters VALUES (?, ?, ?)
    ON CONFLICT (key) DO UPDATE SET
        value = excluded.value + iif(expires_at > ?4 AND expires_at <= ?5, value, 0),
        expires_at = iif(expires_at > ?4 AND expires_at <= ?5, expires_at, excluded.expires_at)
    RETURNING value
"""
# As large as a big room, and different each time, so that the disk really has to take it.
PROBE = "INSERT OR REPLACE INTO probe VALUES (1, randomblob(32 * 1024))"


class SqliteStore(Store):
    def __init__(self, path: Path | str, clock: Callable[[], float] = time.time) -> None:
        self._path, self._clock = Path(path), clock
        self._database = PerProcess(lambda: Database(self._path, clock))
        self._listener = PerProcess(lambda: SqliteListener(self._database.get(), self.head))
        self.items = SqliteItems(self._database, clock)
        self._swept_at = -math.inf

    def head(self, code: str) -> Head | None:
        rows = self._database.get().read(HEAD, code, self._clock())
        return _to_head(code, rows[0]) if rows else None

    def load(self, code: str) -> Stored | None:
        rows = self._database.get().read(LOAD, code, self._clock())
        return Stored(_to_head(code, rows[0][:-1]), rows[0][-1] or b"") if rows else None

    def save(self, code: str, stored: Stored, *, replacing: Head | None, lifetime: float) -> bool:
        database, now = self._database.get(), self._clock()
        self._sweep(now)
        values = (*stored.head.write, stored.snapshot, now + lifetime, code, now)
        if replacing is None:
            if saved := database.write(CREATE, *values):
                database.write("DELETE FROM crowds WHERE code = ?", code)
        elif stored.head.phase == "finished" and replacing.phase != "finished":
            saved = database.write_lasting(REPLACE, (*values, replacing.revision, replacing.write_id))
        else:
            saved = database.write(REPLACE, *values, replacing.revision, replacing.write_id)
        if saved:
            self._listener.get().written(code, write_id=stored.head.write_id)
        return bool(saved)

    def delete(self, code: str) -> None:
        for table in ("rooms", "crowds", "presence"):
            self._database.get().write(f"DELETE FROM {table} WHERE code = ?", code)

    def codes(self) -> list[str]:
        return [code for (code,) in self._database.get().read(CODES, self._clock())]

    def everything(self, first: str) -> Iterator[Record]:
        self._open()
        try:
            yield from backups.records_in(self._path, self._clock())
        except sqlite3.Error as error:
            raise self._database.get().explained(error) from error

    def keep_daily_backup(self) -> None:
        self._open()
        try:
            backups.keep_daily(self._path, self._clock())
        except (sqlite3.Error, OSError) as error:
            log.warning("event=backup_failed cause=%r", str(self._database.get().explained(error)))

    def load_crowd(self, code: str) -> bytes:
        rows = self._database.get().read(LOAD_CROWD, code)
        return bytes(rows[0][0]) if rows else b""

    def save_crowd(self, code: str, crowd: bytes, mark: int, *, replacing: int, lifetime: float) -> bool:
        now = self._clock()
        if saved := self._database.get().write(SAVE_CROWD, mark, now + lifetime, crowd, code, now, replacing):
            self._listener.get().written(code, crowd=mark)
        return bool(saved)

    def check_in(self, code: str, players: Sequence[int], now: float) -> dict[int, float]:
        database, store_now = self._database.get(), self._clock()
        before = dict(database.read(LAST_SEEN, code, store_now))
        if players:
            database.write(CHECK_IN, code, now, store_now + PRESENCE_LIFETIME, json.dumps(list(players)))
        return before

    def count(self, key: str, *, window: float, add: int = 1) -> int:
        database, now = self._database.get(), self._clock()
        latest_end = now + window + CLOCK_SLACK
        if add:
            self._sweep(now)
            rows = database.write_returning(COUNT, key, add, now + window, now, latest_end)
        else:
            rows = database.read(COUNTED, key, now, latest_end)
        return int(rows[0][0]) if rows else 0

    def watch(self, code: str) -> AbstractContextManager[Watch]:
        return self._listener.get().watch(code)

    def ping(self) -> None:
        self._database.get().write(PROBE)

    def close(self) -> None:
        if listener := self._listener.take():
            listener.close()
        if database := self._database.take():
            database.empty_the_journal()
            database.close()

    def _open(self) -> None:
        """Which makes the file, or refuses a newer one."""
        self._database.get().read("SELECT 1")

    def _sweep(self, now: float) -> None:
        """Writers clear what has expired now and then, so no background worker is needed."""
        if abs(now - self._swept_at) >= SWEEP_EVERY:
            self._swept_at = now
            for table in ("rooms", "presence", "counters", "shelf", "crowds"):
                self._database.get().write(f"DELETE FROM {table} WHERE expires_at <= ?", now)


def _to_head(code: str, row: tuple[object, ...]) -> Head:
    try:
        return msgspec.convert(row, Head)
    except msgspec.ValidationError as error:
        raise DamagedRoom(code) from error

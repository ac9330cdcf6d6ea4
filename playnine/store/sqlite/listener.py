"""Wakes this process's waiters when a room in the SQLite file is written."""

import json
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from playnine.store.base import StoreDown, Watch
from playnine.store.sqlite.database import Database
from playnine.store.wakeups import HeadReader, Wakeups

LOOK_EVERY = 0.04
LINGER = 2.0
# For a query on `rooms`.
CROWD_MARK = "ifnull((SELECT mark FROM crowds WHERE crowds.code = rooms.code), 0)"

# A room's write id and its crowd's mark.
State = tuple[object, object]


class SqliteListener:
    """SQLite cannot tell one process of another's write, so one thread looks on behalf of all waiters."""

    def __init__(self, database: Database, read_head: HeadReader) -> None:
        self._database = database
        self._wakeups = Wakeups(read_head, LINGER)
        self._lock = threading.Lock()
        self._states: dict[str, State | None] = {}
        self._looking = False
        self._closed = False

    @contextmanager
    def watch(self, code: str) -> Iterator[Watch]:
        with self._wakeups.waiting_for(code) as waiter:
            with self._lock:
                if code not in self._states:
                    self._states[code] = self._read([code]).get(code)
                if not self._looking:
                    self._looking = True
                    threading.Thread(target=self._keep_looking, name="sqlite-listener", daemon=True).start()
            yield waiter

    def written(self, code: str, *, write_id: str | None = None, crowd: int | None = None) -> None:
        """This process's own writes need not wait for the next look."""
        with self._lock:
            before = self._states.get(code) or (None, 0)
            after = (write_id or before[0], crowd or before[1])
            if code in self._states and after != before:
                self._states[code] = after
                self._wakeups.wake(code)

    def close(self) -> None:
        with self._lock:
            self._closed = True

    def _keep_looking(self) -> None:
        while True:
            time.sleep(LOOK_EVERY)
            with self._lock:
                rooms = self._wakeups.rooms()
                if self._closed or not rooms:
                    self._states.clear()
                    self._looking = False
                    return
                before, found = self._states, self._read(rooms)
                self._states = {code: found.get(code) for code in rooms}
            for code in rooms:
                if before.get(code) != found.get(code):
                    self._wakeups.wake(code)

    def _read(self, rooms: Iterable[str]) -> dict[str, State]:
        query = (
            f"SELECT code, write_id, {CROWD_MARK} FROM rooms WHERE code IN (SELECT value FROM json_each(?))"
        )
        try:
            rows = self._database.read(query, json.dumps(list(rooms)))
        except StoreDown:
            # Every room then looks changed, so its waiters find out for themselves.
            return {}
        return {code: (write_id, crowd) for code, write_id, crowd in rows}

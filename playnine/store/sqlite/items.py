"""Items in SQLite: one table for every kind."""

import json
from collections.abc import Callable, Mapping, Sequence

import msgspec

from playnine.store.items import DamagedItem, Item, Items
from playnine.store.per_process import PerProcess

from .database import Database

_THOSE = "kind = ? AND key IN (SELECT value FROM json_each(?)) AND expires_at > ?"
LOAD = f"SELECT key, revision, write_id, CAST(body AS BLOB) FROM shelf WHERE {_THOSE}"
EXPIRIES = f"SELECT key, expires_at FROM shelf WHERE {_THOSE}"
COUNT = f"SELECT count(*) FROM shelf WHERE {_THOSE}"
RENEW = f"UPDATE shelf SET expires_at = ? WHERE {_THOSE}"
DELETE = f"DELETE FROM shelf WHERE {_THOSE}"
KEYS = "SELECT key FROM shelf WHERE kind = ? AND expires_at > ? ORDER BY key"
ADD = """
    INSERT INTO shelf (revision, write_id, body, expires_at, kind, key) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
    ON CONFLICT (kind, key) DO UPDATE SET (revision, write_id, body, expires_at) = (?1, ?2, ?3, ?4)
    WHERE expires_at <= ?7
"""
REPLACE = """
    UPDATE shelf SET (revision, write_id, body, expires_at) = (?, ?, ?, ?)
    WHERE kind = ? AND key = ? AND expires_at > ? AND revision = ? AND write_id = ?
"""


class SqliteItems(Items):
    def __init__(self, database: PerProcess[Database], clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock

    def load(self, kind: str, keys: Sequence[str]) -> list[Item | None]:
        return self._read(kind, keys)

    def latest(self, kind: str, key: str) -> Item | None:
        return self._read(kind, [key])[0]

    def _read(self, kind: str, keys: Sequence[str]) -> list[Item | None]:
        rows = self._database.get().read(LOAD, *self._those(kind, keys))
        try:
            found = {key: msgspec.convert(rest, Item) for key, *rest in rows}
        except msgspec.ValidationError:
            raise DamagedItem(kind) from None
        return [found.get(key) for key in keys]

    def count(self, kind: str, keys: Sequence[str]) -> int:
        return int(self._database.get().read(COUNT, *self._those(kind, keys))[0][0])

    def add(self, kind: str, items: Mapping[str, Item], *, lifetime: float) -> int:
        now = self._clock()
        rows = [(*item, now + lifetime, kind, key, now) for key, item in items.items()]
        return self._database.get().write_lasting(ADD, *rows) if rows else 0

    def replace(self, kind: str, key: str, item: Item, *, replacing: Item, lifetime: float) -> bool:
        now = self._clock()
        values = (*item, now + lifetime, kind, key, now, replacing.revision, replacing.write_id)
        return bool(self._database.get().write_lasting(REPLACE, values))

    def renew(self, kind: str, keys: Sequence[str], *, lifetime: float) -> None:
        self._database.get().write(RENEW, self._clock() + lifetime, *self._those(kind, keys))

    def lifetimes(self, kind: str, keys: Sequence[str]) -> list[float | None]:
        now, found = self._clock(), dict(self._database.get().read(EXPIRIES, *self._those(kind, keys)))
        return [found[key] - now if key in found else None for key in keys]

    def delete(self, kind: str, keys: Sequence[str]) -> None:
        self._database.get().write(DELETE, *self._those(kind, keys))

    def keys(self, kind: str) -> list[str]:
        return [key for (key,) in self._database.get().read(KEYS, kind, self._clock())]

    def _those(self, kind: str, keys: Sequence[str]) -> tuple[str, str, float]:
        return kind, json.dumps(list(keys)), self._clock()

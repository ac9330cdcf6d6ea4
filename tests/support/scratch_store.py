"""The real SQLite store, less the waits for the disk that a test's file does not need."""

import sqlite3
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from playnine.store.sqlite import SqliteStore, schema

_connect, _paths = sqlite3.connect, set()


class ScratchStore(SqliteStore):
    def __init__(self, path, clock):
        _paths.add(path)
        if path.parent.is_dir() and not path.exists():
            path.write_bytes(_empty_file(schema.MIGRATIONS))
        super().__init__(path, clock=clock)

    def keep_daily_backup(self):
        """Otherwise every test's first page would write one."""


class _NeverSynced(sqlite3.Connection):
    def execute(self, statement, *values):
        is_setting = statement.startswith("PRAGMA synchronous =")
        return super().execute("PRAGMA synchronous = OFF" if is_setting else statement, *values)


def connect(path, *arguments, **options):
    """Stands in for `sqlite3.connect`, which it leaves as it is for any other file."""
    if path in _paths:
        options["factory"] = _NeverSynced
    return _connect(path, *arguments, **options)


@cache
def _empty_file(migrations):
    with TemporaryDirectory() as folder:
        store = SqliteStore(path := Path(folder, "empty"))
        store.codes()
        store.close()
        return path.read_bytes()

"""The tables, as a chain of small migrations. A file's `user_version` is how many it has had.

To change them, append a step. `backups.records_in` must go on reading the tables as they were.
"""

import sqlite3
from collections.abc import Callable

from playnine.store.base import NewerStore

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    # The first release made these tables and left the version at 0.
    (
        # The snapshot is the last column, so that reading a head never touches its pages.
        """CREATE TABLE IF NOT EXISTS rooms (
            code TEXT PRIMARY KEY,
            revision INTEGER NOT NULL,
            write_id TEXT NOT NULL,
            due_at REAL,
            tempo TEXT NOT NULL,
            expires_at REAL NOT NULL,
            snapshot BLOB NOT NULL
        )""",
        """CREATE TABLE IF NOT EXISTS presence (
            code TEXT NOT NULL,
            player INTEGER NOT NULL,
            seen_at REAL NOT NULL,
            expires_at REAL NOT NULL,
            PRIMARY KEY (code, player)
        ) WITHOUT ROWID""",
        """CREATE TABLE IF NOT EXISTS counters (
            key TEXT PRIMARY KEY,
            value INTEGER NOT NULL,
            expires_at REAL NOT NULL
        ) WITHOUT ROWID""",
    ),
    # One row, which a readiness check writes.
    ("CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL)",),
    # Everything that is not a room. The index spares a sweep from reading years of games.
    (
        """CREATE TABLE shelf (
            kind TEXT NOT NULL,
            key TEXT NOT NULL,
            revision INTEGER NOT NULL,
            write_id TEXT NOT NULL,
            expires_at REAL NOT NULL,
            body BLOB NOT NULL,
            PRIMARY KEY (kind, key)
        )""",
        "CREATE INDEX shelf_by_expiry ON shelf (expires_at)",
    ),
    # Reactions, nudges and predictions, which change without their room being written.
    (
        """CREATE TABLE crowds (
            code TEXT PRIMARY KEY,
            mark INTEGER NOT NULL,
            expires_at REAL NOT NULL,
            body BLOB NOT NULL
        )""",
    ),
)


def version_of(connection: sqlite3.Connection) -> int:
    """Raises NewerStore for a file that has had migrations which this release does not know."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerStore(
            f"a newer version of Play Nine wrote this file (its schema is {version}, and this version "
            f"knows up to {len(MIGRATIONS)}), so upgrade, or use another folder"
        )
    if version < 0:
        raise sqlite3.DatabaseError(f"its schema is {version}, which no version of Play Nine writes")
    return version


def prepare(connection: sqlite3.Connection, back_up: Callable[[int], None]) -> None:
    """Bring the file up to date, wholly or not at all. `back_up` is first given its version."""
    # Asked first, since even choosing the journal changes a file.
    version = version_of(connection)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    # Otherwise macOS lets the drive keep a synced write in its cache.
    connection.execute("PRAGMA fullfsync = ON")
    if version == len(MIGRATIONS):
        return
    back_up(version)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again, since another process may have got there first.
        for step in MIGRATIONS[version_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

"""The backups that a server keeps by itself, in a folder beside the SQLite file."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

import msgspec

from playnine.store import backup
from playnine.store.backup import Record, SavedItem, SavedRoom

log = logging.getLogger("playnine")

DAYS_KEPT = 7
MONTHS_KEPT = 6
# Seconds after which a partial file is taken to be that of a server which was killed.
ABANDONED_AFTER = 24 * 3600

_ROOM = """
    code, revision, write_id, due_at, tempo AS phase, rooms.expires_at, CAST(snapshot AS BLOB) AS snapshot
"""
_ROOMS = f"SELECT {_ROOM} FROM rooms WHERE expires_at > ?"
_ROOMS_WITH_CROWDS = f"""
    SELECT {_ROOM}, ifnull(mark, 0) AS crowd_mark, CAST(ifnull(body, '') AS BLOB) AS crowd
    FROM rooms LEFT JOIN crowds USING (code) WHERE rooms.expires_at > ?
"""
# The plus keeps SQLite off the index, so that it reads the file in order.
_ITEMS = "SELECT kind, key, revision, expires_at, CAST(body AS BLOB) AS body FROM shelf WHERE +expires_at > ?"


def records_in(path: Path, now: float) -> Iterator[Record]:
    """As they all were at one moment. It precedes a migration, so it must read every released schema."""
    with closing(
        sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True, isolation_level=None)
    ) as file:
        file.text_factory = lambda text: text.decode(errors="replace")
        file.execute("BEGIN")
        tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
        file.row_factory = sqlite3.Row
        rooms = _ROOMS_WITH_CROWDS if "crowds" in tables else _ROOMS
        queries: tuple[tuple[str, str, type[Record]], ...] = (
            ("rooms", rooms, SavedRoom),
            ("shelf", _ITEMS, SavedItem),
        )
        for table, query, model in queries:
            for row in file.execute(query, (now,)) if table in tables else ():
                try:
                    yield msgspec.convert(dict(row), model)
                except msgspec.ValidationError:
                    log.warning("event=not_backed_up cause='a row of %s is damaged'", table)


def keep_daily(path: Path, now: float) -> None:
    """Today's, unless there is one. An empty store makes none, so that it pushes no good one out."""
    folder = _folder(path)
    if (todays := folder / f"{_day(now)}.backup").exists():
        return
    if not _write(path, todays, now):
        if newest := _newest(path):
            log.info("event=store_empty remedy=%r", f'if it should not be, run: playnine restore "{newest}"')
        return
    days = sorted(folder.glob("????-??-??.backup"))
    firsts_of_months = sorted({day.name[:7]: day for day in reversed(days)}.values())
    for old in set(days) - {todays, *days[-DAYS_KEPT:], *firsts_of_months[-MONTHS_KEPT:]}:
        old.unlink(missing_ok=True)
    for partial in folder.glob(".*.partial"):
        if partial.stat().st_mtime < now - ABANDONED_AFTER:
            partial.unlink(missing_ok=True)


def keep_before_migration(path: Path, version: int, now: float) -> None:
    if not (target := _folder(path) / f"{_day(now)}-schema-{version}.backup").exists():
        _write(path, target, now)


def cure_for_damage(path: Path) -> str:
    move = f"Stop the server, and move every file whose name starts with {path.name} to another folder."
    if newest := _newest(path):
        return f'{move} Then run: playnine restore "{newest}"'
    return f"{move} There is no backup in {_folder(path)}; if you have one, give it to `playnine restore`."


def _write(path: Path, target: Path, now: float) -> bool:
    records = records_in(path, now)
    if (first := next(records, None)) is None:
        return False
    target.parent.mkdir(mode=0o700, exist_ok=True)
    backup.write(target, chain([first], records))
    log.info("event=backed_up file=%s", target.name)
    return True


def _newest(path: Path) -> Path | None:
    return max(_folder(path).glob("????-??-??*.backup"), default=None)


def _folder(path: Path) -> Path:
    return path.with_name("backups")


def _day(now: float) -> str:
    return datetime.fromtimestamp(now, UTC).date().isoformat()

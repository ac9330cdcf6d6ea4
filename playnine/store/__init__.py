"""Where rooms are kept: Redis when there is one, otherwise a SQLite file."""

import atexit
from pathlib import Path

from playnine.store.base import Store

SQLITE_FILE = "rooms.sqlite3"


def open_store(redis_url: str | None, data_dir: Path) -> Store:
    """Nothing connects before the first use, so the store may be down and the process may fork."""
    # Imported here so that a cold start pays for only the one it uses.
    if redis_url:
        from playnine.store.redis import RedisStore

        return RedisStore(redis_url)

    from playnine.store.sqlite import SqliteStore

    store = SqliteStore(data_dir / SQLITE_FILE)
    # Closing is what leaves the file whole, and no server closes the app that it runs.
    atexit.register(store.close)
    return store

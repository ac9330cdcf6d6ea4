"""The game with compare-and-set broken on purpose, to show that the soak notices."""

import os
import time

from playnine.app import create_app
from playnine.config import Settings
from playnine.store import open_store
from playnine.store.base import Head, Stored

settings = Settings.from_env(os.environ)
store = open_store(settings.redis_url, settings.data_dir)
honest_save = store.save


def last_writer_wins(code: str, stored: Stored, *, replacing: Head | None, lifetime: float) -> bool:
    # As over a slow link, so that even a short soak meets a race.
    time.sleep(0.02)
    return honest_save(code, stored, replacing=replacing and store.head(code), lifetime=lifetime)


store.save = last_writer_wins  # type: ignore[method-assign]
# Every write then follows a read, and goes the broken way.
store.save_over = lambda *_, **__: False  # type: ignore[method-assign]
app = create_app(settings, store=store)

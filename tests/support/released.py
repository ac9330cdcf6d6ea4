"""What 1.1.0 (f1dd82a) stored, at the scenes' time. Its own code wrote the files, which are never edited.

Ann and Bo sit at a table of every mode, and keep a clubhouse of 141 games. One more game had ended while
the store took no writes. `redis.jsonl` has the same as the SQLite file: a key, its lifetime and its value.
"""

import json
import shutil
from pathlib import Path

from redis import Redis

FOLDER = Path(__file__).parents[1] / "store" / "released" / "f1dd82a"
ADDRESSES = json.loads((FOLDER / "addresses.json").read_bytes())
COOKIES = json.loads((FOLDER / "cookies.json").read_bytes())


def copy_sqlite(folder):
    return Path(shutil.copy(FOLDER / "rooms.sqlite3", folder))


def fill_redis(url):
    with Redis.from_url(url) as redis, redis.pipeline(transaction=False) as pipeline:
        for key, seconds, value in map(json.loads, (FOLDER / "redis.jsonl").read_bytes().splitlines()):
            pipeline.set(key, value, ex=seconds)
        pipeline.execute()


def browser_of(site, who):
    browser = site.browser()
    for name, value in COOKIES[who].items():
        browser.client.set_cookie(name, value)
    return browser

"""What 1.1.0 (f1dd82a) stored, at the scenes' time. Its own code wrote the files, which are never edited.

Ann and Bo sit at a table of every mode, and keep a clubhouse of 141 games. One more game had ended while
the store took no writes. `redis.jsonl` has the same as the SQLite file: a key, its lifetime and its value.

`SECOND` has the same for 2.0.0, whose server's password was "fore": see tests/store/test_second_release.py.
"""

import json
import shutil
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path

from redis import Redis

from playnine.room.model import Rescue

FOLDER = Path(__file__).parents[1] / "store" / "released" / "f1dd82a"
ADDRESSES = json.loads((FOLDER / "addresses.json").read_bytes())
SECOND = FOLDER.with_name("2.0.0")


def copy_sqlite(folder, release=FOLDER):
    return Path(shutil.copy(release / "rooms.sqlite3", folder))


def fill_redis(url, release=FOLDER):
    with Redis.from_url(url) as redis, redis.pipeline(transaction=False) as pipeline:
        for key, seconds, value in map(json.loads, (release / "redis.jsonl").read_bytes().splitlines()):
            pipeline.set(key, value, ex=seconds)
        pipeline.execute()


def browser_of(site, who, release=FOLDER):
    browser = site.browser()
    for name, value in json.loads((release / "cookies.json").read_bytes())[who].items():
        browser.client.set_cookie(name, value)
    return browser


def with_rescue_link(room):
    """Locked as release 1.1.0 locked it, and the path of the link that its host was shown."""
    secret = "0123456789abcdef" * 2
    kept = Rescue(room.host, room.revision, blake2b(secret.encode(), digest_size=16).hexdigest())
    return replace(room, locked=True, rescue=kept), f"/rescue/{room.code}/{secret}"

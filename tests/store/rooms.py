"""Stand-in rooms for the store's tests. Run as a module, it is one of the racing processes."""

import secrets
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playnine.store import open_store
from playnine.store.base import Head, Stored

DAY = 86400


def version(revision, snapshot=b"{}", due_at=None):
    return Stored(Head(revision, secrets.token_hex(8), due_at, "playing"), snapshot)


def create(store, code, snapshot=b"{}", lifetime=DAY):
    stored = version(1, snapshot)
    assert store.save(code, stored, replacing=None, lifetime=lifetime)
    return stored


def append(store, code, text=b""):
    while True:
        head, snapshot = store.load(code)
        if store.save(code, version(head.revision + 1, snapshot + text), replacing=head, lifetime=DAY):
            return


def settle(watch):
    """Let pass the wake-ups that come of starting to listen."""
    while watch.wait(0.3):
        pass


def race(url, directory, code, name, writes):
    store = open_store(url or None, Path(directory))

    def write(number):
        with store.watch(code):
            append(store, code, f"{name}-{number} ".encode())
        store.count(code, window=DAY)

    print("ready", flush=True)
    sys.stdin.readline()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(int(writes))))


if __name__ == "__main__":
    race(*sys.argv[1:])

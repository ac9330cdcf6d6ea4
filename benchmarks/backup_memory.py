"""python -m benchmarks.backup_memory [GAMES…]: the peak memory of `playnine backup` and `restore`."""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.clubhouse_page import clubhouse_of
from harness.servers import RedisServer, clean_environment
from playnine.features.clubhouse.storage.archive import Archive
from playnine.store import open_store

# Linux's own figure. What `wait4` reports starts from the size of the parent.
MEASURED = """
import sys
from playnine.cli import main
assert main(sys.argv[1:]) == 0
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def main() -> None:
    print("| Games | File | Backup of SQLite | Restore to Redis | Backup of Redis | Restore to SQLite |")
    print("|--:|--:|--:|--:|--:|--:|")
    for games in map(int, sys.argv[1:] or (300, 12_000)):
        with TemporaryDirectory() as directory, RedisServer(folder := Path(directory)) as redis:
            file = folder / "golf.backup"
            with closing(open_store(None, folder / "old")) as store:
                clubhouse_of(Archive(store, time.time), games)
            peaks = [
                _peak("backup", file, PLAYNINE_DATA_DIR=str(folder / "old")),
                _peak("restore", file, REDIS_URL=redis.url),
                _peak("backup", file, REDIS_URL=redis.url),
                _peak("restore", file, PLAYNINE_DATA_DIR=str(folder / "new")),
            ]
            print(f"| {games:,} |", *(f"{size / 1e6:.1f} MB |" for size in (file.stat().st_size, *peaks)))


def _peak(*arguments: object, **settings: str) -> int:
    command = [sys.executable, "-c", MEASURED, *map(str, arguments)]
    return 1024 * int(subprocess.check_output(command, env=clean_environment(**settings)).split()[-1])


if __name__ == "__main__":
    main()

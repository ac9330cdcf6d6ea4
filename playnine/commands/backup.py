"""`playnine backup`: everything in the store, in one file."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from playnine.common.terminal import Failed, counted, say, with_progress
from playnine.config import Settings
from playnine.features.clubhouse.storage.formats import CLUBHOUSE
from playnine.store import SQLITE_FILE, backup
from playnine.store.backup import Record, SavedItem
from playnine.store.base import Store
from playnine.store.items import DamagedItem, NewerItem
from playnine.store.kept import Kept

ATTEMPTS = 3


class _Overtaken(Exception):
    pass


def back_up(settings: Settings, store: Store, path: Path) -> None:
    if not (settings.redis_url or (settings.data_dir / SQLITE_FILE).exists()):
        raise Failed(f"There is no store in {settings.data_dir}. Use the same settings as the server.")
    try:
        if path.exists() and not (path.is_file() and (not path.stat().st_size or backup.is_one(path))):
            raise Failed(f"{path} is there already, and is not a backup. Choose another name.")
        for _ in range(ATTEMPTS):
            with suppress(_Overtaken):
                kinds = backup.write(path, with_progress(_with_whole_clubhouses(store), "Backing up"))
                return say(f"Backed up {summary(kinds)} to {path}.")
    except OSError as error:
        raise Failed(f"{path} cannot be written: {error.strerror}.") from error
    raise Failed("Clubhouses kept being deleted or given new links, so nothing was written. Try again.")


def _with_whole_clubhouses(store: Store) -> Iterator[Record]:
    """Redis cannot be read at one moment, so the order matters.

    A part is stored before its clubhouse names it, and outlasts that by an hour. So what is read after a
    clubhouse includes its parts, unless it was deleted or relinked meanwhile. Rooms come first of all, since
    a room forgets a game once the clubhouse has it.
    """
    links = {}
    for record in store.everything(first=CLUBHOUSE.name):
        if isinstance(record, SavedItem) and record.kind == CLUBHOUSE.name:
            with suppress(DamagedItem, NewerItem):
                links[record.key] = CLUBHOUSE.decode(record.body).link
        yield record
    if links != {key: house.link for key, house in Kept(store, CLUBHOUSE).readable(list(links))}:
        raise _Overtaken


def summary(kinds: Counter[str]) -> str:
    houses, games = counted(kinds["clubhouse"], "clubhouse"), counted(kinds["game"], "finished game")
    return f"{houses}, {games} and {counted(kinds['room'], 'table')}"

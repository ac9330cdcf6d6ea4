"""`playnine restore`: a backup, put into a store that people may be playing on."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby
from pathlib import Path

from playnine.common.terminal import Failed, say, with_progress
from playnine.config import Settings
from playnine.features.clubhouse.model.house import Doubt
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.clubhouse.storage.formats import CLUBHOUSE, DOUBT, KNOWN_LINKS
from playnine.features.games.storage import GAME_LIVES
from playnine.store import backup
from playnine.store.backup import BadBackup, Record, SavedItem, SavedRoom
from playnine.store.base import Head, Store, Stored, StoreDown
from playnine.store.formats.room import ROOM
from playnine.store.items import DamagedItem, Item, NewerItem
from playnine.store.lasting import why_it_will_not_last

from .backup import summary

BATCH_BYTES = 256 * 1024
# A running server would tidy these away, or drop a table's choice, if their clubhouse were not there yet.
_AFTER_CLUBHOUSES = (ROOM.name, KNOWN_LINKS.name, DOUBT.name)


def restore(settings: Settings, store: Store, path: Path) -> None:
    try:
        kinds = Counter(record.kind for record in with_progress(backup.read(path), "Checking"))
        if kinds[CLUBHOUSE.name] and (cause := why_it_will_not_last(settings, store)):
            raise Failed(f"Nothing was restored. {cause}")
        added = _Restore(store, path, kinds).run()
    except BadBackup as bad:
        raise Failed(f"{path} {bad}") from None
    except OSError as error:
        raise Failed(f"{path} cannot be read: {error.strerror}.") from error
    say(f"Restored {summary(added)}.")
    if any((left := kinds - added)[kind] for kind in ("clubhouse", "game", "room")):
        say(f"Passed over {summary(left)}, which were there already or have expired.")


class _Restore:
    def __init__(self, store: Store, path: Path, kinds: Counter[str]) -> None:
        self._store, self._path, self._kinds = store, path, kinds
        self._archive, self._added = Archive(store, time.time), Counter[str]()
        # By this it can tell its own writes, and take them back.
        self._write_id = secrets.token_hex(4)

    def run(self) -> Counter[str]:
        self._store.ping()
        try:
            for batch in _batches(self._records(_is_a_part, "Restoring games")):
                self._add(batch)
        except (StoreDown, KeyboardInterrupt):
            # Nothing leads to them yet, and in a full store they would stop every table.
            with suppress(StoreDown):
                self._take_back_parts()
            raise
        for batch in _batches(self._records(CLUBHOUSE.name.__eq__, "Restoring clubhouses"), 1):
            self._add(batch)
            with suppress(DamagedItem, NewerItem):
                self._reconcile(batch[0])
        for record in self._records(_AFTER_CLUBHOUSES.__contains__, "Restoring tables"):
            if isinstance(record, SavedRoom):
                self._add_room(record)
            else:
                self._add([record])
        return self._added

    def _records(self, is_wanted: Callable[[str], bool], doing: str) -> Iterator[Record]:
        total = sum(count for kind, count in self._kinds.items() if is_wanted(kind))
        wanted = (record for record in backup.read(self._path) if is_wanted(record.kind))
        return (each for each in with_progress(wanted, doing, total) if each.expires_at > time.time())

    def _add(self, batch: list[SavedItem]) -> None:
        kind, lifetime = batch[0].kind, batch[0].expires_at - time.time()
        items = {each.key: Item(each.revision, self._write_id, each.body) for each in batch}
        self._added[kind] += self._store.items.add(kind, items, lifetime=lifetime)

    def _add_room(self, room: SavedRoom) -> None:
        stored = Stored(Head(room.revision, room.write_id, room.due_at, room.phase), room.snapshot)
        lifetime = room.expires_at - time.time()
        if self._store.save(room.code, stored, replacing=None, lifetime=lifetime):
            self._added[room.kind] += 1
            if room.crowd_mark:
                self._store.save_crowd(room.code, room.crowd, room.crowd_mark, replacing=0, lifetime=lifetime)

    def _reconcile(self, saved: SavedItem) -> None:
        """The store may have had this clubhouse, or what its deletion left."""
        clubhouses, house = self._archive.clubhouses, CLUBHOUSE.decode(saved.body)
        # If it is there and has changed since, the backup's older parts are of no use to it.
        clubhouses.doubts.note(Doubt(house.id, (house.link,), tuple(info.key for info in house.spines)))
        # Deleting it left its latest games to expire, and those were not overwritten.
        since = time.time() - GAME_LIVES
        latest = (each.key for each in house.spines if each.latest > since)
        blocks = (block for key in latest for _, block in clubhouses.blocks.kept.readable([key]))
        for entries in chain([house.recent], (block.entries for block in blocks)):
            for entry in entries:
                if entry.at > since:
                    self._archive.games.give_home(entry.game, house.id)

    def _take_back_parts(self) -> None:
        items = self._store.items
        for batch in _batches(self._records(_is_a_part, "Undoing")):
            kind, keys = batch[0].kind, [each.key for each in batch]
            found = zip(keys, items.load(kind, keys), strict=True)
            items.delete(kind, [key for key, item in found if item and item.write_id == self._write_id])


def _is_a_part(kind: str) -> bool:
    return kind not in (CLUBHOUSE.name, *_AFTER_CLUBHOUSES)


def _batches(records: Iterable[Record], size: int = BATCH_BYTES) -> Iterator[list[SavedItem]]:
    """Each of one kind and one expiry, with up to about `size` bytes."""
    items = (record for record in records if isinstance(record, SavedItem))
    while some := sorted(_up_to(size, items), key=_kind_and_expiry):
        yield from (list(batch) for _, batch in groupby(some, _kind_and_expiry))


def _up_to(size: int, items: Iterator[SavedItem]) -> Iterator[SavedItem]:
    for item in items:
        yield item
        if (size := size - len(item.body)) <= 0:
            return


def _kind_and_expiry(item: SavedItem) -> tuple[str, float]:
    return item.kind, item.expires_at

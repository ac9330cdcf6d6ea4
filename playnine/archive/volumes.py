"""A clubhouse's older entries.

A volume is written before the clubhouse that names it, and never changed. So one compare-and-set on the
clubhouse decides every change, though a Redis Cluster keeps its parts on different nodes.
"""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace

from playnine.clubhouse.entries import Entry, Volume
from playnine.clubhouse.model import Clubhouse, Doubt, Spine
from playnine.store.base import Store
from playnine.store.formats.archive import VOLUME
from playnine.store.kept import Kept
from playnine.store.shelf import FOREVER, DamagedItem

from .batches import in_batches
from .doubts import Doubts

ENTRIES_A_VOLUME = 100
# At least this many of the newest stay in the clubhouse itself, for its page.
RECENT = 40
_READ_AT_ONCE = 4


class Volumes:
    def __init__(self, store: Store, doubts: Doubts) -> None:
        self.kept, self._doubts = Kept(store, VOLUME), doubts

    def entries(self, house: Clubhouse, start: int = 0, stop: int | None = None) -> list[Entry]:
        """Oldest first, as a slice of them all. It reads only the volumes that it needs."""
        stop = house.size if stop is None else stop
        wanted, skipped, first = [], 0, 0
        for spine in house.spines:
            if first + spine.games <= start:
                skipped += spine.games
            elif first < stop:
                wanted.append(spine)
            first += spine.games
        read = [entry for volume in self._read(wanted) for entry in volume]
        return [*read, *house.recent][start - skipped : stop - skipped]

    def find(self, house: Clubhouse, game: str, at: float) -> Entry | None:
        """`at` is when the game finished, which says where it could be."""
        likely = [spine for spine in house.spines if spine.earliest <= at <= spine.latest]
        lists = (house.recent, *self._read(likely))
        return next((entry for entries in lists for entry in entries if entry.game == game), None)

    def bound(self, house: Clubhouse, entries: Sequence[Entry], before: Sequence[Entry] = ()) -> Clubhouse:
        """With these as all of its entries, where `before` are those that it has."""
        spines, first = [], 0
        for spine in house.spines:
            part = slice(first, first + spine.games)
            is_same = entries[part] == before[part]
            spines.append(spine if is_same else self._written(house, entries[part], spine.key))
            first += spine.games
        return self.trimmed(replace(house, spines=tuple(spines), recent=tuple(entries[first:])))

    def trimmed(self, house: Clubhouse) -> Clubhouse:
        """With whole volumes' worth of its recent entries moved out."""
        moved = max(0, len(house.recent) - RECENT) // ENTRIES_A_VOLUME * ENTRIES_A_VOLUME
        spines = [self._written(house, some) for some in in_batches(house.recent[:moved], ENTRIES_A_VOLUME)]
        return replace(house, spines=(*house.spines, *spines), recent=house.recent[moved:])

    def _written(self, house: Clubhouse, entries: Sequence[Entry], *instead_of: str) -> Spine:
        key, times = secrets.token_hex(12), [entry.at for entry in entries]
        self._doubts.note(Doubt(house.id, volumes=(key, *instead_of)))
        self.kept.add(key, Volume(tuple(entries)), lifetime=FOREVER)
        return Spine(key, len(entries), min(times), max(times))

    def _read(self, spines: Sequence[Spine]) -> Iterator[tuple[Entry, ...]]:
        for batch in in_batches(spines, _READ_AT_ONCE):
            for spine, volume in zip(batch, self.kept.get_many([each.key for each in batch]), strict=True):
                volume = volume or self.kept.latest(spine.key)
                if volume is None or len(volume.entries) != spine.games:
                    raise DamagedItem("a volume of a clubhouse's games is missing")
                yield volume.entries

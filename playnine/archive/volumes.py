"""A clubhouse's older entries.

A volume is written before the clubhouse that names it, and never changed. So one compare-and-set on the
clubhouse decides every change, though a Redis Cluster keeps its parts on different nodes.
"""

import secrets
from collections.abc import Sequence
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
        """Oldest first, as a slice of them all, less any that are lost. Other volumes are not read."""
        stop, wanted, first = house.size if stop is None else stop, {}, 0
        for spine in house.spines:
            if start < first + spine.games and first < stop:
                wanted[spine] = first
            first += spine.games
        parts = [*zip(wanted.values(), self.read(list(wanted)), strict=True), (first, house.recent)]
        return [entry for at, part in parts for entry in part[max(0, start - at) : max(0, stop - at)]]

    def read(self, spines: Sequence[Spine]) -> list[tuple[Entry, ...]]:
        """Each volume's entries. One that is missing or damaged has none."""
        return [
            volume.entries if volume and len(volume.entries) == spine.games else ()
            for batch in in_batches(spines, _READ_AT_ONCE)
            for spine, volume in zip(batch, self.kept.what_is_left([each.key for each in batch]), strict=True)
        ]

    def find(self, house: Clubhouse, game: str, at: float) -> Entry | None:
        """`at` is when the game finished. Raises DamagedItem if it could be in a volume that is lost."""
        likely = self.read([spine for spine in house.spines if spine.earliest <= at <= spine.latest])
        found = next(
            (entry for part in (house.recent, *likely) for entry in part if entry.game == game), None
        )
        if found is None and not all(likely):
            raise DamagedItem("a volume of a clubhouse's games is missing")
        return found

    def bound(
        self, house: Clubhouse, entries: Sequence[Entry], before: Sequence[tuple[Entry, ...]]
    ) -> Clubhouse:
        """With these as its entries, where `before` is what was read of its volumes.

        A lost volume keeps its spine, so that a backup can bring it back.
        """
        spines, first = [], 0
        for spine, old in zip(house.spines, before, strict=True):
            new = tuple(entries[first : first + len(old)])
            spines.append(spine if new == old else self._written(house, new, spine.key))
            first += len(old)
        return replace(house, spines=tuple(spines), recent=tuple(entries[first:]))

    def trimmed(self, house: Clubhouse) -> Clubhouse:
        """With whole volumes' worth of its recent entries moved out."""
        house, volumes = planned(house)
        if volumes:
            self._doubts.note(Doubt(house.id, volumes=tuple(volumes)))
            self.kept.add_many(volumes, lifetime=FOREVER)
        return house

    def _written(self, house: Clubhouse, entries: Sequence[Entry], instead_of: str) -> Spine:
        spine = _spine_for(entries)
        self._doubts.note(Doubt(house.id, volumes=(spine.key, instead_of)))
        self.kept.add(spine.key, Volume(tuple(entries)), lifetime=FOREVER)
        return spine


def planned(house: Clubhouse) -> tuple[Clubhouse, dict[str, Volume]]:
    """As `Volumes.trimmed`, with the volumes that have yet to be written."""
    moved = max(0, len(house.recent) - RECENT) // ENTRIES_A_VOLUME * ENTRIES_A_VOLUME
    volumes = {
        _spine_for(some): Volume(tuple(some)) for some in in_batches(house.recent[:moved], ENTRIES_A_VOLUME)
    }
    house = replace(house, spines=(*house.spines, *volumes), recent=house.recent[moved:])
    return house, {spine.key: volume for spine, volume in volumes.items()}


def _spine_for(entries: Sequence[Entry]) -> Spine:
    times = [entry.at for entry in entries]
    return Spine(secrets.token_hex(12), len(entries), min(times), max(times))

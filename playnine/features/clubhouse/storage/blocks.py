"""A clubhouse's older entries.

A block is written before the clubhouse that names it, and never changed. So one compare-and-set on the
clubhouse decides every change, though a Redis Cluster keeps its parts on different nodes.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from playnine.common.batches import in_batches
from playnine.features.clubhouse.model.entries import Block, Entry
from playnine.features.clubhouse.model.house import BlockInfo, Clubhouse, Doubt
from playnine.store.base import Store
from playnine.store.items import FOREVER, DamagedItem
from playnine.store.kept import Kept

from .doubts import Doubts
from .formats import BLOCK

ENTRIES_A_BLOCK = 100
# At least this many of the newest stay in the clubhouse itself, for its page.
RECENT = 40
_AT_ONCE = 4


class Blocks:
    def __init__(self, store: Store, doubts: Doubts) -> None:
        self.kept, self._doubts = Kept(store, BLOCK), doubts

    def entries(self, house: Clubhouse, start: int = 0, stop: int | None = None) -> list[Entry]:
        """Oldest first, as a slice of them all, less any that are lost. Other blocks are not read."""
        stop, wanted, first = house.size if stop is None else stop, {}, 0
        for info in house.spines:
            if start < first + info.games and first < stop:
                wanted[info] = first
            first += info.games
        parts = [*zip(wanted.values(), self.read(list(wanted)), strict=True), (first, house.recent)]
        return [entry for at, part in parts for entry in part[max(0, start - at) : max(0, stop - at)]]

    def read(self, infos: Sequence[BlockInfo]) -> list[tuple[Entry, ...]]:
        """Each block's entries. One that is missing or damaged has none."""
        return [
            block.entries if block and len(block.entries) == info.games else ()
            for batch in in_batches(infos, _AT_ONCE)
            for info, block in zip(batch, self.kept.what_is_left([each.key for each in batch]), strict=True)
        ]

    def write(self, blocks: Mapping[str, Block]) -> None:
        for keys in in_batches(list(blocks), _AT_ONCE):
            self.kept.add_many({key: blocks[key] for key in keys}, lifetime=FOREVER)

    def latest_in(self, house: Clubhouse, year: int) -> list[Entry]:
        """That year's last few, oldest first. It reads only as many blocks as that takes."""
        found = [entry for entry in house.recent if house.day_of(entry).year == year]
        for info in reversed(house.spines):
            if len(found) < RECENT and info.may_hold(year, house.utc_offset):
                found[:0] = (entry for entry in self.read([info])[0] if house.day_of(entry).year == year)
        return found[-RECENT:]

    def find(self, house: Clubhouse, game: str, at: float) -> Entry | None:
        """`at` is when the game finished. Raises DamagedItem if it could be in a block that is lost."""
        likely = self.read([info for info in house.spines if info.earliest <= at <= info.latest])
        found = next(
            (entry for part in (house.recent, *likely) for entry in part if entry.game == game), None
        )
        if found is None and not all(likely):
            raise DamagedItem("a block of a clubhouse's games is missing")
        return found

    def bound(
        self, house: Clubhouse, entries: Sequence[Entry], before: Sequence[tuple[Entry, ...]]
    ) -> Clubhouse:
        """With these as its entries, where `before` is what was read of its blocks.

        A lost block keeps its info, so that a backup can bring it back.
        """
        held = (entry.game for part in (*before, house.recent) for entry in part)
        if [entry.game for entry in entries] != list(held):
            return self._rebound(house, entries, before)
        infos, first = [], 0
        for info, old in zip(house.spines, before, strict=True):
            new = tuple(entries[first : first + len(old)])
            infos.append(info if new == old else self._written(house, new, info.key))
            first += len(old)
        return replace(house, spines=tuple(infos), recent=tuple(entries[first:]))

    def trimmed(self, house: Clubhouse) -> Clubhouse:
        """With whole blocks' worth of its recent entries moved out."""
        house, blocks = planned(house)
        if blocks:
            self._doubts.note(Doubt(house.id, blocks=tuple(blocks)))
            self.kept.add_many(blocks, lifetime=FOREVER)
        return house

    def _rebound(
        self, house: Clubhouse, entries: Sequence[Entry], before: Sequence[tuple[Entry, ...]]
    ) -> Clubhouse:
        """After games have been added, taken away or moved. Blocks before the first change stay."""
        infos, first = [], 0
        for info, old in zip(house.spines, before, strict=True):
            if tuple(entries[first : first + len(old)]) == old and first + len(old) <= len(entries) - RECENT:
                infos.append(info)
                first += len(old)
            elif not old:
                infos.append(info)
        after, blocks = planned(replace(house, spines=tuple(infos), recent=tuple(entries[first:])))
        if changed := (*blocks, *(info.key for info in house.spines if info not in infos)):
            self._doubts.note(Doubt(house.id, blocks=changed))
        self.write(blocks)
        return after

    def _written(self, house: Clubhouse, entries: Sequence[Entry], instead_of: str) -> BlockInfo:
        info = _info_for(entries)
        self._doubts.note(Doubt(house.id, blocks=(info.key, instead_of)))
        self.kept.add(info.key, Block(tuple(entries)), lifetime=FOREVER)
        return info


def planned(house: Clubhouse) -> tuple[Clubhouse, dict[str, Block]]:
    """As `Blocks.trimmed`, with the blocks that have yet to be written."""
    moved = max(0, len(house.recent) - RECENT) // ENTRIES_A_BLOCK * ENTRIES_A_BLOCK
    blocks = {
        _info_for(some): Block(tuple(some)) for some in in_batches(house.recent[:moved], ENTRIES_A_BLOCK)
    }
    house = replace(house, spines=(*house.spines, *blocks), recent=house.recent[moved:])
    return house, {info.key: block for info, block in blocks.items()}


def _info_for(entries: Sequence[Entry]) -> BlockInfo:
    times = [entry.at for entry in entries]
    years = tuple(sorted({entry.day.year for entry in entries if entry.day}))
    return BlockInfo(secrets.token_hex(12), len(entries), min(times), max(times), years)

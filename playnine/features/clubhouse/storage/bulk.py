"""Many games at once, all or none: founding a clubhouse with them, adding them, and undoing that."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from playnine.common.batches import in_batches
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model import members
from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import (
    Clubhouse,
    Doubt,
    LinkTarget,
)
from playnine.features.clubhouse.model.seasons import added_up
from playnine.features.games.model import FinishedGame
from playnine.features.games.storage import GAME, Games
from playnine.store.base import DiskFull, OutOfMemory, Store
from playnine.store.items import FOREVER

from .blocks import planned
from .clubhouses import Clubhouses, Revision, lifetime_of
from .formats import BLOCK
from .removal import Removal

# What Redis takes for each byte that is stored, with its keys and its allocator's rounding.
OVERHEAD = 1.4


class Bulk:
    def __init__(self, store: Store, houses: Clubhouses, games: Games, removal: Removal) -> None:
        self._store, self._houses, self._games, self._removal = store, houses, games, removal

    def found(
        self, house: Clubhouse, entries: Sequence[Entry] = (), games: Sequence[FinishedGame] = ()
    ) -> Clubhouse:
        """With its games. If the store fills, or has a clubhouse of this id by now, nothing is left."""
        house, blocks = planned(replace(added_up(house, entries), recent=tuple(entries), renewed_at=0))
        # Unless the clubhouse is made, its games go at once, however young they are.
        doubt = Doubt(house.id, (house.link,), tuple(blocks), games={game.id: 0 for game in games})
        to_write = sum(len(GAME.encode(each)) for each in games) + sum(
            map(len, map(BLOCK.encode, blocks.values()))
        )
        if games:
            self._check_for_room(to_write)
        noted = self._houses.doubts.note(doubt)
        try:
            self._store_games(games)
            for keys in in_batches(list(blocks), 4):
                self._houses.blocks.kept.add_many({key: blocks[key] for key in keys}, lifetime=FOREVER)
            self._houses.targets.add(house.link, LinkTarget(house.id), lifetime=FOREVER)
            held = self._houses.kept.add(house.id, house, lifetime=lifetime_of(house))
        except (OutOfMemory, DiskFull):
            self._removal.resolve(doubt)
            self._houses.doubts.kept.delete([noted])
            raise
        if held.link != house.link:
            self._removal.resolve(doubt)
        # One with no games may lapse, and leave its link behind.
        if held.size:
            self._houses.doubts.kept.delete([noted])
        return held

    def add_games(self, house_id: str, games: Sequence[FinishedGame], revision: Revision) -> Clubhouse | None:
        """All or none: they are stored first, and count only by the one write in which `revision` lists them.

        Each must have a new address. Any that it does not list is removed.
        """
        self._check_for_room(2 * sum(len(GAME.encode(each)) for each in games))
        doubt = Doubt(house_id, games={game.id: 0 for game in games})
        noted = self._houses.doubts.note(doubt)
        try:
            self._store_games(games)
            house = self._houses.change(house_id, lambda house: self._houses.revised(house, revision))
        except (OutOfMemory, DiskFull, Refused):
            self._removal.resolve(doubt)
            raise
        self._removal.resolve(doubt)
        self._houses.doubts.kept.delete([noted])
        return house

    def remove_batch(self, house_id: str, batch: str, check: Callable[[Clubhouse], object]) -> None:
        """Undo an import, with the members whom only it brought. `check` raises to refuse."""
        doubts = []

        def without(house: Clubhouse, entries: list[Entry]) -> tuple[Clubhouse, Sequence[Entry]]:
            going = [entry for entry in entries if entry.batch == batch]
            staying = [entry for entry in entries if entry.batch != batch]
            # Left with no games, it may lapse and leave its link behind.
            doubts.append(Doubt(house.id, (house.link,), games={entry.game: 0 for entry in going}))
            self._houses.doubts.note(doubts[-1])
            if len(entries) == house.size:
                players = (score.member for entry in going for score in entry.scores)
                house = members.without_idle(house, staying, players)
            return replace(house, batches=tuple(each for each in house.batches if each.id != batch)), staying

        def removed(house: Clubhouse) -> Clubhouse:
            check(house)
            return (
                self._houses.revised(house, without)
                if any(each.id == batch for each in house.batches)
                else house
            )

        self._houses.change(house_id, removed)
        if doubts:
            self._removal.resolve(doubts[-1])

    def _store_games(self, games: Sequence[FinishedGame]) -> None:
        for some in in_batches(games):
            # Somebody else may be restoring too.
            self._check_for_room(0)
            self._games.kept.add_many({game.id: game for game in some}, lifetime=FOREVER)

    def _check_for_room(self, size: int) -> None:
        """Filling Redis, even for a moment, would stop or evict the tables that are playing."""
        if (spare := self._store.spare_bytes()) is not None and spare < size * OVERHEAD:
            raise OutOfMemory("a restore would fill it")

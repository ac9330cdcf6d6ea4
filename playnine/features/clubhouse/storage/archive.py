"""All that is stored of clubhouses and their games, and the jobs that add or remove many games at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from playnine.common.batches import in_batches
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model import members
from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import Clubhouse, Doubt, KnownLink, LinkTarget
from playnine.features.clubhouse.model.seasons import added_up
from playnine.features.games.model import FinishedGame
from playnine.features.games.storage import GAME, Games
from playnine.store.base import DiskFull, OutOfMemory, Store
from playnine.store.items import FOREVER, DamagedItem, NewerItem

from .blocks import planned
from .clubhouses import Clubhouses, Revision, lifetime_of
from .counting import Counting
from .formats import BLOCK
from .known_links import KnownLinksStore

# What Redis takes for each byte that is stored, with its keys and its allocator's rounding.
OVERHEAD = 1.4


class Archive:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.games = Games(store, clock)
        self.known_links = KnownLinksStore(store, clock)
        self.clubhouses = Clubhouses(store, clock, self.games)
        self.counting = Counting(self.clubhouses, self.games)
        self.doubts, self._store = self.clubhouses.doubts, store

    def held_by(self, device: str) -> Iterator[tuple[Clubhouse, KnownLink]]:
        """Those that can be read, and whose present link this browser has had."""
        with suppress(DamagedItem, NewerItem):
            for held in self.known_links.of(device).passes:
                with suppress(DamagedItem, NewerItem):
                    house = self.clubhouses.get(held.house)
                    # A keeper always has the link, even if replacing it was cut short.
                    if house and (house.link == held.link or house.keeper_on(device)):
                        yield house, held

    def found(
        self, house: Clubhouse, entries: Sequence[Entry] = (), games: Sequence[FinishedGame] = ()
    ) -> Clubhouse:
        """With its games. If the store fills, or has a clubhouse of this id by now, nothing is left."""
        house, blocks = planned(replace(added_up(house, entries), recent=tuple(entries), renewed_at=0))
        # Unless the clubhouse is made, its games go at once, however young they are.
        doubt = Doubt(house.id, (house.link,), tuple(blocks), games={game.id: 0 for game in games})
        if games:
            bodies = chain(map(GAME.encode, games), map(BLOCK.encode, blocks.values()))
            self._check_for_room(sum(map(len, bodies)))
        noted = self.doubts.note(doubt)
        try:
            self._store_games(games)
            self.clubhouses.blocks.write(blocks)
            self.clubhouses.targets.add(house.link, LinkTarget(house.id), lifetime=FOREVER)
            held = self.clubhouses.kept.add(house.id, house, lifetime=lifetime_of(house))
        except (OutOfMemory, DiskFull):
            self.resolve(doubt)
            self.doubts.kept.delete([noted])
            raise
        if held.link != house.link:
            self.resolve(doubt)
        # One with no games may lapse, and leave its link behind.
        if held.size:
            self.doubts.kept.delete([noted])
        return held

    def add_games(self, house_id: str, games: Sequence[FinishedGame], revision: Revision) -> Clubhouse | None:
        """All or none: they are stored first, and count only by the one write in which `revision` lists them.

        Each must have a new address. Any that it does not list is removed.
        """
        self._check_for_room(2 * sum(len(GAME.encode(each)) for each in games))
        doubt = Doubt(house_id, games={game.id: 0 for game in games})
        noted = self.doubts.note(doubt)
        try:
            self._store_games(games)
            house = self.clubhouses.change(house_id, lambda house: self.clubhouses.revised(house, revision))
        except (OutOfMemory, DiskFull, Refused):
            self.resolve(doubt)
            raise
        self.resolve(doubt)
        self.doubts.kept.delete([noted])
        return house

    def remove_batch(self, house_id: str, batch: str, check: Callable[[Clubhouse], object]) -> None:
        """Undo an import, with the members whom only it brought. `check` raises to refuse."""
        doubts = []

        def without(house: Clubhouse, entries: list[Entry]) -> tuple[Clubhouse, Sequence[Entry]]:
            going = [entry for entry in entries if entry.batch == batch]
            staying = [entry for entry in entries if entry.batch != batch]
            # Left with no games, it may lapse and leave its link behind.
            doubts.append(Doubt(house.id, (house.link,), games={entry.game: 0 for entry in going}))
            self.doubts.note(doubts[-1])
            if len(entries) == house.size:
                players = (score.member for entry in going for score in entry.scores)
                house = members.without_idle(house, staying, players)
            return replace(house, batches=tuple(each for each in house.batches if each.id != batch)), staying

        def removed(house: Clubhouse) -> Clubhouse:
            check(house)
            has_it = any(each.id == batch for each in house.batches)
            return self.clubhouses.revised(house, without) if has_it else house

        self.clubhouses.change(house_id, removed)
        if doubts:
            self.resolve(doubts[-1])

    def delete(self, house: Clubhouse) -> None:
        keys = tuple(info.key for info in house.spines)
        lists = [house.recent, *(block.entries for _, block in self.clubhouses.blocks.kept.readable(keys))]
        games = {entry.game: entry.at for entries in lists for entry in entries}
        listed, noted = Doubt(house.id, (house.link,), keys, games=games), []
        # The browsers' known links and any unlisted games take a search, which is left to the upkeep.
        the_rest = Doubt(house.id, has_unlisted_games=len(lists) <= len(keys))
        # Deleting is how a full store is given room, so it must work in one.
        with suppress(OutOfMemory, DiskFull):
            noted.append(self.doubts.note(replace(listed, has_unlisted_games=the_rest.has_unlisted_games)))
        self.clubhouses.kept.delete([house.id])
        with suppress(OutOfMemory, DiskFull):
            self._remove(listed)
            self.doubts.note(the_rest)
            self.doubts.kept.delete(noted)

    def resolve(self, doubt: Doubt) -> Clubhouse | None:
        """Remove what the clubhouse does not name, and return it. The doubt's job must be over."""
        if house := self.clubhouses.latest(doubt.house):
            named = {house.link, *(info.key for info in house.spines)}
            self.clubhouses.targets.delete([link for link in doubt.links if link not in named])
            self.clubhouses.blocks.kept.delete([key for key in doubt.blocks if key not in named])
            if doubt.games and len(entries := self.clubhouses.blocks.entries(house)) == house.size:
                listed = {entry.game for entry in entries}
                self.games.release(house.id, {id: at for id, at in doubt.games.items() if id not in listed})
        else:
            self._remove(doubt)
        if doubt.game and (game := self.games.kept.latest(doubt.game)):
            if house and self.clubhouses.blocks.find(house, game.id, game.finished_at):
                # An earlier doubt may have released it just as it was being counted.
                self.games.give_home(game.id, house.id)
                if game.is_corrected:
                    self.counting.count(house.id, game.id)
            elif game.home == doubt.house:
                self.games.release(doubt.house, {game.id: game.finished_at})
        return house

    def _remove(self, doubt: Doubt) -> None:
        self.clubhouses.targets.delete(doubt.links)
        self.clubhouses.blocks.kept.delete(doubt.blocks)
        unlisted = self.games.all_in(doubt.house) if doubt.has_unlisted_games else {}
        self.games.release(doubt.house, unlisted | doubt.games)

    def _store_games(self, games: Sequence[FinishedGame]) -> None:
        for some in in_batches(games):
            # Somebody else may be restoring too.
            self._check_for_room(0)
            self.games.kept.add_many({game.id: game for game in some}, lifetime=FOREVER)

    def _check_for_room(self, size: int) -> None:
        """Filling Redis, even for a moment, would stop or evict the tables that are playing."""
        if (spare := self._store.spare_bytes()) is not None and spare < size * OVERHEAD:
            raise OutOfMemory("a restore would fill it")

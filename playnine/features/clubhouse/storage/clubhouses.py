"""Clubhouses in the store: finding one, counting a game in it, changing it and deleting it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from playnine.common.batches import in_batches
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model import members
from playnine.features.clubhouse.model.entries import Entry, entry_of
from playnine.features.clubhouse.model.house import (
    GAMES_WITH_REPLAYS,
    BlockInfo,
    Clubhouse,
    Doubt,
    LinkTarget,
)
from playnine.features.clubhouse.model.tally import Tally
from playnine.features.games.model import FinishedGame
from playnine.features.games.storage import GAME, Games
from playnine.room.modes import DAY
from playnine.store.base import DiskFull, OutOfMemory, Store
from playnine.store.items import FOREVER, DamagedItem
from playnine.store.kept import Kept

from .blocks import Blocks, planned
from .doubts import Doubts
from .formats import BLOCK, CLUBHOUSE, EMPTY_CLUBHOUSE_LIVES, LINK_TARGET, OLD_CLUBHOUSE_LIVES

BLOCKS_SAMPLED = 3
# What Redis takes for each byte that is stored, with its keys and its allocator's rounding.
OVERHEAD = 1.4

Change = Callable[[Clubhouse], Clubhouse]
# Is given every entry, and returns those that the clubhouse is to have.
Revision = Callable[[Clubhouse, list[Entry]], tuple[Clubhouse, Sequence[Entry]]]


class Clubhouses:
    def __init__(self, store: Store, clock: Callable[[], float], games: Games) -> None:
        self.kept, self.targets = Kept(store, CLUBHOUSE), Kept(store, LINK_TARGET)
        self._store, self._clock, self._games = store, clock, games
        self.doubts = Doubts(store, clock)
        self.blocks = Blocks(store, self.doubts)

    def get(self, house_id: str) -> Clubhouse | None:
        return self.kept.get(house_id)

    def at(self, link: str) -> Clubhouse | None:
        target = self.targets.get(link)
        house = self.get(target.house) if target else None
        return house if house and house.link == link else self.latest_at(link)

    def latest(self, house_id: str) -> Clubhouse | None:
        return self.kept.latest(house_id)

    def latest_at(self, link: str, house_id: str | None = None) -> Clubhouse | None:
        """With `house_id`, it is found even if the link's target is lost."""
        if house_id is None and (target := self.targets.latest(link)):
            house_id = target.house
        house = self.latest(house_id) if house_id else None
        return house if house and house.link == link else None

    def restore_link(self, house: Clubhouse) -> None:
        self.doubts.note(Doubt(house.id, links=(house.link,)))
        self.targets.add(house.link, LinkTarget(house.id), lifetime=FOREVER)

    def every_id(self) -> list[str]:
        return self.kept.every_key()

    def found(
        self, house: Clubhouse, entries: Sequence[Entry] = (), games: Sequence[FinishedGame] = ()
    ) -> Clubhouse:
        """With its games. If the store fills, or has a clubhouse of this id by now, nothing is left."""
        house, blocks = planned(replace(_added_up(house, entries), recent=tuple(entries), renewed_at=0))
        # Unless the clubhouse is made, its games go at once, however young they are.
        doubt = Doubt(house.id, (house.link,), tuple(blocks), games={game.id: 0 for game in games})
        to_write = sum(len(GAME.encode(each)) for each in games) + sum(
            map(len, map(BLOCK.encode, blocks.values()))
        )
        if games:
            self._check_for_room(to_write)
        noted = self.doubts.note(doubt)
        try:
            self._store_games(games)
            for keys in in_batches(list(blocks), 4):
                self.blocks.kept.add_many({key: blocks[key] for key in keys}, lifetime=FOREVER)
            self.targets.add(house.link, LinkTarget(house.id), lifetime=FOREVER)
            held = self.kept.add(house.id, house, lifetime=_lifetime(house))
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

    def visit(self, house: Clubhouse, utc_offset: int | None = None) -> Clubhouse:
        """Written down once a day at most. It keeps a clubhouse with no games from lapsing.

        `utc_offset` is a keeper's, and the first to be given is kept.
        """

        def visited(house: Clubhouse) -> Clubhouse:
            if house.utc_offset is None and utc_offset is not None:
                house = replace(house, utc_offset=utc_offset, seasons=None)
            if house.needs_recount and all(self.blocks.read(house.spines)):
                return self.revised(house, lambda house, entries: (house, entries))
            return replace(self._with_seasons(house))

        is_settled = house.seasons is not None and (utc_offset is None or house.utc_offset is not None)
        if is_settled and abs(self._clock() - house.visited_at) < DAY:
            return house
        return self.change(house.id, visited) or house

    def games_missing(self, house: Clubhouse) -> int:
        """It looks through every block only at a sign of loss, so a page costs the same at any size.

        The oldest games are the sample, since Redis evicts what has gone longest unread.
        """

        def missing_from(infos: Sequence[BlockInfo]) -> int:
            listed = [entry.game for part in (*self.blocks.read(infos), house.recent) for entry in part]
            unlisted = sum(info.games for info in infos) + len(house.recent) - len(listed)
            return unlisted + sum(map(self._games.kept.count_missing, in_batches(listed, 1000)))

        sample, others = (
            house.spines[:BLOCKS_SAMPLED],
            [info.key for info in house.spines[BLOCKS_SAMPLED:]],
        )
        missing = missing_from(sample)
        if others and (missing or house.has_lost_games or self.blocks.kept.count_missing(others)):
            return missing_from(house.spines)
        return missing

    def change(self, house_id: str, change: Change) -> Clubhouse | None:
        """`change` may run several times, and raises to refuse. Any write is also a visit."""

        def changed(before: Clubhouse) -> Clubhouse:
            after = change(before)
            return before if after is before else replace(after, visited_at=self._clock())

        return self.kept.change(house_id, changed, lifetime=_lifetime)

    def revised(self, house: Clubhouse, revision: Revision) -> Clubhouse:
        """For `change`: what alters past games, so that everything has to be added up again."""
        before = self.blocks.read(house.spines)
        house, entries = revision(house, [entry for part in (*before, house.recent) for entry in part])
        house = replace(_added_up(house, entries), needs_recount=not all(before))
        return self.blocks.bound(house, entries, before)

    def add_games(self, house_id: str, games: Sequence[FinishedGame], revision: Revision) -> Clubhouse | None:
        """All or none: they are stored first, and count only by the one write in which `revision` lists them.

        Each must have a new address. Any that it does not list is removed.
        """
        self._check_for_room(2 * sum(len(GAME.encode(each)) for each in games))
        doubt = Doubt(house_id, games={game.id: 0 for game in games})
        noted = self.doubts.note(doubt)
        try:
            self._store_games(games)
            house = self.change(house_id, lambda house: self.revised(house, revision))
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
            return self.revised(house, without) if any(each.id == batch for each in house.batches) else house

        self.change(house_id, removed)
        if doubts:
            self.resolve(doubts[-1])

    def correct(self, house: Clubhouse, game_id: str, change: Callable[[FinishedGame], FinishedGame]) -> None:
        """If it is cut short between the game and the ladder, the doubt finishes it."""
        self.doubts.note(Doubt(house.id, game=game_id))
        self._games.change(game_id, change)
        self.count(house.id, game_id)

    def count(self, house_id: str, game_id: str, link: str | None = None) -> Entry | None:
        """Give the game its one entry, or bring that up to date. None if it does not count here.

        `link` is the one that vouches for it, which must still be the clubhouse's.
        """
        entry: Entry | None = None

        def counted(house: Clubhouse) -> Clubhouse:
            nonlocal entry
            # Read after the clubhouse, so that an older edition can never replace a newer one.
            game, entry = self._games.kept.latest(game_id), None
            if link not in (None, house.link):
                return house
            if game is None or not game.holes_scored or game.home not in (None, house.id):
                return house
            try:
                held = self.blocks.find(house, game.id, game.finished_at)
            except DamagedItem:
                if game.home:
                    # It may be in a lost block, and must not be counted twice.
                    return house
                held = None
            if held:
                house, entry = self._updated(house, held, game)
            elif not house.is_full:
                self.doubts.note(Doubt(house.id, game=game.id))
                if self._games.give_home(game.id, house.id):
                    house, entry = self._added(house, game)
            return house

        if (house := self.change(house_id, counted)) is None:
            return None
        if (old := house.size - GAMES_WITH_REPLAYS - 1) >= 0:
            for each in self.blocks.entries(house, old, old + 1):
                with suppress(DamagedItem):
                    self._games.change(each.game, _without_replays)
        return entry

    def relink(self, house: Clubhouse, link: str, check: Callable[[Clubhouse], object]) -> Clubhouse | None:
        """`check` raises to refuse. If the link has been replaced meanwhile, that one stays."""

        def relinked(current: Clubhouse) -> Clubhouse:
            check(current)
            if current.link != house.link:
                return current
            self.doubts.note(Doubt(house.id, links=(current.link, link)))
            self.targets.add(link, LinkTarget(house.id), lifetime=FOREVER)
            return replace(current, link=link)

        changed = self.change(house.id, relinked)
        self.targets.delete([house.link])
        return changed

    def delete(self, house: Clubhouse) -> None:
        keys = tuple(info.key for info in house.spines)
        lists = [house.recent, *(block.entries for _, block in self.blocks.kept.readable(keys))]
        games = {entry.game: entry.at for entries in lists for entry in entries}
        listed, noted = Doubt(house.id, (house.link,), keys, games=games), []
        # The browsers' passes and any unlisted games take a search, which is left to the upkeep.
        the_rest = Doubt(house.id, has_unlisted_games=len(lists) <= len(keys))
        # Deleting is how a full store is given room, so it must work in one.
        with suppress(OutOfMemory, DiskFull):
            noted.append(self.doubts.note(replace(listed, has_unlisted_games=the_rest.has_unlisted_games)))
        self.kept.delete([house.id])
        with suppress(OutOfMemory, DiskFull):
            self._remove(listed)
            self.doubts.note(the_rest)
            self.doubts.kept.delete(noted)

    def resolve(self, doubt: Doubt) -> Clubhouse | None:
        """Remove what the clubhouse does not name, and return it. The doubt's job must be over."""
        if house := self.latest(doubt.house):
            named = {house.link, *(info.key for info in house.spines)}
            self.targets.delete([link for link in doubt.links if link not in named])
            self.blocks.kept.delete([key for key in doubt.blocks if key not in named])
            if doubt.games and len(entries := self.blocks.entries(house)) == house.size:
                listed = {entry.game for entry in entries}
                self._games.release(house.id, {id: at for id, at in doubt.games.items() if id not in listed})
        else:
            self._remove(doubt)
        if doubt.game and (game := self._games.kept.latest(doubt.game)):
            if house and self.blocks.find(house, game.id, game.finished_at):
                # An earlier doubt may have released it just as it was being counted.
                self._games.give_home(game.id, house.id)
                if game.is_corrected:
                    self.count(house.id, game.id)
            elif game.home == doubt.house:
                self._games.release(doubt.house, {game.id: game.finished_at})
        return house

    def _store_games(self, games: Sequence[FinishedGame]) -> None:
        for some in in_batches(games):
            # Somebody else may be restoring too.
            self._check_for_room(0)
            self._games.kept.add_many({game.id: game for game in some}, lifetime=FOREVER)

    def _with_seasons(self, house: Clubhouse) -> Clubhouse:
        if house.seasons is not None:
            return house
        entries = self.blocks.entries(house)
        is_short = house.needs_recount or len(entries) < house.size
        return replace(house, seasons=_added_up(house, entries).seasons, needs_recount=is_short)

    def _check_for_room(self, size: int) -> None:
        """Filling Redis, even for a moment, would stop or evict the tables that are playing."""
        if (spare := self._store.spare_bytes()) is not None and spare < size * OVERHEAD:
            raise OutOfMemory("a restore would fill it")

    def _remove(self, doubt: Doubt) -> None:
        self.targets.delete(doubt.links)
        self.blocks.kept.delete(doubt.blocks)
        unlisted = self._games.all_in(doubt.house) if doubt.has_unlisted_games else {}
        self._games.release(doubt.house, unlisted | doubt.games)

    def _added(self, house: Clubhouse, game: FinishedGame) -> tuple[Clubhouse, Entry]:
        house, who = members.enrolled(self._with_seasons(house), game, {})
        entry, seasons = entry_of(game, who), dict(house.seasons or {})
        year = house.day_of(entry).year
        tally, seasons[year] = deepcopy(house.tally), deepcopy(seasons.get(year, Tally()))
        tally.add(entry)
        seasons[year].add(entry)
        house = replace(house, recent=(*house.recent, entry), tally=tally, seasons=seasons)
        return self.blocks.trimmed(house), entry

    def _updated(self, house: Clubhouse, held: Entry, game: FinishedGame) -> tuple[Clubhouse, Entry]:
        # A scorepad's correction brings the names as they are now.
        names = {entrant.id: entrant.name for entrant in game.entrants}
        settled = {each.player: each.member for each in held.scores if names.get(each.player) == each.name}
        house, who = members.enrolled(house, game, settled)
        entry = entry_of(game, who, is_struck_out=held.is_struck_out, batch=held.batch)
        if entry == held:
            return house, held

        def swapped(entries: Sequence[Entry]) -> tuple[Entry, ...]:
            return tuple(entry if each.game == game.id else each for each in entries)

        def revision(house: Clubhouse, entries: list[Entry]) -> tuple[Clubhouse, Sequence[Entry]]:
            after = swapped(entries) if entry.day == held.day else sorted(swapped(entries), key=house.day_of)
            is_whole = len(after) == house.size
            return members.without_idle(house, after, held.members.values()) if is_whole else house, after

        is_same = (entry.members, entry.day, _tally_of([entry])) == (
            held.members,
            held.day,
            _tally_of([held]),
        )
        if is_same and held in house.recent:
            return replace(house, recent=swapped(house.recent)), entry
        return self.revised(house, revision), entry


def _lifetime(house: Clubhouse) -> float:
    if house.renewed_at:
        return OLD_CLUBHOUSE_LIVES
    return FOREVER if house.size else EMPTY_CLUBHOUSE_LIVES


def _added_up(house: Clubhouse, entries: Sequence[Entry]) -> Clubhouse:
    years = defaultdict[int, list[Entry]](list)
    for entry in entries:
        if not entry.is_struck_out:
            years[house.day_of(entry).year].append(entry)
    return replace(house, tally=_tally_of(entries), seasons={year: _tally_of(years[year]) for year in years})


def _tally_of(entries: Sequence[Entry]) -> Tally:
    tally = Tally()
    for batch in in_batches(entries, 200):
        for entry in batch:
            tally.add(entry)
    return tally


def _without_replays(game: FinishedGame) -> FinishedGame:
    return replace(game, replays=()) if game.replays else game

"""Clubhouses in the store: finding one, counting a game in it, changing it and keeping it alive."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace

from playnine.clubhouse import members
from playnine.clubhouse.entries import Entry, entry_of
from playnine.clubhouse.model import GAMES_WITH_REPLAYS, Clubhouse, Signpost
from playnine.clubhouse.tally import Tally
from playnine.records.game import FinishedGame
from playnine.store.base import Store
from playnine.store.formats.archive import CLUBHOUSE, SIGNPOST
from playnine.store.kept import Kept

from .batches import in_batches
from .games import Games
from .lifetimes import A_WHILE, CLUBHOUSE_LIVES, DAY, PARTS_LIVE, RENEW_EVERY
from .volumes import Volumes

Change = Callable[[Clubhouse], Clubhouse]
# Is given every entry, and returns as many, in the same order.
Revision = Callable[[Clubhouse, list[Entry]], tuple[Clubhouse, Sequence[Entry]]]


class Clubhouses:
    def __init__(self, store: Store, clock: Callable[[], float], games: Games) -> None:
        self._kept, self._signposts = Kept(store, CLUBHOUSE), Kept(store, SIGNPOST)
        self._clock, self._games = clock, games
        self.volumes = Volumes(store)

    def get(self, house_id: str) -> Clubhouse | None:
        return self._kept.get(house_id)

    def at(self, link: str) -> Clubhouse | None:
        signpost = self._signposts.get(link)
        house = self.get(signpost.house) if signpost else None
        return house if house and house.link == link else None

    def every_id(self) -> list[str]:
        return self._kept.every_key()

    def found(self, house: Clubhouse, entries: Sequence[Entry] = ()) -> Clubhouse:
        house = self.volumes.bound(replace(house, tally=_tally_of(entries)), entries)
        self._signposts.add(house.link, Signpost(house.id), lifetime=PARTS_LIVE)
        return self._kept.add(house.id, house, lifetime=CLUBHOUSE_LIVES)

    def visit(self, house: Clubhouse) -> Clubhouse:
        """Start its three years again."""
        if abs(self._clock() - house.visited_at) < DAY:
            return house
        return self.change(house.id, replace) or house

    def change(self, house_id: str, change: Change) -> Clubhouse | None:
        """`change` may run several times, and raises to refuse. Any write is also a visit."""
        seen: set[str] = set()

        def changed(before: Clubhouse) -> Clubhouse:
            after = change(before)
            seen.update(spine.key for spine in (*before.spines, *after.spines))
            return before if after is before else self._renewed(after)

        house = self._kept.change(house_id, changed, lifetime=CLUBHOUSE_LIVES)
        if house and (spare := seen - {spine.key for spine in house.spines}):
            self.volumes.kept.renew(list(spare), lifetime=A_WHILE)
        return house

    def revised(self, house: Clubhouse, revision: Revision) -> Clubhouse:
        """For `change`: what alters past games, so that everything has to be added up again."""
        before = self.volumes.entries(house)
        house, entries = revision(house, before)
        return self.volumes.bound(replace(house, tally=_tally_of(entries)), entries, before)

    def count(self, house_id: str, game_id: str) -> Entry | None:
        """Give the game its one entry, or bring that up to date. None if it does not count here."""
        entry: Entry | None = None

        def counted(house: Clubhouse) -> Clubhouse:
            nonlocal entry
            # Read after the clubhouse, so that an older edition can never replace a newer one.
            game, entry = self._games.get(game_id), None
            if game is None or not game.holes_scored or game.home not in (None, house.id):
                return house
            if held := self.volumes.find(house, game.id, game.finished_at):
                house, entry = self._updated(house, held, game)
            elif not house.is_full and self._games.give_home(game.id, house.id):
                house, entry = self._added(house, game)
            return house

        if (house := self.change(house_id, counted)) is None:
            return None
        if (old := house.size - GAMES_WITH_REPLAYS - 1) >= 0:
            self._games.change(self.volumes.entries(house, old, old + 1)[0].game, _without_replays)
        return entry

    def amend(self, game_id: str, change: Callable[[FinishedGame], FinishedGame]) -> FinishedGame | None:
        """Change a stored game, and its entry if it has one."""
        game = self._games.change(game_id, change)
        if game and game.home:
            self.count(game.home, game.id)
        return game

    def relink(self, house: Clubhouse, link: str, check: Callable[[Clubhouse], object]) -> Clubhouse | None:
        """`check` raises to refuse."""

        def relinked(current: Clubhouse) -> Clubhouse:
            check(current)
            self._signposts.add(link, Signpost(house.id), lifetime=PARTS_LIVE)
            return replace(current, link=link)

        changed = self.change(house.id, relinked)
        self._signposts.delete([house.link])
        return changed

    def delete(self, house: Clubhouse) -> None:
        entries = self.volumes.entries(house)
        # First, so that a job which is cut short leaves only parts that nothing leads to, and that expire.
        self._kept.delete([house.id])
        self._signposts.delete([house.link])
        self.volumes.kept.delete([spine.key for spine in house.spines])
        self._games.release({entry.game: entry.at for entry in entries})

    def _added(self, house: Clubhouse, game: FinishedGame) -> tuple[Clubhouse, Entry]:
        house, who = members.enrolled(house, game)
        entry, tally = entry_of(game, who), deepcopy(house.tally)
        tally.add(entry)
        return self.volumes.trimmed(replace(house, recent=(*house.recent, entry), tally=tally)), entry

    def _updated(self, house: Clubhouse, held: Entry, game: FinishedGame) -> tuple[Clubhouse, Entry]:
        entry = entry_of(game, held.members, is_struck_out=held.is_struck_out)
        if entry == held:
            return house, held

        def swapped(entries: Sequence[Entry]) -> tuple[Entry, ...]:
            return tuple(entry if each.game == game.id else each for each in entries)

        if held in house.recent and _tally_of([entry]) == _tally_of([held]):
            return replace(house, recent=swapped(house.recent)), entry
        return self.revised(house, lambda house, entries: (house, list(swapped(entries)))), entry

    def _renewed(self, house: Clubhouse) -> Clubhouse:
        now = self._clock()
        if abs(now - house.renewed_at) >= RENEW_EVERY:
            self._signposts.renew([house.link], lifetime=PARTS_LIVE)
            self.volumes.kept.renew([spine.key for spine in house.spines], lifetime=PARTS_LIVE)
            for batch in in_batches([entry.game for entry in self.volumes.entries(house)]):
                self._games.kept.renew(batch, lifetime=PARTS_LIVE)
            house = replace(house, renewed_at=now)
        return replace(house, visited_at=now)


def _tally_of(entries: Sequence[Entry]) -> Tally:
    tally = Tally()
    for batch in in_batches(entries, 200):
        for entry in batch:
            tally.add(entry)
    return tally


def _without_replays(game: FinishedGame) -> FinishedGame:
    return replace(game, replays=()) if game.replays else game

"""Giving a finished game its one entry in a clubhouse, and keeping that up to date."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from playnine.features.clubhouse.model import members
from playnine.features.clubhouse.model.entries import Entry, entry_of
from playnine.features.clubhouse.model.house import (
    GAMES_WITH_REPLAYS,
    Clubhouse,
    Doubt,
)
from playnine.features.clubhouse.model.seasons import tally_of
from playnine.features.clubhouse.model.tally import Tally
from playnine.features.games.model import FinishedGame
from playnine.features.games.storage import Games
from playnine.store.items import DamagedItem

from .clubhouses import Clubhouses


class Counting:
    def __init__(self, houses: Clubhouses, games: Games) -> None:
        self._houses, self._games = houses, games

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
                held = self._houses.blocks.find(house, game.id, game.finished_at)
            except DamagedItem:
                if game.home:
                    # It may be in a lost block, and must not be counted twice.
                    return house
                held = None
            if held:
                house, entry = self._updated(house, held, game)
            elif not house.is_full:
                self._houses.doubts.note(Doubt(house.id, game=game.id))
                if self._games.give_home(game.id, house.id):
                    house, entry = self._added(house, game)
            return house

        if (house := self._houses.change(house_id, counted)) is None:
            return None
        if (old := house.size - GAMES_WITH_REPLAYS - 1) >= 0:
            for each in self._houses.blocks.entries(house, old, old + 1):
                with suppress(DamagedItem):
                    self._games.change(each.game, _without_replays)
        return entry

    def correct(self, house: Clubhouse, game_id: str, change: Callable[[FinishedGame], FinishedGame]) -> None:
        """If it is cut short between the game and the ladder, the doubt finishes it."""
        self._houses.doubts.note(Doubt(house.id, game=game_id))
        self._games.change(game_id, change)
        self.count(house.id, game_id)

    def _added(self, house: Clubhouse, game: FinishedGame) -> tuple[Clubhouse, Entry]:
        house, who = members.enrolled(self._houses.with_seasons(house), game, {})
        entry, seasons = entry_of(game, who), dict(house.seasons or {})
        year = house.day_of(entry).year
        tally, seasons[year] = deepcopy(house.tally), deepcopy(seasons.get(year, Tally()))
        tally.add(entry)
        seasons[year].add(entry)
        house = replace(house, recent=(*house.recent, entry), tally=tally, seasons=seasons)
        return self._houses.blocks.trimmed(house), entry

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

        is_alike = entry.members == held.members and entry.day == held.day
        if is_alike and tally_of([entry]) == tally_of([held]) and held in house.recent:
            return replace(house, recent=swapped(house.recent)), entry
        return self._houses.revised(house, revision), entry


def _without_replays(game: FinishedGame) -> FinishedGame:
    return replace(game, replays=()) if game.replays else game

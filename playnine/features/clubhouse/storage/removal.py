"""Deleting a clubhouse, and removing what a job that was cut short left behind."""

from contextlib import suppress
from dataclasses import replace

from playnine.features.clubhouse.model.house import (
    Clubhouse,
    Doubt,
)
from playnine.features.games.storage import Games
from playnine.store.base import DiskFull, OutOfMemory

from .clubhouses import Clubhouses
from .counting import Counting


class Removal:
    def __init__(self, houses: Clubhouses, games: Games, counting: Counting) -> None:
        self._houses, self._games, self._counting = houses, games, counting

    def delete(self, house: Clubhouse) -> None:
        keys = tuple(info.key for info in house.spines)
        lists = [house.recent, *(block.entries for _, block in self._houses.blocks.kept.readable(keys))]
        games = {entry.game: entry.at for entries in lists for entry in entries}
        listed, noted = Doubt(house.id, (house.link,), keys, games=games), []
        # The browsers' passes and any unlisted games take a search, which is left to the upkeep.
        the_rest = Doubt(house.id, has_unlisted_games=len(lists) <= len(keys))
        # Deleting is how a full store is given room, so it must work in one.
        with suppress(OutOfMemory, DiskFull):
            noted.append(
                self._houses.doubts.note(replace(listed, has_unlisted_games=the_rest.has_unlisted_games))
            )
        self._houses.kept.delete([house.id])
        with suppress(OutOfMemory, DiskFull):
            self._remove(listed)
            self._houses.doubts.note(the_rest)
            self._houses.doubts.kept.delete(noted)

    def resolve(self, doubt: Doubt) -> Clubhouse | None:
        """Remove what the clubhouse does not name, and return it. The doubt's job must be over."""
        if house := self._houses.latest(doubt.house):
            named = {house.link, *(info.key for info in house.spines)}
            self._houses.targets.delete([link for link in doubt.links if link not in named])
            self._houses.blocks.kept.delete([key for key in doubt.blocks if key not in named])
            if doubt.games and len(entries := self._houses.blocks.entries(house)) == house.size:
                listed = {entry.game for entry in entries}
                self._games.release(house.id, {id: at for id, at in doubt.games.items() if id not in listed})
        else:
            self._remove(doubt)
        if doubt.game and (game := self._games.kept.latest(doubt.game)):
            if house and self._houses.blocks.find(house, game.id, game.finished_at):
                # An earlier doubt may have released it just as it was being counted.
                self._games.give_home(game.id, house.id)
                if game.is_corrected:
                    self._counting.count(house.id, game.id)
            elif game.home == doubt.house:
                self._games.release(doubt.house, {game.id: game.finished_at})
        return house

    def _remove(self, doubt: Doubt) -> None:
        self._houses.targets.delete(doubt.links)
        self._houses.blocks.kept.delete(doubt.blocks)
        unlisted = self._games.all_in(doubt.house) if doubt.has_unlisted_games else {}
        self._games.release(doubt.house, unlisted | doubt.games)

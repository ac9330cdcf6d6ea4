"""Finished games, each under its address."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from playnine.common.batches import in_batches
from playnine.room.modes import DAY
from playnine.store.base import Store
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.items import FOREVER, DamagedItem, NewerItem
from playnine.store.kept import Kept

from .model import FinishedGame, is_coherent

# In seconds. Of a game in no clubhouse.
GAME_LIVES = 90 * DAY
# Longer than any request, so a job that began this long ago has finished or been cut short.
A_WHILE = 3600
# Format 2 adds fields that have defaults. An older release would take ready golf for play in turn.
GAME = StoredKind("game", FinishedGame, migrations=[lambda game: None], released=2, is_coherent=is_coherent)
# Each hears of a game that has a home, whenever it has been amended.
AMENDED: list[Callable[[Store, Callable[[], float], FinishedGame], None]] = []


class Games:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.kept, self._store, self._clock = Kept(store, GAME), store, clock

    def get(self, game_id: str) -> FinishedGame | None:
        return self.kept.get(game_id)

    def each_of(self, game_ids: Sequence[str]) -> Iterator[FinishedGame | None]:
        for batch in in_batches(game_ids):
            yield from self.kept.what_is_left(batch)

    def put(self, game: FinishedGame) -> None:
        held = self.kept.add(game.id, game, lifetime=self._lifetime(game))
        if held.updated_by(game) is not held:
            self.change(game.id, lambda held: held.updated_by(game))

    def change(self, game_id: str, change: Callable[[FinishedGame], FinishedGame]) -> FinishedGame | None:
        return self.kept.change(game_id, change, lifetime=self._lifetime)

    def amend(self, game_id: str, change: Callable[[FinishedGame], FinishedGame]) -> FinishedGame | None:
        """Change it, and tell its home."""
        if (game := self.change(game_id, change)) and game.home:
            for tell in AMENDED:
                tell(self._store, self._clock, game)
        return game

    def give_home(self, game_id: str, house: str) -> bool:
        """False if the game has gone, or counts in another clubhouse."""
        game = self.change(game_id, lambda game: game if game.home else replace(game, home=house))
        return game is not None and game.home == house

    def all_in(self, house: str) -> dict[str, float]:
        """When each game that calls this clubhouse home finished. It reads every game in the store."""
        batches = (self.kept.readable(batch) for batch in in_batches(self.kept.every_key()))
        return {id: game.finished_at for batch in batches for id, game in batch if game.home == house}

    def release(self, house: str, finished_at: dict[str, float]) -> None:
        """They are in this clubhouse no more, so each lasts only as any other game does."""
        young = {game for game, at in finished_at.items() if at + GAME_LIVES > self._clock()}
        for batch in in_batches([game for game in finished_at if game not in young]):
            self.kept.delete(batch)
        for game in young:
            with suppress(NewerItem):
                try:
                    self.change(game, lambda game: replace(game, home=None) if game.home == house else game)
                except DamagedItem:
                    self.kept.delete([game])

    def _lifetime(self, game: FinishedGame) -> float:
        return FOREVER if game.home else max(A_WHILE, game.finished_at + GAME_LIVES - self._clock())

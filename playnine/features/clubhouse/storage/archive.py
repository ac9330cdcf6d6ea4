"""All that is stored of clubhouses and their games."""

from collections.abc import Callable

from playnine.features.games.storage import Games
from playnine.store.base import Store

from .bulk import Bulk
from .clubhouses import Clubhouses
from .counting import Counting
from .known_links import KnownLinksStore
from .removal import Removal


class Archive:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.games = Games(store, clock)
        self.known_links = KnownLinksStore(store, clock)
        self.clubhouses = Clubhouses(store, clock, self.games)
        self.counting = Counting(self.clubhouses, self.games)
        self.removal = Removal(self.clubhouses, self.games, self.counting)
        self.bulk = Bulk(store, self.clubhouses, self.games, self.removal)

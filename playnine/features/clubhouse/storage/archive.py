"""All that is stored of clubhouses and their games."""

from collections.abc import Callable

from playnine.features.games.storage import Games
from playnine.store.base import Store

from .clubhouses import Clubhouses
from .known_links import KnownLinksStore


class Archive:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.games = Games(store, clock)
        self.known_links = KnownLinksStore(store, clock)
        self.clubhouses = Clubhouses(store, clock, self.games)

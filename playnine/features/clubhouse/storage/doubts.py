"""Parts never expire, so a job notes those that it might leave with no clubhouse, before it touches them.

`Archive.resolve` removes whichever of them the clubhouse does not name, and `upkeep` calls that for
every doubt in the end. A job that is cut short therefore loses nothing, and leaves nothing for long.
"""

import secrets
from collections.abc import Callable
from dataclasses import replace

from playnine.features.clubhouse.model.house import Doubt
from playnine.store.base import Store
from playnine.store.items import FOREVER
from playnine.store.kept import Kept

from .formats import DOUBT


class Doubts:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.kept, self._clock = Kept(store, DOUBT), clock

    def note(self, doubt: Doubt) -> str:
        """Returns its key."""
        key = secrets.token_hex(12)
        self.kept.add(key, replace(doubt, noted_at=self._clock()), lifetime=FOREVER)
        return key

"""Each kind of thing that is stored, with its migrations. `shapes/` lists the fields of every format."""

from typing import Any

from .archive import CLUBHOUSE, DOUBT, GAME, LOCKER, SIGNPOST, VOLUME
from .crowd import CROWD, WATCH_LINK
from .daily import COURSE, FIRST_ATTEMPT
from .room import ROOM
from .stored_kind import StoredKind

KINDS: tuple[StoredKind[Any], ...] = (
    CROWD,
    WATCH_LINK,
    ROOM,
    COURSE,
    FIRST_ATTEMPT,
    GAME,
    CLUBHOUSE,
    VOLUME,
    SIGNPOST,
    LOCKER,
    DOUBT,
)

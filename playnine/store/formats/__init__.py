"""Each kind of thing that is stored, with its migrations. `shapes/` lists the fields of every format."""

from typing import Any

from .archive import CLUBHOUSE, DOUBT, GAME, LOCKER, SIGNPOST, VOLUME
from .crowd import CROWD, WATCH_LINK
from .password import PASSWORD_GIVEN
from .room import ROOM
from .stored_kind import StoredKind

# Features add their own.
KINDS: list[StoredKind[Any]] = [
    CROWD,
    WATCH_LINK,
    ROOM,
    GAME,
    CLUBHOUSE,
    VOLUME,
    SIGNPOST,
    LOCKER,
    DOUBT,
    PASSWORD_GIVEN,
]

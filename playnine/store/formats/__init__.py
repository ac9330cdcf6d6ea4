"""Each kind of thing that is stored, with its migrations. `shapes/` lists the fields of every format."""

from typing import Any

from .crowd import CROWD, WATCH_LINK
from .password import PASSWORD_GIVEN
from .room import ROOM
from .stored_kind import StoredKind

# Features add their own.
KINDS: list[StoredKind[Any]] = [
    CROWD,
    WATCH_LINK,
    ROOM,
    PASSWORD_GIVEN,
]

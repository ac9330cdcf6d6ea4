"""The formats of what is kept for a room's audience."""

from dataclasses import dataclass

from playnine.room.crowd import Crowd
from playnine.store.base import LARGEST_CROWD_MARK

from .stored_kind import StoredKind


@dataclass(frozen=True, slots=True)
class WatchLink:
    """Kept under the link. It leads anywhere only while that room still names the link as its own."""

    code: str


CROWD = StoredKind(
    "crowd",
    Crowd,
    released=1,
    is_coherent=lambda crowd: 0 <= crowd.mark < LARGEST_CROWD_MARK,
)
WATCH_LINK = StoredKind(
    "watch_link",
    WatchLink,
    released=1,
    is_coherent=lambda link: link.code.isalpha(),
)

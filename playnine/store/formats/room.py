"""The formats of a room. A new field with a default needs no migration: older rooms get the default."""

from typing import Any

from playnine.room.model import Room
from playnine.store.base import DamagedRoom

from .room_coherence import is_coherent
from .stored_kind import StoredKind


class NewerRoom(Exception):
    """A later release wrote this room. It is never overwritten."""


def _from_1_to_2(room: dict[str, Any]) -> None:
    # Format 1 also called a quiet lobby stalled.
    if room["game"] is None:
        room["stalled"] = False
    on_phones = [each["device"] for each in (*room["players"], *room["watchers"])]
    room["opener_sat"] = room["opener"] in (*on_phones, *room["farewells"])


def _from_2_to_3(room: dict[str, Any]) -> None:
    """The defaults of format 3's new fields are right for older rooms."""


ROOM = StoredKind(
    "room",
    Room,
    migrations=[_from_1_to_2, _from_2_to_3],
    released=2,
    is_coherent=is_coherent,
    damaged=DamagedRoom,
    newer=NewerRoom,
)

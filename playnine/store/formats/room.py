"""The formats of a room. A new field with a default needs no migration: older rooms get the default."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import msgspec

from playnine.room.model import Room
from playnine.store.base import DamagedRoom

from .room_coherence import is_coherent
from .stored_kind import Migration, StoredKind

T = TypeVar("T")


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


class Attachment(StoredKind[T]):
    """What a feature keeps in a room. It has formats of its own, so the room's stays as it is."""

    def __init__(
        self,
        name: str,
        model: type[T],
        *,
        migrations: Sequence[Migration] = (),
        released: int = 0,
        is_coherent: Callable[[T], bool] = lambda value: True,
        is_public: bool = False,
    ) -> None:
        """`is_public` lets the pages of a watch-only link see it."""
        super().__init__(
            name,
            model,
            migrations=migrations,
            released=released,
            is_coherent=is_coherent,
            damaged=DamagedRoom,
            newer=NewerRoom,
        )
        self.is_public = is_public
        ATTACHMENTS[name] = self

    def of(self, room: Room) -> T | None:
        return room.attached.get(self.name)

    def put(self, room: Room, value: T | None) -> Room:
        """None takes it away."""
        others = {name: each for name, each in room.attached.items() if name != self.name}
        return replace(room, attached=others if value is None else others | {self.name: value})


ATTACHMENTS: dict[str, Attachment[Any]] = {}


class _RoomKind(StoredKind[Room]):
    def encode(self, value: Room) -> bytes:
        packed = {name: msgspec.Raw(ATTACHMENTS[name].encode(each)) for name, each in value.attached.items()}
        return super().encode(replace(value, attached=packed) if packed else value)

    def checked(self, value: Room) -> Room:
        attached = {name: _decoded(name, each) for name, each in value.attached.items()}
        return super().checked(replace(value, attached=attached))


def _decoded(name: str, plain: object) -> object:
    if name not in ATTACHMENTS:
        raise NewerRoom
    return ATTACHMENTS[name].decode(msgspec.json.encode(plain))


ROOM = _RoomKind(
    "room",
    Room,
    migrations=[_from_1_to_2, _from_2_to_3],
    released=2,
    is_coherent=is_coherent,
    damaged=DamagedRoom,
    newer=NewerRoom,
)

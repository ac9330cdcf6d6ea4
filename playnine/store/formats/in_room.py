"""What features store inside a room's snapshot. Each has formats of its own, so the room's stays as it is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from playnine.room.model import Pending, Room
from playnine.store.base import DamagedRoom, NewerRoom

from .stored_kind import Migration, StoredKind

T = TypeVar("T")


class Attachment(StoredKind[T]):
    """A value that a feature keeps in a room."""

    def __init__(
        self,
        name: str,
        model: type[T],
        *,
        migrations: Sequence[Migration] = (),
        released: int = 0,
        is_coherent: Callable[[T], bool] = lambda value: True,
        public: Callable[[T], T] | None = None,
    ) -> None:
        """`public` gives the part that a watch-only link may see. Without it, that sees none."""
        super().__init__(
            name,
            model,
            migrations=migrations,
            released=released,
            is_coherent=is_coherent,
            damaged=DamagedRoom,
            newer=NewerRoom,
        )
        self.public = public
        ATTACHMENTS[name] = self

    def of(self, room: Room) -> T | None:
        return room.attached.get(self.name)

    def put(self, room: Room, value: T | None) -> Room:
        """None takes it away."""
        others = {name: each for name, each in room.attached.items() if name != self.name}
        return replace(room, attached=others if value is None else others | {self.name: value})


class EventKind(StoredKind[T]):
    """Something to be done outside a room once a write of it has landed: see `service.outbox`."""

    def __init__(
        self,
        name: str,
        model: type[T],
        *,
        migrations: Sequence[Migration] = (),
        released: int = 0,
        is_coherent: Callable[[T], bool] = lambda value: True,
    ) -> None:
        super().__init__(
            name,
            model,
            migrations=migrations,
            released=released,
            is_coherent=is_coherent,
            damaged=DamagedRoom,
            newer=NewerRoom,
        )
        EVENT_KINDS[name] = self

    def post(self, room: Room, event: T) -> Room:
        return replace(room, outbox=(*room.outbox, Pending(self.name, event)))

    def waiting(self, room: Room) -> list[T]:
        return [each.event for each in room.outbox if each.kind == self.name]


ATTACHMENTS: dict[str, Attachment[Any]] = {}
EVENT_KINDS: dict[str, EventKind[Any]] = {}

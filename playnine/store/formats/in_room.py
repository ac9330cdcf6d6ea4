"""What features store inside a room's snapshot. Each has formats of its own, so the room's stays as it is."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from playnine.room.model import Pending, Room
from playnine.store.base import DamagedRoom, NewerRoom

from .stored_kind import StoredKind

T = TypeVar("T")


class InRoom(StoredKind[T]):
    damaged, newer = DamagedRoom, NewerRoom


class Attachment(InRoom[T]):
    """A value that a feature keeps in a room."""

    def __init__(
        self, name: str, model: type[T], *, public: Callable[[T], T] | None = None, **formats: Any
    ) -> None:
        """`public` gives the part that a watch-only link may see. Without it, that sees none."""
        super().__init__(name, model, **formats)
        self.public = public
        ATTACHMENTS[name] = self

    def of(self, room: Room) -> T | None:
        return room.attached.get(self.name)

    def put(self, room: Room, value: T | None) -> Room:
        """None takes it away."""
        others = {name: each for name, each in room.attached.items() if name != self.name}
        return room.with_fields(attached=others if value is None else others | {self.name: value})


class EventKind(InRoom[T]):
    """Something to be done outside a room once a write of it has landed: see `service.outbox`."""

    def __init__(self, name: str, model: type[T], **formats: Any) -> None:
        super().__init__(name, model, **formats)
        EVENT_KINDS[name] = self

    def post(self, room: Room, event: T) -> Room:
        return replace(room, outbox=(*room.outbox, Pending(self.name, event)))

    def waiting(self, room: Room) -> list[T]:
        return [each.event for each in room.outbox if each.kind == self.name]


ATTACHMENTS: dict[str, Attachment[Any]] = {}
EVENT_KINDS: dict[str, EventKind[Any]] = {}

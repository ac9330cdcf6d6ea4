"""The formats of a room. A new field with a default needs no migration: older rooms get the default."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import msgspec

from playnine.room.model import Room
from playnine.store.base import NewerRoom

from .in_room import ATTACHMENTS, EVENT_KINDS, InRoom
from .room_coherence import is_coherent
from .stored_kind import StoredKind


def _from_1_to_2(room: dict[str, Any]) -> None:
    # Format 1 also called a quiet lobby stalled.
    if room["game"] is None:
        room["stalled"] = False
    on_phones = [each["device"] for each in (*room["players"], *room["watchers"])]
    room["opener_sat"] = room["opener"] in (*on_phones, *room["farewells"])


def _from_2_to_3(room: dict[str, Any]) -> None:
    """Its paperwork is shared out between two attachments and the outbox."""
    papers = room.pop("paperwork", {})
    filings = papers.pop("unfiled", [])
    games = [game for each in filings if (game := each.pop("game", None))]
    played = {
        name: papers[name] for name in ("replays", "last_game", "last_number", "can_count") if name in papers
    }
    played["is_stored"] = all(game["id"] != papers["last_game"] for game in games)
    club = {name: papers[name] for name in ("hands", "is_counted", "tie") if name in papers}
    room["attached"] = {
        name: {"format": 1, name: each} for name, each in (("games", played), ("table_club", club)) if papers
    }
    events = [("finished_game", {"game": game}) for game in games] + [("filing", each) for each in filings]
    room["outbox"] = [{"kind": kind, "event": {"format": 1, kind: each}} for kind, each in events]


class _RoomKind(InRoom[Room]):
    """Each attachment and event inside it is written with a format of its own."""

    def encode(self, value: Room) -> bytes:
        return super().encode(_converted(value, lambda kind, each: msgspec.Raw(kind.encode(each))))

    def checked(self, value: Room) -> Room:
        kinds = {each.kind for each in value.outbox}
        if not (value.attached.keys() <= ATTACHMENTS.keys() and kinds <= EVENT_KINDS.keys()):
            raise NewerRoom
        return super().checked(_converted(value, lambda kind, each: kind.decode(msgspec.json.encode(each))))


def _converted(room: Room, convert: Callable[[StoredKind[Any], Any], object]) -> Room:
    attached = {name: convert(ATTACHMENTS[name], each) for name, each in room.attached.items()}
    outbox = tuple(replace(each, event=convert(EVENT_KINDS[each.kind], each.event)) for each in room.outbox)
    return room.with_fields(attached=attached, outbox=outbox)


ROOM = _RoomKind(
    "room",
    Room,
    migrations=[_from_1_to_2, _from_2_to_3],
    released=3,
    is_coherent=is_coherent,
)

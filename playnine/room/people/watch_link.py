"""The watch-only link: a way to follow a table that gives nobody its code, or a seat."""

import re
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from playnine.room.model import Player, Room, Watcher

from . import seating

PATTERN = "[0-9a-f]{20}"
# Somebody who came by the link is another browser to the room, so nothing that needs the code knows them.
_GUEST = "guest:"
_ELSEWHERE = "elsewhere"
# What the link's pages may show. Any other field, and so any new one, has its default there.
_PUBLIC = (
    *("active_at", "revision", "next_id", "host", "options", "timer", "hints", "locked", "stalled"),
    *(
        "game_number",
        "game",
        "previous_game",
        "moved_at",
        "resumed_at",
        "hinted",
        "timed_out",
        "news",
        "story",
    ),
    *("speed", "pad", "unhurried", "reactions", "predictions", "tips", "tv_language", "tv_language_at"),
    "watch_link",
)


def is_link(text: str) -> bool:
    return re.fullmatch(PATTERN, text) is not None


def link_from(seed: str) -> str:
    return blake2b(seed.encode(), digest_size=10, person=b"watch link").hexdigest()


def guest(device: str) -> str:
    return _GUEST + device


def admit(room: Room, device: str, typed_name: str, gone: Watcher | None = None) -> Room:
    """A lock keeps out people who have the code. The host ends the link to keep out those who have that."""
    admitted = seating.watch(replace(room, locked=False), guest(device), typed_name, gone)
    return room if admitted.watchers == room.watchers else replace(admitted, locked=room.locked)


def end(room: Room) -> Room:
    staying = tuple(each for each in room.watchers if not each.device.startswith(_GUEST))
    return replace(room, watch_link="", watchers=staying)


def public_view(room: Room, attached: dict[str, Any]) -> Room:
    """What the link's pages are drawn from. The link stands for the code, and no seat is anybody's.

    `attached` is the public part of what features keep. The view is never stored.
    """
    return Room(
        code=room.watch_link,
        code_hidden=True,
        # With the real one, polls could be used to try codes without limit.
        key="link",
        opener=_ELSEWHERE,
        players=tuple(map(_public_player, room.players)),
        departed=tuple(map(_public_player, room.departed)),
        watchers=tuple(map(_public_watcher, room.watchers)),
        farewells={gone.removeprefix(_GUEST): why for gone, why in room.farewells.items() if _GUEST in gone},
        attached=attached,
        **{name: getattr(room, name) for name in _PUBLIC},
    )


def _public_player(player: Player) -> Player:
    shown = ("id", "name", "colour", "level", "away_since", "cover", "wins", "idle")
    return Player(device=player.device and _ELSEWHERE, **{name: getattr(player, name) for name in shown})


def _public_watcher(watcher: Watcher) -> Watcher:
    is_guest = watcher.device.startswith(_GUEST)
    return Watcher(watcher.id, watcher.name, watcher.device.removeprefix(_GUEST) if is_guest else _ELSEWHERE)

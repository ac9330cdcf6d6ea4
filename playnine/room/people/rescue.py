"""A link that gives the host of a locked table their seat back, when no other screen could confirm it.

The link is derived from a secret of the host's browser, and the room keeps only its hash. So no page but
that browser's can show it, and a copy of the store opens no seat.
"""

import secrets
from dataclasses import replace
from hashlib import blake2b

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import Player, Rescue, Room

from . import claims


def lock(room: Room, rescue_key: str) -> Room:
    """Lock the table. Locking it again gives a link to a host whose browser has none."""
    assert room.host is not None
    if secret_for(room, rescue_key) is None:
        digest = _hash(_secret(room, rescue_key, room.revision))
        room = replace(room, rescue=Rescue(room.host, room.revision, digest))
    return replace(room, locked=True)


def unlock(room: Room) -> Room:
    return replace(room, locked=False, rescue=None)


def is_needed(room: Room, device: str) -> bool:
    """Whether this browser hosts a locked table that would have no screen left without it."""
    host = room.player(room.host)
    return bool(host and room.locked and host.device == device and not claims.other_screens(room, host))


def secret_for(room: Room, rescue_key: str) -> str | None:
    """The last part of the link, for the browser that it was made for."""
    if room.rescue is None:
        return None
    secret = _secret(room, rescue_key, room.rescue.made_at_revision)
    return secret if _hash(secret) == room.rescue.digest else None


def path_of(room: Room, secret: str) -> str:
    return f"/rescue/{room.code}/{secret}"


def seat_opened_by(room: Room, secret: str) -> Player | None:
    if room.rescue and secrets.compare_digest(_hash(secret).encode(), room.rescue.digest.encode()):
        return room.player(room.rescue.player)
    return None


def use(room: Room, device: str, secret: str, now: float) -> Room:
    """Every seat of the lost browser moves to this one. The link goes on working."""
    if (seat := seat_opened_by(room, secret)) is None:
        raise Refused(Refusal.NO_SUCH_SEAT)
    for player in room.players_on(seat.device if seat.device != device else None):
        room = claims.give_unasked(room, player, device, now)
    return room


def _secret(room: Room, rescue_key: str, revision: int) -> str:
    return _hash(f"{rescue_key} {room.key} {revision}")


def _hash(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()

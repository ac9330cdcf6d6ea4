"""A rescue link from release 1.1.0, which gives the host of a locked table their seat back.

The room keeps only its hash, so a copy of the store opens no seat.
"""

import secrets
from hashlib import blake2b

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import Player, Room

from . import claims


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


def _hash(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()

"""The stored form of a room: JSON, with the number of its format."""

from typing import Any

import msgspec

from playnine.room.model import Room
from playnine.rules import Card, card

from .base import DamagedRoom
from .coherence import is_coherent

# A change to the fields of `Room`, or of anything in it, needs a new format, a migration in
# `decode`, and stored rooms of the old format kept under tests/.
FORMAT = 1


class NewerRoom(Exception):
    """A later release wrote this room. It is never overwritten."""


class _Envelope(msgspec.Struct):
    format: int
    room: msgspec.Raw = msgspec.Raw()


def _card_text(value: Card) -> str:
    return value.text


def _text_card(expected: type, text: Any) -> Card:
    return card(text)


_encoder = msgspec.json.Encoder(enc_hook=_card_text)
_envelopes = msgspec.json.Decoder(_Envelope)
_rooms = msgspec.json.Decoder(Room, dec_hook=_text_card)


def encode(room: Room) -> bytes:
    return _encoder.encode({"format": FORMAT, "room": room})


def decode(snapshot: bytes) -> Room:
    try:
        envelope = _envelopes.decode(snapshot)
        if envelope.format > FORMAT:
            raise NewerRoom
        if envelope.format < FORMAT:
            raise DamagedRoom(f"there was never a format {envelope.format}")
        room = _rooms.decode(envelope.room)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError) as error:
        # The message could quote the snapshot, which holds secrets.
        raise DamagedRoom(type(error).__name__) from None
    if not is_coherent(room):
        raise DamagedRoom("its parts do not fit together")
    return room

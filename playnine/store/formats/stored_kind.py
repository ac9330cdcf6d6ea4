"""A kind of thing that is stored: JSON with the number of its format, and a migration from each older one."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar

import msgspec

from playnine.rules import card
from playnine.store.items import DamagedItem, NewerItem

T = TypeVar("T")
# Edits the plain JSON of one format into that of the next. It uses no class, since classes move on.
Migration = Callable[[dict[str, Any]], None]

# What JSON of the wrong shape raises, in the decoder or in a migration.
_WRONG_SHAPE = (msgspec.DecodeError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


# A card is the one thing that msgspec cannot write or read by itself.
_encoder = msgspec.json.Encoder(enc_hook=attrgetter("text"))


class StoredKind(Generic[T]):
    """Reads and writes `{"format": 2, name: {…}}`, whose fields are those of the dataclass `model`."""

    damaged: type[Exception] = DamagedItem
    newer: type[Exception] = NewerItem

    def __init__(
        self,
        name: str,
        model: type[T],
        *,
        migrations: Sequence[Migration] = (),
        released: int = 0,
        is_coherent: Callable[[T], bool] = lambda value: True,
    ) -> None:
        """The first migration is from format 1. `released` is the newest format that can never change."""
        self.name, self.model, self.released = name, model, released
        self.format = len(migrations) + 1
        self._migrations, self._is_coherent = migrations, is_coherent
        envelope: list[Any] = [("format", int), (name, msgspec.Raw, msgspec.Raw())]
        self._envelopes = msgspec.json.Decoder(msgspec.defstruct("Envelope", envelope))
        self._models = msgspec.json.Decoder(model, dec_hook=lambda expected, text: card(text))

    def encode(self, value: T) -> bytes:
        return _encoder.encode({"format": self.format, self.name: value})

    def decode(self, stored: bytes) -> T:
        """Raises `newer` for a format that a later release wrote, and `damaged` for anything else unread."""
        try:
            envelope: Any = self._envelopes.decode(stored)
            if envelope.format > self.format:
                raise self.newer
            if envelope.format < 1:
                raise self.damaged(f"there was never a format {envelope.format}")
            value = self._models.decode(self._migrated(getattr(envelope, self.name), envelope.format))
        except _WRONG_SHAPE as error:
            # The message could quote what is stored, which holds secrets.
            raise self.damaged(type(error).__name__) from None
        return self.checked(value)

    def checked(self, value: T) -> T:
        if not self._is_coherent(value):
            raise self.damaged("its parts do not fit together")
        return value

    def _migrated(self, body: msgspec.Raw, written_as: int) -> msgspec.Raw | bytes:
        if written_as == self.format:
            return body
        plain = msgspec.json.decode(body)
        for migrate in self._migrations[written_as - 1 :]:
            migrate(plain)
        return msgspec.json.encode(plain)

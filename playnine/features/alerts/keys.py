"""The server's key pair. It is made once and kept in the store, so every instance and backup has it."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from playnine.common.refusals import Refused
from playnine.room.model import Room
from playnine.service.rooms import Service
from playnine.store.base import Store, StoreDown
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.items import FOREVER, DamagedItem, NewerItem
from playnine.store.kept import Kept


@dataclass(frozen=True, slots=True)
class PushKeys:
    private_pem: str = field(repr=False)
    public_pem: str
    # The public key as a browser wants it.
    for_browsers: str


class PageKey(NamedTuple):
    text: str


PUSH_KEYS = StoredKind("push_keys", PushKeys, released=1)


def keys_in(store: Store) -> PushKeys:
    kept = Kept(store, PUSH_KEYS)
    if keys := kept.get("server"):
        return keys
    from .web_push import new_keys

    return kept.add("server", PushKeys(*new_keys()), lifetime=FOREVER)


def key_for_page(service: Service, room: Room, device: str) -> PageKey | None:
    """The game goes on without it."""
    if not room.mode.is_live and room.players_on(device):
        with suppress(StoreDown, DamagedItem, NewerItem, Refused):
            return PageKey(keys_in(service.store).for_browsers)
    return None

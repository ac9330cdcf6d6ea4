"""From a watch-only link to its room, and from the room to what the link may see of it."""

from playnine.common.caching import Recent
from playnine.room.people import watch_link
from playnine.service.rooms import ROOMS_REMEMBERED, Loaded, NoSuchRoom
from playnine.store.base import Head, Store, Stored
from playnine.store.formats.crowd import WATCH_LINK, WatchLink
from playnine.store.formats.in_room import ATTACHMENTS
from playnine.store.items import DamagedItem, NewerItem
from playnine.store.kept import Kept

LINK_LIVES = 90 * 24 * 3600


class WatchLinks:
    """A link that leads nowhere raises NoSuchRoom."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._codes: Recent[str, str] = Recent(ROOMS_REMEMBERED)

    def keep(self, link: str, code: str) -> None:
        Kept(self._store, WATCH_LINK).add(link, WatchLink(code), lifetime=LINK_LIVES)

    def code_of(self, link: str) -> str:
        if (code := self._codes.get(link)) is None:
            try:
                kept = Kept(self._store, WATCH_LINK).get(link)
            except (DamagedItem, NewerItem):
                kept = None
            if kept is None:
                raise NoSuchRoom
            self._codes.put(link, code := kept.code)
        return code

    def seen_by(self, link: str, loaded: Loaded) -> Loaded:
        if loaded.room.watch_link != link:
            raise NoSuchRoom
        views = ((name, ATTACHMENTS[name].public, each) for name, each in loaded.room.attached.items())
        public = {name: view(each) for name, view, each in views if view}
        return Loaded(watch_link.public_view(loaded.room, public), Stored(veiled(loaded.head), b""))


def veiled(head: Head) -> Head:
    """A poll that knows a whole write id is answered 204 at the right code alone, which gives it away."""
    return head._replace(write_id=head.write_id[:2])

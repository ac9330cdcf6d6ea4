"""`playnine clubhouses`."""

import os
import time

from playnine.config import Settings
from playnine.features.clubhouse.listing import listing
from playnine.features.clubhouse.storage.archive import Archive
from playnine.servers import address
from playnine.store.base import Store

from .terminal import say


def list_clubhouses(settings: Settings, store: Store, port: int | None, *, with_keeper_links: bool) -> None:
    site = address.site(settings, port, has_port_setting=bool(os.environ.get("PORT", "").strip()))
    found = listing(Archive(store, time.time), site, time.time(), with_keeper_links=with_keeper_links)
    say("\n\n".join(found) or "This server has no clubhouses.")

"""`playnine clubhouses`: a server's own, for whoever runs it."""

import os
import secrets
import time
from collections.abc import Iterator
from datetime import UTC, datetime

from playnine.common.terminal import say
from playnine.config import Settings
from playnine.features.clubhouse.model import keepers
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.pages.shared import keeper_link_path
from playnine.features.clubhouse.storage.archive import Archive
from playnine.servers import address
from playnine.store.base import Store
from playnine.store.items import DamagedItem, NewerItem


def list_clubhouses(settings: Settings, store: Store, port: int | None, *, with_keeper_links: bool) -> None:
    site = address.site(settings, port, has_port_setting=bool(os.environ.get("PORT", "").strip()))
    found = _paragraphs(Archive(store, time.time), site, time.time(), with_keeper_links=with_keeper_links)
    say("\n\n".join(found) or "This server has no clubhouses.")


def _paragraphs(archive: Archive, site: str, now: float, *, with_keeper_links: bool) -> Iterator[str]:
    """A paragraph for each, the last visited first. Listing is no visit, but making a keeper's link is."""
    houses = []
    for house_id in archive.clubhouses.kept.every_key():
        try:
            if house := archive.clubhouses.get(house_id):
                houses.append(house)
        except (DamagedItem, NewerItem) as error:
            cause = "was saved by a newer version" if isinstance(error, NewerItem) else "is damaged"
            yield f"The clubhouse stored as {house_id} {cause}."
    for house in sorted(houses, key=lambda house: -house.visited_at):
        visited = datetime.fromtimestamp(house.visited_at, UTC).date()
        lines = [
            house.name,
            f"  games: {house.tally.games}, members: {len(house.members)}, last visit: {visited}",
            f"  {site}/clubhouse/{house.link}",
        ]
        if with_keeper_links:
            lines.append(f"  to become its keeper: {site}{_invitation(archive, house, now)}")
        yield "\n".join(lines)


def _invitation(archive: Archive, house: Clubhouse, now: float) -> str:
    """An invitation in the first keeper's name. When a server's address changes, every cookie is lost."""
    key = secrets.token_hex(16)

    def invited(house: Clubhouse) -> Clubhouse:
        return keepers.with_invitation(house, house.keepers[0], key, now)

    house = archive.clubhouses.change(house.id, invited) or house
    return keeper_link_path(house, keepers.invitation_of(house, house.keepers[0], key, now) or "")

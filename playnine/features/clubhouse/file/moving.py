"""Taking a whole clubhouse out of the store, and putting one in: from a file, or empty."""

import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b

from playnine.common.batches import in_batches
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import Clubhouse, Keeper
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.model import FinishedGame, address_from
from playnine.store.base import DiskFull, OutOfMemory, StoreDown

from .reading import Contents, contents_of, game_in
from .writing import lines_of


def new_address() -> str:
    return address_from(secrets.token_hex(16), "new")


def games_of(archive: Archive, house: Clubhouse) -> Iterator[tuple[Entry, FinishedGame]]:
    """Those that the store still has. If that is not all, the clubhouse's page will say so."""
    entries, found = archive.clubhouses.blocks.entries(house), 0
    for entry, game in zip(entries, archive.games.each_of([entry.game for entry in entries]), strict=True):
        if game:
            found += 1
            yield entry, game
    if (is_short := found < house.size) != house.has_lost_games:
        with suppress(StoreDown):
            archive.clubhouses.change(house.id, lambda house: replace(house, has_lost_games=is_short))


def file_of(archive: Archive, house: Clubhouse) -> bytes:
    return b"".join(line.encode() for line in lines_of(house, games_of(archive, house)))


def found(
    archive: Archive, name: str, device: str, rescue_key: str, now: float, attempt: str = ""
) -> Clubhouse:
    """One with no games. `attempt` is as for `restore`."""
    house_id = address_from(rescue_key, f"found {attempt or new_address()} {name}")
    keeper = Keeper(0, device, now, "")
    house = archive.found(Clubhouse(house_id, new_address(), name, now, now, 0, (keeper,)))
    if not house.keeper_on(device):
        return found(archive, name, device, rescue_key, now)
    archive.known_links.give(device, house)
    return house


def restore(
    archive: Archive, upload: bytes, device: str, rescue_key: str, now: float, attempt: str = ""
) -> Clubhouse:
    """A new clubhouse, with new addresses for its games. Nothing is written until the file has been read.

    `attempt` is different for each form that is drawn, so one that is sent twice makes one clubhouse.
    """
    house_id = address_from(rescue_key, f"restore {attempt or new_address()} {blake2b(upload).hexdigest()}")
    house = archive.clubhouses.latest(house_id)
    if house is None:
        keeper = Keeper(0, device, now, "")
        house = _restored(archive, contents_of(upload), house_id, keeper)
    if not house.keeper_on(device):
        # This browser restored it once, and has been dismissed since.
        return restore(archive, upload, device, rescue_key, now)
    archive.known_links.give(device, house)
    return house


def _restored(archive: Archive, contents: Contents, house_id: str, keeper: Keeper) -> Clubhouse:
    games, entries = [], []
    for batch in in_batches(range(len(contents.games)), 20):
        for index in batch:
            game, entry = game_in(contents, index, new_address(), house_id)
            games.append(game)
            entries.append(entry)
    sizes = Counter(entry.batch for entry in entries)
    house = Clubhouse(
        house_id,
        new_address(),
        contents.name,
        contents.founded_at,
        visited_at=keeper.since,
        renewed_at=0,
        keepers=(keeper,),
        next_id=1 + max((member.id for member in contents.members), default=0),
        members=contents.members,
        utc_offset=contents.utc_offset,
        batches=tuple(replace(each, games=sizes[each.id]) for each in contents.batches if sizes[each.id]),
    )
    try:
        return archive.found(house, entries, games)
    except (OutOfMemory, DiskFull):
        raise Refused(ClubRefusal.FILE_DOES_NOT_FIT) from None

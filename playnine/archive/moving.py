"""Taking a whole clubhouse out of the store, and putting one in."""

import secrets
from collections.abc import Iterator

from playnine.clubhouse.entries import Entry
from playnine.clubhouse.file import lines_of
from playnine.clubhouse.file_reading import contents_of, game_in
from playnine.clubhouse.model import Clubhouse, Doubt, Keeper
from playnine.clubhouse.names import digest_of, rescue_secret
from playnine.records.game import FinishedGame, address_from
from playnine.store.shelf import FOREVER

from . import Archive
from .batches import in_batches


def new_address() -> str:
    return address_from(secrets.token_hex(16), "new")


def games_of(archive: Archive, house: Clubhouse) -> Iterator[tuple[Entry, FinishedGame]]:
    entries = archive.clubhouses.volumes.entries(house)
    games = archive.games.each_of([entry.game for entry in entries])
    return ((entry, game) for entry, game in zip(entries, games, strict=True) if game)


def file_of(archive: Archive, house: Clubhouse) -> bytes:
    return b"".join(line.encode() for line in lines_of(house, games_of(archive, house)))


def restore(archive: Archive, upload: bytes, device: str, rescue_key: str, now: float) -> Clubhouse:
    """A new clubhouse, with new addresses for its games. Nothing is written until the file has been read."""
    contents, house_id, games, entries = contents_of(upload), new_address(), [], []
    for batch in in_batches(range(len(contents.games)), 20):
        for index in batch:
            game, entry = game_in(contents, index, new_address(), house_id)
            games.append(game)
            entries.append(entry)
    # Unless the clubhouse is made, its games go at once, however young they are.
    doubt = archive.clubhouses.doubts.note(Doubt(house_id, games={game.id: 0 for game in games}))
    for some in in_batches(games):
        archive.games.kept.add_many({game.id: game for game in some}, lifetime=FOREVER)
    house = Clubhouse(
        house_id,
        new_address(),
        contents.name,
        contents.founded_at,
        visited_at=now,
        renewed_at=0,
        keepers=(Keeper(0, device, now, digest_of(rescue_secret(rescue_key, house_id))),),
        next_id=1 + max((member.id for member in contents.members), default=0),
        members=contents.members,
    )
    house = archive.clubhouses.found(house, entries)
    archive.clubhouses.doubts.kept.delete([doubt])
    archive.lockers.give(device, house)
    return house

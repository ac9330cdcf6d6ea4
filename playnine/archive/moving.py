"""Taking a whole clubhouse out of the store, and putting one in."""

import secrets
from collections.abc import Iterator

from playnine.clubhouse.entries import Entry
from playnine.clubhouse.file import lines_of
from playnine.clubhouse.file_reading import contents_of, game_in
from playnine.clubhouse.model import Clubhouse, Keeper
from playnine.records.game import FinishedGame, address_from
from playnine.room.club import digest_of, rescue_secret

from . import Archive
from .batches import in_batches
from .lifetimes import A_WHILE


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
    # The games expire within the hour unless the clubhouse is made, whose first write renews them.
    for some in in_batches(games):
        archive.games.kept.add_many({game.id: game for game in some}, lifetime=A_WHILE)
    house = Clubhouse(
        house_id,
        new_address(),
        contents.name,
        contents.founded_at,
        visited_at=0,
        renewed_at=0,
        keepers=(Keeper(0, device, now, digest_of(rescue_secret(rescue_key, house_id))),),
        next_id=1 + max((member.id for member in contents.members), default=0),
        members=contents.members,
    )
    house = archive.clubhouses.visit(archive.clubhouses.found(house, entries))
    archive.lockers.give(device, house)
    return house

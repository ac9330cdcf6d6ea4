"""What the archive needs now and then. Any step may be cut short, repeated, or made by two servers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from playnine.common.batches import in_batches
from playnine.features.clubhouse.model.house import Clubhouse, Doubt
from playnine.features.games.storage import A_WHILE
from playnine.store.items import FOREVER, DamagedItem, NewerItem

from .archive import Archive


def steps(archive: Archive, now: float) -> Iterator[None]:
    """Yields between steps, where a caller that has run out of time may stop."""
    yield from _make_old_clubhouses_last(archive)
    yield from _resolve_doubts(archive, now)


def _make_old_clubhouses_last(archive: Archive) -> Iterator[None]:
    """Release 1.1.0 gave every part a lifetime. The clubhouse loses its own last, to show that it is done."""
    clubhouses = archive.clubhouses
    ids = clubhouses.kept.every_key()
    expiring = [id for id, left in zip(ids, clubhouses.kept.lifetimes(ids), strict=True) if left != FOREVER]
    old = [id for id, house in clubhouses.kept.readable(expiring) if house.renewed_at]
    if old:
        yield from _tidy_known_links(archive)
    for house_id in old:
        with suppress(DamagedItem, NewerItem):
            clubhouses.change(house_id, lambda house: _lasting(archive, house))
        yield


def _lasting(archive: Archive, house: Clubhouse) -> Clubhouse:
    clubhouses = archive.clubhouses
    clubhouses.doubts.note(Doubt(house.id, links=(house.link,)))
    clubhouses.targets.renew([house.link], lifetime=FOREVER)
    keys = [info.key for info in house.spines]
    clubhouses.blocks.kept.renew(keys, lifetime=FOREVER)
    lists = [house.recent, *(block.entries for _, block in clubhouses.blocks.kept.readable(keys))]
    for batch in in_batches([entry.game for entries in lists for entry in entries], 1000):
        archive.games.kept.renew(batch, lifetime=FOREVER)
    if len(lists) <= len(keys):
        for game in archive.games.all_in(house.id):
            archive.games.kept.renew([game], lifetime=FOREVER)
    return replace(house, renewed_at=0)


def _resolve_doubts(archive: Archive, now: float) -> Iterator[None]:
    clubhouses, of_the_gone = archive.clubhouses, []
    kept = clubhouses.doubts.kept
    for key, doubt in kept.readable(kept.every_key()):
        if abs(now - doubt.noted_at) >= A_WHILE:
            with suppress(DamagedItem, NewerItem):
                if (house := archive.resolve(doubt)) is None:
                    of_the_gone.append(key)
                # One with no games may yet lapse, and leave its link behind.
                elif house.size or house.link not in doubt.links:
                    kept.delete([key])
        yield
    if of_the_gone:
        yield from _tidy_known_links(archive)
        kept.delete(of_the_gone)


def _tidy_known_links(archive: Archive) -> Iterator[None]:
    """A known link lasts as long as its clubhouse. Nothing lists who has one, so this reads them all."""
    known_links, houses = archive.known_links, archive.clubhouses
    for devices in in_batches(known_links.kept.every_key()):
        found = dict(known_links.kept.readable(devices))
        named = list({each.house for known in found.values() for each in known.passes})
        gone = {id for id, left in zip(named, houses.kept.lifetimes(named), strict=True) if left is None}
        known_links.kept.renew([device for device in found if found[device].passes], lifetime=FOREVER)
        for device, known in found.items():
            for house in gone.intersection(each.house for each in known.passes):
                known_links.take_back(device, house)
    yield

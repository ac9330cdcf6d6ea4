"""Clubhouses in the store: finding one, and changing it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from playnine.common.batches import in_batches
from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import (
    BlockInfo,
    Clubhouse,
    Doubt,
    LinkTarget,
)
from playnine.features.clubhouse.model.seasons import added_up
from playnine.features.games.storage import Games
from playnine.room.modes import DAY
from playnine.store.base import Store
from playnine.store.items import FOREVER
from playnine.store.kept import Kept

from .blocks import Blocks
from .doubts import Doubts
from .formats import CLUBHOUSE, EMPTY_CLUBHOUSE_LIVES, LINK_TARGET, OLD_CLUBHOUSE_LIVES

BLOCKS_SAMPLED = 3

Change = Callable[[Clubhouse], Clubhouse]
# Is given every entry, and returns those that the clubhouse is to have.
Revision = Callable[[Clubhouse, list[Entry]], tuple[Clubhouse, Sequence[Entry]]]


class Clubhouses:
    def __init__(self, store: Store, clock: Callable[[], float], games: Games) -> None:
        self.kept, self.targets = Kept(store, CLUBHOUSE), Kept(store, LINK_TARGET)
        self._clock, self._games = clock, games
        self.doubts = Doubts(store, clock)
        self.blocks = Blocks(store, self.doubts)

    def get(self, house_id: str) -> Clubhouse | None:
        return self.kept.get(house_id)

    def at(self, link: str) -> Clubhouse | None:
        target = self.targets.get(link)
        house = self.get(target.house) if target else None
        return house if house and house.link == link else self.latest_at(link)

    def latest(self, house_id: str) -> Clubhouse | None:
        return self.kept.latest(house_id)

    def latest_at(self, link: str, house_id: str | None = None) -> Clubhouse | None:
        """With `house_id`, it is found even if the link's target is lost."""
        if house_id is None and (target := self.targets.latest(link)):
            house_id = target.house
        house = self.latest(house_id) if house_id else None
        return house if house and house.link == link else None

    def restore_link(self, house: Clubhouse) -> None:
        self.doubts.note(Doubt(house.id, links=(house.link,)))
        self.targets.add(house.link, LinkTarget(house.id), lifetime=FOREVER)

    def visit(self, house: Clubhouse, utc_offset: int | None = None) -> Clubhouse:
        """Written down once a day at most. It keeps a clubhouse with no games from lapsing.

        `utc_offset` is a keeper's, and the first to be given is kept.
        """

        def visited(house: Clubhouse) -> Clubhouse:
            if house.utc_offset is None and utc_offset is not None:
                house = replace(house, utc_offset=utc_offset, seasons=None)
            if house.needs_recount and all(self.blocks.read(house.spines)):
                return self.revised(house, lambda house, entries: (house, entries))
            return replace(self.with_seasons(house))

        is_settled = house.seasons is not None and (utc_offset is None or house.utc_offset is not None)
        if is_settled and abs(self._clock() - house.visited_at) < DAY:
            return house
        return self.change(house.id, visited) or house

    def games_missing(self, house: Clubhouse) -> int:
        """It looks through every block only at a sign of loss, so a page costs the same at any size.

        The oldest games are the sample, since Redis evicts what has gone longest unread.
        """

        def missing_from(infos: Sequence[BlockInfo]) -> int:
            listed = [entry.game for part in (*self.blocks.read(infos), house.recent) for entry in part]
            unlisted = sum(info.games for info in infos) + len(house.recent) - len(listed)
            return unlisted + sum(map(self._games.kept.count_missing, in_batches(listed, 1000)))

        missing = missing_from(house.spines[:BLOCKS_SAMPLED])
        others = [info.key for info in house.spines[BLOCKS_SAMPLED:]]
        if others and (missing or house.has_lost_games or self.blocks.kept.count_missing(others)):
            return missing_from(house.spines)
        return missing

    def change(self, house_id: str, change: Change) -> Clubhouse | None:
        """`change` may run several times, and raises to refuse. Any write is also a visit."""

        def changed(before: Clubhouse) -> Clubhouse:
            after = change(before)
            return before if after is before else replace(after, visited_at=self._clock())

        return self.kept.change(house_id, changed, lifetime=lifetime_of)

    def revised(self, house: Clubhouse, revision: Revision) -> Clubhouse:
        """For `change`: what alters past games, so that everything has to be added up again."""
        before = self.blocks.read(house.spines)
        house, entries = revision(house, [entry for part in (*before, house.recent) for entry in part])
        house = replace(added_up(house, entries), needs_recount=not all(before))
        return self.blocks.bound(house, entries, before)

    def relink(self, house: Clubhouse, link: str, check: Callable[[Clubhouse], object]) -> Clubhouse | None:
        """`check` raises to refuse. If the link has been replaced meanwhile, that one stays."""

        def relinked(current: Clubhouse) -> Clubhouse:
            check(current)
            if current.link != house.link:
                return current
            self.doubts.note(Doubt(house.id, links=(current.link, link)))
            self.targets.add(link, LinkTarget(house.id), lifetime=FOREVER)
            return replace(current, link=link)

        changed = self.change(house.id, relinked)
        self.targets.delete([house.link])
        return changed

    def with_seasons(self, house: Clubhouse) -> Clubhouse:
        if house.seasons is not None:
            return house
        entries = self.blocks.entries(house)
        is_short = house.needs_recount or len(entries) < house.size
        return replace(house, seasons=added_up(house, entries).seasons, needs_recount=is_short)


def lifetime_of(house: Clubhouse) -> float:
    if house.renewed_at:
        return OLD_CLUBHOUSE_LIVES
    return FOREVER if house.size else EMPTY_CLUBHOUSE_LIVES

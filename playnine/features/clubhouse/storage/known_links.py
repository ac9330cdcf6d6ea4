"""Which clubhouses' links each browser has had."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from weakref import WeakKeyDictionary

from playnine.common.caching import Recent
from playnine.features.clubhouse.model.house import Clubhouse, KnownLink, KnownLinks
from playnine.features.games.storage import A_WHILE
from playnine.store.base import Store
from playnine.store.items import FOREVER, DamagedItem
from playnine.store.kept import Kept

from .formats import KNOWN_LINKS

MOST_KNOWN = 12
ASK_AGAIN_AFTER = 60

# For each store: when a browser was last found not to have a link.
_found_without: WeakKeyDictionary[Store, Recent[tuple[str, str], float]] = WeakKeyDictionary()


class KnownLinksStore:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.kept, self._clock = Kept(store, KNOWN_LINKS), clock
        self._found_without = _found_without.setdefault(store, Recent(4096))

    def of(self, device: str) -> KnownLinks:
        return self.kept.get(device) or KnownLinks()

    def latest_of(self, device: str) -> KnownLinks:
        return self.kept.latest(device) or KnownLinks()

    def link_of(self, device: str, house: Clubhouse) -> KnownLink | None:
        """If at this moment the browser has the clubhouse's present link."""
        with suppress(DamagedItem):
            return self.latest_of(device).link_to(house)
        return None

    def holders(self, house: Clubhouse, devices: Iterable[str | None]) -> dict[str, KnownLink]:
        return {each: held for each in dict.fromkeys(devices) if each and (held := self.link_of(each, house))}

    def has_had(self, device: str, link: str) -> bool:
        """For every screen that is drawn, so a browser that has not is left alone for a while."""
        if 0 <= self._clock() - self._found_without.get((device, link), -inf) < ASK_AGAIN_AFTER:
            return False
        if any(each.link == link for each in self.of(device).passes):
            return True
        self._found_without.put((device, link), self._clock())
        return False

    def give(
        self, device: str, house: Clubhouse, member: int | None = None, *, most: int = MOST_KNOWN
    ) -> KnownLink:
        now = self._clock()
        self._found_without.put((device, house.link), -inf)

        def with_link(known: KnownLinks) -> KnownLinks:
            before = next((each.member for each in known.passes if each.house == house.id), None)
            given = KnownLink(house.id, house.link, before if member is None else member)
            passes = (given, *(each for each in known.passes if each.house != house.id))
            # A browser that another has moved into may have more than the usual most.
            passes = passes[: max(most, len(known.passes))]
            return known if passes == known.passes else KnownLinks(passes, now)

        while (known := self.kept.change(device, with_link, lifetime=_lifetime)) is None:
            self.kept.add(device, with_link(KnownLinks()), lifetime=FOREVER)
        return known.passes[0]

    def take_back(self, device: str, house: str) -> None:
        def without(known: KnownLinks) -> KnownLinks:
            return KnownLinks(tuple(each for each in known.passes if each.house != house), known.used_at)

        self.kept.change(device, without, lifetime=_lifetime)


def _lifetime(known: KnownLinks) -> float:
    """An empty one is left to lapse, since deleting it could take a pass that was given meanwhile."""
    return FOREVER if known.passes else A_WHILE

"""Which clubhouses' links each browser has had."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from weakref import WeakKeyDictionary

from playnine.clubhouse.model import Clubhouse, Locker, Pass
from playnine.recent import Recent
from playnine.store.base import Store
from playnine.store.formats.archive import LOCKER
from playnine.store.kept import Kept
from playnine.store.shelf import FOREVER, DamagedItem

from .lifetimes import A_WHILE

MAX_PASSES = 12
ASK_AGAIN_AFTER = 60

# For each store: when a browser was last found not to have a link.
_found_without: WeakKeyDictionary[Store, Recent[tuple[str, str], float]] = WeakKeyDictionary()


class Lockers:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.kept, self._clock = Kept(store, LOCKER), clock
        self._found_without = _found_without.setdefault(store, Recent(4096))

    def of(self, device: str) -> Locker:
        return self.kept.get(device) or Locker()

    def pass_of(self, device: str, house: Clubhouse) -> Pass | None:
        """If at this moment the browser has the clubhouse's present link."""
        with suppress(DamagedItem):
            return (self.kept.latest(device) or Locker()).pass_to(house)
        return None

    def holders(self, house: Clubhouse, devices: Iterable[str | None]) -> dict[str, Pass]:
        return {each: held for each in dict.fromkeys(devices) if each and (held := self.pass_of(each, house))}

    def has_had(self, device: str, link: str) -> bool:
        """For every screen that is drawn, so a browser that has not is left alone for a while."""
        if 0 <= self._clock() - self._found_without.get((device, link), -inf) < ASK_AGAIN_AFTER:
            return False
        if any(each.link == link for each in self.of(device).passes):
            return True
        self._found_without.put((device, link), self._clock())
        return False

    def give(self, device: str, house: Clubhouse, member: int | None = None) -> Pass:
        now = self._clock()
        self._found_without.put((device, house.link), -inf)

        def with_pass(locker: Locker) -> Locker:
            before = next((each.member for each in locker.passes if each.house == house.id), None)
            given = Pass(house.id, house.link, before if member is None else member)
            passes = (given, *(each for each in locker.passes if each.house != house.id))[:MAX_PASSES]
            return locker if passes == locker.passes else Locker(passes, now)

        while (locker := self.kept.change(device, with_pass, lifetime=_lifetime)) is None:
            self.kept.add(device, with_pass(Locker()), lifetime=FOREVER)
        return locker.passes[0]

    def take_back(self, device: str, house: str) -> None:
        def without(locker: Locker) -> Locker:
            return Locker(tuple(each for each in locker.passes if each.house != house), locker.used_at)

        self.kept.change(device, without, lifetime=_lifetime)


def _lifetime(locker: Locker) -> float:
    """An empty one is left to lapse, since deleting it could take a pass that was given meanwhile."""
    return FOREVER if locker.passes else A_WHILE

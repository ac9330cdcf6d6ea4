"""Which clubhouses' links each browser has had."""

from collections.abc import Callable, Sequence

from playnine.clubhouse.model import Clubhouse, Locker, Pass
from playnine.store.base import Store
from playnine.store.formats.archive import LOCKER
from playnine.store.kept import Kept
from playnine.store.shelf import FOREVER

from .lifetimes import A_WHILE

MAX_PASSES = 12


class Lockers:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.kept, self._clock = Kept(store, LOCKER), clock

    def of(self, device: str) -> Locker:
        return self.kept.get(device) or Locker()

    def holders(self, house: Clubhouse, devices: Sequence[str]) -> dict[str, Pass]:
        """Those of these browsers that have the clubhouse's present link."""
        lockers = zip(devices, self.kept.get_many(devices), strict=True)
        return {device: held for device, locker in lockers if locker and (held := locker.pass_to(house))}

    def give(self, device: str, house: Clubhouse, member: int | None = None) -> Pass:
        now = self._clock()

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

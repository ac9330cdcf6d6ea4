"""Which watchers are still there. It matters only when a newcomer finds every place taken.

They are kept apart from the players, whose roll is read far more often.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b

from playnine.common.caching import Recent
from playnine.room.model import Room, Watcher
from playnine.room.people import seating, watch_link
from playnine.store.base import Store, StoreDown

# Seconds.
NOTE_EVERY = 5 * 60
GONE_AFTER = 20 * 60
WATCHERS_REMEMBERED = 10_000


class Watchers:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._noted_at: Recent[tuple[str, str], float] = Recent(WATCHERS_REMEMBERED)

    def note(self, code: str, device: str) -> None:
        """This watcher has been sent the table. A failure here must not keep it from them."""
        last, now = self._noted_at.get((code, device)), self._clock()
        if last is None or abs(now - last) >= NOTE_EVERY:
            self._noted_at.put((code, device), now)
            with suppress(StoreDown):
                self._store.check_in(_key(code), [_number(device)], now)

    def arrive(self, code: str, room: Room, device: str) -> Watcher | None:
        """Who would make way for this browser. It is noted before it has a place, or it could seem gone."""
        now, gone = self._clock(), None
        if seating.is_full_of_watchers(room):
            noted = self._store.check_in(_key(code), [], now)
            last_seen = {each: noted.get(_number(each.device), 0) for each in room.watchers}
            gone = min(last_seen, key=last_seen.__getitem__)
            if now - last_seen[gone] <= GONE_AFTER:
                return None
        self.note(code, device)
        return gone


def _key(code: str) -> str:
    return f"{code}:watchers"


def _number(device: str) -> int:
    """The same for a browser whether it came by the code or by the link."""
    browser = device.removeprefix(watch_link.guest(""))
    return int.from_bytes(blake2b(browser.encode(), digest_size=6).digest(), "big")

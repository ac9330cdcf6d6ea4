"""Rate limits for each address, counted in the store so that every instance shares them."""

from typing import NamedTuple

from playnine.common.refusals import Refusal, RefusalKind, Refused
from playnine.room.model import Room
from playnine.rules.options import MAX_PLAYERS
from playnine.web.context import context

from .addresses import network

WINDOW = 10 * 60
MAX_REQUEST_BYTES = 16 * 1024


class Limit(NamedTuple):
    name: str
    most: int
    # Keeps its count apart from that of others with its name.
    scope: str = ""
    window: int = WINDOW
    reason: RefusalKind = Refusal.TOO_OFTEN

    def spend(self, amount: int = 1) -> None:
        self._refuse_past(self.most, add=amount)

    def check(self) -> None:
        """Refuse if the allowance is used up, without using any."""
        self._refuse_past(self.most - 1, add=0)

    def use(self, add: int) -> int:
        """Refuses nothing, and returns how much has been used."""
        if not context().settings.rate_limits:
            return 0
        key = f"{self.name}{self.scope}:{network()}"
        return context().service.store.count(key, window=self.window, add=add)

    def _refuse_past(self, most: int, add: int) -> None:
        if self.use(add) > most:
            raise Refused(self.reason, what=self.name, minutes=self.window // 60)


# One address can be a school: two classes of 40 may each open tables, join them and play alone, and fumble.
ROOMS = Limit("rooms", 200)
JOINS = Limit("joins", 400)
WRONG_CODES = Limit("codes", 60)
_TRIES_FOR_A_SEAT = 5


def joins_at(room: Room) -> Limit:
    """A room for a crowd has an allowance of its own, since the whole crowd may be behind one address."""
    seats = room.mode.seats(room)
    return (
        JOINS if seats <= MAX_PLAYERS else Limit("joins", JOINS.most + _TRIES_FOR_A_SEAT * seats, room.code)
    )

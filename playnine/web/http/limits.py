"""Rate limits for each address, counted in the store so that every instance shares them."""

from typing import NamedTuple

from playnine.common.refusals import Refusal, Refused
from playnine.web.context import context

from .requests import network

WINDOW = 10 * 60
MAX_REQUEST_BYTES = 16 * 1024


class Limit(NamedTuple):
    name: str
    most: int

    def spend(self) -> None:
        self._refuse_past(self.most, add=1)

    def check(self) -> None:
        """Refuse if the allowance is used up, without using any."""
        self._refuse_past(self.most - 1, add=0)

    def _refuse_past(self, most: int, add: int) -> None:
        if not context().settings.rate_limits:
            return
        if context().service.store.count(f"{self.name}:{network()}", window=WINDOW, add=add) > most:
            raise Refused(Refusal.TOO_OFTEN, what=self.name, minutes=WINDOW // 60)


# One address can be a school: two classes of 40 may each open tables, join them and play alone, and fumble.
ROOMS = Limit("rooms", 200)
JOINS = Limit("joins", 400)
WRONG_CODES = Limit("codes", 60)

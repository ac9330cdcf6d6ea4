"""What one spell of load measured."""

from statistics import quantiles
from typing import NamedTuple


class Load(NamedTuple):
    rooms: int
    # Each of these is for one room for one second.
    cpu: float
    moves: float
    requests: float
    sent_bytes: float
    commands: float
    # Seconds from a tap to the last other screen having it.
    median: float
    p95: float
    megabytes: float
    failures: int = 0
    # Seconds from a tap to its own phone showing it, at the 95th percentile.
    answered_in: float = 0

    @property
    def keeps_up(self) -> bool:
        """Moves are made on time, nothing is refused, and the server has not used up its core."""
        return self.moves >= 0.45 and not self.failures and self.cpu * self.rooms < 0.95


def median_and_p95(delays: list[float]) -> tuple[float, float]:
    twentieths = quantiles(delays, n=20)
    return twentieths[9], twentieths[18]

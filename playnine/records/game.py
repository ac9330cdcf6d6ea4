"""A finished game as stored. A field keeps its name; after adding one, run `./scripts/write-shapes`."""

from base64 import b32encode
from dataclasses import dataclass, replace
from hashlib import blake2b

from playnine.rules import Grid, Options
from playnine.rules.ranking import Row

from .luck import HoleLuck

ADDRESS_LENGTH = 24
# Eighteen holes for eight take about a third of this. It keeps endless play inside a snapshot's limit.
MOST_REPLAY_BYTES = 48_000


@dataclass(frozen=True, slots=True)
class Entrant:
    # As in the scorecard's rows and the replays.
    id: int
    name: str
    colour: int
    # Of a computer player.
    level: str | None = None
    # Right predictions, for the award. 0 if anybody had more, since a watcher who did is not kept.
    tips: int = 0
    # The numbers of the holes in which the caddie made most of this person's moves.
    caddie_holes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Split:
    """One player's luck and skill, in tenths of a stroke, summed over the holes that have a replay."""

    player: int
    luck: int
    given_away: int
    holes: int


@dataclass(frozen=True, slots=True)
class FinishedGame:
    # Its address, which is all that anybody needs to see it.
    id: str
    finished_at: float
    options: Options
    # One for each row, in the same order.
    entrants: tuple[Entrant, ...]
    rows: tuple[Row, ...]
    ended_early: bool = False
    is_scorepad: bool = False
    # Higher for a scorepad's corrected game.
    edition: int = 0
    # Hole by hole, as `rules/record_text.py` writes them. It may stop short, and "" is a hole with none.
    replays: tuple[str, ...] = ()
    # Each player's cards at the end of the last hole, where that has no replay.
    last_cards: tuple[tuple[int, Grid], ...] = ()
    # Others may be dealt the same cards until then, as on the daily course, so nothing may show them.
    cards_shut_until: float = 0
    # None until somebody has worked them out.
    splits: tuple[Split, ...] | None = None
    # The id of the clubhouse that it counts in, which is not that clubhouse's link.
    home: str | None = None
    # Hole by hole, what `splits` is summed from. It may stop short, and None is a hole still to be analysed.
    analysed: tuple[HoleLuck | None, ...] = ()

    @property
    def holes_scored(self) -> int:
        return len(self.rows[0].results)

    def replay_of(self, hole: int) -> str | None:
        """Holes are numbered from 1."""
        return self.replays[hole - 1] or None if 1 <= hole <= len(self.replays) else None

    def updated_by(self, later: "FinishedGame") -> "FinishedGame":
        """With a scorepad's correction, or the new ending of a game whose last moves a failover lost."""
        is_newer = later.edition > self.edition if self.is_scorepad else later.finished_at > self.finished_at
        if not is_newer or (later.rows, later.entrants) == (self.rows, self.entrants):
            return self
        return replace(later, finished_at=self.finished_at, home=self.home)


def address_from(secret: str, purpose: str) -> str:
    """120 bits that tell nothing of the secret, in letters that survive being read aloud or retyped."""
    digest = blake2b(f"{purpose} {secret}".encode(), digest_size=ADDRESS_LENGTH * 5 // 8).digest()
    return b32encode(digest).decode().lower()

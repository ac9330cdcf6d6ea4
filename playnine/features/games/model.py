"""A finished game as stored. A field keeps its name; after adding one, run `./scripts/write-shapes`."""

from base64 import b32encode
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from hashlib import blake2b

from playnine.bots import LEVELS
from playnine.rules import Grid, Options
from playnine.rules.options import MAX_HOLES, MAX_PLAYERS
from playnine.rules.ranking import Row
from playnine.store.formats.room_coherence import END_OF_TIME, SCORES, is_filled_in

ADDRESS_LENGTH = 24
# Eighteen holes for eight take about a third of this. It keeps endless play inside a snapshot's limit.
MOST_REPLAY_BYTES = 48_000
_FIGURES = range(-(10**4), 10**4)
MOST_ROWS = 32
# With the extra holes of a sudden death.
_MOST_HOLES = 200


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
class TurningPoint:
    # The index in the replay of the frame that first shows it.
    step: int
    player: int
    gained: int
    # Otherwise it was a card.
    by_choice: bool = False


@dataclass(frozen=True, slots=True)
class HoleLuck:
    """A hole whose record is damaged has no players."""

    players: tuple[int, ...] = ()
    # For each of the players.
    luck: tuple[int, ...] = ()
    given_away: tuple[int, ...] = ()
    turn: TurningPoint | None = None


@dataclass(frozen=True, slots=True)
class PartOf:
    """The tournament that a game was one table of."""

    finished_at: float
    entrants: int
    champions: tuple[str, ...]
    # Of its own page. A clubhouse's file does not carry it.
    path: str = ""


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
    # On which its players saw it end, if that is known. A keeper can correct this, but never `finished_at`.
    day: date | None = None
    # Only totals are known, and each is its row's one result. This is of how many holes, or 0 if nobody said.
    totals_of: int | None = None
    # By a keeper.
    is_corrected: bool = False
    # A hash of its day, names and totals before any of them was changed, by which an import knows it again.
    origin: str = ""
    part_of: PartOf | None = None

    @property
    def holes_scored(self) -> int:
        return len(self.rows[0].results)

    def replay_of(self, hole: int) -> str | None:
        """Holes are numbered from 1."""
        return self.replays[hole - 1] or None if 1 <= hole <= len(self.replays) else None

    def updated_by(self, later: "FinishedGame") -> "FinishedGame":
        """With a scorepad's correction, or the new ending of a game whose last moves a failover lost."""
        is_newer = later.edition > self.edition if self.is_scorepad else later.finished_at > self.finished_at
        if self.is_corrected or not is_newer or (later.rows, later.entrants) == (self.rows, self.entrants):
            return self
        return replace(
            later, finished_at=self.finished_at, day=self.day, home=self.home, part_of=self.part_of
        )


def day_at(at: float, utc_offset: int | None) -> date:
    """The offset is in minutes."""
    return datetime.fromtimestamp(max(0, at + 60 * (utc_offset or 0)), UTC).date()


def address_from(secret: str, purpose: str) -> str:
    """120 bits that tell nothing of the secret, in letters that survive being read aloud or retyped."""
    digest = blake2b(f"{purpose} {secret}".encode(), digest_size=ADDRESS_LENGTH * 5 // 8).digest()
    return b32encode(digest).decode().lower()


def digest_of(secret: str) -> str:
    """All that is stored of a private link."""
    return address_from(secret, "digest")


def fits(hole: HoleLuck, entrants: list[int]) -> bool:
    turn = hole.turn
    return (
        len(set(hole.players)) == len(hole.players) == len(hole.luck) == len(hole.given_away)
        and set(hole.players) <= set(entrants)
        and all(figure in _FIGURES for figure in (*hole.luck, *hole.given_away))
        and (turn is None or (turn.player in hole.players and turn.step > 0 and turn.gained in _FIGURES))
    )


def is_coherent(game: FinishedGame) -> bool:
    players = [entrant.id for entrant in game.entrants]
    return (
        0 < len(set(players)) == len(players) <= MOST_ROWS
        and players == [row.player for row in game.rows]
        and 0 <= game.finished_at < END_OF_TIME
        and 1 <= game.options.holes <= MAX_HOLES
        and (game.part_of is None or _is_event(game.part_of))
        and (game.totals_of is None or (0 <= game.totals_of <= MAX_HOLES and game.options.holes == 1))
        and len(game.replays) <= game.holes_scored <= _MOST_HOLES
        and all(
            0 <= each.colour < MAX_PLAYERS
            and each.level in (None, *LEVELS)
            and 0 <= each.id < 10**9
            and 0 <= each.tips <= _MOST_HOLES
            for each in game.entrants
        )
        and all(fits(hole, players) for hole in game.analysed if hole)
        and all(_is_whole(row, game.holes_scored) for row in game.rows)
        and all(
            player in players and len(grid) == game.options.slots and all(grid)
            for player, grid in game.last_cards
        )
        and all(
            each.player in players
            and each.luck in SCORES
            and each.given_away in SCORES
            and 0 <= each.holes <= _MOST_HOLES
            for each in game.splits or ()
        )
    )


def _is_event(event: PartOf) -> bool:
    return 0 <= event.finished_at < END_OF_TIME and len(event.champions) <= event.entrants < 1000


def _is_whole(row: Row, holes: int) -> bool:
    counts = (n for each in row.results if each for n in (each.pairs, each.holes_in_one, each.bonus))
    return is_filled_in(row, holes) and row.first_hole <= holes + 1 and all(n in SCORES for n in counts)

"""A tournament as it is stored. A field keeps its name; after adding one, run `./scripts/write-shapes`.

People join one room, the hall, which holds the draws and the scores. They play at tables, each a room.
"""

from dataclasses import dataclass, replace
from typing import Any

from playnine.room.forms.settings import TIMER_CHOICES
from playnine.room.model import Room
from playnine.rules import Grid, Options
from playnine.rules.options import MAX_PLAYERS
from playnine.store.formats.in_room import Attachment, EventKind
from playnine.store.formats.room_coherence import END_OF_TIME, SCORES
from playnine.store.formats.stored_kind import StoredKind

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 300
ROUNDS, HOLES, TABLE_SIZES = range(1, 7), range(1, 10), range(3, MAX_PLAYERS + 1)


@dataclass(frozen=True, slots=True)
class Plan:
    """The organiser's choices, besides the hall's `options` and `hints`."""

    rounds: int = 3
    table_size: int = 4
    timer: int = 30


@dataclass(frozen=True, slots=True)
class HoleCard:
    # For each of the table's players. None for one who did not play the hole.
    strokes: tuple[int | None, ...]
    # Those for whom the caddie made most of the moves.
    by_caddie: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class TableCard:
    """One table's round."""

    players: tuple[int, ...]
    holes: tuple[HoleCard, ...] = ()
    is_over: bool = False
    # The address of its finished game, if that has a scored hole.
    game: str | None = None


Round = tuple[TableCard, ...]


@dataclass(frozen=True, slots=True)
class Competitor:
    # Their id in the hall, which they have at every table too.
    id: int
    name: str
    colour: int
    has_left: bool = False


@dataclass(frozen=True, slots=True)
class Results:
    """All that the standings are worked out from. A finished tournament's are kept under `id`."""

    id: str
    options: Options
    rounds_planned: int
    field: tuple[Competitor, ...]
    rounds: tuple[Round, ...]
    finished_at: float | None = None
    # The hall's, and the browser that may keep it in a clubhouse.
    code: str = ""
    organiser: str | None = None
    # The id of the clubhouse that it is kept in, and how many of its games have been handed to that.
    home: str | None = None
    games_counted: int = 0


@dataclass(frozen=True, slots=True)
class BigHole:
    """A hole far under par, for the TV to cut to."""

    player: int
    table: int
    to_par: int
    grid: Grid
    at: float


@dataclass(frozen=True, slots=True)
class Tournament:
    # As many entrants as the server that opened it can carry.
    most: int = MOST_ENTRANTS
    plan: Plan = Plan()
    # Organisers who do not play.
    sitting_out: tuple[int, ...] = ()
    # Secret, from the start on. The lots, the decks and the results' address all come from it.
    seed: str = ""
    rounds: tuple[Round, ...] = ()
    # The organiser has ended this round, or the whole event with it.
    is_cut_short: bool = False
    is_last: bool = False
    big_hole: BigHole | None = None
    # The field as it was at the finish, which nobody's coming or going changes.
    final_field: tuple[Competitor, ...] = ()
    finished_at: float | None = None
    is_stored: bool = False
    # Its games have all been counted in a clubhouse.
    is_kept: bool = False

    @property
    def tables(self) -> Round:
        """Of the round in play, or else the last."""
        return self.rounds[-1] if self.rounds else ()


@dataclass(frozen=True, slots=True)
class SeatAsked:
    """One of the hall's claims, and the browsers at a table that may answer it."""

    claim: int
    name: str
    devices: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Placed:
    player: int
    place: int
    to_par: int


@dataclass(frozen=True, slots=True)
class AtTable:
    round: int
    number: int
    card: TableCard
    # Copies of what the hall knows: the organiser's browser if it is here, claims, and the latest places.
    organiser: str | None = None
    asked: tuple[SeatAsked, ...] = ()
    placed: tuple[Placed, ...] = ()
    # Its game is over and has been seen, so its screens go back to the hall.
    is_closed: bool = False


@dataclass(frozen=True, slots=True)
class CardChanged:
    """A table has a hole, or its end, to tell the hall."""


@dataclass(frozen=True, slots=True)
class Relayed:
    """An action that was taken at a table, and is the hall's to carry out."""

    action: str
    device: str
    target: int | None
    at: float


@dataclass(frozen=True, slots=True)
class Closing:
    """It waits in a finished table's outbox until the count has been seen."""


@dataclass(frozen=True, slots=True)
class TableBehind:
    """The hall has changed something that this table of this round has a copy of."""

    round: int
    number: int


def _is_card(card: TableCard) -> bool:
    return (
        0 < len(set(card.players)) == len(card.players) <= MAX_PLAYERS
        and len(card.holes) <= HOLES[-1]
        and all(len(hole.strokes) == len(card.players) for hole in card.holes)
        and all(each is None or each in SCORES for hole in card.holes for each in hole.strokes)
        and all(any(each is not None for each in hole.strokes) for hole in card.holes)
    )


def _are_rounds(rounds: tuple[Round, ...]) -> bool:
    return len(rounds) <= ROUNDS[-1] and all(tables and all(map(_is_card, tables)) for tables in rounds)


def _is_tournament(held: Tournament) -> bool:
    plan = held.plan
    return (
        FEWEST_ENTRANTS <= held.most <= MOST_ENTRANTS
        and (plan.rounds in ROUNDS and plan.table_size in TABLE_SIZES and plan.timer in TIMER_CHOICES)
        and _are_rounds(held.rounds)
        and len(held.rounds) <= plan.rounds
        and (held.finished_at is None or (bool(held.rounds) and 0 <= held.finished_at < END_OF_TIME))
    )


def _are_results(results: Results) -> bool:
    entered = {each.id for each in results.field}
    return (
        bool(results.rounds)
        and _are_rounds(results.rounds)
        and results.options.holes in HOLES
        and results.rounds_planned in ROUNDS
        and 0 <= (results.finished_at or 0) < END_OF_TIME
        and all(entered.issuperset(card.players) for tables in results.rounds for card in tables)
    )


TOURNAMENT = Attachment("tournament", Tournament, released=1, is_coherent=_is_tournament)
AT_TABLE = Attachment("tournament_table", AtTable, released=1, is_coherent=lambda at: _is_card(at.card))
CARD_CHANGED = EventKind("card_changed", CardChanged, released=1)
RELAYED = EventKind("relayed", Relayed, released=1)
CLOSING = EventKind("closing", Closing, released=1)
TABLE_BEHIND = EventKind("table_behind", TableBehind, released=1)
FINISHED = EventKind("finished_tournament", Results, released=1, is_coherent=_are_results)
RESULTS = StoredKind("results", Results, released=1, is_coherent=_are_results)


def tournament_in(hall: Room) -> Tournament:
    held = TOURNAMENT.of(hall)
    assert held is not None
    return held


def with_tournament(hall: Room, **changes: Any) -> Room:
    return TOURNAMENT.put(hall, replace(tournament_in(hall), **changes))


def place_of(table: Room) -> AtTable:
    at = AT_TABLE.of(table)
    assert at is not None
    return at


def with_place(table: Room, **changes: Any) -> Room:
    return AT_TABLE.put(table, replace(place_of(table), **changes))

"""A finished hole as a value that can be replayed.

It holds cards and never a seed. So it tells nothing of later holes, and a change to the deck or the shuffle
cannot alter it.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from .cards import Card
from .deck import full_deck, shuffled
from .engine import laid_out
from .events import Event, Happened
from .game import Game, race_before
from .log import Entry, entries_in, follow
from .moves import IllegalMove
from .options import Options
from .state import Hole, Step
from .view import Race, View, view_of


class DamagedRecord(ValueError):
    """The message names the cause."""


@dataclass(frozen=True, slots=True)
class Record:
    options: Options
    # Those dealt in, in seat order. `race` and `grids` have a place for each.
    players: tuple[int, ...]
    opener: int
    race: Race
    # As dealt. A deck has its top card last. Ready golf deals its offers from `first_discard` and the deck.
    grids: tuple[tuple[Card, ...], ...]
    first_discard: Card
    deck: tuple[Card, ...]
    # The new deck that each reshuffle made.
    reshuffles: tuple[tuple[Card, ...], ...]
    entries: tuple[Entry, ...]

    @property
    def face_up(self) -> tuple[Card, ...]:
        """As dealt: the first discard, or the offers."""
        return view_of(_as_dealt(self)).loose_cards


class Frame(NamedTuple):
    """One step of a replay: the table after an entry."""

    view: View
    # The player in each seat of the view and of the events.
    seated: tuple[int, ...]
    # None for the deal.
    entry: Entry | None
    events: tuple[Event, ...]


def record_of(game: Game) -> Record:
    """The hole that the game has just finished. Raises DamagedRecord if its log does not lead to its end."""
    if game.hole.step is not Step.OVER:
        raise ValueError("only a finished hole has a record")
    options, seats, seed = game.options, len(game.dealt), game.hole.seed
    cards = shuffled(full_deck(options, seats), seed)
    dealt = laid_out(cards, options, seats, seed, game.dealt.index(game.opener))
    hole, seated, reshuffles = dealt, game.dealt, []
    try:
        entries = entries_in(game.log)
        for entry in entries:
            hole, seated, events = follow(hole, seated, entry)
            if _has_reshuffle(events):
                reshuffles.append(hole.deck)
    except (IllegalMove, ValueError) as error:
        raise DamagedRecord("the game's log cannot be followed") from error
    if hole.grids != game.hole.grids:
        raise DamagedRecord("the game's log does not lead to its cards")
    return Record(
        options=game.options,
        players=game.dealt,
        opener=game.opener,
        race=race_before(game, game.dealt),
        grids=tuple(tuple(filter(None, grid)) for grid in dealt.hidden),
        first_discard=cards[-1],
        deck=cards[seats * options.slots : -1],
        reshuffles=tuple(reshuffles),
        entries=entries,
    )


def replay(record: Record) -> tuple[Frame, ...]:
    """From the deal to the end, where every card is up. Raises DamagedRecord unless it plays to that end."""
    hole, seated, reshuffles = _as_dealt(record), record.players, list(record.reshuffles)
    frames = [Frame(view_of(hole, record.race), seated, None, ())]
    for number, entry in enumerate(record.entries, 1):
        if hole.step is Step.OVER or entry.player not in seated:
            raise DamagedRecord(f"move {number} is by a player who is out of the hole")
        try:
            hole, seated, events = follow(hole, seated, entry)
        except IllegalMove as error:
            raise DamagedRecord(f"move {number}, {entry.move}, is against the rules") from error
        if _has_reshuffle(events):
            if not (hole.deck and reshuffles and Counter(reshuffles[0]) == Counter(hole.deck)):
                raise DamagedRecord(f"the deck after move {number} is not made of the discards")
            hole = replace(hole, deck=reshuffles.pop(0))
        frames.append(Frame(view_of(hole, _race_of(record, seated)), seated, entry, tuple(events)))
    if hole.step is not Step.OVER or reshuffles:
        raise DamagedRecord("the moves stop before the end of the hole")
    return tuple(frames)


def _as_dealt(record: Record) -> Hole:
    cards = (*(card for grid in record.grids for card in grid), *record.deck, record.first_discard)
    # With no seed, since whatever the engine shuffles is replaced from the record.
    return laid_out(cards, record.options, len(record.players), "", record.players.index(record.opener))


def _has_reshuffle(events: list[Event]) -> bool:
    return any(event.kind is Happened.RESHUFFLED for event in events)


def _race_of(record: Record, seated: tuple[int, ...]) -> Race:
    if seated == record.players:
        return record.race
    strokes, points, holes_left = record.race
    seats = [record.players.index(player) for player in seated]
    return Race(tuple(strokes[seat] for seat in seats), tuple(points[seat] for seat in seats), holes_left)

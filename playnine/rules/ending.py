"""When a hole ends."""

from collections.abc import Iterable
from dataclasses import replace

from .cards import Grid
from .deck import shuffled
from .events import Event, Happened
from .options import Options
from .state import Hole, Step

# A table could skip for ever.
TURN_LIMIT = 50


def may_skip(options: Options, grid: Grid) -> bool:
    return not options.play_out and grid.count(None) == 1


def may_go_out(options: Options, last_turns: tuple[int, ...]) -> bool:
    """Whether finishing a grid now would give everybody else their last turn."""
    return not options.play_out and not last_turns


def end_turn(hole: Hole, events: list[Event]) -> Hole:
    seat = hole.turn
    taken = tuple(count + (index == seat) for index, count in enumerate(hole.turns_taken))
    hole = replace(hole, turns_taken=taken, held=None, naming=None)
    others = tuple((seat + ahead) % len(hole.grids) for ahead in range(1, len(hole.grids)))
    if hole.last_turns:
        if None in hole.grids[seat]:
            events.append(Event(Happened.REVEALED, seat))
        return next_last_turn(reveal(hole, [seat]), hole.last_turns[1:], events)
    if None not in hole.grids[seat] and may_go_out(hole.options, hole.last_turns):
        events.append(Event(Happened.WENT_OUT, seat))
        return next_last_turn(replace(hole, went_out=seat), others, events)
    if min(taken) >= TURN_LIMIT:
        events.append(Event(Happened.TURN_LIMIT))
        return next_last_turn(hole, (*others, seat), events)
    return begin_turn(hole, (seat + 1) % len(hole.grids), events)


def next_last_turn(hole: Hole, waiting: tuple[int, ...], events: list[Event]) -> Hole:
    if not waiting:
        return finish(hole, events)
    return begin_turn(replace(hole, last_turns=waiting), waiting[0], events)


def begin_turn(hole: Hole, seat: int, events: list[Event]) -> Hole:
    if hole.options.play_out and (not hole.deck or all(None not in grid for grid in hole.grids)):
        return finish(hole, events)
    if not hole.deck:
        events.append(Event(Happened.RESHUFFLED))
        deck = shuffled(hole.discards[:-1], f"{hole.seed}/{hole.decision}")
        hole = replace(hole, deck=deck, discards=hole.discards[-1:])
    return replace(hole, turn=seat, step=Step.CHOOSE)


def finish(hole: Hole, events: list[Event]) -> Hole:
    events.append(Event(Happened.HOLE_OVER))
    return replace(reveal(hole, range(len(hole.grids))), step=Step.OVER, last_turns=())


def reveal(hole: Hole, seats: Iterable[int]) -> Hole:
    grids, hidden = list(hole.grids), list(hole.hidden)
    for seat in seats:
        grids[seat] = tuple(up or down for up, down in zip(grids[seat], hidden[seat], strict=True))
        hidden[seat] = (None,) * len(grids[seat])
    return replace(hole, grids=tuple(grids), hidden=tuple(hidden))

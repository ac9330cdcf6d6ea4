"""Dealing a hole and making its moves: data in, data out."""

from dataclasses import replace

from . import laps
from .cards import Card, Grid
from .deck import full_deck, shuffled
from .ending import begin_turn, end_turn, finish, next_last_turn
from .events import Event, Happened
from .moves import IllegalMove, Move, Verb
from .objections import objection
from .options import Options
from .placement import after_action
from .scoring import makes_match, placed
from .state import Hole, Step, Turn
from .view import view_of


def deal(options: Options, players: int, seed: str, first: int = 0) -> Hole:
    return laid_out(shuffled(full_deck(options, players), seed), options, players, seed, first)


def laid_out(cards: tuple[Card, ...], options: Options, players: int, seed: str, first: int) -> Hole:
    """The grids come from the front of the cards, and the discard or the offers from the back."""
    size, turned = options.slots, cards[-players:] if options.ready_golf else cards[-1:]
    return Hole(
        options=options,
        seed=seed,
        deck=cards[players * size : -len(turned)],
        hidden=tuple(cards[seat * size : (seat + 1) * size] for seat in range(players)),
        grids=((None,) * size,) * players,
        discards=() if options.ready_golf else turned,
        turns_taken=(0,) * players,
        turn=0 if options.ready_golf else first,
        turns=tuple(Turn(Step.OPENING, offer) for offer in turned) if options.ready_golf else (),
    )


def legal_moves(hole: Hole, seat: int) -> list[Move]:
    return view_of(hole).moves(seat)


def apply(hole: Hole, seat: int, move: Move) -> tuple[Hole, list[Event]]:
    """The hole after a move, and what happened. Raises IllegalMove."""
    view = view_of(hole)
    if move not in view.moves(seat):
        raise IllegalMove(objection(view, seat, move))
    events: list[Event] = []
    if hole.step is Step.OPENING:
        assert move.slot is not None
        return _start_if_open(_flip(hole, seat, move.slot, events), events), events
    hole = replace(hole, decision=hole.decision + 1)
    if hole.turns:
        return laps.following(hole, *_take_step(laps.facing(hole, seat, move), move, events), events), events
    hole, is_done = _take_step(hole, move, events)
    return end_turn(hole, events) if is_done else hole, events


def withdraw(hole: Hole, seat: int) -> tuple[Hole, list[Event]]:
    """Take a player out of an unfinished hole. The seats after theirs move down by one."""

    def renumber(other: int) -> int:
        return other - (other > seat)

    before, events = hole, list[Event]()
    leaving = (up or down for up, down in zip(hole.grids[seat], hole.hidden[seat], strict=True))
    hole = replace(
        hole,
        grids=hole.grids[:seat] + hole.grids[seat + 1 :],
        hidden=hole.hidden[:seat] + hole.hidden[seat + 1 :],
        turns_taken=hole.turns_taken[:seat] + hole.turns_taken[seat + 1 :],
        aside=(*hole.aside, *(each.as_printed() for each in leaving if each)),
        turn=renumber(hole.turn) % max(1, len(hole.grids) - 1),
        went_out=None if hole.went_out is None or hole.went_out == seat else renumber(hole.went_out),
        last_turns=tuple(renumber(other) for other in hole.last_turns if other != seat),
    )
    if before.turns:
        hole = laps.without(hole, seat, events)
    if before.step is Step.OPENING:
        return (_start_if_open(hole, events) if hole.grids else finish(hole, events)), events
    if before.turns or before.turn != seat:
        return hole, events
    discards = (*hole.discards, hole.held) if hole.held else hole.discards
    hole = replace(hole, discards=discards, held=None, naming=None, decision=hole.decision + 1)
    if before.last_turns or not hole.grids:
        return next_last_turn(hole, hole.last_turns, events), events
    return begin_turn(hole, hole.turn, events), events


def _start_if_open(hole: Hole, events: list[Event]) -> Hole:
    if view_of(hole).to_move():
        return hole
    hole = replace(hole, decision=hole.decision + 1)
    return laps.begin(hole) if hole.turns else begin_turn(hole, hole.turn, events)


def _take_step(hole: Hole, move: Move, events: list[Event]) -> tuple[Hole, bool]:
    """And whether that ends the turn."""
    seat = hole.turn
    match move, hole.held:
        case (Verb.DRAW, _, _), _:
            events.append(Event(Happened.DREW, seat, card=hole.deck[-1]))
            return replace(hole, held=hole.deck[-1], deck=hole.deck[:-1], step=Step.DRAWN), False
        case (Verb.TAKE, _, _), _:
            events.append(Event(Happened.TOOK, seat, card=hole.discards[-1]))
            return replace(hole, held=hole.discards[-1], discards=hole.discards[:-1], step=Step.TAKEN), False
        case (Verb.SWAP, int(slot), _), Card() as held:
            hole = _swap(hole, slot, held, events)
            if held.unnamed:
                return replace(hole, held=None, naming=slot, step=Step.NAME), False
        case (Verb.DISCARD, _, _), Card() as held:
            events.append(Event(Happened.DISCARDED, seat, card=held))
            hole = replace(hole, held=None, discards=(*hole.discards, held))
            if None in hole.grids[seat]:
                return replace(hole, step=Step.FLIP), False
        case (Verb.SKIP, _, _), Card() as held:
            events.append(Event(Happened.SKIPPED, seat, card=held))
            hole = replace(hole, discards=(*hole.discards, held))
        case (Verb.FLIP, int(slot), _), _:
            hole = _flip(hole, seat, slot, events)
        case (Verb.PLAY, int(slot), played_as), Card() as held:
            changed = after_action(_card_at(hole, seat, slot), held.value if played_as is None else played_as)
            action = held if played_as is None else held.counting_as(played_as)
            events.append(Event(Happened.PLAYED, seat, slot, action, changed))
            hole = _show(replace(hole, aside=(*hole.aside, held)), seat, slot, changed, events)
        case (Verb.NAME, _, int(value)), _ if hole.naming is not None:
            named = _card_at(hole, seat, hole.naming).counting_as(value)
            events.append(Event(Happened.NAMED, seat, hole.naming, named))
            # Lifted out first, so that the match it makes is news.
            lifted = replace(hole, grids=_with(hole.grids, seat, hole.naming, None))
            hole = _show(lifted, seat, hole.naming, named, events)
    return hole, True


def _swap(hole: Hole, slot: int, held: Card, events: list[Event]) -> Hole:
    out = _card_at(hole, hole.turn, slot).as_printed()
    events.append(Event(Happened.SWAPPED, hole.turn, slot, held, out))
    # A wild's match waits for its name.
    news = [] if held.unnamed else events
    return _show(replace(hole, discards=(*hole.discards, out)), hole.turn, slot, held, news)


def _flip(hole: Hole, seat: int, slot: int, events: list[Event]) -> Hole:
    turned = _card_at(hole, seat, slot)
    events.append(Event(Happened.FLIPPED, seat, slot, turned))
    return _show(hole, seat, slot, turned, events)


def _show(hole: Hole, seat: int, slot: int, new: Card, events: list[Event]) -> Hole:
    if makes_match(hole.grids[seat], slot, new):
        events.append(Event(Happened.PAIRED, seat, slot, new))
    return replace(
        hole, grids=_with(hole.grids, seat, slot, new), hidden=_with(hole.hidden, seat, slot, None)
    )


def _card_at(hole: Hole, seat: int, slot: int) -> Card:
    found = hole.grids[seat][slot] or hole.hidden[seat][slot]
    assert found is not None
    return found


def _with(grids: tuple[Grid, ...], seat: int, slot: int, new: Card | None) -> tuple[Grid, ...]:
    return (*grids[:seat], placed(grids[seat], slot, new), *grids[seat + 1 :])

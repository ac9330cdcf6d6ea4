"""Ready golf: the order of play in which everybody takes a turn at once, lap by lap."""

from dataclasses import replace

from .cards import Card
from .deck import shuffled
from .ending import TURN_LIMIT, finish, may_go_out, reveal
from .events import Event, Happened
from .moves import Move, Verb
from .state import Hole, Step, Turn


def begin(hole: Hole) -> Hole:
    """The first lap."""
    turns = tuple(replace(turn, step=Step.CHOOSE) for turn in hole.turns)
    return replace(hole, step=Step.CHOOSE, turns=turns, lap=1)


def facing(hole: Hole, seat: int, move: Move) -> Hole:
    """The hole as if it were played in turn and this were the seat to move, with a pile of its own."""
    turn = hole.turns[seat]
    pile = (turn.offer,) if turn.offer and move.verb is Verb.TAKE else ()
    return replace(hole, turn=seat, step=turn.step, held=turn.held, naming=turn.naming, discards=pile)


def following(before: Hole, faced: Hole, is_done: bool, events: list[Event]) -> Hole:
    """`faced` is what a move has made of `facing`, and `is_done` whether that ended the turn."""
    seat, turn = faced.turn, before.turns[faced.turn]
    offer = None if faced.step is Step.TAKEN else turn.offer
    thrown = faced.discards[-1] if faced.discards else turn.thrown
    if is_done:
        turn = Turn(Step.OVER, offer, thrown=thrown)
    else:
        turn = Turn(faced.step, offer, faced.held, faced.naming, thrown)
    turns = (*before.turns[:seat], turn, *before.turns[seat + 1 :])
    hole = replace(
        faced,
        turns=turns,
        turn=before.turn,
        step=Step.CHOOSE,
        held=None,
        naming=None,
        discards=before.discards,
    )
    if not hole.deck:
        hole = _with_a_new_deck(hole, events)
    return _end_turn(hole, seat, events) if is_done else hole


def without(hole: Hole, seat: int, events: list[Event]) -> Hole:
    """The rest of `engine.withdraw`, which has already taken the seat's grid away."""
    gone_out = tuple(other - (other > seat) for other in hole.gone_out if other != seat)
    hole = replace(
        hole,
        turn=0,
        turns=hole.turns[:seat] + hole.turns[seat + 1 :],
        discards=_spent(hole, hole.turns[seat].offer, hole.turns[seat].held, hole.turns[seat].thrown),
        gone_out=gone_out,
        went_out=gone_out[0] if gone_out else None,
    )
    return hole if hole.step is Step.OPENING else _next_lap_if_due(hole, events)


def _with_a_new_deck(hole: Hole, events: list[Event]) -> Hole:
    """At once, so that a record has the new deck whole. Hands and offers never hold all that is left."""
    events.append(Event(Happened.RESHUFFLED))
    hole = replace(hole, deck=shuffled(hole.discards, f"{hole.seed}/{hole.decision}"), discards=())
    if not hole.options.play_out:
        return hole
    to_move = tuple(seat for seat, turn in enumerate(hole.turns) if turn.step is not Step.OVER)
    return replace(hole, last_turns=to_move, is_last_lap=True)


def _end_turn(hole: Hole, seat: int, events: list[Event]) -> Hole:
    taken = tuple(count + (index == seat) for index, count in enumerate(hole.turns_taken))
    hole = replace(hole, turns_taken=taken)
    if hole.is_last_lap:
        if None in hole.grids[seat]:
            events.append(Event(Happened.REVEALED, seat))
        hole = replace(
            reveal(hole, [seat]), last_turns=tuple(each for each in hole.last_turns if each != seat)
        )
    return _next_lap_if_due(hole, events)


def _next_lap_if_due(hole: Hole, events: list[Event]) -> Hole:
    if any(turn.step is not Step.OVER for turn in hole.turns):
        return hole
    if hole.is_last_lap:
        return finish(hole, events)
    seats = range(len(hole.grids))
    face_up = tuple(seat for seat in seats if None not in hole.grids[seat])
    if face_up and may_go_out(hole.options, hole.last_turns):
        hole = replace(hole, gone_out=face_up, went_out=face_up[0], is_last_lap=True)
    if len(face_up) == len(seats):
        return finish(hole, events)
    events.extend(Event(Happened.WENT_OUT, seat) for seat in hole.gone_out)
    if hole.lap >= TURN_LIMIT and not hole.is_last_lap:
        events.append(Event(Happened.TURN_LIMIT))
        hole = replace(hole, is_last_lap=True)
    playing = tuple(seat for seat in seats if seat not in hole.gone_out)
    return replace(
        hole,
        lap=hole.lap + 1,
        turns=tuple(
            Turn(Step.CHOOSE if seat in playing else Step.OVER, hole.turns[seat - 1].thrown) for seat in seats
        ),
        discards=_spent(hole, *(turn.offer for turn in hole.turns)),
        last_turns=playing if hole.is_last_lap else (),
    )


def _spent(hole: Hole, *cards: Card | None) -> tuple[Card, ...]:
    return (*hole.discards, *filter(None, cards))

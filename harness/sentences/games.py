"""A game with poor moves, the caddie, predictions, comings and goings, and perhaps an early end."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import playnine.features  # noqa: F401
from playnine import bots
from playnine.room import play
from playnine.room.model import Phase, Room
from playnine.room.people import seating
from playnine.rules import HOUSE_RULES, Card, Hole, Move, Options, Step, Verb

NOW = 1_800_000_000.0
NAMES = ("Ann", "Bob", "Cy", "Dev", "Eve", "Flo", "Gus", "Hana", "Ida")
WATCHER = "Wanda"


@dataclass
class Turn:
    """What a player's latest turn did, noted from the cards and not from the news."""

    took: Card | None = None
    threw: Card | None = None
    turned: Card | None = None
    by_caddie: bool = False


class State(NamedTuple):
    room: Room
    # By name.
    turns: dict[str, Turn]
    # Those for whom the caddie has made a move, opening flips apart.
    helped: set[str]


def states(seed: int) -> Iterator[State]:
    """After every move, and whatever else changes the game."""
    rng = Random(seed)
    rules = {rule: rng.random() < (0.03 if rule == "play_out" else 0.15) for rule in HOUSE_RULES}
    options = Options(rng.randint(1, 3), ready_golf=seed % 3 == 2, **rules)
    room = Room("KRTV", key="key", opener="tv", active_at=NOW, options=options)
    for name in NAMES[: rng.choice((2, 3, 3, 4, 5))]:
        room = seating.join(room, name, name, NOW)
    room = play.start(seating.watch(room, WATCHER, WATCHER), f"sentences/{seed}", NOW + seed)
    state, has_caddie, is_restless = State(room, {}, set()), rng.random() < 0.3, rng.random() < 0.4
    while (room := state.room).phase is not Phase.FINISHED:
        if is_restless and rng.random() < (0.5 if room.phase is Phase.SCORED else 0.015):
            room = _disturbed(room, rng)
        elif room.phase is Phase.SCORED:
            room = play.deal_next(room, NOW)
            state.turns.clear()
        else:
            room = _moved(state, rng, has_caddie)
        if room.game and room.phase is Phase.OPENING and not room.predictions:
            room = replace(room, predictions={voter: rng.choice(room.game.seated) for voter in room.ids})
        yield (state := state._replace(room=room))


def _disturbed(room: Room, rng: Random) -> Room:
    if room.phase is Phase.SCORED and room.next_id < len(NAMES) and not seating.why_no_seat(room):
        return seating.join(room, NAMES[room.next_id], NAMES[room.next_id], NOW)
    return (
        play.end_early(room, NOW)
        if rng.random() < 0.5
        else seating.leave(room, rng.choice(room.players), NOW)
    )


def in_mid_turn(room: Room) -> list[int]:
    assert room.game
    view = room.game.view()
    return [room.game.seated[seat] for seat in view.to_move() if view.turn_of(seat).step is not Step.CHOOSE]


def _next_to_move(room: Room, rng: Random) -> int:
    """In a lap, whole turns come in any order."""
    movers = in_mid_turn(room) or play.to_move(room)
    return rng.choice(movers) if room.game and room.game.hole.lap else movers[0]


def _moved(state: State, rng: Random, has_caddie: bool) -> Room:
    room, player = state.room, _next_to_move(state.room, rng)
    assert room.game
    name = next(each.name for each in room.players if each.id == player)
    view, seat = room.game.view(), room.game.seated.index(player)
    move = rng.choice(view.moves(seat)) if rng.random() < 0.1 else bots.choose("club", view, seat, rng)
    if view.step is Step.OPENING:
        return play.move(room, player, move, NOW)
    if view.turn_of(seat).step is Step.CHOOSE:
        state.turns[name] = Turn(by_caddie=has_caddie and rng.random() < 0.1)
    turn = state.turns[name]
    _note(turn, room.game.hole, seat, move)
    if turn.by_caddie:
        state.helped.add(name)
    return play.move(room, player, move, NOW, stand_in=turn.by_caddie)


def _note(turn: Turn, hole: Hole, seat: int, move: Move) -> None:
    there = None if move.slot is None else hole.grids[seat][move.slot] or hole.hidden[seat][move.slot]
    if move.verb is Verb.TAKE:
        turn.took = hole.turns[seat].offer if hole.turns else hole.discards[-1]
    elif move.verb in (Verb.DISCARD, Verb.SKIP):
        turn.threw = hole.turns[seat].held if hole.turns else hole.held
    elif move.verb is Verb.SWAP and there:
        turn.threw = there.as_printed()
    elif move.verb is Verb.FLIP:
        turn.turned = there

"""Whole games on a simulated clock, for holding the lobby's estimate against."""

import heapq
from random import Random

from playnine import bots
from playnine.room import play
from playnine.room.model import Phase, Room
from playnine.room.people import seating
from playnine.rules import Options, Step

# Seconds, for a hole's opening and its count together.
BETWEEN_HOLES = 21


def turn_seconds(rng: Random) -> float:
    """Six on average. About one turn in sixteen takes over twice that."""
    return rng.gammavariate(3, 2)


def lobby_of(players: int, options: Options) -> Room:
    room = Room("KRTV", key="key", opener="tv", active_at=0, options=options)
    for number in range(players):
        room = seating.join(room, f"phone {number}", f"Player {number}", 0)
    return room


def minutes_taken(lobby: Room, seed: int) -> float:
    """`club` chooses for everybody. Each starts to think when the room first gives them a move."""
    rng, now, room = Random(seed), 0.0, play.start(lobby, f"timed/{seed}", 0)
    thinking: list[tuple[float, int]] = []
    while room.phase is not Phase.FINISHED:
        if room.phase is Phase.SCORED:
            room = play.deal_next(room, now)
        for player in sorted(set(play.to_move(room)) - {player for _, player in thinking}):
            seconds = BETWEEN_HOLES if room.phase is Phase.OPENING else turn_seconds(rng)
            heapq.heappush(thinking, (now + seconds, player))
        now, player = heapq.heappop(thinking)
        room = _after_a_turn(room, player, rng, now)
    return now / 60


def _after_a_turn(room: Room, player: int, rng: Random, now: float) -> Room:
    while True:
        assert room.game
        seat = room.game.seated.index(player)
        room = play.move(room, player, bots.choose("club", room.game.view(), seat, rng), now)
        assert room.game
        if player not in play.to_move(room) or room.game.view().turn_of(seat).step is Step.CHOOSE:
            return room

"""About how long a game will take. `python -m benchmarks.game_length` holds this against simulated games."""

from collections import Counter
from math import log

from playnine.rules import Options
from playnine.rules.options import MIN_PLAYERS

from . import due
from .model import Room, Speed

# Seconds: a person's turn on average, and a hole's opening and count together.
TURN = 6
BETWEEN_HOLES = 21
# A lap waits for its slowest player, whose turn grows by this share with the logarithm of their number.
_SLOWEST = 0.45
_COMPUTERS_TURN = {
    Speed.RELAXED: 1.4 * due.PAUSE + due.PAUSE_WITH_CARD_IN_HAND,
    Speed.QUICK: due.QUICK_TURN,
    Speed.INSTANT: 0,
}


def minutes(room: Room, *, ready_golf: bool) -> int:
    """In that order of play, with the room's other options. Somebody alone is waiting for one friend."""
    options, players = room.options, max(len(room.players), MIN_PLAYERS)
    computers = len(room.players) - len(room.people)
    people = max(players - computers, 1)
    if ready_golf:
        on_one_phone = max(Counter(person.device for person in room.people).values(), default=1)
        once_round = TURN * max(1 + _SLOWEST * log(people), on_one_phone)
    else:
        once_round = TURN * people + _COMPUTERS_TURN[room.speed] * computers
    hole = BETWEEN_HOLES + once_round * (_turns_each(options, players) + 0.6 * ready_golf)
    return max(1, round(options.holes * hole / 60))


def _turns_each(options: Options, players: int) -> float:
    """In a hole that is played in turn, fitted to the `club` player's."""
    turns = 8.3 + 0.35 * players if options.play_out else 6.5 + 3 / players + 0.8 * options.strict_discard
    return turns * (1.6 if options.three_rows else 1)

"""What each game of the soak is like. They are short, since most races are in the joining and opening."""

import random
from typing import NamedTuple

# With computer players or a time-out the referee cannot see every move, and could not follow the last two.
RULES = (
    "rotate",
    "big_deck",
    "match_points",
    "strict_discard",
    "action_cards",
    "wilds",
    "old_edition",
    "three_rows",
)
RULES_FOR_TWO_PEOPLE = (*RULES, "play_out", "sudden_death")
SHORT_TIMER, LONG_TIMER = 15, 120


class Shape(NamedTuple):
    players: int = 2
    holes: int = 1
    computers: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    # Somebody lets a short timer run out. A long one only runs.
    timer: int = 0


def shape_of(number: int) -> Shape:
    """Any twenty games in a row have every kind."""
    rng = random.Random(number)

    def some(rules: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(rng.sample(rules, 3))

    shapes = [
        Shape(),
        Shape(1, computers=("club",), rules=some(RULES)),
        Shape(rules=some(RULES_FOR_TWO_PEOPLE)),
        Shape(1, computers=("rookie", "club"), timer=LONG_TIMER),
        Shape(3),
        Shape(1, computers=("pro",)),
        Shape(rules=some(RULES_FOR_TWO_PEOPLE), timer=LONG_TIMER),
        Shape(1, 2, computers=("club",), rules=("rotate",)),
        Shape(3, rules=("ready_golf", *some(RULES))),
        Shape(computers=("club",), rules=some(RULES)),
        Shape(1, computers=("rookie",)),
        Shape(holes=2, rules=some(RULES_FOR_TWO_PEOPLE)),
        Shape(1, computers=("pro",), rules=some(RULES)),
        Shape(8, rules=("ready_golf",)),
        Shape(1, computers=("club",), timer=LONG_TIMER),
        Shape(4),
        Shape(1, computers=("rookie",), rules=some(RULES)),
        Shape(rules=some(RULES_FOR_TWO_PEOPLE)),
        Shape(1, computers=("club",)),
        Shape(rules=some(RULES), timer=SHORT_TIMER),
    ]
    return shapes[number % len(shapes)]

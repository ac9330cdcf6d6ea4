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
    # "Take your time", with alerts on. It needs two people, since nobody is told of their own tap.
    is_slow: bool = False


def shape_of(number: int) -> Shape:
    """Any forty games in a row have every kind."""
    rng = random.Random(number)

    def some(rules: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(rng.sample(rules, 3))

    def by_turns(first: Shape, second: Shape) -> Shape:
        return second if number // 20 % 2 else first

    ready = ("ready_golf",)
    shapes = [
        Shape(),
        Shape(1, computers=("club",), rules=some(RULES)),
        by_turns(
            Shape(rules=some(RULES_FOR_TWO_PEOPLE), is_slow=True),
            Shape(computers=("club",), rules=some(RULES), is_slow=True),
        ),
        Shape(1, computers=("rookie", "club"), timer=LONG_TIMER),
        Shape(3),
        Shape(1, computers=("pro",)),
        Shape(rules=some(RULES_FOR_TWO_PEOPLE), timer=LONG_TIMER),
        Shape(1, 2, computers=("club",), rules=("rotate",)),
        Shape(3, rules=ready + some(RULES), is_slow=True),
        Shape(computers=("club",), rules=some(RULES)),
        Shape(1, computers=("rookie", "club"), rules=ready + some(RULES), timer=LONG_TIMER),
        by_turns(Shape(holes=2, rules=some(RULES_FOR_TWO_PEOPLE)), Shape(holes=2, is_slow=True)),
        Shape(1, computers=("pro",), rules=some(RULES)),
        # The second is the game that a slow table's lobby opens with.
        by_turns(Shape(8, rules=ready), Shape(holes=3, rules=ready, is_slow=True)),
        Shape(1, computers=("club",), timer=LONG_TIMER),
        by_turns(Shape(4), Shape(3, rules=ready + some(RULES))),
        Shape(1, computers=("rookie",), rules=some(RULES)),
        by_turns(
            Shape(computers=("pro",), rules=ready + some(RULES)), Shape(rules=some(RULES_FOR_TWO_PEOPLE))
        ),
        by_turns(Shape(1, computers=("club",), rules=ready), Shape(1, computers=("club",))),
        by_turns(
            Shape(rules=some(RULES), timer=SHORT_TIMER), Shape(rules=ready + some(RULES), timer=SHORT_TIMER)
        ),
    ]
    return shapes[number % len(shapes)]

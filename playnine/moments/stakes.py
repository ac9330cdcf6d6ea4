"""What is at stake on a last turn: the cards that are sure to do it, whatever lies face down."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache, partial
from itertools import product, takewhile
from typing import NamedTuple

from playnine.rules import Card, Grid, Kind, Options, Step, Verb, card, price
from playnine.rules.cards import HIGHEST, HOLE_IN_ONE, VALUES
from playnine.rules.deck import full_deck
from playnine.rules.placement import after_action, placements
from playnine.rules.scoring import placed

from .position import Position

# With more cards face down, next to nothing is sure.
MOST_DOWN = 3
# What one sentence can hold: so many numbers by name, of which "anything up to" counts as one.
MOST_NAMED = 3
_EVERY_SCORE = range(-100, 200)


class Goal(StrEnum):
    GAME = "game"  # to win it outright
    HOLE = "hole"  # to have its lowest score alone
    BEST_SO_FAR = "best_so_far"  # to beat every finished grid, with others still to play


class Stakes(NamedTuple):
    """Of the number cards that can still be drawn, these are sure to reach the goal and no other is."""

    player: int
    goal: Goal
    # Every card of this value or less does it, house cards included.
    up_to: int | None
    numbers: tuple[int, ...]
    # Whether the card that has been drawn does it. None before the draw.
    is_met: bool | None = None


@lru_cache(maxsize=64)
def stakes_of(position: Position) -> Stakes | None:
    """None unless the draw matters, and what it must be can be said in a sentence."""
    view = position.view
    # In a lap, the score to beat stands still only once one player is left.
    if position.is_over or not view.last_turns or len(view.to_move()) > 1:
        return None
    seat = view.last_turns[0]
    if view.turn_of(seat).step not in (Step.CHOOSE, Step.DRAWN) or view.grids[seat].count(None) > MOST_DOWN:
        return None
    if any(None in grid for other, grid in enumerate(view.grids) if other not in view.last_turns):
        return None
    return next(filter(None, (_stakes(position, goal, most) for goal, most in _goals(position))), None)


def _goals(position: Position) -> Iterator[tuple[Goal, int]]:
    """The greatest first, each with the highest score that reaches it."""
    waiting = position.view.last_turns
    finished = [score for seat, score in enumerate(position.scores) if seat not in waiting]
    if not finished:
        return
    if len(waiting) > 1:
        yield Goal.BEST_SO_FAR, min(finished) - 1
        return
    if position.decides_game and (most := _most_to_win(position, finished)) is not None:
        yield Goal.GAME, most
    yield Goal.HOLE, min(finished) - 1


def _most_to_win(position: Position, rivals: list[int]) -> int | None:
    seat = position.view.last_turns[0]

    def wins(score: int) -> bool:
        return position.winners_with([*rivals[:seat], score, *rivals[seat:]]) == [position.seated[seat]]

    most = _EVERY_SCORE.start + bisect_left(_EVERY_SCORE, True, key=lambda score: not wins(score)) - 1
    # Under match points, last place beats the middle, so a worse score can win where a better one does not.
    near = {rival + step for rival in rivals for step in (-1, 0, 1)} if position.options.match_points else ()
    return most if all(wins(score) == (score <= most) for score in near) else None


def _stakes(position: Position, goal: Goal, most: int) -> Stakes | None:
    view, seat = position.view, position.view.last_turns[0]
    grid, turn = view.grids[seat], view.turn_of(seat)

    does_it = partial(_does_it, view.options, grid, most)
    if _is_sure(grid, most):
        return None
    drawable = _drawable(position) | ({turn.held} if turn.held else set())
    sure = {each for each in drawable if does_it(each)}
    numbers = sorted(each.value for each in sure if each.kind is Kind.NUMBER)
    if not numbers or sure == drawable:
        return None
    lowest_failure = min(HOLE_IN_ONE if each.unnamed else each.value for each in drawable - sure)
    run = list(takewhile(lambda number: number < lowest_failure, numbers))
    up_to = run[-1] if len(run) > 2 or (len(run) == 2 and len(numbers) > MOST_NAMED) else None
    named = tuple(numbers if up_to is None else numbers[len(run) :])
    if len(named) + (up_to is not None) > MOST_NAMED:
        return None
    if turn.step is Step.CHOOSE and (top := turn.offer):
        # The sentence would be taken to cover the card on the pile, so it must be as true of that one.
        is_covered = top.value in named or (up_to is not None and top.value <= up_to)
        if is_covered and not does_it(top, taken=True):
            return None
    is_met = None if turn.held is None else turn.held in sure
    return Stakes(position.seated[seat], goal, up_to, named, is_met)


@lru_cache(maxsize=256)
def _does_it(options: Options, grid: Grid, most: int, held: Card, *, taken: bool = False) -> bool:
    """It is asked before the draw, and again after it."""
    return any(_is_sure(used, most) for used in _uses(options, grid, held, taken=taken))


def _drawable(position: Position) -> set[Card]:
    """Every card of which the table has not seen all the copies."""
    view = position.view
    left = Counter(full_deck(view.options, position.dealt))
    left.subtract(shown.as_printed() for pile in (*view.grids, view.loose_cards) for shown in pile if shown)
    return set(+left)


def _uses(options: Options, grid: Grid, held: Card, *, taken: bool) -> Iterator[Grid]:
    for verb, slot, played_as in placements(options, grid, held, taken=taken):
        assert slot is not None
        if verb is Verb.PLAY and (target := grid[slot]):
            yield placed(grid, slot, after_action(target, held.value if played_as is None else played_as))
        elif held.unnamed:
            yield from (placed(grid, slot, held.counting_as(value)) for value in VALUES)
        else:
            yield placed(grid, slot, held)


def _is_sure(grid: Grid, most: int) -> bool:
    """Whether it scores no more than that, with the worst cards under those face down."""
    # The worst is the highest that matches nothing. A wild matches anything, and may earn a bonus by it.
    choices = 5 if any(shown and shown.unnamed for shown in grid) else 2
    worst = [card(HIGHEST - step) for step in range(choices)]
    grids = product(*(worst if shown is None else (shown,) for shown in grid))
    return all(price(each).total <= most for each in grids)

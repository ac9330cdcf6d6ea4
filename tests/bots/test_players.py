from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playnine.bots import LEVELS, caddie, choose
from playnine.bots.plans import PATIENCE
from playnine.rules import Options, Race, Step, Verb, apply, price, view_of
from playnine.rules.ending import TURN_LIMIT
from playnine.rules.moves import DRAW
from tests.bots.positions import house_rules, last_hole, play_hole, position
from tests.support.tiers import examples

STRONG = ["club", "pro"]
FRESH = "6 9 ? ?  ? ? ? ?"
seeds = st.integers(0, 10**6)


def move_of(level, view):
    return str(choose(level, view, 0, Random(0)))


def finished(levels, options=None, seed=0):
    """`apply` refuses an illegal move, so every move on the way was legal."""
    *_, last_decision = play_hole(levels, options, seed)
    return apply(*last_decision)[0]


@settings(max_examples=examples(30))
@given(house_rules, st.lists(st.sampled_from([*LEVELS, "random"]), min_size=2, max_size=8), seeds)
def test_every_level_plays_a_hole_out_under_any_rules_and_in_any_company(options, levels, seed):
    assert finished(levels, options, seed).step is Step.OVER


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=examples(5))
@given(house_rules, seeds)
def test_a_player_whose_rivals_have_all_left_finishes_the_hole_and_can_be_advised(level, options, seed):
    decisions = [(view_of(hole), seat, move) for hole, seat, move in play_hole([level], options, seed)]
    assert {caddie.advise(view, seat).rival for view, seat, _ in decisions} == {None}
    assert max(decisions[-1][0].turns_taken) < TURN_LIMIT
    caddie.costliest(decisions)


@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=examples(10))
@given(house_rules, seeds)
def test_a_table_of_one_level_finishes_without_the_turn_limit(level, options, seed):
    hole = finished([level, level], options, seed)

    assert max(hole.turns_taken) <= PATIENCE + options.slots < TURN_LIMIT


@pytest.mark.parametrize("level", LEVELS)
def test_a_player_who_is_behind_stops_waiting_in_the_end(level):
    view = position("12 11 10 9  8 7 6 ?", "0 0 0 1  0 0 0 ?", held="12", turns=PATIENCE)

    assert view.goes_out(0, choose(level, view, 0, Random(0)))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@settings(max_examples=examples(5))
@given(house_rules, seeds)
def test_every_level_outscores_random_moves_under_any_rules(level, options, seed):
    holes = [finished([level, "random"], options, seed + number) for number in range(5)]

    ours, theirs = (sum(price(hole.grids[seat]).total for hole in holes) for seat in (0, 1))
    assert ours < theirs


def with_hidden_cards_permuted(hole, rng):
    cards = [*hole.deck, *(card for grid in hole.hidden for card in grid if card)]
    rng.shuffle(cards)
    hidden = tuple(tuple(card and cards.pop() for card in grid) for grid in hole.hidden)
    return replace(hole, hidden=hidden, deck=tuple(cards), seed="another")


@settings(max_examples=examples(5))
@given(house_rules, seeds)
def test_no_choice_or_hint_depends_on_a_hidden_card(options, seed):
    def opinions(hole, seat):
        view = view_of(hole)
        return [choose(level, view, seat, Random(1)) for level in LEVELS], caddie.advise(view, seat)

    for hole, seat, _ in play_hole(["club", "rookie"], options, seed):
        assert opinions(with_hidden_cards_permuted(hole, Random(seed)), seat) == opinions(hole, seat)


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize(
    ("view", "expected"),
    [
        pytest.param(position("11 3 ? ?  ? ? ? ?", FRESH, top="11"), {"take"}, id="takes a twin"),
        pytest.param(position("11 3 ? ?  ? ? ? ?", FRESH, top="-5"), {"take"}, id="takes a hole in one"),
        pytest.param(position("2 3 ? ?  ? ? ? ?", FRESH, top="12"), {"draw"}, id="leaves a useless 12"),
        pytest.param(position("11 3 ? ?  ? ? ? ?", FRESH, held="11"), {"swap:4"}, id="pairs"),
        pytest.param(position("2 3 ? ?  ? ? ? ?", FRESH, held="12"), {"discard"}, id="throws a 12"),
        pytest.param(position("8 8 3 ?  8 5 ? ?", FRESH, held="8"), {"swap:5"}, id="makes a bonus"),
        pytest.param(
            position("4 4 0 1  4 4 0 ?", "12 11 ? ?  9 10 ? ?", held="1"),
            {"swap:7"},
            id="goes out when ahead",
        ),
        pytest.param(
            position("9 8 6 1  7 5 4 ?", "0 0 2 3  0 0 2 ?", held="12"), {"skip"}, id="stays in when behind"
        ),
        pytest.param(
            position("12 3 2 1  5 3 2 ?", "0 0 2 3  0 0 2 4", held="6", last_turns=(0,)),
            {"swap:0"},
            id="drops the highest card on the last turn",
        ),
        pytest.param(position("9 3 ? ?  4 ? ? ?", FRESH, top="W", wilds=True), {"take"}, id="takes a wild"),
        pytest.param(
            position("9 9 1 ?  9 11 ? ?", FRESH, held="2", action_cards=True),
            {"play:5"},
            id="plays a Birdie for a bonus",
        ),
        pytest.param(
            position("9 1 ? ?  9 ? ? ?  ? ? ? ?", "6 9 3 ?  ? ? ? ?  ? ? ? ?", held="9", three_rows=True),
            {"swap:8"},
            id="completes a column of three",
        ),
    ],
)
def test_plain_positions_get_the_plain_move(level, view, expected):
    assert move_of(level, view) in expected


def test_pro_does_not_feed_the_next_player():
    mine = "10 3 2 0  6 3 2 ?"

    assert move_of("pro", position(mine, "7 7 ? ?  7 12 ? ?", held="1")) == "swap:0"
    assert move_of("pro", position(mine, "10 10 ? ?  10 12 ? ?", held="1")) != "swap:0"


def test_pro_plays_for_the_win_on_the_last_hole():
    """Swapping the 4 in scores a sure 16. Turning the card up is worse on average, but may score less."""
    grids = "5 3 2 0  6 3 2 ?", "1 1 2 2  1 1 2 2"

    def last_move(race):
        return move_of("pro", position(*grids, held="4", last_turns=(0,), race=race))

    assert last_move(last_hole(0, 36)) == "swap:7"
    assert last_move(last_hole(0, 28)) != last_move(last_hole(0, 36))


def test_pro_still_saves_strokes_in_a_game_that_is_lost():
    view = position("11 3 ? ?  ? ? ? ?", FRESH, held="11", race=Race((400, 0), (0, 0), holes_left=0))

    assert move_of("pro", view) == "swap:4"


def matched_columns(grid):
    return sum(column.matched is not None for column in price(grid).columns)


@pytest.mark.parametrize("seed", range(40))
def test_rookie_is_never_absurd(seed):
    for hole, seat, move in play_hole(["rookie"] * 3, Options(), seed):
        grid = hole.grids[seat]
        if move == DRAW and None in grid:
            assert hole.discards[-1].value != -5, "left a hole in one"
        if move.verb in (Verb.DISCARD, Verb.SKIP):
            assert hole.held.value != -5, "threw a hole in one"
        if move.verb is Verb.SWAP:
            after = (*grid[: move.slot], hole.held, *grid[move.slot + 1 :])
            replaced = 5.5 if grid[move.slot] is None else grid[move.slot].value
            assert matched_columns(after) >= matched_columns(grid), "broke a pair"
            assert hole.held.value < replaced or matched_columns(after) > matched_columns(grid), "went up"


@pytest.mark.slow
def test_the_levels_are_in_order_of_strength():
    def lead(better, worse, holes):
        total = 0
        for seed in range(holes):
            seat = seed % 2
            grids = finished([worse, better] if seat else [better, worse], seed=seed).grids
            total += price(grids[1 - seat]).total - price(grids[seat]).total
        return total / holes

    assert lead("club", "rookie", 60) > 2
    assert lead("pro", "club", 120) > 2

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playnine.bots import choose
from playnine.bots.caddie import Advice, Reason, advise, costliest
from playnine.rules import Move, Options, Step, new_game, play, view_of
from playnine.rules.game import decisions
from tests.bots.positions import house_rules, play_hole, position
from tests.support.tiers import examples

FRESH = "6 9 ? ?  ? ? ? ?"
PAIRS_THE_11 = position("11 3 ? ?  ? ? ? ?", FRESH, held="11")
MAKES_A_BONUS = position("8 8 3 ?  8 12 ? ?", FRESH, held="8")


@pytest.mark.parametrize(
    ("view", "move", "why"),
    [
        (PAIRS_THE_11, "swap:4", (Reason.MATCH, 11)),
        (MAKES_A_BONUS, "swap:5", (Reason.BONUS, 8)),
        (position("11 3 ? ?  ? ? ? ?", FRESH, top="11"), "take", (Reason.MATCH, 11)),
        (position("2 3 ? ?  ? ? ? ?", FRESH, top="12"), "draw", (Reason.DRAW_BETTER,)),
        (position("2 3 ? ?  ? ? ? ?", FRESH, top="12", action_cards=True), "draw", (Reason.ONLY_DRAW,)),
        (position("2 3 ? ?  ? ? ? ?", FRESH, held="12"), "discard", (Reason.NO_USE, 12)),
        (position("9 8 6 1  7 5 4 ?", "0 0 2 3  0 0 2 ?", held="12"), "skip", (Reason.STAY_IN, None, 1)),
        (position("8 3 2 6  5 3 2 ?", "8 8 0 0  8 12 0 ?", held="7"), "skip", (Reason.RIVAL_NEEDS, 8, 1)),
    ],
)
def test_a_hint_names_the_move_and_why(view, move, why):
    assert advise(view, 0) == Advice(Move.parse(move), *why)


@settings(max_examples=examples(8))
@given(house_rules, st.integers(0, 10**6))
def test_the_hint_is_pros_move_and_following_it_leaves_no_regret(options, seed):
    made = [(view_of(hole), seat, move) for hole, seat, move in play_hole(["pro", "pro"], options, seed)]

    assert [advise(view, seat).move for view, seat, _ in made] == [move for _, _, move in made]
    assert costliest(made) is None


@settings(max_examples=examples(8))
@given(house_rules, st.integers(0, 10**6))
def test_any_legal_play_can_be_reviewed(options, seed):
    made = [(view_of(hole), seat, move) for hole, seat, move in play_hole(["random", "club"], options, seed)]

    regret = costliest(decision for decision in made if decision[1] == 0)

    assert (regret.view, regret.seat, regret.played) in made
    assert regret.better == advise(regret.view, 0)
    assert regret.better.move != regret.played


def test_the_costliest_decision_is_the_one_that_gave_most_away():
    discard = Move.parse("discard")

    regret = costliest([(PAIRS_THE_11, 0, discard), (MAKES_A_BONUS, 0, discard), (PAIRS_THE_11, 0, discard)])

    assert (regret.view, regret.better.reason) == (MAKES_A_BONUS, Reason.BONUS)
    assert regret.strokes > costliest([(PAIRS_THE_11, 0, discard)]).strokes > 1


def test_a_last_turn_is_priced_in_exact_strokes():
    view = position("12 3 2 1  5 3 2 1", "0 0 2 3  0 0 2 4", held="6", last_turns=(0,))

    assert costliest([(view, 0, Move.parse("swap:4"))]).strokes == pytest.approx(7)


def test_a_good_move_that_turns_out_badly_is_no_regret():
    """Pro swaps a card in over a hidden one, and out comes a hole in one."""
    for seed in range(200):
        game, unlucky = new_game(Options(), [0, 1], str(seed)), False
        while game.hole.step is not Step.OVER:
            view = game.view()
            seat = view.to_move()[0]
            move = choose("club" if seat else "pro", view, seat, Random(0))
            if seat == 0 and move.verb == "swap" and (hidden := game.hole.hidden[0][move.slot]):
                unlucky |= hidden.value == -5
            game, _ = play(game, seat, move)
        if unlucky:
            break

    assert unlucky
    assert costliest((each.view, each.seat, each.move) for each in decisions(game, 0)) is None


def test_nothing_to_review_is_no_regret():
    assert costliest([]) is None

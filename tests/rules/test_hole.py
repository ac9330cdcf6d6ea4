from collections import Counter

import pytest

from playnine.rules import IllegalMove, Move, Options, Step, apply, deal, view_of
from playnine.rules.deck import full_deck
from playnine.rules.engine import withdraw
from tests.support.tables import PILE, after, cards, drawn, happened, moves, table

SWAPS = [f"swap:{slot}" for slot in range(8)]
EARLY = """
    8  ?1 ?2 12
    ?8 ?3 ?4 ?5
"""
ONE_DOWN = """
    8  8  3  12
    8  8  3  ?4
"""
THREE_PLAYERS = """
    8  8  3  12 | 1  2  ?3 ?4 | 5 5 5 5
    8  8  3  ?4 | ?5 ?6 ?7 ?8 | 6 6 6 ?6
"""


@pytest.mark.parametrize(("players", "each", "holes_in_one"), [(2, 8, 4), (6, 8, 4), (7, 12, 6), (8, 12, 6)])
def test_the_deck(players, each, holes_in_one):
    counts = Counter(card.value for card in full_deck(Options(), players))
    assert counts == {-5: holes_in_one} | dict.fromkeys(range(13), each)


def test_a_deal_is_eight_down_each_and_one_discard():
    hole = deal(Options(), 3, "seed")
    assert hole.grids == ((None,) * 8,) * 3
    assert (len(hole.discards), len(hole.deck)) == (1, 108 - 24 - 1)
    assert hole == deal(Options(), 3, "seed")
    assert hole.deck != deal(Options(), 3, "another").deck


def test_everybody_turns_two_in_any_order_and_then_turns_start():
    hole = after(deal(Options(), 2, "seed"), "flip:7", seat=1)
    hole = after(hole, "flip:0 flip:4", seat=0)
    assert (hole.step, moves(hole, 0)) == (Step.OPENING, [])
    assert moves(hole, 1) == [f"flip:{slot}" for slot in range(7)]
    hole = after(hole, "flip:1", seat=1)
    assert (moves(hole, 0), moves(hole, 1)) == (["draw", "take"], [])


def test_a_drawn_card_may_be_swapped_anywhere_or_discarded():
    hole = after(table(EARLY, deck="1 9"), "draw")
    assert (view_of(hole).held.value, hole.deck) == (9, cards("1"))
    assert moves(hole) == [*SWAPS, "discard"]


@pytest.mark.parametrize("grid", [EARLY, ONE_DOWN])
def test_a_taken_card_must_be_swapped_in(grid):
    hole = after(table(grid, discards="2 6"), "take")
    assert (hole.held.value, hole.discards, moves(hole)) == (6, cards("2"), SWAPS)


@pytest.mark.parametrize(
    ("slot", "grid", "thrown"), [(3, "8 ?1 ?2 9 / ?8 ?3 ?4 ?5", 12), (1, "8 9 ?2 12 / ?8 ?3 ?4 ?5", 1)]
)
def test_a_swap_goes_in_face_up_and_discards_what_was_there(slot, grid, thrown):
    hole = after(table(EARLY, held=9), f"swap:{slot}")
    assert (drawn(hole), hole.discards[-1].value, hole.turn, hole.held) == (grid, thrown, 1, None)


def test_a_discard_must_be_followed_by_a_flip():
    hole = after(table(EARLY, held=9), "discard")
    assert (hole.discards[-1].value, moves(hole)) == (9, [f"flip:{slot}" for slot in (1, 2, 4, 5, 6, 7)])
    assert happened(hole, "flip:4") == ["flipped", "paired"]
    assert after(hole, "flip:4").turn == 1


def test_skip_is_offered_beside_discard_with_one_card_down():
    hole = table(ONE_DOWN, held=9)
    assert moves(hole) == [*SWAPS, "discard", "skip"]
    skipped = after(hole, "skip")
    assert (drawn(skipped), skipped.discards[-1].value, skipped.turn) == (drawn(hole), 9, 1)


def test_the_moves_that_go_out_are_known_beforehand():
    view = view_of(table(ONE_DOWN, held=9))
    assert [str(move) for move in view.moves(0) if view.goes_out(0, move)] == ["swap:7", "discard"]


@pytest.mark.parametrize("way", ["swap:7", "discard flip:7"])
def test_going_out_gives_everybody_else_one_turn(way):
    hole = after(table(THREE_PLAYERS, held=9), way)
    assert (hole.went_out, hole.last_turns, moves(hole, 0)) == (0, (1, 2), [])


def test_each_grid_is_turned_up_as_its_last_turn_ends():
    hole = after(table(THREE_PLAYERS, held=9), "swap:7 draw swap:0")
    assert (drawn(hole, 1), drawn(hole, 2)) == ("3 2 3 4 / 5 6 7 8", "5 5 5 5 / 6 6 6 ?6")
    hole = after(hole, "draw skip")
    assert (hole.step, drawn(hole, 2)) == (Step.OVER, "5 5 5 5 / 6 6 6 6")


def test_finishing_a_grid_in_a_last_turn_starts_nothing_new():
    hole = after(table(THREE_PLAYERS, held=9), "swap:7 draw swap:0 draw")
    assert happened(hole, "swap:7") == ["swapped", "hole_over"]
    assert after(hole, "swap:7").went_out == 0


def test_last_turns_go_round_in_seat_order():
    assert after(table(THREE_PLAYERS, held=9, turn=2), "swap:7").last_turns == (0, 1)


def test_an_empty_deck_is_remade_from_all_but_the_top_discard():
    hole = after(table(EARLY, deck="9", discards="1 2 3"), "draw swap:3")
    assert (sorted(card.value for card in hole.deck), hole.discards) == ([1, 2, 3], cards("12"))


def test_after_fifty_turns_each_everybody_gets_one_last_turn():
    hole = after(table(ONE_DOWN, turns_taken=(49, 49)), "draw skip")
    assert hole.last_turns == ()
    hole = after(hole, "draw swap:0")
    assert (hole.last_turns, hole.went_out) == ((0, 1), None)
    assert after(hole, "draw skip draw swap:0").step is Step.OVER


@pytest.mark.parametrize(
    ("hole", "seat", "move", "reason"),
    [
        (table(EARLY), 1, "draw", "not_your_turn"),
        (table(EARLY), 0, "swap:0", "draw_first"),
        (table(EARLY, held=9), 0, "draw", "already_holding"),
        (table(EARLY, held=9), 0, "skip", "cannot_skip"),
        (table(EARLY, held=9), 0, "swap:8", "no_such_slot"),
        (table(EARLY, held=1), 0, "play:0", "cannot_play"),
        (table(EARLY, held=9, source=PILE), 0, "discard", "must_swap"),
        (table(EARLY, step=Step.FLIP), 0, "flip:0", "already_up"),
        (table(EARLY, step=Step.FLIP), 0, "draw", "flip_first"),
        (table(EARLY, step=Step.OVER), 0, "draw", "hole_over"),
        (table(EARLY, discards=""), 0, "take", "nothing_to_take"),
        (deal(Options(), 2, "seed"), 0, "draw", "opening_first"),
    ],
)
def test_an_illegal_move_names_its_cause(hole, seat, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        apply(hole, seat, Move.parse(move))


@pytest.mark.parametrize(
    "text", ["", "swap", "swap:-1", "swap:x", "draw:1", "swap:٣", "flip:1:2", "DRAW", "draw\n"]
)
def test_a_malformed_move_is_refused(text):
    with pytest.raises(IllegalMove, match="malformed"):
        Move.parse(text)


def test_somebody_who_leaves_with_a_card_in_hand_discards_it():
    hole, _ = withdraw(table(THREE_PLAYERS, held=9), 0)
    assert (len(hole.grids), hole.discards[-1].value, hole.turn, moves(hole)) == (2, 9, 0, ["draw", "take"])


def test_the_player_to_move_keeps_their_card_when_another_leaves():
    hole, _ = withdraw(table(THREE_PLAYERS, held=9, turn=2), 0)
    assert (hole.turn, hole.held.value) == (1, 9)


def test_last_turns_stand_when_the_player_who_went_out_leaves():
    hole, _ = withdraw(after(table(THREE_PLAYERS, held=9), "swap:7"), 0)
    assert (hole.went_out, hole.last_turns) == (None, (0, 1))


def test_the_opening_does_not_wait_for_somebody_who_left():
    hole = after(after(deal(Options(), 3, "seed"), "flip:0 flip:1", 1), "flip:0 flip:1", 2)
    assert moves(withdraw(hole, 0)[0], 0) == ["draw", "take"]

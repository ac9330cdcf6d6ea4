"""The house rules that act within a hole. Scoring and whole games have files of their own."""

from collections import Counter

import pytest

from playnine.rules import Options, Step, deal, price
from playnine.rules.deck import full_deck
from tests.support.tables import PILE, after, cards, drawn, happened, moves, table

GRID = """
    8  -5 ?2 12
    ?8 ?3 ?4 ?5
"""


def slots(hole, verb):
    return [int(move.split(":")[1]) for move in moves(hole) if move.startswith(verb)]


def added(**rules):
    return Counter(card.text for card in full_deck(Options(**rules), 2)) - Counter(
        card.text for card in full_deck(Options(), 2)
    )


def test_the_big_deck_at_any_table():
    assert full_deck(Options(big_deck=True), 2) == full_deck(Options(), 8)


class TestStrictDiscard:
    def test_a_taken_card_may_only_replace_a_face_up_one(self):
        assert moves(table(GRID, held=4, source=PILE, rules="strict_discard")) == [
            "swap:0",
            "swap:1",
            "swap:3",
        ]

    def test_a_drawn_card_may_still_go_anywhere(self):
        assert slots(table(GRID, held=4, rules="strict_discard"), "swap") == list(range(8))


class TestPlayItOut:
    NEARLY = """
        1 2 3 4  | 1 2 3 4
        5 6 7 ?8 | 5 6 7 ?8
    """

    def test_there_is_no_skip(self):
        assert "skip" not in moves(table(self.NEARLY, held=9, rules="play_out"))

    def test_nobody_goes_out(self):
        hole = after(table(self.NEARLY, held=9, rules="play_out"), "swap:7")
        assert (hole.went_out, hole.last_turns, hole.turn) == (None, (), 1)

    def test_a_finished_grid_still_takes_turns_and_discards_without_a_flip(self):
        hole = after(table(self.NEARLY, held=9, rules="play_out"), "swap:7 draw swap:0")
        assert (hole.turn, moves(hole)) == (0, ["draw", "take"])
        assert after(hole, "draw discard").turn == 1

    def test_the_hole_ends_when_every_grid_is_up(self):
        assert after(table(self.NEARLY, held=9, rules="play_out"), "swap:7 draw swap:7").step is Step.OVER

    def test_or_with_the_turn_that_draws_the_last_card(self):
        hole = after(table(self.NEARLY, deck="9", discards="1 2 3", rules="play_out"), "draw")
        assert hole.step is Step.DRAWN
        hole = after(hole, "swap:0")
        assert (hole.step, hole.deck, drawn(hole, 1)) == (Step.OVER, (), "1 2 3 4 / 5 6 7 8")


class TestActionCards:
    @pytest.mark.parametrize("action", [0, 1, 2])
    @pytest.mark.parametrize("source", [Step.DRAWN, PILE])
    def test_one_may_be_swapped_or_played_on_a_face_up_card(self, action, source):
        hole = table(GRID, held=action, source=source, rules="action_cards")
        assert (slots(hole, "swap"), slots(hole, "play")) == (list(range(8)), [0, 1, 3])

    def test_no_other_number_is_one(self):
        assert slots(table(GRID, held=3, rules="action_cards"), "play") == []

    @pytest.mark.parametrize(
        ("action", "slot", "value"), [(0, 0, 0), (1, 0, 7), (2, 0, 6), (2, 1, -5), (0, 1, 0)]
    )
    def test_what_each_does(self, action, slot, value):
        assert (
            after(table(GRID, held=action, rules="action_cards"), f"play:{slot}").grids[0][slot].value
            == value
        )

    def test_playing_one_ends_the_turn_and_sets_it_aside(self):
        hole = after(table(GRID, held=2, rules="action_cards"), "play:0")
        assert (hole.turn, hole.aside, hole.discards) == (1, cards("2"), cards("7"))

    def test_the_new_number_matches(self):
        hole = table("8 1 1 1 \n 6 ?2 ?2 ?2", held=2, rules="action_cards")
        assert happened(hole, "play:0") == ["played", "paired"]

    def test_a_changed_card_reverts_when_swapped_out(self):
        hole = table("8>6 1 1 1 \n ?2 ?2 ?2 ?2", held=3, rules="action_cards")
        assert after(hole, "swap:0").discards[-1].text == "8"

    def test_a_twelve_may_only_join_a_twelve_or_a_wild(self):
        hole = table("12>10 W W>3 12 \n ?2 ?2 ?2 ?2", held=12, rules="action_cards")
        assert slots(hole, "swap") == [1, 2, 3, 5, 6, 7]

    def test_a_twelve_with_nowhere_to_go_cannot_be_taken_but_can_be_discarded(self):
        hole = table("1 2 3 4 \n ?2 ?2 ?2 ?2", deck="12", discards="12", rules="action_cards")
        assert (moves(hole), moves(after(hole, "draw"))) == (["draw"], ["discard"])

    def test_nothing_can_be_taken_from_a_pile_that_a_played_card_emptied(self):
        assert moves(after(table(GRID, discards="1", rules="action_cards"), "take play:0")) == ["draw"]


class TestWilds:
    def test_four_join_the_deck(self):
        assert added(wilds=True) == {"W": 4}

    def test_who_swaps_one_in_names_it_next_with_the_best_first(self):
        hole = after(table(GRID, held="W", rules="wilds"), "swap:7")
        assert (hole.turn, moves(hole)[:2]) == (0, ["name:12", "name:-5"])
        assert sorted(moves(hole)) == sorted(f"name:{value}" for value in range(-5, 13))
        assert happened(hole, "name:12") == ["named", "paired"]
        hole = after(hole, "name:12")
        assert (drawn(hole), hole.turn) == ("8 -5 ?2 12 / ?8 ?3 ?4 W>12", 1)

    def test_going_out_with_one_waits_for_its_name(self):
        hole = after(table("1 2 3 4 \n 5 6 7 ?8", held="W", rules="wilds"), "swap:7")
        assert (hole.went_out, after(hole, "name:4").went_out) == (None, 0)

    def test_with_action_cards_one_may_be_played_as_any(self):
        hole = table(GRID, held="W", rules="wilds action_cards")
        assert [move for move in moves(hole) if move.startswith("play:0")] == [
            "play:0:0",
            "play:0:1",
            "play:0:2",
        ]
        hole = after(hole, "play:0:2")
        assert (hole.grids[0][0].value, hole.aside) == (6, cards("W"))

    def test_without_them_it_may_not(self):
        assert slots(table(GRID, held="W", rules="wilds"), "play") == []

    def test_one_turned_up_stays_unnamed_and_scores_its_best(self):
        hole = after(table("9 1 1 1 \n ?W ?2 ?2 ?2", held=5, rules="wilds"), "discard flip:4")
        assert (hole.turn, hole.grids[0][4].unnamed, price(hole.grids[0]).columns[0].strokes) == (1, True, 0)

    def test_an_unnamed_one_has_no_number_for_an_action_to_change(self):
        assert slots(table("W W>3 ?1 ?1 \n ?2 ?2 ?2 ?2", held=1, rules="wilds action_cards"), "play") == [1]

    def test_swapped_out_it_is_wild_again(self):
        hole = after(table("W>3 1 1 1 \n ?2 ?2 ?2 ?2", held=5, rules="wilds"), "swap:0")
        assert hole.discards[-1].unnamed


class TestOldEdition:
    def test_four_of_each_join_the_deck(self):
        assert added(old_edition=True) == dict.fromkeys("*AKJQ", 4)
        assert [card.value for card in cards("* A K J Q")] == [-3, 0, 0, 10, 10]

    @pytest.mark.parametrize("face", ["A", "K"])
    def test_they_are_never_action_cards(self, face):
        assert slots(table(GRID, held=face, rules="old_edition action_cards"), "play") == []

    @pytest.mark.parametrize("face", ["J", "Q"])
    def test_a_jack_or_queen_may_only_join_a_jack_a_queen_or_a_wild(self, face):
        hole = table("10 J Q W \n ?J ?2 ?2 ?2", held=face, rules="old_edition wilds")
        assert slots(hole, "swap") == [1, 2, 3, 5, 6, 7]

    def test_one_with_nowhere_to_go_cannot_be_taken(self):
        assert moves(table(GRID, discards="Q", rules="old_edition")) == ["draw"]


class TestThreeRows:
    def test_twelve_cards_each_from_the_big_deck_and_three_opening_flips(self):
        hole = deal(Options(three_rows=True), 2, "seed")
        assert (len(hole.grids[0]), len(hole.deck)) == (12, 162 - 24 - 1)
        assert len(moves(after(hole, "flip:0 flip:11", 0), 0)) == 10
        assert moves(after(hole, "flip:0 flip:11 flip:5", 0), 0) == []

    def test_slots_8_to_11_are_the_third_row_and_all_three_must_match(self):
        hole = table(
            """
            7  7  ?1 ?1
            7  ?2 ?2 ?2
            ?3 ?3 ?3 ?3
            """,
            held=7,
        )
        assert happened(hole, "swap:8") == ["swapped", "paired"]
        assert happened(hole, "swap:9") == ["swapped"]

"""Ready golf, rule by rule. The property tests and those of records play it at random."""

from collections import Counter
from dataclasses import replace

import pytest

from playnine.rules import (
    Happened,
    IllegalMove,
    Move,
    Options,
    Step,
    apply,
    card,
    deal,
    new_game,
    play,
    view_of,
)
from playnine.rules.ending import TURN_LIMIT
from playnine.rules.engine import withdraw
from tests.support.tables import after, cards, drawn, lap, moves

EARLY = """
     1  2 ?3 ?4 |  5  6 ?7 ?8 |  9 10 ?11 ?12
    ?0 ?0 ?0 ?0 | ?1 ?1 ?1 ?1 | ?2 ?2  ?2  ?2
"""
LATE = """
    1 2 3  4 | 5 6 7  8 |  9 10 ?11 ?12
    0 0 0 ?9 | 1 1 1 ?9 | ?2 ?2  ?2  ?2
"""
DECK = "3 " * 12


def played(hole, *turns):
    """Each is a seat and its moves: "0 draw skip"."""
    for turn in turns:
        hole = after(hole, turn[2:], int(turn[0]))
    return hole


def offers(hole):
    return " ".join(turn.offer.text if turn.offer else "-" for turn in hole.turns)


def test_each_player_is_dealt_an_offer_and_there_is_no_discard_pile():
    hole, in_turn = deal(Options(ready_golf=True), 4, "a"), deal(Options(), 4, "a")

    assert (hole.discards, len(hole.deck), hole.hidden) == ((), 108 - 4 * 9, in_turn.hidden)
    assert all(turn.offer for turn in hole.turns)


def test_the_first_lap_begins_for_everybody_when_the_opening_is_over():
    hole = played(deal(Options(ready_golf=True), 3, "a"), "2 flip:0 flip:1", "0 flip:0 flip:1", "1 flip:0")
    assert (hole.lap, moves(hole, 0)) == (0, [])

    hole = played(hole, "1 flip:1")

    assert (hole.lap, [moves(hole, seat) for seat in range(3)]) == (1, [["draw", "take"]] * 3)


def test_who_asks_first_gets_the_first_card_and_each_takes_their_own_offer():
    hole = played(lap(EARLY, "7 8 9", deck="3 4 5"), "2 draw", "1 take", "0 draw")

    assert [turn.held for turn in hole.turns] == list(cards("4 8 5"))
    assert offers(hole) == "7 - 9"
    assert "discard" not in moves(hole, 1)


def test_a_player_has_one_turn_in_a_lap():
    hole = played(lap(EARLY, "7 8 9"), "1 take swap:0")

    assert view_of(hole).to_move() == [0, 2]
    with pytest.raises(IllegalMove, match="not_your_turn"):
        played(hole, "1 draw")


def test_a_throw_is_the_next_seats_offer_in_the_next_lap_and_no_sooner():
    hole = played(lap(LATE, "7 8 12", deck="3 3 4 11"), "0 draw skip", "2 draw discard flip:2")
    assert offers(hole) == "7 8 12"

    hole = played(hole, "1 take swap:0")

    assert (hole.lap, offers(hole), hole.discards) == (2, "4 11 5", cards("7 12"))


def test_a_seat_whose_neighbour_threw_nothing_draws():
    hole = played(
        lap(EARLY, "2 8 9", rules="action_cards"), "0 take play:0", "1 take swap:0", "2 take swap:0"
    )

    assert (offers(hole), moves(hole, 1)) == ("9 - 5", ["draw"])
    with pytest.raises(IllegalMove, match="nothing_to_take"):
        played(hole, "1 take")


def test_an_empty_deck_is_made_again_from_the_spent_cards_alone():
    hole = played(lap(EARLY, "7 8 9", deck="3", discards="4 5 6"), "1 take swap:0")

    hole, events = apply(hole, 0, Move.parse("draw"))

    assert [event.kind for event in events] == [Happened.DREW, Happened.RESHUFFLED]
    assert (Counter(hole.deck), hole.discards, offers(hole)) == (Counter(cards("4 5 6")), (), "7 - 9")
    assert moves(hole, 2) == ["draw", "take"]


def test_going_out_waits_for_the_end_of_the_lap():
    hole = played(lap(LATE, "7 8 9", deck=DECK), "0 take swap:7")
    view = view_of(hole)

    assert (view.all_out, view.last_turns) == ((), ())
    assert [view.is_going_out(seat) for seat in range(3)] == [True, False, False]
    assert [view.offered_to(seat) for seat in range(3)] == [1, 2, None]


def test_several_may_go_out_and_each_other_grid_is_turned_up_as_its_last_turn_ends():
    hole = played(lap(LATE, "7 8 9", deck=DECK), "0 take swap:7", "1 draw discard flip:7", "2 take swap:0")
    assert (view_of(hole).all_out, view_of(hole).to_move()) == ((0, 1), [2])
    assert played(hole, "2 take swap:0").step is Step.OVER

    hole = played(lap(LATE, "7 8 9", deck=DECK), "0 take swap:7", "1 draw skip", "2 take swap:0")
    hole = played(hole, "2 take swap:0")
    assert (drawn(hole, 2), drawn(hole, 1)) == ("3 10 11 12 / 2 2 2 2", "5 6 7 8 / 1 1 1 ?9")

    hole = played(hole, "1 take swap:7")
    assert (hole.step, view_of(hole).all_out) == (Step.OVER, (0,))


def test_if_everybody_goes_out_the_hole_ends_at_once_and_each_row_says_so():
    hole = lap("1 2 3 4 | 5 6 7 8 \n 0 0 0 ?9 | 1 1 1 ?9", "7 8")
    game = replace(new_game(hole.options, (4, 6), "a"), hole=hole)
    for player, move in ((4, "take"), (6, "take"), (6, "swap:7"), (4, "swap:7")):
        game, _ = play(game, player, Move.parse(move))

    assert [(row.results[0].strokes, row.results[0].went_out) for row in game.rows] == [
        (17, True),
        (21, True),
    ]


def test_after_fifty_laps_there_is_one_more():
    round_ = ("0 take swap:0", "1 take swap:0", "2 take swap:0")
    hole = played(lap(EARLY, "7 8 9", lap=TURN_LIMIT - 1), *round_)
    assert hole.last_turns == ()

    hole = played(hole, *round_)

    assert (hole.last_turns, hole.went_out, played(hole, *round_).step) == ((0, 1, 2), None, Step.OVER)


def test_taking_turns_to_tee_off_changes_nothing():
    options = Options(ready_golf=True, rotate=True)
    assert deal(options, 3, "a", first=2) == deal(options, 3, "a")


def test_played_out_the_lap_in_which_the_deck_runs_out_is_the_last():
    hole = played(
        lap(EARLY, "7 8 9", deck="3", discards="4 4 4", rules="play_out"), "0 take swap:0", "1 draw"
    )
    hole = played(hole, "2 draw")
    assert hole.turns[2].held == card(4)

    assert played(hole, "1 swap:0", "2 swap:0").step is Step.OVER


def test_played_out_a_full_grid_keeps_taking_turns_until_every_grid_is_full():
    hole = lap("1 2 3 4 | 5 6 7 8 \n 0 0 0 0 | 1 1 ?1 ?9", "7 8", deck=DECK, rules="play_out")
    hole = played(hole, "0 draw discard", "1 take swap:7")
    assert (view_of(hole).to_move(), hole.went_out) == ([0, 1], None)

    hole = played(hole, "1 take swap:6")

    assert (hole.step, played(hole, "0 draw discard").step) == (Step.CHOOSE, Step.OVER)


@pytest.mark.parametrize(
    ("rules", "offer", "allowed"),
    [("strict_discard", "7", ["swap:0", "swap:1"]), ("action_cards", "12", None), ("old_edition", "Q", None)],
)
def test_an_offer_goes_only_where_a_discard_may(rules, offer, allowed):
    hole = lap(EARLY, f"{offer} 8 9", rules=rules)

    assert (moves(played(hole, "0 take"), 0) if "take" in moves(hole, 0) else None) == allowed


def test_each_names_their_own_wild_and_the_lap_waits_for_it():
    hole = played(lap(EARLY, "W W 9", rules="wilds"), "0 take swap:4", "1 take swap:5", "2 take swap:0")
    hole = played(hole, "1 name:6")
    assert (hole.lap, hole.grids[1][5].value, hole.grids[0][4].unnamed) == (1, 6, True)

    assert offers(played(hole, "0 name:1")) == "9 0 1"


def test_a_leavers_cards_are_spent_and_throws_pass_over_their_seat():
    hole = played(lap(EARLY, "7 8 11", deck="3 3 4"), "0 take swap:0", "1 draw")

    hole, _ = withdraw(hole, 1)

    assert (hole.discards, view_of(hole).to_move()) == (cards("8 4"), [1])
    assert offers(played(hole, "1 take swap:0")) == "9 1"


def test_a_lap_ends_when_the_last_who_is_awaited_leaves():
    hole, events = withdraw(played(lap(LATE, "7 8 9"), "0 take swap:7", "2 take swap:0"), 1)

    assert (hole.lap, hole.gone_out, view_of(hole).to_move()) == (2, (0,), [1])
    assert [event.kind for event in events] == [Happened.WENT_OUT]


def test_the_last_lap_stays_the_last_when_the_player_who_went_out_leaves():
    hole = played(lap(LATE, "7 8 9", deck=DECK), "0 take swap:7", "1 draw skip", "2 take swap:0")

    hole, _ = withdraw(hole, 0)

    assert (hole.went_out, played(hole, "0 draw skip", "1 take swap:0").step) == (None, Step.OVER)

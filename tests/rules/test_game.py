from dataclasses import replace

import pytest

from playnine.rules import Move, Options, Step, new_game, next_hole, places, play
from playnine.rules.game import decisions, end_early, leave
from playnine.rules.ranking import match_points
from tests.support.tables import table


def scored(game, *strokes):
    """Finish the hole on grids worth these scores (0 to 12), in seat order."""
    top = " | ".join(f"{each} 1 2 3" for each in strokes)
    bottom = " | ".join("0 1 2 3" for _ in strokes)
    hole = replace(table(f"{top} \n {bottom}", held=3, last_turns=(0,)), options=game.options)
    return play(replace(game, hole=hole), game.seated[0], Move.parse("swap:7"))[0]


def game_of(*holes, **options):
    game = scored(
        new_game(Options(**{"holes": len(holes)} | options), range(len(holes[0])), "seed"), *holes[0]
    )
    for strokes in holes[1:]:
        game = scored(next_hole(game), *strokes)
    return game


def standings(game):
    return places(game.options, game.rows)


def totals(game):
    return [row.strokes(game.options.holes) for row in game.rows]


def test_scores_add_up_and_equal_totals_share_the_place():
    game = game_of((1, 5, 9), (6, 2, 9))
    assert (totals(game), standings(game), game.is_over) == ([7, 7, 18], {0: 1, 1: 1, 2: 3}, True)


@pytest.mark.parametrize("length", [1, 3, 18])
def test_a_game_lasts_its_holes_and_no_more(length):
    assert not game_of(*[(1, 2)] * length, holes=length + 1).is_over
    with pytest.raises(ValueError, match="no next hole"):
        next_hole(game_of(*[(1, 2)] * length))


@pytest.mark.parametrize(
    ("players", "options"), [(1, Options()), (9, Options()), (7, Options(three_rows=True))]
)
def test_the_table_size_is_checked(players, options):
    with pytest.raises(ValueError, match=f"not {players}"):
        new_game(options, range(players), "seed")


def test_each_hole_is_shuffled_afresh():
    assert next_hole(game_of((1, 2), holes=2)).hole.deck != new_game(Options(), range(2), "seed").hole.deck


@pytest.mark.parametrize(("rotate", "openers"), [(False, [0, 0, 0]), (True, [1, 2, 0])])
def test_who_tees_off(rotate, openers):
    games = [next_hole(game_of(*[(1, 2, 3)] * played, holes=9, rotate=rotate)) for played in (1, 2, 3)]
    assert [game.hole.turn for game in games] == openers


def test_the_tee_passes_over_somebody_who_left():
    game = next_hole(leave(game_of((1, 2, 3), holes=9, rotate=True), 1)[0])
    assert game.seated[game.hole.turn] == 2


@pytest.mark.parametrize(
    ("strokes", "points"),
    [
        ([4, 9, 12, 20], [5, 3, 0, 1]),
        ([4, 9], [5, 3]),
        ([4, 4, 12, 20], [5, 5, 0, 1]),
        ([4, 4, 20], [5, 5, 1]),
        ([4, 9, 9], [5, 3, 3]),
        ([4, 9, 20, 20], [5, 3, 1, 1]),
        ([7, 7, 7], [5, 5, 5]),
    ],
)
def test_match_points(strokes, points):
    assert match_points(strokes) == points


def test_most_points_wins_and_strokes_are_kept():
    game = game_of((1, 2), (1, 2), (12, 0), match_points=True)
    assert ([row.points(3) for row in game.rows], totals(game), standings(game)) == (
        [13, 11],
        [14, 4],
        {0: 1, 1: 2},
    )


def test_in_sudden_death_only_those_still_tied_play_on_and_no_total_changes():
    game = next_hole(game_of((3, 9, 3, 3), sudden_death=True))
    assert game.seated == (0, 2, 3)
    game = next_hole(scored(game, 8, 5, 5))
    assert game.seated == (2, 3)
    game = scored(game, 12, 1)
    assert (game.is_over, totals(game), standings(game)) == (True, [3, 9, 3, 3], {3: 1, 0: 2, 2: 2, 1: 4})


def test_a_tie_for_second_is_no_sudden_death():
    assert game_of((1, 9, 9), sudden_death=True).is_over


def test_sudden_death_under_match_points_is_for_those_tied_on_points():
    game = game_of((1, 2), (12, 0), match_points=True, sudden_death=True)
    game = scored(next_hole(game), 2, 1)
    assert (standings(game), [row.points(2) for row in game.rows]) == ({1: 1, 0: 2}, [8, 8])


def test_a_latecomer_starts_on_the_average():
    game = next_hole(game_of((2, 7), holes=3), latecomers=[5])
    assert (game.seated, totals(game), game.rows[2].first_hole) == ((0, 1, 5), [2, 7, 5], 2)


def test_a_latecomer_plays_no_extra_hole():
    assert next_hole(game_of((2, 2), sudden_death=True), latecomers=[5]).seated == (0, 1)


def test_somebody_who_left_keeps_their_holes_but_cannot_win():
    game, _ = leave(next_hole(game_of((0, 5, 9), holes=2)), 0)
    game = scored(game, 1, 1)
    assert (totals(game), standings(game), game.rows[0].results[1]) == ([0, 6, 10], {1: 1, 2: 2}, None)


def test_a_finished_game_stands_when_its_winner_leaves():
    assert standings(leave(game_of((0, 5)), 0)[0]) == {0: 1, 1: 2}


def test_ending_early_counts_only_finished_holes():
    game = end_early(next_hole(game_of((4, 5), holes=9)))
    assert (game.is_over, game.holes_scored, totals(game)) == (True, 1, [4, 5])


def test_a_hole_replays_to_the_views_that_its_player_saw_in_person():
    game, seen = new_game(Options(), [3, 4, 5], "seed"), []
    for count in range(400):
        if count == 20:
            game, _ = leave(game, 3)
        view = game.view()
        if view.step is Step.OVER:
            break
        seat = view.to_move()[0]
        move, stand_in = view.moves(seat)[count % len(view.moves(seat))], count % 7 == 0
        if game.seated[seat] == 4 and not stand_in:
            seen.append((view, seat, move))
        game, _ = play(game, game.seated[seat], move, stand_in=stand_in)
    assert len(seen) > 10
    assert [decision[:3] for decision in decisions(game, 4)] == seen

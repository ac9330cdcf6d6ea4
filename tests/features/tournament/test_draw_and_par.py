"""The rules of a tournament that need no room: the draw, par, places and awards."""

from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playnine.features.tournament.draw import draw, tables_for
from playnine.features.tournament.model import Competitor, HoleCard, Results, TableCard
from playnine.features.tournament.standings import awards_of, earlier_places, par_of, standings_of
from playnine.rules import Options


def results(*rounds, players=4, left=()):
    field = tuple(Competitor(each, f"P{each}", 0, each in left) for each in range(players))
    return Results("id", Options(holes=3), 3, field, rounds)


def card(players, *holes):
    return TableCard(players, tuple(hole if isinstance(hole, HoleCard) else HoleCard(hole) for hole in holes))


def table(standings):
    return [(each.who.id, each.to_par, each.place) for each in standings]


@pytest.mark.parametrize(
    ("entrants", "size", "seats", "tables"),
    [(4, 8, 8, 1), (5, 4, 8, 1), (6, 4, 8, 2), (10, 4, 8, 3), (9, 8, 8, 2), (7, 8, 6, 2), (300, 4, 8, 75)],
)
def test_tables_are_entrants_by_size_with_a_half_going_up_and_none_too_full(entrants, size, seats, tables):
    assert tables_for(entrants, size, seats) == tables


@given(st.integers(2, 300), st.integers(3, 8), st.sampled_from([6, 8]))
def test_people_with_their_own_phones_fill_even_tables_in_order(entrants, size, seats):
    tables = draw([(each,) for each in range(entrants)], size, seats)
    assert [each for drawn in tables for each in drawn] == list(range(entrants))
    sizes = list(map(len, tables))
    assert len(tables) == tables_for(entrants, size, seats)
    assert max(sizes) - min(sizes) <= 1


@given(st.lists(st.integers(1, 8), min_size=2, max_size=30), st.integers(3, 8), st.sampled_from([6, 8]))
def test_however_phones_are_shared_everybody_has_one_table_that_can_be_played(sharing, size, seats):
    parties = [tuple(range(*ends)) for ends in pairwise(accumulate(sharing, initial=0))]
    tables = draw(parties, size, seats)
    assert sorted(each for drawn in tables for each in drawn) == list(range(sum(sharing)))
    assert all(2 <= len(drawn) <= seats for drawn in tables)
    assert all(any(set(party) <= set(drawn) for drawn in tables) for party in parties if len(party) <= 5)


def test_sizes_stay_even_where_shared_phones_allow_it():
    assert sorted(map(len, draw([(0, 1), (2, 3), (4, 5), (6, 7, 8)], 4, 8))) == [4, 5]


@pytest.mark.parametrize(
    ("strokes", "par"), [((12, 13), 13), ((-2, -3), -2), ((1, 1, 2), 1), ((9, None, 4), 7)]
)
def test_par_is_the_average_of_those_who_played_with_a_half_going_up(strokes, par):
    assert par_of(HoleCard(strokes)) == par


def test_tables_are_compared_by_par_and_equal_totals_share_a_place():
    played = results((card((0, 1), (2, 8)), card((2, 3), (20, 26))))
    assert table(standings_of(played)) == [(0, -3, 1), (2, -3, 1), (1, 3, 3), (3, 3, 3)]


def test_a_hole_that_somebody_did_not_play_never_beats_par():
    hole = HoleCard((0, 20, 10, None), by_caddie=(0, 1))
    assert table(standings_of(results((card((0, 1, 2, 3), hole),)))) == [
        (0, 0, 1),
        (2, 0, 1),
        (3, 0, 1),
        (1, 10, 4),
    ]


def test_somebody_who_left_keeps_their_row_and_takes_no_place():
    played = results((card((0, 1, 2, 3), (0, 4, 8, 12)),), left=[0])
    assert table(standings_of(played)) == [(1, -2, 1), (2, 2, 2), (3, 6, 3), (0, -6, None)]


def test_movers_and_awards_are_true_of_the_cards():
    first, second = (card((0, 1, 2, 3), (1, 2, 3, 10)),), (card((0, 1, 2, 3), (30, 20, 10, -4)),)
    played = results(first, second)
    assert earlier_places(played) == {0: 1, 1: 2, 2: 3, 3: 4}
    assert [tuple(award) for award in awards_of(played)] == [
        ("best_hole", 3, -4),
        ("comeback", 3, 3),
        ("below_zero", 3, 1),
    ]

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playnine.rules import price, score
from playnine.rules.cards import VALUES
from tests.support.tables import cards, table


@pytest.mark.parametrize(
    ("top", "bottom", "columns", "bonuses", "total"),
    [
        ("-5 9 7 0", "-5 9 3 12", [-10, 0, 10, 12], [], 12),
        ("8 8 3 12", "8 8 3 4", [0, 0, 0, 16], [-10], 6),
        ("-5 -5 1 2", "-5 -5 3 4", [-10, -10, 4, 6], [-10], -20),
        ("1 3 3 1", "1 3 3 1", [0, 0, 0, 0], [-10, -10], -20),
        ("7 7 2 7", "7 7 5 7", [0, 0, 7, 0], [-15], -8),
        ("3 3 3 3", "3 3 3 3", [0, 0, 0, 0], [-20], -20),
        ("-5 -5 -5 -5", "1 2 3 4", [-4, -3, -2, -1], [], -10),
        ("0 0 4 5", "0 0 5 4", [0, 0, 9, 9], [-10], 8),
    ],
)
def test_the_scoring_table(top, bottom, columns, bonuses, total):
    grid = cards(f"{top} {bottom}")
    pricing = price(grid)
    assert [column.strokes for column in pricing.columns] == columns
    assert [bonus.strokes for bonus in pricing.bonuses] == bonuses
    assert pricing.total == score([each.value for each in grid]) == total


def test_a_grid_of_the_wrong_size_is_refused():
    with pytest.raises(ValueError, match="not 7"):
        score([1] * 7)


def test_a_face_down_card_adds_nothing_and_matches_nothing():
    hole = table("""
        8  8  ?3  12
        8  ?8 ?3  4
    """)
    assert price(hole.grids[0]).total == 24


@pytest.mark.parametrize(
    ("grid", "total"),
    [
        pytest.param("A K J 1   K 0 10 2", -10 + 3, id="old cards match by value"),
        pytest.param("J 1 2 3   Q 4 5 6", 21, id="a Jack matches a Queen"),
        pytest.param("* 1 2 3   * 4 5 6", -6 + 21, id="matched negatives score their faces"),
        pytest.param("* * 2 3   * * 5 6", -12 - 10 + 16, id="and count toward the bonus"),
        pytest.param("8>6 1 2 3   6 4 5 6", 21, id="a changed card matches as its new number"),
        pytest.param("8>6 1 2 3   8 4 5 6", 14 + 21, id="and no longer as its old one"),
        pytest.param("0>-1 1 2 3   1>-1 4 5 6", -2 + 21, id="changed negatives do not cancel"),
        pytest.param("W>9 1 2 3   2 4 5 6", 11 + 21, id="a named wild keeps its name"),
        pytest.param("W 1 2 3   9 4 5 6", 21, id="an unnamed wild pairs a high card"),
        pytest.param("W 1 2 3   2 4 5 6", -3 + 21, id="or goes low beside a low one"),
        pytest.param("W 2 2 3   2 2 5 6", -10 + 16, id="or takes the bonus"),
        pytest.param("W * 2 3   W * 5 6", -22 + 16, id="two wilds copy the best column"),
        pytest.param("7 7 1 2   7 7 1 2   7 3 1 3", 17 + 7, id="three rows cancel only when all match"),
        pytest.param("7 7 1 2   7 7 1 2   7 7 2 2", -10 + 4, id="three rows pay the same bonus"),
        pytest.param("-5 1 1 1   -5 2 2 2   -5 0 0 0", -15 + 9, id="three holes-in-one"),
    ],
)
def test_house_rule_cards(grid, total):
    assert price(cards(grid)).total == total


@given(
    st.sampled_from([6, 10])
    .flatmap(lambda size: st.lists(st.sampled_from([-5, -3, 0, 2, 9]), min_size=size, max_size=size))
    .flatmap(lambda values: st.permutations([*values, "W", "W"]))
)
def test_unnamed_wilds_score_the_best_that_any_names_could(faces):
    def named(names):
        left = list(names)
        return score([left.pop() if face == "W" else face for face in faces])

    grid = cards(" ".join("*" if face == -3 else str(face) for face in faces))
    assert price(grid).total == min(map(named, product(VALUES, repeat=2)))

"""The caddie in positions that good play never reaches, which are the ones in which beginners ask."""

from itertools import islice

import pytest

from harness import plain_search
from playnine.bots.caddie import advise, costliest
from playnine.room.model import Player
from playnine.rules import Move, Step, view_of
from playnine.rules.moves import TAKE
from playnine.service.rooms import choose_move
from tests.bots.claims import NO_CONTRAST, Hint, is_true, pattern_of
from tests.bots.positions import position
from tests.bots.test_reasons import FALLBACK, FRESH, sentence_for

DONE = "0 1 2 3  4 5 6 7"


def covering(view, seat):
    return choose_move(Player(seat, "Ann", 0), view, seat)


@pytest.fixture(scope="module")
def advised():
    holes = list(islice(plain_search.positions(), 1200))
    return [(hole, advise(view_of(hole), hole.turn)) for hole in holes]


@pytest.mark.parametrize(
    ("view", "sound"),
    [
        (position("12 1 3 7  12 1 7 ?", FRESH, held="9", step=Step.TAKEN), (3, 6, 7)),
        (position("6 8 0 8  ? 8 0 8", DONE, held="9", step=Step.TAKEN, last_turns=(0,)), (0, 4)),
        (
            position(
                "4 6 ? 12  4 3 5 8", "4 6 0 12  4 6 0 12", FRESH, held="12", step=Step.TAKEN, play_out=True
            ),
            (7,),
        ),
    ],
)
def test_a_card_that_must_go_somewhere_spoils_no_pair(view, sound):
    assert advise(view, 0).move.slot in sound
    assert covering(view, 0).slot in sound


def test_a_poor_take_is_priced_by_the_best_use_of_the_card():
    view = position("6 8 0 8  ? 8 0 8", DONE, top="9", last_turns=(0,))

    assert 3 < costliest([(view, 0, TAKE)]).strokes < 8


@pytest.mark.slow
def test_plain_counting_finds_nothing_far_better_than_the_hint(advised):
    for hole, advice in advised:
        assert plain_search.shortfall(hole, advice.move) <= plain_search.allowance(hole), view_of(hole)
    assert sum(bool(hole.last_turns) for hole, _ in advised) > 20


def test_plain_counting_finds_a_broken_pair():
    hole = next(each for each in plain_search.positions() if each.last_turns)
    worths = plain_search.worths(hole)

    assert plain_search.shortfall(hole, max(worths, key=worths.get)) > plain_search.allowance(hole)


@pytest.mark.slow
def test_the_caddie_plays_for_somebody_as_it_would_advise_them(advised):
    assert all(covering(view_of(hole), hole.turn) == advice.move for hole, advice in advised[::4])


@pytest.mark.slow
def test_the_review_prices_a_last_move_as_plain_counting_does(advised):
    priced = 0
    for hole, advice in advised:
        if len(hole.last_turns) == 1 and plain_search.is_counted(hole):
            worths = plain_search.worths(hole)
            for move in worths:
                lost = worths[move].strokes - worths[advice.move].strokes
                regret = costliest([(view_of(hole), hole.turn, move)])
                assert (regret.strokes if regret else 0) == pytest.approx(lost, abs=0.1 if regret else 1.1)
                priced += bool(regret)
    assert priced > 30


@pytest.mark.slow
def test_every_reason_is_true_and_says_why_the_best_tag_was_passed_over(advised):
    differing = []
    for hole, advice in advised:
        sentence, hint = sentence_for(advice, hole.options), Hint(hole, hole.turn, advice.move)
        assert is_true(sentence, hint), f"{advice}: {view_of(hole)}"
        if hint.best_tags:
            differing.append(pattern_of(sentence))

    assert len(differing) > 200
    assert set(differing) & NO_CONTRAST <= {FALLBACK}
    assert differing.count(FALLBACK) < 0.02 * len(differing)


def test_a_hint_that_stays_in_says_so():
    view = position("2 1 3 4  3 2 4 ?", "0 0 -5 1  0 0 2 ?", held="0", step=Step.TAKEN)
    advice = advise(view, 0)

    assert advice.move != Move.parse("swap:7")
    assert sentence_for(advice, view.options) == "That way you do not go out yet."

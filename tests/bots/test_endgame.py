"""The game's last turn, held to a separate count of every way that the cards can fall."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from playnine.bots.caddie import Advice, Reason, advise, costliest
from playnine.bots.pro import verdicts
from playnine.rules import Move, Options, Race, Step, Verb, card
from playnine.rules.deck import full_deck
from playnine.rules.moves import DISCARD, DRAW, TAKE
from tests.bots.claims import put, scored
from tests.bots.positions import last_hole, position

RIVAL = "1 1 2 2  1 1 2 2"


def share_of_the_win(view, strokes):
    theirs = scored(view.grids[1])[0]
    if view.options.match_points:
        lead = view.race.points[0] - view.race.points[1] + 2 * ((strokes < theirs) - (strokes > theirs))
    else:
        lead = view.race.strokes[1] + theirs - view.race.strokes[0] - strokes
    return (lead > 0) + (lead == 0) / 2


def over_the_unseen(unseen, outcome):
    results = [
        (copies / unseen.total(), outcome(each, unseen - Counter([each]))) for each, copies in unseen.items()
    ]
    return tuple(sum(odds * result[figure] for odds, result in results) for figure in (0, 1))


def turned_up(view, cards, unseen):
    """The chance of winning, and the expected strokes."""
    if None not in cards:
        return share_of_the_win(view, scored(cards)[0]), scored(cards)[0]
    slot = cards.index(None)
    return over_the_unseen(unseen, lambda each, rest: turned_up(view, put(cards, slot, each), rest))


def counted(view, unseen=None):
    """Those two figures for each legal move, played on for the win."""
    if unseen is None:
        shown = [*view.grids[0], *view.grids[1], *view.discards, view.held]
        unseen = Counter(full_deck(view.options, 2)) - Counter(filter(None, shown))

    def holding(held, step, rest):
        ways = counted(replace(view, held=held, step=step), rest).values()
        return max(ways, key=lambda way: way[0] - way[1] / 10_000)

    def after(move):
        if move == DRAW:
            return over_the_unseen(unseen, lambda each, rest: holding(each, Step.DRAWN, rest))
        if move == TAKE:
            return holding(view.discards[-1], Step.TAKEN, unseen)
        mine = put(view.grids[0], move.slot, view.held) if move.verb is Verb.SWAP else view.grids[0]
        return turned_up(view, mine, unseen)

    return {move: after(move) for move in view.moves(0)}


def close_finish(seed):
    """Few numbers, so that matches and bonuses are common."""
    rng = Random(seed)
    rules = {rule: rng.random() < 0.3 for rule in ("match_points", "strict_discard", "big_deck")}
    rules["wilds"] = holding = seed % 5 > 0
    faces = [str(each) for each in rng.sample(range(3, 13), 4)] * 3 + ["-5"]
    *mine, top, held = rng.sample(faces, 10)
    others = rng.choice(["?", "?W", "W", "W", "", ""]) if holding else ""
    for slot, face in zip(rng.sample(range(8), 3), "?" + others, strict=False):
        mine[slot] = face
    view = position(" ".join(mine), RIVAL, top=top, held=held if holding else None, last_turns=(0,), **rules)
    # The scorecard is set so that the usual move would about tie.
    lead = round(min(each.margin for each in verdicts(view, 0).values())) + rng.randrange(-5, 4)
    return replace(view, race=Race((0, lead), (rng.randrange(3), 1), holes_left=0))


@pytest.mark.slow
def test_the_last_hint_wins_most_often_and_says_when_that_costs_strokes():
    reasons, views = Counter(), list(map(close_finish, range(300)))
    # Such hints are rare, so they are all checked, with a sample of the rest.
    costly = [view for view in views if advise(view, 0).reason in (Reason.GAMBLE, Reason.PLAY_SAFE)]
    for view in costly + views[:30]:
        advice, figures = advise(view, 0), counted(view)
        chance, strokes = figures[advice.move]
        thrifty_chance, fewest = min(figures.values(), key=lambda each: each[1])
        reasons[advice.reason] += 1

        assert {move: each.chance for move, each in verdicts(view, 0).items()} == pytest.approx(
            {move: each[0] for move, each in figures.items()}
        ), view
        # A stroke is worth a hundredth of a point of chance, for pride.
        assert chance >= max(each[0] for each in figures.values()) - 0.003, view
        assert (advice.reason in (Reason.GAMBLE, Reason.PLAY_SAFE)) == (strokes - fewest >= 0.5), view
        assert strokes - fewest < 0.5 or chance > thrifty_chance, view

    assert reasons[Reason.GAMBLE] > 3


def ten_on_the_pile(rivals_total):
    """Taking it scores a sure −2, and the rival's grid scores −20."""
    return position("4 -5 ? 0  4 2 10 1", RIVAL, top="10", last_turns=(0,), race=last_hole(0, rivals_total))


def test_a_gamble_says_that_it_is_one():
    assert advise(ten_on_the_pile(17), 0) == Advice(DRAW, Reason.GAMBLE)


@pytest.mark.parametrize("rivals_total", [0, 19], ids=["no card can win", "the 10 wins"])
def test_there_is_no_gamble_without_a_gain(rivals_total):
    assert advise(ten_on_the_pile(rivals_total), 0) == Advice(TAKE, Reason.MATCH, 10)


def test_a_sure_win_is_taken_though_it_costs_strokes():
    view = position("5 3 2 0  5 3 2 ?", RIVAL, held="8", last_turns=(0,), race=last_hole(0, 29))

    assert advise(view, 0) == Advice(Move.parse("swap:7"), Reason.PLAY_SAFE)


def test_a_hidden_card_under_a_wild_is_known_to_match_at_worst():
    rules = {"wilds": True, "old_edition": True, "race": last_hole(0, 0), "last_turns": (0,)}
    view = position("6 W 2 3  6 ? 2 3", RIVAL, held="Q", **rules)

    assert advise(view, 0).move == DISCARD


def test_the_review_ranks_by_the_chance_of_winning_as_the_advice_does():
    gamble = ten_on_the_pile(17)
    hopeless = position("11 3 ? ?  ? ? ? ?", "1 1 2 2  1 1 2 ?", held="11", race=last_hole(60, 0))
    wasteful = (hopeless, 0, DISCARD)

    regret = costliest([wasteful, (gamble, 0, TAKE)])

    assert (regret.played, regret.better.reason) == (TAKE, Reason.GAMBLE)
    assert regret.chances[:2] == pytest.approx((counted(gamble)[DRAW][0], 0))
    assert regret.strokes < 0 < costliest([wasteful]).strokes
    assert costliest([(gamble, 0, DRAW)]) is None


def test_in_a_game_that_is_settled_the_review_goes_by_strokes():
    regret = costliest([(ten_on_the_pile(0), 0, DRAW)])

    assert regret.chances is None
    assert regret.strokes == pytest.approx(counted(regret.view)[DRAW][1] + 2)


def test_every_kind_of_card_can_be_counted():
    view = position("6 W 2 3  6 ? 2 3  J ? 2 3", RIVAL + "  1 1 2 2", last_turns=(0,), race=last_hole(0, 25))
    options = Options(three_rows=True, wilds=True, old_edition=True)
    view = replace(view, options=options, held=card("Q"), step=Step.DRAWN)

    assert {move: each.margin - 20 for move, each in verdicts(view, 0).items()} == pytest.approx(
        {move: each[1] for move, each in counted(view).items()}
    )

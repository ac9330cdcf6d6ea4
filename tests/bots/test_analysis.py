"""Luck and skill, and the review, for recorded holes."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise, permutations
from math import sqrt
from random import Random
from statistics import correlation, fmean, stdev

import pytest

from playnine.bots import LEVELS, choose
from playnine.bots.caddie import Cause, analyse, review, swings
from playnine.bots.caddie.luck import CardCounter
from playnine.rules import HOUSE_RULES, Happened, Options, Step, Verb, card, new_game, play, price
from playnine.rules.game import leave
from playnine.rules.record import record_of, replay


def recorded(levels, seed=0, options=None, stood_in=lambda player, view: False, leaves_after=None):
    """A player's number is their seat. A `dawdler` turns no card until the deck has been remade."""
    game, rng = new_game(options or Options(), range(len(levels)), str(seed)), Random(seed)
    while game.hole.step is not Step.OVER:
        if game.log.count(",") == leaves_after:
            game, _ = leave(game, 0)
        view = game.view()
        seat = view.to_move()[0]
        player, moves = game.seated[seat], view.moves(seat)
        level = "pro" if stood_in(player, view) else levels[player]
        idle = [m for m in moves if m.verb is Verb.DRAW or (m.verb is Verb.SWAP and view.grids[seat][m.slot])]
        if level == "dawdler" and idle and game.log.count("draw") < 62:
            move = idle[0]
        else:
            move = choose(level.replace("dawdler", "rookie"), view, seat, rng)
        game, _ = play(game, player, move, stand_in=stood_in(player, view))
    return record_of(game)


@cache
def many_holes():
    """For each hole, each level's share and its strokes."""
    holes = []
    for seed, levels in enumerate(list(permutations(LEVELS)) * 4):
        record = recorded(levels, seed)
        shares, grids = analyse(record).shares, replay(record)[-1].view.grids
        holes.append({level: (shares[seat], price(grids[seat]).total) for seat, level in enumerate(levels)})
    return holes


@pytest.mark.slow
def test_over_many_holes_luck_is_fair_skill_orders_the_levels_and_together_they_explain_the_result():
    for level in LEVELS:
        luck = [hole[level][0].luck for hole in many_holes()]
        assert abs(fmean(luck)) < 2 * stdev(luck) / sqrt(len(luck)), level

    pro, club, rookie = (
        fmean(hole[each][0].given_away for hole in many_holes()) for each in ("pro", "club", "rookie")
    )
    assert 0 == pro < club - 1 < rookie - 2

    pairs = [(hole[one], hole[other]) for hole in many_holes() for one, other in permutations(LEVELS, 2)]
    results = [one[1] - other[1] for one, other in pairs]
    accounts = [a.given_away - a.luck - (b.given_away - b.luck) for (a, _), (b, _) in pairs]
    assert correlation(results, accounts) > 0.85


def luck_if_drawn(record, frames, index, drawn):
    """The worth of that card, had it come at that frame's draw."""
    counter = CardCounter(record)
    for before, after in pairwise(frames[:index]):
        list(counter.turned(before, after))
    events = (replace(frames[index].events[0], card=drawn),)
    (turned,) = counter.turned(frames[index - 1], frames[index]._replace(events=events))
    return turned.worth


def test_the_luck_of_every_card_that_could_be_drawn_adds_up_to_nothing():
    record = recorded(["club", "club"])
    frames = replay(record)
    index = next(n for n, each in enumerate(frames) if each.events and each.events[0].kind is Happened.DREW)
    shown = Counter(each for grid in frames[index - 1].view.grids for each in grid if each)
    shown += Counter(frames[index - 1].view.discards)
    unseen = Counter([*record.deck, *record.grids[0], *record.grids[1], record.first_discard]) - shown

    worth = {each: luck_if_drawn(record, frames, index, each) for each in unseen}

    assert sum(worth[each] * copies for each, copies in unseen.items()) == pytest.approx(0, abs=1e-9)
    assert worth[card(-5)] > 3


def test_the_last_card_of_a_hole_is_worth_exactly_what_it_saves_on_the_average():
    for seed in range(30):
        record = recorded(["club", "rookie"], seed)
        *_, before, end = frames = replay(record)
        seat = before.view.turn
        if before.view.step is Step.FLIP and before.view.grids[seat].count(None) == 1:
            break
    slot, final = end.entry.move.slot, end.view.grids[seat]
    could_be = [final[slot], *record.deck[: end.view.deck_size]]
    average = fmean(price((*final[:slot], each, *final[slot + 1 :])).total for each in could_be)

    *_, last = swings(record, frames)

    assert (last.player, last.card, last.frame) == (seat, final[slot], len(frames) - 1)
    assert last.strokes == pytest.approx(average - price(final).total)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("levels", "rules", "leaves_after"),
    [(["club", "rookie"], (rule,), None) for rule in HOUSE_RULES]
    + [(["club"] * 3, ("ready_golf", *HOUSE_RULES), 30), (["dawdler"] * 6, ("ready_golf",), 60)]
    + [(["club"] * 3, HOUSE_RULES, 30), (["club"] * 3, (), 1), (["dawdler"] * 6, (), 60)],
)
def test_every_card_turned_is_counted_once(levels, rules, leaves_after):
    record = recorded(levels, 3, Options(**dict.fromkeys(rules, True)), leaves_after=leaves_after)
    frames = replay(record)

    found = list(swings(record, frames))

    for player in frames[-1].seated:
        own = [each for each in frames[1:] if each.entry.player == player]
        drawn = [event.card for each in own for event in each.events if event.kind is Happened.DREW]
        turned = [each.card for each in found if each.player == player and each.cause is Cause.CARD]
        assert Counter(turned) == Counter([*record.grids[player], *drawn])
    assert bool(record.reshuffles) == ("dawdler" in levels)


def test_the_turning_point_is_the_biggest_swing_that_went_the_way_of_the_result():
    for seed in range(3):
        record = recorded(["rookie", "club"], seed)
        frames = replay(record)
        winner = min((0, 1), key=lambda seat: price(frames[-1].view.grids[seat]).total)

        def for_the_winner(swing, winner=winner):
            return swing.strokes if swing.player == winner else -swing.strokes

        assert analyse(record).turning_point == max(swings(record, frames), key=for_the_winner)


def test_the_caddies_moves_are_not_the_players():
    record = recorded(["rookie", "club"], stood_in=lambda player, view: player == 0)
    share = analyse(record).shares[0]

    assert review(replay(record), 0) == (0, True, None, ())
    assert share.given_away == 0
    assert any((each.player, each.cause) == (0, Cause.CHOICE) for each in swings(record, replay(record)))


def test_opening_flips_are_no_choice():
    record = recorded(["rookie", "club"], stood_in=lambda player, view: view.step is not Step.OPENING)

    assert review(replay(record), 0).choices == 0


def test_a_review_knows_who_sat_where_when_somebody_has_left():
    reviewed = review(replay(recorded(["club", "club", "rookie"], leaves_after=3)), 2)

    assert (reviewed.seated, reviewed.regret.seat, reviewed.stood_in) == ((1, 2), 1, False)
    assert reviewed.choices > 0

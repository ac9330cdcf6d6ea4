"""Every sentence of the caddie's is held to its position by claims.py, which shares no code with it."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from playnine.bots import choose
from playnine.bots.caddie import Advice, Reason, advise
from playnine.bots.caddie.reasons import explain
from playnine.bots.plans import plans_for_taking, plans_now
from playnine.i18n.language import ENGLISH
from playnine.rules import Move, Options, Race, Step, Verb, apply, deal, view_of
from playnine.rules.moves import TAKE
from playnine.rules.options import VARIATIONS
from playnine.web.words.caddie import reason_words
from tests.bots.claims import CLAIMS, Hint, is_true, numbers, pattern_of
from tests.bots.positions import hole_behind, play_hole, position
from tests.support.tables import lap

NAMES = [f"P{seat}" for seat in range(8)]
POSITIONS = 2000
FALLBACK = "That has the best odds."
FRESH = "6 9 ? ?  ? ? ? ?"


def sentence_for(advice, options):
    return ENGLISH.text(reason_words(advice, NAMES, options))


def hints_of_a_hole(options, seed):
    """The hint at each move after the opening, at a mixed table. Half the holes are a close game's last."""
    rng = Random(seed)
    levels = rng.choices(["caddie", "club", "rookie"], k=rng.choice([2, 2, 3, 4]))
    totals = [tuple(rng.randrange(spread) for _ in levels) for spread in (20, 5)]
    hole, race = deal(options, len(levels), str(seed)), Race(*totals, rng.choice([0, 4]))
    while hole.step is not Step.OVER:
        view = view_of(hole, race)
        seat = rng.choice(view.to_move()) if view.lap else view.to_move()[0]
        advice = advise(view, seat)
        then = advise(view_of(apply(hole, seat, TAKE)[0], race), seat).move if advice.move == TAKE else None
        if hole.step is not Step.OPENING:
            yield sentence_for(advice, options), Hint(hole, seat, advice.move, then)
        hole, _ = apply(
            hole, seat, advice.move if levels[seat] == "caddie" else choose(levels[seat], view, seat, rng)
        )


def some_rules(seed, share):
    rng = Random(f"rules/{seed}")
    return Options(**{rule: rng.random() < share for rule in VARIATIONS})


def hints_by_rule():
    """Rules are mixed, so that one position serves several. The standard game has positions of its own."""
    found, seed = {rule: [] for rule in ("standard", *VARIATIONS)}, 0
    while short := [rule for rule, hints in found.items() if len(hints) < POSITIONS]:
        seed += 1
        options = Options() if short[0] == "standard" else replace(some_rules(seed, 0.5), **{short[0]: True})
        hints = list(hints_of_a_hole(options, seed))
        for rule in options.variations or ["standard"]:
            found[rule] += hints
    return found


@pytest.mark.slow
def test_under_each_rule_thousands_of_hints_are_true_and_few_fall_back_on_the_odds():
    found = hints_by_rule()

    for sentence, hint in {each for hints in found.values() for each in hints}:
        assert is_true(sentence, hint), f"{hint.advised}, {hint.move}: {sentence} {view_of(hint.asked_at)}"
        if hint.move.verb is Verb.NAME:
            assert hint.move.value in (-5, *numbers(hint.column)), view_of(hint.asked_at)

    for rule, hints in found.items():
        assert Counter(sentence for sentence, _ in hints)[FALLBACK] < 0.03 * len(hints), rule


def every_explanation(hole, seat):
    view = view_of(hole)
    if view.step is Step.OPENING:
        yield advise(view, seat), None
    elif view.turn_of(seat).step is Step.CHOOSE:
        yield explain(view, seat, Move(Verb.DRAW), None), None
        for plan in plans_for_taking(view, seat):
            yield explain(view, seat, TAKE, plan), plan.move
    else:
        for plan in plans_now(view, seat):
            yield explain(view, seat, plan.move, plan), None


@pytest.mark.slow
def test_the_reason_for_any_legal_move_is_true_whichever_pro_learns_to_prefer():
    said, wild_on_offer = set(), hole_behind(position(FRESH, FRESH, top="W", wilds=True))
    lows_gone = position("6 0 0 ?  0 1 1 ?", FRESH, top="-5 " * 4 + "2 3 4 " * 8, held="5", last_turns=(0,))
    holes = [play_hole(["club", "rookie", "club"], some_rules(seed, 0.35), seed) for seed in range(20)]
    behind = lap("12 11 10 9 | 0 0 0 1 \n 8 7 6 ?5 | 0 0 0 ?1", "12 12")
    drawn = (wild_on_offer, hole_behind(lows_gone), behind)
    for played in ([(hole, 0, None) for hole in drawn], *holes):
        for hole, seat, _ in played:
            for advice, then in every_explanation(hole, seat):
                sentence = sentence_for(advice, hole.options)
                said.add(pattern_of(sentence))
                assert is_true(sentence, Hint(hole, seat, advice.move, then)), (
                    f"{advice}, {then}: {view_of(hole)}"
                )

    # Those that weigh one move against another are in test_endgame.py.
    assert said == {sentence for sentence in CLAIMS if not re.search("gamble|safe|risk", sentence)}


@pytest.mark.parametrize(
    ("grid", "held", "move", "sentence"),
    [
        ("5 11 2 6  5 11 ? 0", "5", "swap:6", "Another 5 is a step towards a bonus."),
        ("6 W 2 3  6 ? 3 3", "Q", "swap:5", "That pairs your 10."),
        ("6 7 2 3  6 ? 3 ?", "7", "swap:5", "Those 7s earn a bonus."),
        ("6 7 2 3  6 ? 3 ?", "7", "discard", "That 7 completes no column of yours."),
        ("6 7 2 3  6 ? 3 ?", "8", "swap:5", "It is likely to be over 8."),
        ("6 7 2 3  6 ? 3 ?", "8", "swap:5", "P1 needs that 8."),
        ("6 7 2 3  6 ? 3 ?", "1", "swap:5", "Go out while your grid looks best."),
    ],
)
def test_the_checks_catch_a_false_sentence(grid, held, move, sentence):
    hole = hole_behind(position(grid, FRESH, held=held, wilds=True, old_edition=True))

    assert not is_true(sentence, Hint(hole, 0, Move.parse(move)))


def why(view, move):
    plans = plans_for_taking(view, 0) if view.step is Step.CHOOSE else plans_now(view, 0)
    plan = next(plan for plan in plans if str(plan.move) == move)
    return sentence_for(explain(view, 0, TAKE if view.step is Step.CHOOSE else plan.move, plan), view.options)


def test_a_move_that_goes_out_is_no_step_towards_a_bonus():
    assert (
        why(position("5 11 2 6  5 11 ? 0", FRESH, top="5"), "swap:6") == "Go out while your grid looks best."
    )
    assert (
        why(position("5 11 2 ?  5 11 ? 0", FRESH, top="5"), "swap:6")
        == "Another 5 is a step towards a bonus."
    )


def test_a_bonus_is_not_chased_when_its_cards_are_gone():
    view = position("5 11 2 ?  5 11 ? 0", "5 5 ? ?  5 5 ? ?", top="5 5")

    assert "bonus" not in why(view, "swap:6")


def test_a_match_with_a_wild_names_no_card_that_is_not_there():
    view = position("6 W 2 3  6 ? 3 3", FRESH, held="Q", wilds=True, old_edition=True)

    assert why(view, "swap:5") == "That matches your wild."


@pytest.mark.parametrize("level", ["rookie", "club", "pro"])
def test_a_wild_beside_a_hidden_card_is_named_as_low_as_can_be(level):
    rng, lowest = Random(0), Move(Verb.NAME, value=-5)
    for _ in range(100):
        mine = " ".join(str(rng.randrange(13)) if rng.random() < 0.5 else "?" for _ in range(4))
        theirs = " ".join(str(rng.randrange(13)) if rng.random() < 0.5 else "?" for _ in range(8))
        grid = "W {} {} ?  ? {} {} 1".format(*mine.split())
        view = replace(position(grid, theirs, step=Step.NAME, wilds=True, turns=rng.randrange(9)), naming=0)

        assert choose(level, view, 0, rng) == lowest, view
        assert advise(view, 0) == Advice(lowest, Reason.NAME_LOW, -5)

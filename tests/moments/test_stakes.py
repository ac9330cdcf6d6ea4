"""Stakes are checked by playing every card, every way, over every face-down card, in the engine."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from playnine import rules
from playnine.i18n.language import ENGLISH
from playnine.moments import Goal, Stakes, position_of, stakes_of
from playnine.rules import Step, Turn, card, legal_moves, places, price, view_of
from playnine.rules.deck import full_deck
from playnine.web.screens.table import table_of
from playnine.web.words.places import stakes_line
from tests.support.big_moments import STAKES, arranged


def reached(game, start, goal):
    seat, scores = start.hole.last_turns[0], [price(grid).total for grid in game.hole.grids]
    if goal is Goal.GAME:
        first = [player for player, place in places(game.options, game.rows).items() if place == 1]
        return game.is_over and first == [game.seated[seat]]
    rivals = [score for at, score in enumerate(scores) if at not in start.hole.last_turns]
    return scores[seat] < min(rivals) and (goal is Goal.BEST_SO_FAR or game.hole.step is Step.OVER)


def is_sure(game, held, goal, step=Step.DRAWN):
    """Whether one way of playing the card reaches the goal under every filling of the face-down slots."""
    seat, turns = game.hole.last_turns[0], game.hole.turns
    player = game.seated[seat]
    faces = sorted(set(full_deck(game.options, 2)), key=lambda each: -each.value)
    holding = replace(game.hole, held=held, step=step)
    if turns:
        holding = replace(game.hole, turns=(*turns[:seat], Turn(step, held=held), *turns[seat + 1 :]))

    def fillings():
        for grid in product(*(faces if down else (None,) for down in holding.hidden[seat])):
            yield replace(holding, hidden=(*holding.hidden[:seat], grid, *holding.hidden[seat + 1 :]))

    def plans(hole):
        for move in legal_moves(hole, seat):
            after, _ = rules.apply(hole, seat, move)
            goes_on = view_of(after).turn_of(seat).step in (Step.FLIP, Step.NAME)
            yield from ([move, more] for more in legal_moves(after, seat)) if goes_on else [[move]]

    def ends(hole, plan):
        played = replace(game, hole=hole)
        for move in plan:
            played, _ = rules.play(played, player, move)
        return played

    return any(all(reached(ends(hole, plan), game, goal) for hole in fillings()) for plan in plans(holding))


def check(game, stakes):
    hole = game.hole
    in_hand = game.view().turn_of(hole.last_turns[0]).held
    beside = [each for turn in hole.turns for each in (turn.offer, turn.thrown)]
    seen = Counter(
        each.as_printed() for pile in (*hole.grids, hole.discards, beside) for each in pile if each
    )
    for held in Counter(full_deck(game.options, len(game.dealt))) - seen:
        is_within = stakes.up_to is not None and (held.unnamed or held.value <= stakes.up_to)
        is_claimed = is_within or held in map(card, stakes.numbers)
        if is_claimed or held.kind == "number":
            assert is_sure(game, held, stakes.goal) == is_claimed, (held, stakes, game.view())
    if in_hand:
        assert stakes.is_met == is_sure(game, in_hand, stakes.goal)


@pytest.mark.slow
def test_every_claim_in_simulated_games_is_exact(steps):
    checked = Counter()
    for game in (step.after.game for step in steps if step.after.game.hole.last_turns):
        stakes = stakes_of(position_of(game))
        # Each further card face down multiplies the work by the number of faces.
        down = game.hole.grids[game.hole.last_turns[0]].count(None)
        kind = stakes and (stakes.goal, down, bool(game.hole.lap))
        if kind and checked[kind] < {1: 30, 2: 6}.get(down, 0):
            check(game, stakes)
            checked[kind] += 1
    assert {(goal, 1, False) for goal in Goal} | {(Goal.HOLE, 2, False), (Goal.HOLE, 1, True)} <= set(checked)


@pytest.mark.parametrize(
    ("scene", "sentence", "is_met"),
    [
        ("stakes", "A −5 or a 2 takes the hole.", None),
        ("stakes-met", "A −5 or a 2 takes the hole.", True),
        ("stakes-game", "Anything up to a 4 wins the game.", None),
    ],
)
def test_the_table_says_what_is_at_stake(scene, sentence, is_met):
    room = STAKES[scene](4)
    table = table_of(room)
    assert (ENGLISH.text(table.stakes_line), table.stakes.is_met) == (sentence, is_met)
    check(room.game, table.stakes)


def with_options(room, **options):
    hole = replace(room.game.hole, options=replace(room.options, **options))
    return position_of(replace(room.game, hole=hole))


def test_a_card_that_cannot_come_is_not_named():
    room = arranged("7 10 4 2 7 10 6 ?11", "", 2, down=0, discards="-5 -5 -5 -5 9")
    assert ENGLISH.text(table_of(room).stakes_line) == "A 2 takes the hole."


def test_nothing_is_said_of_a_card_on_the_pile_that_may_not_be_used():
    room = arranged("7 10 4 2 7 10 6 ?11", "", 2, down=0, discards="2")
    assert with_options(room) != with_options(room, strict_discard=True)
    assert stakes_of(with_options(room)).numbers == (-5, 2)
    assert stakes_of(with_options(room, strict_discard=True)) is None


@pytest.mark.parametrize("cards", ["7 7 0 1 7 7 0 ?1", "12 11 10 9 8 7 6 ?5"], ids=["safe", "hopeless"])
def test_nothing_is_said_when_the_draw_cannot_matter(cards):
    assert table_of(arranged(cards, "", 2, down=0)).stakes_line is None


def test_every_shape_of_stakes_has_a_whole_sentence():
    shapes = [(None, (8,)), (None, (2, 11)), (None, (-5, 2, 8)), (4, ()), (4, (8,)), (4, (7, 11))]
    lines = [ENGLISH.text(stakes_line(Stakes(0, goal, *shape))) for goal in Goal for shape in shapes]
    assert len(set(lines)) == 18 and not any("{" in line for line in lines)
    assert "An 8 or anything up to a 4 wins the game." in lines

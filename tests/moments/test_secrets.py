"""Nothing hidden shapes a moment, a remark or the stakes."""

from dataclasses import replace
from random import Random

import pytest

from playnine.room import play
from playnine.web.screens.table import table_of
from tests.support.scenes import NOW
from tests.support.secrets import with_secrets_shuffled


def with_other_secrets(before, after, rng):
    """The game before a move, with everything that is still hidden after it dealt differently."""
    was, hole = before.hole, with_secrets_shuffled(after, rng).hole
    hidden = tuple(
        tuple(new or old for new, old in zip(*grids, strict=True))
        for grids in zip(hole.hidden, was.hidden, strict=True)
    )
    deck = (*hole.deck, *was.deck[len(hole.deck) :])
    return replace(before, seed="other", hole=replace(was, seed="other", hidden=hidden, deck=deck))


@pytest.mark.slow
def test_the_same_move_over_other_hidden_cards_tells_the_same_story(steps):
    rng, moments, stakes = Random(0), 0, 0
    for number, step in enumerate(steps):
        before, after = step.before.game, step.after.game
        is_telling = step.moments or after.hole.last_turns or number % 10 == 0
        # A reshuffle makes a deck that was not there before.
        if not (step.move and is_telling and len(after.hole.deck) <= len(before.hole.deck)):
            continue
        room = replace(step.before, game=with_other_secrets(before, after, rng))
        other = play.move(room, step.mover, step.move, NOW)
        assert len(after.hole.deck) < 10 or other.game.hole.deck != after.hole.deck
        table, expected = table_of(other), table_of(step.after)
        assert other.story == step.after.story
        assert (table.moments, table.stakes_line, table.stakes) == (
            expected.moments,
            expected.stakes_line,
            expected.stakes,
        )
        moments, stakes = moments + len(step.moments), stakes + bool(table.stakes)
    assert moments > 500 and stakes > 50

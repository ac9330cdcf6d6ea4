import re
from collections import Counter

import pytest

from playnine.i18n.language import ENGLISH
from playnine.moments import Moment, MomentKind, Story
from playnine.moments.moment import STYLES
from playnine.room import play
from playnine.rules import Options
from playnine.web.words.commentary import LINES, headline, remark
from tests.support.scenes import NAMES, NOW, lobby
from tests.support.told_games import told_game

NAMED = dict(enumerate(NAMES))
ALWAYS_WITH_OTHERS = {"gift", "rash_out", "shared_hole", "pipped", "shared_game"}


def said(kind, order=0):
    moments = (Moment(kind, 2, -10, (4,), remark=number) for number in range(len(LINES[kind])))
    return [ENGLISH.text(remark(moment, order, NAMED)) for moment in moments]


@pytest.mark.parametrize("kind", MomentKind)
def test_every_kind_has_a_style_a_headline_and_short_whole_lines(kind):
    assert kind in STYLES and ENGLISH.text(headline(Moment(kind, 0, 3), Options())).endswith("!")
    for line in said(kind):
        assert len(line) <= 70 and line[-1] in ".!" and "{" not in line
        assert not re.search(r"\b(he|she|him|her|his|hers|man|woman|lady|sir|madam|pair)\b", line, re.I)
        assert kind in ALWAYS_WITH_OTHERS or NAMES[4] not in line


def test_no_two_lines_are_the_same():
    assert max(Counter(line for kind in MomentKind for line in said(kind)).values()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 9))
def test_no_line_is_said_twice_in_nine_holes(players):
    lines = [
        remark(moment, step.after.story.order, NAMED)
        for step in told_game(players, players)
        for moment in step.moments
        if moment.remark is not None
    ]
    texts = [line.text for line in lines if line]
    assert len(texts) == len(set(texts)) > 30
    assert len(texts) > (0.95 if players <= 4 else 0.85) * len(lines)


def test_a_kind_whose_lines_have_all_been_said_goes_unspoken():
    story = Story()
    for beat in range(4):
        story = story.telling([Moment(MomentKind.THREW_MATCH, 0)], beat, hole=1)
    assert [bool(remark(moment, 0, NAMED)) for moment in story.moments] == [True, True, True, False]


def test_only_the_biggest_of_a_move_gets_a_remark():
    story = Story().telling([Moment(MomentKind.PAIR, 0), Moment(MomentKind.THREW_ACE, 0)], 1, hole=1)
    assert [(moment.kind, moment.remark) for moment in story.moments] == [("threw_ace", 0), ("pair", None)]


def test_the_order_of_lines_follows_the_game_and_not_its_seed():
    def lines(seed, now):
        return said(MomentKind.HOLE_IN_ONE, play.start(lobby(2), seed, now).story.order)

    assert lines("one", NOW) == lines("other", NOW) != lines("one", NOW + 600)


@pytest.mark.parametrize("kind", MomentKind)
def test_no_line_says_its_headline_again(kind):
    """A headline of a word or two names the thing, which a line may well do too."""
    words = ENGLISH.text(headline(Moment(kind, 0, 3), Options())).lower().rstrip("!").split()
    phrases = [" ".join(words[at : at + 3]) for at in range(len(words) - 2)]

    assert [line for line in said(kind) if any(phrase in line.lower() for phrase in phrases)] == []

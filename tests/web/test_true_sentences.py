"""Lines that must be true where they stand. benchmarks/true_sentences.py reads thousands of games."""

from dataclasses import replace

import pytest

from harness.sentences import at_the_end
from harness.sentences.games import states
from harness.sentences.reading import lines
from harness.sentences.run import readings
from playnine.features.games.at_table import FINISHED
from playnine.features.games.luck_page import luck_or_skill
from playnine.features.games.model import Split
from playnine.features.games.page import card_of
from playnine.features.scorepad import scores
from playnine.i18n.language import ENGLISH
from playnine.room import play
from playnine.room.people import seating
from playnine.rules import Move
from tests.features.scorepad.scenes import scorepad
from tests.support.big_moments import BIG_MOMENTS, arranged
from tests.support.scenes import NAMES, NOW, device, scene


@pytest.fixture
def read(site):
    def read(room, selector, who="tv", at=None):
        site.put(room)
        page = site.browser(who).get(at or ("/tv/KRTV" if who == "tv" else "/play/KRTV"))
        return [" ".join(each.get_text().split()) for each in page.soup.select(selector)]

    return read


def game_page(site):
    return site.browser(0, at="/play/KRTV").page.soup.select_one("a[data-game]")["href"]


@pytest.mark.slow
def test_every_line_of_some_simulated_games_is_true():
    found = [reading for seed in range(8) for reading in readings(seed)]

    assert [reading for reading in found if not reading.is_true] == []
    assert {reading.kind for reading in found} == {
        *("headline", "recap", "podium", "tipster", "winner", "tie", "skill", "verdict", "turning point")
    }


def test_a_card_that_turned_up_at_the_end_is_not_taken_for_its_twin_that_was_thrown():
    *_, end = states(55)
    points = [reading.line for reading in at_the_end.luck(end) if reading.kind == "turning point"]

    assert points[-1] == "Dev turned up an 11. An unlucky card cost Dev about 5 strokes."


def test_a_bonus_is_not_joined_to_the_sentence_of_whoever_took_the_hole(read):
    room = arranged("8 8 12 11 8 ?1 9 7", "swap:5", 3, down=0, held="8", past=())

    assert {moment.subject for moment in room.story.moments} == {0, 1}
    (comment,) = read(room, ".summary .comment")
    assert "Bonus" not in comment and "Bo" in comment


def test_a_waiting_phone_says_whose_bonus_it_is_beside_who_went_out(read):
    room = arranged("8 8 12 11 8 ?1 9 7", "swap:5", 3, held="8", last_turns=(0, 1), went_out=2)

    assert read(room, "#now p", who=2)[0].startswith("Ann: Bonus! You went out!")


def test_a_headline_with_no_remark_names_its_player(read):
    room = BIG_MOMENTS["bonus"](3, NAMES)
    unspoken = tuple(replace(moment, remark=None) for moment in room.story.moments)

    assert read(replace(room, story=replace(room.story, moments=unspoken)), ".comment") == ["Ann: Bonus!"]


def test_a_recap_says_what_was_taken_and_what_was_thrown(read):
    room = arranged("11 3 ?6 ?10 ?4 ?1 ?9 ?7", "take swap:1", 3, held="2", first="discard flip:2")

    assert read(room, "#recap li", who=1) == [
        "Carmen threw a 2 and turned up a 2.",
        "Ann took a 2 and threw a 3.",
    ]
    assert read(room, ".before") == ["Ann took a 2 and threw a 3."]


@pytest.mark.parametrize(("watchers", "awarded"), [(2, False), (1, True)])
def test_nobody_is_best_tipster_with_fewer_than_a_watcher(site, read, watchers, awarded):
    room = seating.watch(arranged("7 8 4 1 7 8 2 ?0", "", 2, down=0, held="0", holes=2), device("w"), "Wanda")
    room = play.move(replace(room, tips={1: 1, room.watchers[0].id: watchers}), 0, Move.parse("swap:7"), NOW)

    assert ("Best tipster" in read(room, ".awards h3")) == awarded
    page = site.browser(0).get(game_page(site))
    assert ("Best tipster" in page.text) == awarded


def test_a_tied_scorepad_names_every_winner(read):
    room = scores.score(scorepad(3, scored=0, holes=1), 1, ["4", "9", "4"])

    assert read(room, "#now h1, #now p", who=0) == ["2 share the win", "Level on 4 strokes: Ann and Carmen."]


def with_latecomer():
    return play.deal_next(seating.join(scene("scored", 2, hole=1), device(2), "Cy", NOW), NOW)


def test_a_latecomer_who_finished_no_hole_has_no_place(site, read):
    room = play.end_early(with_latecomer(), NOW)

    assert sorted(read(room, ".podium h3")) == ["Ann", "Bo"]
    assert "You came" not in read(site.room(), "#now p", who=2)[0]
    assert "Cy" not in site.browser(0).get(game_page(site)).soup.select_one(".podium").text


def test_nor_do_they_win_when_everybody_else_has_left(site, read):
    room = with_latecomer()
    for player in room.players[:2]:
        room = seating.leave(room, player, NOW)
    why = "Everybody who finished a hole had left by the end."

    assert read(room, ".ceremony p") == read(site.room(), "#now p", who=2) == [why]
    assert why in site.browser(2).get("/scorecard/KRTV").text
    assert site.room().players[0].wins == 0


def luck_lines(*figures, caddie_holes=()):
    """The winner's luck and strokes given away come first, in tenths."""
    game = FINISHED.waiting(scene("finished", len(figures), holes=1))[0].game
    card = card_of(game)
    splits = tuple(Split(line.id, *each, 1) for line, each in zip(card.lines, figures, strict=True))
    entrants = tuple(
        replace(each, caddie_holes=caddie_holes if each.id == card.lines[0].id else ())
        for each in game.entrants
    )
    return luck_or_skill(replace(game, splits=splits, entrants=entrants), card)


def test_the_verdict_goes_by_the_figures_that_are_shown_and_says_against_whom():
    # Both round to 3 strokes given away, though they are nearly a stroke apart.
    verdict = lines(luck_lines((50, 26), (-10, 34)))[0]

    assert "won by luck: better cards, and no better choices. Strokes gained on " in verdict
    assert verdict.endswith(": 6 by luck, and 0 by skill.")


def test_the_caddie_s_moves_are_nobody_s_skill():
    answer = luck_lines((0, 0), (0, 80), caddie_holes=(1,))

    assert "so skill cannot be compared" in ENGLISH.text(answer.verdict)
    assert ENGLISH.text(answer.players[0].skill.words) == "The caddie made some of the moves."

"""What a phone says of the game round it: who is next, what it missed, what is at stake, and the result."""

from dataclasses import replace
from random import Random

import pytest

from playnine import bots
from playnine.moments.awards import awards
from playnine.room import play
from playnine.room.model import NEWS_KEPT, Cover
from playnine.rules import Move
from playnine.rules.ending import TURN_LIMIT
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.table import table_of
from playnine.web.words.awards import award_title
from tests.browser.phone_rooms import ONE_DOWN, TWO_ROWS, at
from tests.support.gallery import GALLERY
from tests.support.scenes import NAMES, NOW, Site, advance, scene


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, pace=1)


@pytest.fixture
def show(site):
    def show(room, player=0):
        site.put(room)
        return site.browser(player, "/play/KRTV").page

    return show


def texts(page, selector):
    return [" ".join(each.get_text().split()) for each in page.soup.select(selector)]


def after(room, player, *moves):
    for move in moves:
        room = play.move(room, player, Move.parse(move), NOW)
    return room


def test_only_the_next_player_is_told_so(show):
    room = scene("playing", 4)
    assert [texts(show(room, each), ".next-up") for each in range(4)] == [[], ["You’re next"], [], []]
    last = at(ONE_DOWN, NAMES, went_out=1, last_turns=(0,))
    assert texts(show(last, 1), ".next-up") == []


def test_a_round_of_eight_is_told_in_full_and_each_changed_card_is_ringed(show):
    room, rng, placed = scene("playing", 8, hole=1), Random(1), {}
    room = after(room, 0, "draw", "swap:0")
    assert texts(show(room), "#recap li") == []
    while (player := play.to_move(room)[0]) != 0:
        move = bots.choose("club", room.game.view(), player, rng)
        room, placed[NAMES[player]] = play.move(room, player, move, NOW), move.slot
    page = show(room)
    assert [line.split()[0] for line in texts(page, "#recap li")] == list(NAMES[1:])
    ringed = {name: page.seats[name].select("[data-slot]:has(.latest)") for name in placed}
    assert {name: int(slots[0]["data-slot"]) if slots else None for name, slots in ringed.items()} == placed
    assert len(room.news) <= NEWS_KEPT + 2 * len(room.players)


def test_neither_the_opening_nor_the_last_hole_is_told_as_a_turn(show):
    room = advance(scene("scored", 8, hole=1), lambda room: room.phase == "playing")
    assert [texts(show(room, each), "#recap li") for each in (0, 5)] == [[], []]


def test_a_pair_is_told_as_made_and_carries_its_score(show):
    room = after(at(TWO_ROWS, NAMES, held="11"), 0, "swap:6")
    assert texts(show(room), "#now h1, #now p") == ["Bo’s turn", "You made a pair!"]
    assert texts(show(room, 1), "#recap li")[0].startswith("Ann swapped in an 11")
    for player, grid in ((0, "#own"), (1, "#rival-0")):
        badges = show(room, player).soup.select(f"{grid} .zeros i")
        assert [badge.get("data-says") for badge in badges] == ["0", None, "0", None]
    aces = show(at("-5 1 2 3 \n -5 ?4 ?5 ?6", NAMES))
    assert aces.soup.select_one("#own .zeros i")["data-says"] == "−10"


def test_a_moment_is_told_in_words_a_face_and_a_sound(show):
    room = GALLERY["moment-hole_in_one"](4, NAMES)
    moment = table_of(room).moments[-1]
    page = show(room, (moment.id + 2) % 4)
    assert texts(page, "#now .loud") == ["Hole-in-one!"]
    assert page.soup.select_one(f"#rival-{moment.id} .avatar.delight")
    assert page.soup.find(id="say")["data-cue"].startswith("applause ")


def test_every_phone_says_what_is_at_stake(show):
    room = GALLERY["stakes"](4, NAMES)
    assert all("takes the hole." in texts(show(room, each), "#now p")[0] for each in range(4))


def test_the_leader_is_marked_in_words_too(show):
    room = scene("playing", 4)
    (leader,) = table_of(room).scorecard.leaders
    assert "(leading)" in texts(show(room, leader.id), "#bar")[0]
    rivals = texts(show(room, (leader.id + 1) % 4), "#bar, #others h2")
    assert [each for each in rivals if "(leading)" in each] == [f"{leader.name} (leading)"]


def test_nobody_is_leading_once_the_game_is_over(show):
    room = scene("finished", 4)
    for player in range(4):
        headings = texts(show(room, player), "#bar, #others h2")
        assert len(headings) == 4
        assert not [each for each in headings if "(leading)" in each]


def test_skip_says_that_the_card_turns_up_just_when_it_does(show):
    for state in ({}, {"went_out": 1, "last_turns": (0,)}):
        room = at(ONE_DOWN, NAMES, held="11", **state)
        turns_up = None not in after(room, 0, "skip").game.view().grids[0]
        assert ("turns up" in texts(show(room), "#skip")[0]) == turns_up == bool(state)


def test_the_turn_limit_is_given_as_the_reason_for_last_turns(show):
    room = at(TWO_ROWS, NAMES, last_turns=(0, 1))
    hole = replace(room.game.hole, turns_taken=(TURN_LIMIT,) * 2)
    at_limit = replace(room, game=replace(room.game, hole=hole))
    assert all("fifty turns" in texts(show(at_limit, each), "#now p")[0] for each in (0, 1))
    assert "fifty" not in show(room).text


@pytest.mark.parametrize("moment", ["opening", "holding"])
def test_nobody_is_told_to_tap_while_the_caddie_moves(show, moment):
    room = scene(moment)
    for played_for in (replace(room, timed_out=(0,)), room.with_player(0, cover=Cover.STEPPED_AWAY)):
        page = show(played_for)
        assert texts(page, "#now h1") == ["The caddie plays"]
        assert "Tap" not in texts(page, "#now p")[0]


def test_one_point_is_singular(show):
    room = scene("playing", 4, match_points=True)
    said = {seat.points: texts(show(room, seat.id), "#bar small")[0] for seat in table_of(room).seats}
    assert all(f"· {n} {'pt' if n == 1 else 'pts'} " in f"{words} " for n, words in said.items())
    assert 1 in said


def test_each_phone_shows_its_own_award_and_the_winners_celebrates(show):
    room = scene("finished", 4, holes=3)
    for award in awards(room.game.options, room.game.rows):
        page = show(room, award.player)
        assert texts(page, "#awards b") == [award_title(award).text]
        assert bool(page.soup.select(".say.won .winning")) == (page.seats[page.you]["data-place"] == "1")


@pytest.mark.parametrize("moment", ["scored", "finished"])
def test_a_page_loaded_during_the_count_is_veiled_until_its_end(site, show, moment):
    room = scene(moment, holes=3)
    length = timetable_of(table_of(room)).result_at
    site.clock.now += length - 3
    for player in (0, 1):
        page = show(room, player)
        assert page.soup.body["class"] == ["counting"]
        assert int(page.soup.find(id="count")["data-veiled-for"]) == 3000
        assert page.soup.find("meta", {"http-equiv": "refresh"})["content"][:2] in ("3;", "4;")
        assert ("skip_count" in page.actions) == (player == 0)
    site.clock.now += 3.01
    assert not show(room).soup.select(".counting, #count")


def test_the_hosts_skip_lifts_every_veil(site, show):
    show(scene("scored"))
    site.browser(0, "/play/KRTV").act("skip_count")
    assert not site.browser(1, "/play/KRTV").page.soup.select(".counting, #count")

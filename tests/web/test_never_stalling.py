"""Nobody can stall the table. Tests that take `party` run in every phase."""

import re

import pytest

from playnine.room import play
from playnine.room.people.presence import AWAY_AFTER, CHECK_IN_EVERY, HOST_PASSES_AFTER, STALLED_AFTER
from tests.support.party import Party
from tests.support.scenes import Site

UNTIL_AWAY = AWAY_AFTER + CHECK_IN_EVERY


def test_the_host_leaves_for_the_join_page_and_is_off_the_tv(party):
    assert party.ann.act("leave").path == "/join/KRTV"
    assert party.host == "Bo"
    assert list(party.tv.reload().seats) == ["Bo", "Carmen"]


def test_polls_alone_replace_a_host_who_is_long_away_and_bring_them_back(site):
    party = Party(site, "playing", holes=1)
    party.wait(UNTIL_AWAY + HOST_PASSES_AFTER, [party.bo, party.carmen])
    party.bo.act("cover", 0)
    party.play_on(party.bo, party.carmen)
    assert party.tv.reload().seats["Ann"].has_attr("data-place")
    assert party.player("Ann").cover
    party.ann.poll()
    assert (party.player("Ann").cover, party.host) == (None, "Ann")


@pytest.mark.parametrize("moment", ["playing", "scored"])
def test_whoever_takes_over_is_at_once_offered_to_cover_the_absent_host(site, moment):
    party = Party(site, moment)
    party.wait(STALLED_AFTER + CHECK_IN_EVERY)
    page = party.bo.act("take_host")
    if moment == "scored":
        party.bo.act("next")
        page = [party.bo.move(f"flip:{slot}") for slot in (0, 1)][-1]
    assert "Ann has not moved." in page.text
    party.ann.move(party.ann.reload().moves[0])
    assert "has not moved." not in party.bo.reload().text


def test_a_player_who_steps_away_has_no_moves_but_a_way_back(party):
    assert party.ann.act("step_away").moves == []
    assert "step_away" in party.ann.act("back").actions


@pytest.mark.parametrize("target", [0, 2])
def test_a_player_who_is_removed_is_told_so(party, target):
    party.ann.act("hand_over", 1)
    party.bo.act("remove", target)
    assert party.phones[target].reload().path == "/join/KRTV"
    assert "removed" in party.phones[target].page.text


@pytest.mark.sweep
@pytest.mark.parametrize("moment", ["opening", "holding", "scored"])
def test_somebody_who_left_keeps_their_holes_on_the_card_but_cannot_win(site, moment):
    party = Party(site, moment)
    played = [result.strokes for result in party.room.game.rows[0].results]
    party.ann.act("leave")
    party.hurry_on(party.bo, party.carmen)
    place, name, *cells = party.bo.get("/scorecard/KRTV.csv").html.splitlines()[-1].split(",")
    assert (place, name) == ('""', '"Ann"')
    assert cells[:3] == [*map(str, played), *['""'] * (3 - len(played))]


@pytest.mark.parametrize("moment", ["opening", "holding", "scored"])
def test_the_last_player_left_sees_the_game_ended(site, moment):
    party = Party(site, moment, players=2)
    scored = party.room.game.holes_scored
    party.ann.act("leave")
    assert (party.bo.reload().phase, party.room.game.holes_scored) == ("finished", scored)
    assert party.bo.get("/play/KRTV/review").status == 200


def timed(site, moment):
    party = Party(site, moment)
    party.ann.act("settings", timer="30")
    return party


def seconds_left(screen):
    shown = screen.reload().find("//@data-seconds-left")
    return shown and round(float(shown))


def test_there_is_no_timer_unless_the_host_sets_one(site):
    party = Party(site, "playing")
    before = party.room.game
    party.wait(600)
    assert (party.room.game, seconds_left(party.tv)) == (before, None)


@pytest.mark.sweep
@pytest.mark.parametrize("moment", ["opening", "playing", "holding"])
def test_the_timer_shows_everywhere_and_then_plays_one_turn(site, moment):
    party = timed(site, moment)
    before = party.room.game
    party.wait(29)
    assert [seconds_left(screen) for screen in (*party.phones, party.tv)] == [1] * 4
    assert party.room.game == before
    party.wait(1)
    assert party.room.game.hole.turn == (0 if moment == "opening" else 1)
    assert (party.tv.reload().phase, seconds_left(party.tv)) == ("playing", 30)


@pytest.mark.sweep
@pytest.mark.parametrize("moment", ["opening", "playing", "last_turns"])
def test_every_screen_says_that_the_caddie_is_moving_and_nobody_is_told_to_tap(tmp_path, moment):
    party = timed(Site(tmp_path, pace=1), moment)
    late = party.phones[play.to_move(party.room)[0]]
    party.wait(30)
    for screen in (*party.phones, party.tv):
        page = screen.reload()
        page.soup.find(id="poll").decompose()
        assert re.search("The caddie (drew|took|turned up|plays for)", page.text)
    assert (late.page.moves, "for you." in late.page.text) == ([], True)


def test_a_phone_says_that_the_caddie_moved_until_its_player_does(site):
    party = timed(site, "playing")
    party.wait(30)
    for phone in (party.bo, party.carmen):
        assert "made your last move" not in phone.reload().text
        phone.move("draw")
        phone.move("swap:0")
    assert "The caddie made your last move." in party.ann.reload().text
    assert "made your last move" not in party.ann.move("draw").text


def test_a_paused_timer_stays_paused_at_its_new_length(site):
    party = timed(site, "playing")
    before = party.room.game
    party.ann.act("pause")
    party.ann.act("settings", timer="15")
    party.wait(100)
    assert (party.room.game, seconds_left(party.tv)) == (before, 15)
    party.ann.act("resume")
    party.wait(5)
    assert seconds_left(party.tv) == 10


def test_a_paused_timer_that_is_turned_off_is_said_to_be_off(site):
    party = timed(site, "playing")
    party.ann.act("pause")
    assert "The timer is off." in party.ann.act("settings", timer="0").text
    assert "resume" not in party.ann.page.actions


def test_a_room_that_nobody_visits_does_not_play_itself(site):
    party = timed(site, "playing")
    before = party.room.game
    site.clock.now += 3600
    assert (seconds_left(party.bo), party.room.game) == (30, before)

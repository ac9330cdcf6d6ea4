from dataclasses import replace

import pytest

from harness.waiting import share_spent_waiting
from playnine.room import due, play
from playnine.room.model import Cover, Speed
from playnine.room.people import seating
from tests.features.solo.scenes import solo
from tests.support.party import Party
from tests.support.scenes import NOW, Site, advance, lobby


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, pace=1)


def computers_to_move(speed, computers=3):
    room = replace(lobby(1), speed=speed)
    for _ in range(computers):
        room = seating.add_computer(room, "club", NOW)
    return advance(
        play.start(room, "seed", NOW), lambda room: room.phase == "playing" and room.game.hole.turn == 1
    )


def turns_after(site, seconds):
    site.clock.now += seconds
    site.browser("tv", "/tv/KRTV")
    return site.room().game.hole.turns_taken


@pytest.mark.sweep
@pytest.mark.parametrize("held", [True, False])
def test_on_quick_at_most_35_percent_is_waiting_against_three_computers(held):
    assert share_spent_waiting(Speed.QUICK, 3, held=held, games=2) <= 0.35


def test_on_relaxed_most_of_it_is():
    assert share_spent_waiting(Speed.RELAXED, 3, held=True, games=1) > 0.6


def test_a_solo_game_starts_on_quick_and_a_party_on_relaxed(site):
    assert site.room(site.browser().open_table(mode="solo")).speed == "quick"
    assert site.room(site.browser().open_table()).speed == "relaxed"


def test_the_host_sets_the_speed_at_the_start_and_during_a_game(site):
    party = Party(site)
    assert party.ann.page.form("action", "start")[1]["speed"] == "relaxed"
    assert party.ann.act("start", speed="instant").form("action", "settings")[1]["speed"] == "instant"
    party.ann.act("settings", speed="quick")
    party.send(0, action="settings", timer="30")
    assert (party.room.speed, party.room.timer.seconds) == ("quick", 30)
    refused = party.ann.act("settings", speed="warp")
    assert refused.status == 400
    assert "relaxed, quick or instant" in refused.alert


@pytest.mark.parametrize("pace", [1, 3])
def test_a_quick_computer_pauses_once_and_the_pace_multiplies_that(tmp_path, pace):
    site = Site(tmp_path, pace=pace)
    site.put(computers_to_move(Speed.QUICK))
    assert turns_after(site, pace * due.QUICK_TURN - 0.01) == (1, 0, 0, 0)
    assert turns_after(site, 0.02) == (1, 1, 0, 0)


@pytest.mark.parametrize(("speed", "late"), [(Speed.QUICK, 3600), (Speed.INSTANT, 0)])
def test_one_request_plays_one_round_at_most_even_for_somebody_who_stepped_away(site, speed, late):
    site.put(computers_to_move(speed, 7).with_player(0, cover=Cover.STEPPED_AWAY, seated_at=NOW + late))
    assert turns_after(site, late) == (1,) * 8


@pytest.mark.parametrize("speed", [Speed.QUICK, Speed.INSTANT])
def test_computers_left_to_themselves_play_one_turn_a_request(site, speed):
    room = seating.join(computers_to_move(speed), "latecomer", "Zed", NOW)
    site.put(seating.leave(room, room.players[0], NOW))
    assert turns_after(site, 3600) == (1, 0, 0)


def test_one_tap_plays_again_and_a_second_changes_nothing(site):
    phone = Party(site, room=solo("finished")).ann
    form = phone.page.form("action", "again")
    assert len(phone.post(*form).moves) == 8
    seed = site.room().game.seed
    phone.post(*form)
    room = site.room()
    assert (room.game_number, room.game.seed, room.speed) == (2, seed, "quick")
    assert [player.level for player in room.players] == [None, "rookie", "club"]


def test_one_tap_plays_harder_until_every_computer_is_a_pro(site):
    phone = Party(site, room=solo("finished")).ann
    for levels in (["club", "pro"], ["pro", "pro"]):
        assert phone.act("harder").phase == "opening"
        assert [player.level for player in site.room().players[1:]] == levels
        phone.act("end")
    assert {"again", "harder", "rematch"} & set(phone.page.actions) == {"again", "rematch"}


def test_a_party_goes_back_to_its_lobby_instead(site):
    assert not {"again", "harder"} & set(Party(site, "finished").ann.page.actions)

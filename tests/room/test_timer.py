"""The turn timer."""

from dataclasses import replace

import pytest

from playnine.room import play
from playnine.room.model import Timer
from playnine.room.people.presence import AWAY_AFTER, CHECK_IN_EVERY
from tests.support.rooms import ANN, BO, Seated
from tests.support.scenes import NOW, computer_to_move, device, lobby


def timed(pace=0):
    seated = Seated("playing", pace=pace)
    seated.act(ANN, "settings", timer="30")
    return seated


def test_a_paused_timer_keeps_its_time():
    seated = timed()
    before = seated.room.game
    seated.wait(10)
    seated.act(ANN, "pause")
    seated.wait(100)
    seated.act(ANN, "resume")
    assert (seated.room.timer.left(seated.now), seated.room.game) == (20, before)


@pytest.mark.parametrize("then", [{"action": "pause"}, {"action": "settings", "timer": "0"}])
def test_a_turn_that_has_timed_out_is_finished_whatever_becomes_of_the_timer(then):
    seated = timed(pace=1)
    seated.wait(30)
    assert (seated.room.timed_out, seated.room.game.hole.turn) == ((ANN,), ANN)
    seated.act(ANN, **then)
    seated.wait(2 * CHECK_IN_EVERY)
    assert seated.room.game.hole.turn == BO


def test_a_room_that_only_a_tv_is_showing_does_not_play_itself():
    seated = timed()
    seated.wait(2 * (AWAY_AFTER + CHECK_IN_EVERY), awake=["tv"])
    deserted = seated.room.game
    seated.wait(600, awake=["tv"])
    assert (seated.room.game, seated.room.phase) == (deserted, "playing")
    seated.play_on(*seated.phones)


def test_a_computers_moves_are_its_own():
    room = Seated(room=computer_to_move()).room
    assert room.game.hole.turn == ANN
    assert not any(item.by_caddie for item in room.news)


@pytest.mark.parametrize("is_quick", [False, True])
def test_each_seat_of_a_shared_phone_gets_the_whole_time_for_its_opening(is_quick):
    room = lobby(3).with_player(BO, device=device(ANN))
    seated = Seated(room=play.start(replace(room, timer=Timer(30)), "seed", NOW))
    seated.wait(15)
    if is_quick:
        for slot in range(2):
            seated.move(ANN, f"flip:{slot}", ANN)
    else:
        seated.wait(15)
    seated.wait(29)
    assert play.to_move(seated.room) == [BO]
    assert seated.room.timer.left(seated.now, BO) == 1
    seated.wait(1)
    assert seated.room.phase == "playing"

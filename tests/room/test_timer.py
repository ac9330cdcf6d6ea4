"""The turn timer."""

import pytest

from playnine.room.presence import AWAY_AFTER, CHECK_IN_EVERY
from tests.support.rooms import ANN, BO, Seated
from tests.support.scenes import computer_to_move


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

"""Nobody can stall the table by being absent. Tests that take `seated` run in every phase."""

from dataclasses import replace

import pytest

from playnine.common.refusals import Refusal
from playnine.features.slow.absence import AbsenceRefusal
from playnine.room import play
from playnine.room.model import Cover, Timer
from playnine.room.people import claims
from playnine.room.people.presence import (
    AWAY_AFTER,
    CHECK_IN_EVERY,
    HOST_PASSES_AFTER,
    LOBBY_STALLS_AFTER,
    STALLED_AFTER,
)
from playnine.rules import places
from tests.support.party import EVERY_MOMENT
from tests.support.rooms import ANN, BO, CARMEN, Seated
from tests.support.scenes import NOW, device, scene

UNTIL_AWAY = AWAY_AFTER + CHECK_IN_EVERY
DAY = 24 * 3600


def test_a_host_who_is_long_away_is_replaced_and_can_be_covered(seated):
    seated.wait(UNTIL_AWAY, [BO, CARMEN])
    assert seated.room.host == ANN
    seated.wait(HOST_PASSES_AFTER, [BO, CARMEN])
    assert seated.room.host == BO
    seated.act(BO, "cover", target=ANN)
    seated.play_on(BO, CARMEN)
    assert ANN in places(seated.room.options, seated.room.game.rows)


def test_a_covered_player_has_their_seat_again_as_soon_as_their_phone_wakes(seated):
    seated.wait(UNTIL_AWAY, [ANN, CARMEN])
    seated.act(ANN, "cover", target=BO)
    assert seated.player(BO).cover
    seated.look(BO)
    assert seated.player(BO).cover is None


def test_the_host_hands_over(seated):
    seated.act(ANN, "hand_over", target=CARMEN)
    assert seated.room.host == CARMEN
    assert (seated.offers(CARMEN, "lock"), seated.offers(ANN, "lock")) == (True, False)


def test_a_host_whose_phone_is_awake_but_unattended_can_be_replaced(seated):
    assert seated.refusal(BO, "take_host") is Refusal.HOST_IS_HERE
    if seated.room.phase == "lobby":
        seated.now += LOBBY_STALLS_AFTER
    seated.wait(STALLED_AFTER + CHECK_IN_EVERY)
    seated.act(BO, "take_host")
    seated.act(BO, "cover", target=ANN)
    seated.play_on(BO, CARMEN)


def test_a_quiet_lobby_is_not_a_stall():
    seated = Seated()
    seated.now += LOBBY_STALLS_AFTER - 2 * STALLED_AFTER
    seated.wait(STALLED_AFTER + CHECK_IN_EVERY)
    assert not seated.offers(BO, "take_host")
    assert seated.refusal(BO, "take_host") is Refusal.HOST_IS_HERE


@pytest.mark.parametrize("moment", ["lobby", "playing"])
def test_a_host_back_from_a_nap_gets_the_role_back_even_if_the_stand_in_napped_too(moment):
    seated = Seated(moment)
    for awake, host in (([BO, CARMEN], BO), ([CARMEN], CARMEN)):
        seated.wait(UNTIL_AWAY + HOST_PASSES_AFTER, awake)
        assert seated.room.host == host
    seated.act(CARMEN, "cover", target=ANN)
    seated.look(ANN)
    assert seated.offers(ANN, "lock")
    seated.act(ANN, "hand_over", target=CARMEN)
    seated.wait(UNTIL_AWAY)
    assert seated.room.host == CARMEN


def test_a_player_steps_away_is_played_for_and_comes_back(seated):
    seated.act(ANN, "step_away")
    assert ANN not in play.to_move(seated.room)
    seated.play_on(BO, CARMEN)
    seated.act(ANN, "back")
    seated.act(BO, "rematch")
    seated.act(BO, "start")
    assert ANN in play.to_move(seated.room)


def slow(moment):
    seated = Seated(room=replace(scene(moment, 3, holes=3, hole=1), opener_sat=True))
    seated.act(ANN, "take_time")
    return seated


def stay_away(seated, seconds, *awake):
    """Time passes, and then these screens look, for long enough to see anybody called away."""
    seated.now += seconds
    seated.wait(AWAY_AFTER + HOST_PASSES_AFTER + 30, awake)


@pytest.mark.parametrize("moment", EVERY_MOMENT)
def test_days_of_absence_change_nothing_at_a_table_that_takes_its_time(moment):
    seated = slow(moment)
    before = seated.room
    stay_away(seated, 6 * DAY, BO, "tv")
    # But for the note of Bo's visit.
    assert replace(seated.room, revision=before.revision, attached=before.attached) == before
    assert not seated.offers(BO, "take_host")
    assert seated.refusal(BO, "take_host") is AbsenceRefusal.HOST_NOT_GONE


def test_a_live_table_would_have_changed():
    seated = Seated("holding")
    stay_away(seated, DAY, BO)
    assert (seated.room.host, seated.room.stalled) == (BO, True)


def test_a_slow_tables_host_who_steps_away_is_played_for_and_stays_the_host():
    seated = slow("playing")
    seated.act(ANN, "step_away")
    assert (seated.room.host, play.to_move(seated.room)) == (ANN, [BO])


def test_a_live_game_can_be_carried_on_later_and_brought_back():
    seated = Seated("playing")
    room = replace(seated.room, timer=Timer(15, NOW), stalled=True).with_player(
        CARMEN, cover=Cover.STEPPED_AWAY
    )
    seated.room = room.with_player(BO, cover=Cover.BY_HOST, away_since=NOW)
    seated.act(ANN, "take_time")
    others = [(each.cover, each.away_since) for each in seated.room.players[1:]]
    assert others == [(None, None), (Cover.STEPPED_AWAY, None)]
    assert (seated.room.timer.seconds, seated.room.stalled) == (0, False)
    seated.act(ANN, "play_live")
    stay_away(seated, 0, ANN)
    assert seated.player(BO).away_since is not None


def test_only_a_player_whom_a_slow_tables_host_has_seen_can_give_the_hosts_seat_away():
    seated = slow("playing")
    seated.join("newcomer", "Mallory")
    asked = seated.claim("stranger", ANN)
    assert seated.refusal("newcomer", "confirm_claim", target=asked) is Refusal.CANNOT_SETTLE_CLAIM
    assert seated.offers(BO, "confirm_claim", target=asked)
    seated.move(ANN, "draw")
    assert claims.may_settle(seated.room, device("newcomer"), *seated.room.claims)


def test_when_a_slow_tables_host_leaves_a_sleeper_is_the_host_and_the_turn_moves_on():
    seated = slow("playing")
    stay_away(seated, 3 * DAY)
    seated.act(ANN, "leave")
    assert (seated.room.host, play.to_move(seated.room)) == (BO, [BO])

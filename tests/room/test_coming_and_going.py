"""Joining a game late, leaving it and returning to it. Tests that take `seated` run in every phase."""

from dataclasses import replace

import pytest

from playnine.common.refusals import Refusal, Refused
from playnine.room import play
from playnine.room.people import seating
from playnine.rules import places
from playnine.rules.ranking import Result
from tests.support.gallery import sudden_death
from tests.support.rooms import ANN, BO, CARMEN, Seated, strokes, without
from tests.support.scenes import MOMENTS, NOW, advance, device, lobby, scene


def placed(room):
    return {room.player(player).name for player in places(room.options, room.game.rows)}


def test_a_latecomer_gets_a_seat_and_a_place(seated):
    seated.join("late", "Zed")
    seated.play_on(*seated.phones, "late")
    assert "Zed" in placed(seated.room)


def test_one_phone_plays_a_second_seat(seated):
    seated.act(BO, "add_seat", name="Kid")
    seated.play_on(*seated.phones)
    assert "Kid" in placed(seated.room)
    seated.act(BO, "leave", target=seated.room.players[-1].id)
    assert seated.seats_of(BO) == ["Bo"]


def test_the_host_leaves_and_the_others_finish_the_game(seated):
    seated.act(ANN, "leave")
    assert seated.room.host == BO
    seated.play_on(BO, CARMEN)
    assert placed(seated.room) == {"Bo", "Carmen"}


@pytest.mark.parametrize("target", [ANN, CARMEN])
def test_removing_a_player_leaves_the_game_playable(seated, target):
    seated.act(ANN, "hand_over", target=BO)
    seated.act(BO, "remove", target=target)
    seated.play_on(BO, CARMEN if target == ANN else ANN)
    assert len(placed(seated.room)) == 2


@pytest.mark.parametrize("moment", ["opening", "holding", "scored"])
def test_the_last_player_left_can_start_again(moment):
    seated = Seated(moment, players=2)
    seated.act(ANN, "leave")
    seated.act(BO, "rematch")
    seated.act(BO, "add_bot")
    seated.play_on(BO)
    assert placed(seated.room) == {"Bo", "Chip"}


@pytest.mark.parametrize("moment", ["opening", "playing", "holding", "scored"])
def test_a_table_that_ended_its_game_early_plays_another(moment):
    seated = Seated(moment)
    seated.act(ANN, "end")
    ended = seated.room.game_number
    seated.play_on(*seated.phones)
    assert (seated.room.game_number, seated.room.game.holes_scored) == (ended + 1, 1)


def test_when_everybody_has_left_the_next_to_join_is_host(seated):
    seated.act(ANN, "lock")
    for phone in seated.phones:
        seated.act(phone, "leave")
    seated.join("stranger", "Zed")
    assert seated.offers("stranger", "add_bot")


def test_between_holes_latecomers_keep_a_game_alive_while_there_is_a_score_to_start_them_on():
    room = seating.join(scene("scored", 2), device(2), "Late", NOW)
    assert play.deal_next(without(room, 1), NOW).game.seated == (0, 2)
    room = without(seating.join(room, device(3), "Later", NOW), 1)
    assert (play.ends_without(room, 0), without(room, 0).phase) == (True, "finished")


def test_leaving_before_a_sudden_death_warns_if_it_settles_the_tie():
    room = advance(
        scene("scored", 3, holes=2, hole=1, sudden_death=True), lambda room: room.game.holes_scored == 2
    )
    level = [replace(row, results=(Result(9 if row.player == 2 else 1),) * 2) for row in room.game.rows]
    room = replace(room, game=replace(room.game, rows=tuple(level)))
    assert [play.ends_without(room, player) for player in range(3)] == [True, True, False]
    assert [without(room, player).phase for player in range(3)] == ["finished", "finished", "scored"]


def test_a_sudden_death_ends_when_one_is_left_in_it():
    room = without(sudden_death("holding", 4), 0)
    assert (room.phase, places(room.options, room.game.rows)[1]) == ("finished", 1)


def test_a_latecomer_who_returns_is_not_charged_for_holes_before_they_came():
    room = seating.join(scene("scored", 2, holes=5, hole=1), device(2), "Late", NOW)
    room = advance(without(play.deal_next(room, NOW), 2), MOMENTS["scored"])
    room = seating.join(room, device(2), "Late", NOW)
    assert strokes(room, 2) == [None, max(strokes(room, 0)[1], strokes(room, 1)[1])]


def test_a_row_goes_to_no_other_guest_on_a_shared_phone():
    room = seating.add_computer(seating.add_person(lobby(2), device(0), "Kid", NOW), "club", NOW)
    room = without(without(play.start(room, "seed", NOW), 2), 3)
    room = seating.join(seating.add_person(room, device(0), "Zed", NOW), device(9), "Dee", NOW)
    assert [player.id for player in room.players] == [0, 1, 4, 5]
    assert seating.add_person(room, device(1), "kid", NOW).player(2).name == "kid"


def test_somebody_whose_colour_was_taken_returns_in_another():
    room = seating.join(without(scene("scored", 8), 1), device(9), "Zed", NOW)
    room = seating.join(without(room, 2), device(1), "Bo", NOW)
    assert len({player.colour for player in room.players}) == 8


def test_no_second_row_gets_a_leavers_name():
    room = scene("scored", 4).with_player(3, device=None, level="club")
    for player in room.players[2:]:
        room = seating.leave(room, player, NOW)
    for attempt in (
        lambda: seating.rename(room, room.players[0], "CARMEN"),
        lambda: seating.join(room, device("late"), "Dev", NOW),
    ):
        with pytest.raises(Refused) as refused:
            attempt()
        assert refused.value.reason is Refusal.NAME_ON_CARD

"""Ready golf in a room: forms, time, computer players, and coming and going."""

from dataclasses import replace

import pytest

from playnine.common.refusals import Refusal, Refused, Stale
from playnine.room import due, play
from playnine.room.forms import accept
from playnine.room.forms.tokens import token_for
from playnine.room.model import Timer
from playnine.room.people import seating
from playnine.rules import Move
from playnine.web.live.pacing import role_of
from tests.support.rooms import ANN, BO, CARMEN, Seated
from tests.support.scenes import NOW, advance, device, lobby

DRAW, SWAP = Move.parse("draw"), Move.parse("swap:0")


def first_lap(room=None, seconds=0, pace=0):
    room = play.start(replace(room or lobby(3, ready_golf=True), timer=Timer(seconds)), "seed", NOW)
    return Seated(room=advance(room, lambda room: room.game.hole.lap), pace=pace)


def steps(seated):
    return " ".join(turn.step for turn in seated.room.game.hole.turns)


def take_a_turn(seated, who, player=None):
    seated.move(who, "draw", player)
    seated.move(who, "swap:0", player)


def test_nobody_elses_move_or_leaving_makes_a_form_stale():
    seated = first_lap(lobby(4, ready_golf=True))
    token = token_for(seated.room, CARMEN)
    take_a_turn(seated, ANN)
    seated.act(BO, "leave")

    room = accept.make_move(seated.room, device(CARMEN), token, DRAW, NOW)

    assert [turn.step for turn in room.game.hole.turns] == ["over", "drawn", "choose"]


def test_no_form_is_good_twice_even_a_lap_later():
    room, sent = first_lap().room, []
    for player in (ANN, BO, CARMEN) * 2:
        for move in (DRAW, SWAP):
            sent.append((device(player), token_for(room, player), move))
            room = accept.make_move(room, *sent[-1], NOW)
            for form in sent:
                with pytest.raises(Stale):
                    accept.make_move(room, *form, NOW)


def test_a_second_turn_in_one_lap_is_refused_with_who_is_awaited():
    seated = first_lap()
    take_a_turn(seated, ANN)

    with pytest.raises(Refused) as refused:
        seated.move(ANN, "draw")

    assert (refused.value.reason, refused.value.details) == (Refusal.NOT_YOUR_TURN, {"name": "Bo"})


def test_one_timer_runs_for_the_lap_and_the_caddie_finishes_each_turn_that_is_not_done():
    seated = first_lap(seconds=30)
    seated.wait(20)
    take_a_turn(seated, ANN)
    seated.move(BO, "draw")
    seated.wait(9)
    assert steps(seated) == "over drawn choose"

    seated.wait(1)

    hole, timer = seated.room.game.hole, seated.room.timer
    assert (hole.lap, hole.turns_taken, timer.left(seated.now), seated.room.timed_out) == (
        2,
        (1, 1, 1),
        30,
        (),
    )
    assert {item.player for item in seated.room.news if item.by_caddie} == {BO, CARMEN}


def test_each_seat_of_a_shared_phone_gets_the_whole_time():
    seated = first_lap(seating.add_person(lobby(2, ready_golf=True), device(ANN), "Kid", NOW), seconds=30)
    seated.wait(25)
    take_a_turn(seated, ANN)
    take_a_turn(seated, BO)
    seated.wait(29)
    assert steps(seated) == "over over choose"

    seated.wait(1)

    assert seated.room.game.hole.lap == 2


def test_a_computers_pauses_count_from_the_start_of_the_lap_whatever_people_do():
    seated = first_lap(seating.add_computer(lobby(2, ready_golf=True), "club", NOW), pace=1)
    seated.wait(1)
    seated.move(ANN, "draw")
    assert (steps(seated), due.due_at(seated.room, 1)) == ("drawn choose choose", NOW + due.PAUSE)

    seated.wait(3)

    assert steps(seated) == "drawn choose over"


def test_a_late_request_plays_one_lap_and_no_more():
    seated = first_lap(seating.add_computer(lobby(1, ready_golf=True), "club", NOW), pace=1)
    seated.act(ANN, "step_away")
    seated.now += 60

    seated.look(ANN)

    assert seated.room.game.hole.turns_taken == (1, 1)


def test_the_caddie_plays_a_covered_seat_in_every_lap():
    seated = first_lap()
    seated.act(BO, "step_away")
    take_a_turn(seated, ANN)
    take_a_turn(seated, CARMEN)

    assert (seated.room.game.hole.lap, steps(seated)) == (2, "choose over choose")


def test_a_hint_lasts_through_the_others_moves_and_not_into_the_next_lap():
    seated = first_lap()
    seated.act(BO, "hint")
    take_a_turn(seated, ANN)
    assert (seated.room.hinted, seated.offers(ANN, "hint"), seated.offers(CARMEN, "hint")) == (
        (BO,),
        False,
        True,
    )

    take_a_turn(seated, BO)
    take_a_turn(seated, CARMEN)

    assert seated.room.hinted == ()


def test_a_latecomer_has_an_offer_from_the_next_hole():
    seated = first_lap()
    seated.join("late", "Late")
    assert play.to_move(seated.room) == [ANN, BO, CARMEN]

    room = advance(seated.room, lambda room: room.game.number == 2)

    assert [bool(turn.offer) for turn in room.game.hole.turns] == [True] * 4


def test_a_phone_polls_as_a_mover_until_its_turn_in_the_lap_is_done():
    seated = first_lap()
    take_a_turn(seated, BO)

    assert [role_of(seated.room, "play", device(who)) for who in seated.phones] == ["mover", "", "mover"]


def test_what_a_slow_player_took_is_still_known_when_the_others_have_all_played():
    seated = first_lap(lobby(8, ready_golf=True))
    seated.move(ANN, "take")
    for who in seated.phones[1:]:
        take_a_turn(seated, who)
    seated.move(ANN, "swap:0")

    assert [item.kind for item in seated.room.news if item.player == ANN][-2:] == ["took", "swapped"]


@pytest.mark.parametrize("action", ["options", "start", "settings"])
def test_on_chooses_it_and_empty_or_absent_is_play_in_turn(action):
    for value in ("on", "off", "", None):
        fields, is_on = {} if value is None else {"ready_golf": value}, value == "on"
        seated = Seated(room=lobby(3, ready_golf=not is_on))
        seated.act(ANN, action, holes=3, **fields)
        assert (seated.room.game or seated.room).options.ready_golf == is_on


def test_during_a_game_the_choice_is_for_the_next_one():
    seated = Seated("playing")

    seated.act(ANN, "settings", ready_golf="on")

    room = advance(seated.room, lambda room: room.phase == "finished")
    assert not room.game.options.ready_golf
    assert play.start(play.back_to_lobby(room), "seed", NOW).game.options.ready_golf

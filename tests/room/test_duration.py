"""The lobby's estimate. benchmarks/game_length.py holds it against many more games."""

from dataclasses import replace

import pytest

from harness.timed_games import lobby_of, minutes_taken
from playnine.room.duration import minutes
from playnine.room.model import Speed
from playnine.room.people import seating
from playnine.rules import Options
from tests.support.scenes import NOW, device, lobby


@pytest.mark.slow
@pytest.mark.parametrize("ready_golf", [False, True])
@pytest.mark.parametrize(
    ("players", "rules"), [(2, ()), (4, ()), (6, ()), (8, ()), (3, ("three_rows",)), (3, ("play_out",))]
)
def test_it_is_within_a_fifth_of_a_simulated_game(players, rules, ready_golf):
    room = lobby_of(players, Options(ready_golf=ready_golf, **dict.fromkeys(rules, True)))

    assert minutes(room, ready_golf=ready_golf) == pytest.approx(minutes_taken(room, 0), rel=0.2)


def test_a_computer_takes_less_time_than_a_person_and_less_still_when_it_is_quick():
    relaxed = seating.add_computer(lobby(2), "club", NOW)
    rooms = (replace(relaxed, speed=Speed.QUICK), relaxed, lobby(3))

    quick, relaxed, people = (minutes(room, ready_golf=False) for room in rooms)

    assert quick < relaxed < people


def test_a_table_on_one_phone_gains_nothing_by_playing_at_once():
    room = lobby(1)
    for name in ("Bo", "Cy", "Di"):
        room = seating.add_person(room, device(0), name, NOW)

    assert minutes(room, ready_golf=True) >= minutes(room, ready_golf=False)


def test_somebody_alone_is_told_the_time_for_two():
    assert {minutes(lobby(players), ready_golf=False) for players in (0, 1, 2)} == {18}

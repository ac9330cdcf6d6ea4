"""Moving a seat to another browser. Tests that take `seated` run in every phase."""

from dataclasses import replace

import pytest

from playnine.common.refusals import Refusal
from playnine.room import play
from playnine.room.modes import Mode
from playnine.room.people import seating
from playnine.room.people.claims import GRANTED_AFTER, MAX_CLAIMS
from playnine.room.people.presence import AWAY_AFTER, CHECK_IN_EVERY
from tests.support.rooms import ANN, BO, CARMEN, Seated
from tests.support.scenes import NOW, device, lobby, scene


def alone(opener=ANN):
    """Ann against the computer, at a table opened by this browser."""
    room = seating.join(replace(lobby(0), opener=device(opener)), device(ANN), "Ann", NOW)
    return Seated(room=play.start(seating.add_computer(room, "club", NOW), "seed", NOW))


@pytest.mark.parametrize(("seat", "asked"), [(BO, ANN), (ANN, BO)])
def test_the_new_device_plays_the_game_out(seated, seat, asked):
    before = seated.room.game
    seated.act(asked, "confirm_claim", target=seated.claim("new", seat))
    assert (seated.room.game, seated.room.host) == (before, ANN)
    assert seated.refusal(seat, "leave") is Refusal.NOT_SEATED
    seated.play_on("new", asked, CARMEN)


def test_nobody_confirms_their_own_claim(seated):
    seated.act(BO, "claim", target=ANN)
    (asked,) = seated.room.claims
    assert seated.refusal(BO, "confirm_claim", target=asked.id) is Refusal.CANNOT_SETTLE_CLAIM
    assert seated.seats_of(ANN) == ["Ann"]


def test_a_claim_lapses():
    seated = Seated()
    seated.claim("new", BO)
    seated.wait(Mode.claim_lasts + CHECK_IN_EVERY)
    assert seated.room.claims == ()


def test_a_pile_of_claims_cannot_shut_out_the_true_one():
    seated = Seated()
    *_, true = [seated.claim(f"new{number}", BO) for number in range(MAX_CLAIMS + 1)]
    assert len(seated.room.claims) == MAX_CLAIMS
    seated.act(ANN, "confirm_claim", target=true)
    assert seated.seats_of(f"new{MAX_CLAIMS}") == ["Bo"]


@pytest.mark.parametrize("why", ["locked", "tv", "player", "refused"])
def test_no_claim_is_granted_unasked_while_somebody_could_answer_or_has(why):
    seated = Seated("playing", 2) if why == "player" else alone("tv" if why == "tv" else ANN)
    if why == "locked":
        seated.act(ANN, "lock")
    asked = seated.claim("new", BO if why == "player" else ANN)
    if why == "refused":
        seated.act(ANN, "refuse_claim", target=asked)
    seated.wait(2 * GRANTED_AFTER, ["new", ANN] if why == "player" else ["new"])
    assert seated.seats_of("new") == []


@pytest.mark.parametrize("wakes", [False, True])
def test_a_phone_that_was_gone_before_the_claim_is_no_screen_to_ask_unless_it_wakes(wakes):
    seated = Seated("playing", 2)
    seated.wait(AWAY_AFTER + 2 * CHECK_IN_EVERY, ["tv"])
    seated.claim("new", BO)
    seated.wait(GRANTED_AFTER, ["new", ANN] if wakes else ["new"])
    assert seated.seats_of("new") == ([] if wakes else ["Bo"])


def test_a_second_lost_phone_is_not_waited_on_by_the_first():
    seated = alone()
    for new in "second", "third":
        seated.claim(new, ANN)
        seated.wait(GRANTED_AFTER, [new])
        assert seated.seats_of(new) == ["Ann"]


def test_a_seated_player_never_gets_another_seat_by_waiting():
    seated = Seated("playing", 2)
    seated.act(BO, "claim", target=ANN)
    seated.wait(2 * GRANTED_AFTER)
    assert seated.seats_of(ANN) == ["Ann"]


def test_a_claim_goes_when_its_player_leaves():
    seated = Seated("lobby", 2)
    seated.act(ANN, "claim", target=BO)
    seated.wait(GRANTED_AFTER)
    seated.act(ANN, "leave")
    assert not seated.room.admits(device(ANN))
    seated.wait(2 * GRANTED_AFTER, [BO])
    assert seated.seats_of(BO) == ["Bo"]


def test_two_phones_that_are_lost_together_do_not_wait_on_each_other():
    seated = Seated(room=replace(scene("playing", 2), opener=device(ANN), opener_sat=True))
    seated.claim("new Ann", ANN)
    seated.claim("new Bo", BO)
    seated.wait(AWAY_AFTER + 2 * CHECK_IN_EVERY + GRANTED_AFTER, ["new Ann", "new Bo"])
    assert seated.seats_of("new Ann") == ["Ann"]
    if asked := seated.room.claim_by(device("new Bo")):
        seated.act("new Ann", "confirm_claim", target=asked.id)
    assert seated.seats_of("new Bo") == ["Bo"]

"""Predicting who takes a hole."""

from playnine.features.audience import predictions
from playnine.room.people import seating
from tests.support.party import Party, hurry_until
from tests.support.scenes import NOW, advance, device, scene


def predict(phone, seat):
    return phone.post(*phone.reload().form("prediction", seat))


def takers(page):
    scores = {int(seat["data-seat"]): int(seat["data-hole-score"]) for seat in page.seats.values()}
    return {seat for seat in scores if scores[seat] == min(scores.values())}


def test_whoever_picks_the_taker_is_named_and_counted_hole_after_hole(site):
    party = Party(site, room=seating.watch(scene("opening", 3, hole=1, holes=2), device("wes"), "Wes"))
    voters = [*party.phones, *[site.browser("wes", "/play/KRTV")]]
    names, picks, tips = ["Ann", "Bo", "Carmen", "Wes"], [0, 1, 2, 1], {}
    for end in "scored", "finished":
        for phone, seat in zip(voters, picks, strict=True):
            page = predict(phone, seat)
            assert f"You pick {names[seat]}" in page.text
            assert not page.buttons("prediction")
        hurry_until(party.phones, end)
        right = [voter for voter, seat in enumerate(picks) if seat in takers(party.tv.reload())]
        tips |= {voter: tips.get(voter, 0) + 1 for voter in right}
        verdict = party.bo.reload().soup.find(id="prediction").get_text().partition("·")[0]
        assert [voter for voter, name in enumerate(names) if name in verdict] == right
        assert party.room.tips == tips
        if end == "scored":
            party.ann.act("next")
    assert "Most right predictions" in party.bo.page.text
    party.ann.act("rematch")
    party.ann.act("start")
    assert (party.room.tips, party.room.predictions) == ({}, {})
    assert party.bo.reload().buttons("prediction")


def test_a_hundred_predictions_write_no_room_and_redraw_no_screen(site):
    room = scene("opening", 3)
    for number in range(seating.MAX_WATCHERS):
        room = seating.watch(room, device(f"w{number}"), f"Fan {number}")
    party = Party(site, room=room)
    before = site.store.load("KRTV").snapshot
    for number in range(seating.MAX_WATCHERS):
        assert party.send(f"w{number}", prediction=str(number % 3)).status == 303
    assert site.store.load("KRTV").snapshot == before
    assert party.tv.poll().status == party.ann.poll().status == 204
    party.ann.move("flip:0")
    assert len(party.room.predictions) == 100
    assert len(site.store.load("KRTV").snapshot) - len(before) < 1500


def test_a_prediction_stands_and_a_late_or_old_one_changes_nothing(site):
    party = Party(site, "opening")
    second, late, old = (phone.page.form("prediction", 2) for phone in party.phones)
    predict(party.ann, 1)
    assert "You pick Bo" in party.ann.post(*second).text
    mark = site.store.head("KRTV").crowd
    site.put(advance(party.room, lambda room: not predictions.are_open(room)))
    assert min(party.room.game.hole.turns_taken) == predictions.OPEN_FOR_TURNS
    assert not party.bo.post(*late).buttons("prediction")
    site.put(advance(party.room, lambda room: room.game.number == 3))
    assert party.carmen.post(*old).buttons("prediction")
    assert site.store.head("KRTV").crowd == mark


def test_a_shared_phone_asks_each_of_its_players(site):
    party = Party(site, room=scene("opening", 3).with_player(2, device=device(0)))
    assert "Carmen, just for fun, guess who wins this hole:" in predict(party.ann, 1).text
    assert "Ann picks Bo. Carmen picks Ann." in predict(party.ann, 0).text
    assert party.send(1, prediction="0", target="2").status == 403


def test_a_prediction_means_whom_the_page_showed_though_seats_have_moved(site):
    party = Party(site, "opening", 4)
    for_carmen, for_bo = party.ann.page.form("prediction", 2), party.carmen.page.form("prediction", 1)
    site.put(seating.leave(party.room, party.player("Bo"), NOW))
    assert "You pick Carmen" in party.ann.post(*for_carmen).text
    assert party.carmen.post(*for_bo).alert == "There is no such seat at this table."
    assert {party.send(2, prediction=bad).status for bad in ("", "9", "-1", "x")} == {409}

"""Everybody gets in. Tests that take `party` run in every phase."""

from statistics import mean

import pytest

from tests.support.browser import play_until
from tests.support.party import EVERY_MOMENT, Party, hurry_until


def test_a_latecomer_gets_a_seat(party):
    assert party.stranger().join("KRTV", "Zed").you == "Zed"


def test_a_latecomer_and_a_second_seat_on_one_phone_play_from_their_pages_and_get_a_place(site):
    party = Party(site, "scored", players=2)
    late = party.stranger()
    late.join("KRTV", "Zed")
    party.bo.act("add_seat", name="Kid")
    party.play_on(*party.phones, late)
    assert all(party.tv.reload().seats[name].has_attr("data-place") for name in ("Zed", "Kid"))


@pytest.mark.sweep
@pytest.mark.parametrize("moment", ["opening", "playing", "holding", "scored"])
def test_a_latecomer_watches_this_hole_and_starts_the_next_on_the_average(site, moment):
    party = Party(site, moment)
    late = party.stranger()
    page = late.join("KRTV", "Zed")
    assert (page.moves, page.grid("Zed")) == ([], [])
    hurry_until(party.phones, "scored")
    party.ann.act("next")
    totals = {name: int(seat["data-total"]) for name, seat in party.tv.reload().seats.items()}
    start = totals.pop("Zed")
    assert abs(start - mean(totals.values())) <= 0.5
    assert len(late.reload().moves) == 8
    assert "average" in late.get("/scorecard/KRTV").text


@pytest.mark.sweep
@pytest.mark.parametrize("moment", EVERY_MOMENT)
def test_a_ninth_person_watches_and_takes_a_seat_that_comes_free(site, moment):
    party = Party(site, moment, players=8)
    ninth, before = party.stranger(), party.room
    page = ninth.join("KRTV", "Zed")
    assert (page.status, party.room) == (409, before)
    assert "full" in page.alert
    page = ninth.post(*page.form("mode", "watch"))
    assert (page.path, page.you, page.moves, len(page.seats)) == ("/play/KRTV", None, [], 8)
    party.bo.act("leave")
    assert ninth.act("sit").you == "Zed"


def test_watchers_are_limited(site, monkeypatch):
    monkeypatch.setattr("playnine.room.people.seating.MAX_WATCHERS", 5)
    party = Party(site)
    pages = [party.stranger().join("KRTV", f"W{n}", mode="watch") for n in range(6)]
    assert [page.status for page in pages[-2:]] == [200, 409]
    assert "5 watchers" in pages[-1].alert


def test_one_phone_holds_a_second_seat(party):
    party.bo.act("add_seat", name="Kid")
    party.bo.act("leave", party.player("Kid").id)
    assert party.bo.reload().you == "Bo"


@pytest.mark.slow
def test_a_whole_game_is_passed_round_on_one_tablet_with_no_tv(site):
    tablet = site.browser()
    code = tablet.open_table(mode="phone")
    assert tablet.join(code, "Ann").soup.find(attrs={"data-qr": True})
    for name in ("Bo", "Carmen"):
        tablet.act("add_seat", name=name)
    tablet.act("start", holes="3")
    assert play_until([tablet], "finished").hole == 3


def test_a_tv_joins_later_by_the_code(party):
    tv = party.stranger()
    address, form = tv.page.form("mode", "tv")
    page = tv.post(address, form | {"code": "krtv"})
    assert (page.path, list(page.seats)) == ("/tv/KRTV", ["Ann", "Bo", "Carmen"])


@pytest.mark.parametrize("twin", ["BO", "B o", "B\u200bo", "Ｂｏ", "Bo\u202e"])
def test_a_name_that_looks_like_another_is_refused_by_every_way_in(site, twin):
    party = Party(site, "playing")
    before = party.room
    pages = [
        party.stranger().join("KRTV", twin),
        party.stranger().join("KRTV", twin, mode="watch"),
        party.send(2, action="add_seat", name=twin),
        party.send(2, action="rename", name=twin),
    ]
    assert all("name is taken" in page.alert for page in pages)
    assert party.room == before

"""Latecomers, leavers, lost and shared phones, and an organiser who has gone."""

import pytest

from playnine.features.tournament.hall import GONE_FROM_TABLE_AFTER
from playnine.features.tournament.model import tournament_in
from tests.features.tournament.events import Event
from tests.support.browser import brisk_move
from tests.support.scenes import device


def guest_at(event, table):
    return next(each for each in event.tables[table - 1].players if each)


def wait(event, seconds, awake):
    for _ in range(seconds // 15):
        event.site.clock.now += 15
        for phone in awake:
            event.home(phone)


def test_a_latecomer_is_level_with_par_and_is_drawn_into_the_next_round(site):
    event = Event(site, 8, holes=1)
    assert "You play from the next round" in event.enter().page.text
    event.play_round()
    assert (event.entrants()["P8"]["data-to-par"], event.entrants()["P8"].get("data-table")) == ("0", None)
    assert "Next you are at table" in event.home(event.phones[8]).text
    event.home(event.organiser)
    event.organiser.act("next_round")
    assert event.home(event.phones[8]).you == "P8"


def test_a_leaver_keeps_their_row_and_comes_back_to_their_table(site):
    event = Event(site, 8, holes=3)
    event.play_hole(1)
    phone, name = event.phones[guest := guest_at(event, 1)], f"P{guest}"
    score = event.entrants()[name]["data-to-par"]
    event.home(phone)
    assert phone.act("leave").path == f"/join/{event.code}"
    assert "data-place" not in event.entrants()[name]
    assert len(event.play_hole(1).game.seated) == 3
    assert site.browser("new phone").join(event.code, name).you == name
    assert (event.entrants()[name]["data-to-par"], "data-place" in event.entrants()[name]) == (score, True)
    assert len(event.play_hole(1).game.seated) == 4


def test_a_table_that_is_left_with_one_player_ends_its_round(site):
    event = Event(site, 7, table_size=3, sits_out="on")
    *leaving, last = event.tables[0].players
    for each in leaving:
        remove(event, each)
    assert [card.is_over for card in event.tables] == [True, False]
    assert event.home(event.phones[last]).path == f"/play/{event.code}"
    assert "removed you" in event.home(event.phones[leaving[0]]).text


def remove(event, player):
    address, form = event.home(event.organiser).form("action", "remove")
    asked = event.organiser.post(address, form | {"target": str(player)})
    event.organiser.post(*asked.form("action", "remove"))


def test_a_playing_organiser_renames_somebody_at_another_table(site):
    event = Event(site, 8, holes=1)
    guest = guest_at(event, 3 - event.table_of(0))
    event.home(event.phones[guest])
    at_table = event.home(event.organiser)
    desk = event.organiser.get(at_table.find("//a[contains(@href, '/tournament')]/@href"))
    address, form = desk.form("action", "rename")
    assert "taken" in event.organiser.post(address, form | {"target": str(guest), "name": "P0"}).alert
    assert event.organiser.post(address, form | {"target": str(guest), "name": "Zed"}).path == at_table.path
    assert event.phones[guest].reload().you == "Zed"


def test_the_role_is_handed_to_somebody_at_a_table_who_can_then_end_the_round_there(site):
    event = Event(site, 5, sits_out="on")
    assert "end_round" not in event.home(event.phones[2]).actions
    address, form = event.home(event.organiser).form("action", "hand_over")
    asked = event.organiser.post(address, form | {"target": "2"})
    assert "Make P2 the organiser?" in asked.text
    assert "play_too" in event.organiser.post(*asked.form("action", "hand_over")).actions
    assert event.phones[2].act("end_round").phase == "scored"


def test_a_lost_phone_gets_its_seat_back_when_the_organiser_agrees_from_their_own_table(site):
    event, spare = Event(site, 8, holes=1), site.browser("spare")
    guest = guest_at(event, 3 - event.table_of(0))
    event.home(event.phones[guest])
    assert "show this number to the organiser" in spare.join(event.code, "", claim=str(guest)).text
    bystander = event.phones[guest_at(event, event.table_of(0))]
    assert "confirm_claim" not in event.home(bystander).actions
    event.home(event.organiser)
    assert "confirm_claim" not in event.organiser.act("confirm_claim").actions
    assert event.home(spare).you == f"P{guest}"
    assert event.phones[guest].reload().path == f"/join/{event.code}"


def test_players_who_share_a_phone_are_drawn_together_in_every_round(site):
    event = Event(site, 10)
    event.phones[4].act("add_seat", name="Gran")
    event.start(holes=1)
    for _ in range(2):
        assert event.entrants()["Gran"]["data-table"] == event.entrants()["P4"]["data-table"]
        event.play_round()
        event.home(event.organiser)
        event.organiser.act("next_round")


def test_the_caddie_plays_for_a_phone_that_has_gone_and_its_hole_cannot_beat_par(site):
    event = Event(site, 4, rounds=1, holes=1)
    awake = event.phones[:3]
    wait(event, 60, awake)
    while event.hall.phase == "playing":
        for phone in awake:
            if (page := event.home(phone)).moves:
                phone.post(*page.form("move", brisk_move(page)))
    assert event.tables[0].holes[0].by_caddie == (3,)
    assert int(event.entrants()["P3"]["data-to-par"]) >= 0


def test_with_no_timer_any_player_can_let_the_caddie_play_for_somebody_who_is_away(site):
    event = Event(site, 4, timer=0)
    assert "cover" not in event.home(event.phones[1]).actions
    wait(event, 60, event.phones[:3])
    for move in ("flip:0", "flip:1"):
        event.phones[1].move(move)
    event.phones[1].act("cover", 3)
    assert event.table(1).player(3).cover


def test_the_event_goes_on_without_the_organiser_who_gets_the_role_back(site):
    event = Event(site, 8, holes=1)
    guest = event.phones[1]
    event.play_round()
    assert not {"next_round", "take_host"} & set(event.home(guest).actions)
    wait(event, 120, [guest])
    guest.act("take_host")
    assert event.hall.host == 1
    assert "next_round" in event.home(event.organiser).actions
    assert event.hall.host == 0
    wait(event, 135, [event.phones[2]])
    event.phones[2].act("next_round")
    assert len(tournament_in(event.hall).rounds) == 2


def test_an_organiser_who_is_playing_is_not_taken_for_gone(site):
    event = Event(site, 8, timer=0)
    late = event.enter()
    wait(event, 300, [late])
    assert "take_host" not in late.page.actions


def test_a_locked_door_keeps_newcomers_out_and_a_table_is_no_way_in(site):
    event = Event(site, 5, sits_out="on")
    event.organiser.act("lock")
    stranger = site.browser("stranger")
    assert stranger.get(f"/play/{event.table(1).code}").path == f"/join/{event.code}"
    assert stranger.join(event.table(1).code, "Eve").status == 403


def test_no_entrant_can_give_away_the_seat_of_an_organiser_who_is_there_but_the_tv_can(site):
    event, spare = Event(site, 4), site.browser("spare")
    assert "on the TV that opened the tournament" in spare.join(event.code, "", claim="0").text
    assert "confirm_claim" not in event.home(event.phones[1]).actions
    address, form = event.phones[1].page.form("action", "rename")
    yes = form | {"action": "confirm_claim", "target": str(event.hall.claims[0].id)}
    assert event.phones[1].post(address, yes).status == 403
    event.tv.get(f"/tv/{event.code}")
    event.tv.act("confirm_claim")
    assert event.hall.is_host(device("spare"))
    assert event.hall.player(0).taken_from == ()


@pytest.mark.parametrize("stands_in", [False, True])
def test_an_entrant_only_lends_a_silent_organisers_seat_whose_phone_takes_it_back_with_the_role(
    site, stands_in
):
    event, spare = Event(site, 4), site.browser("spare")
    spare.join(event.code, "", claim="0")
    wait(event, 135, [event.phones[1], spare])
    if stands_in:
        event.phones[1].act("take_host")
    event.phones[1].act("confirm_claim")
    address, form = event.home(spare).form("action", "hand_over")
    spare.post(address, form | {"target": "1", "confirmed": "1"})
    assert event.hall.host == 1
    assert "start" in event.organiser.join(event.code, "", claim="0").actions


def test_the_table_of_an_organiser_whose_phone_has_died_is_asked_once_they_are_missed(site):
    event, spare = Event(site, 4, timer=0), site.browser("spare")
    event.home(event.phones[1])
    spare.join(event.code, "", claim="0")
    assert "confirm_claim" not in event.phones[1].reload().actions
    wait(event, GONE_FROM_TABLE_AFTER + 30, [spare])
    event.phones[1].reload()
    event.phones[1].act("confirm_claim")
    assert event.home(spare).you == "P0"


def test_a_watcher_can_be_renamed_but_not_made_the_organiser(site):
    event = Event(site, 4)
    site.browser("watcher").join(event.code, "Wes", mode="watch")
    address, form = event.home(event.organiser).form("action", "rename")
    form |= {"target": str(event.hall.watchers[0].id), "name": "Wyn"}
    event.organiser.post(address, form)
    assert event.hall.watchers[0].name == "Wyn"
    assert "Wyn is only watching" in event.organiser.post(address, form | {"action": "hand_over"}).alert


def test_everybody_has_one_character_in_the_hall_and_at_their_table_even_after_leaving(site):
    event = Event(site, 16, holes=1, table_size=8)
    for _ in range(2):
        guest = guest_at(event, 1)
        event.home(event.phones[guest])
        event.phones[guest].act("leave")
        site.browser(guest).join(event.code, f"P{guest}")
        for number in (1, 2):
            there = {each.id: each.colour for each in event.table(number).players}
            assert there == {each: event.hall.player(each).colour for each in there}
            assert len(set(there.values())) == 8
        event.play_round()
        event.home(event.organiser)
        event.organiser.act("next_round")

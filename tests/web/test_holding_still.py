"""Pages with no script, and pages beside the table: they lose no choice, no place and no seat."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from playnine.room.model import Timer
from playnine.room.people import claims, seating
from playnine.room.people.presence import AWAY_AFTER, HOST_PASSES_AFTER
from playnine.store.base import StoreDown
from playnine.web.live.pacing import FORGOTTEN_AFTER
from tests.support.browser import fields_of
from tests.support.party import Party
from tests.support.scenes import NOW, device, lobby, scene


def refresh_of(page):
    seconds, _, address = page.find("//meta[@http-equiv='refresh']/@content").partition(";url=")
    return int(seconds), address


def reading(phone, what):
    if what == "question":
        return phone.post(*phone.reload().form("action", "end"))
    return phone.get(what)


@pytest.mark.sweep
@pytest.mark.parametrize("what", ["/rules/KRTV", "/play/KRTV/review", "/scorecard/KRTV", "question"])
def test_reading_keeps_the_seat_and_the_role_and_says_when_it_is_your_turn(site, what):
    party = Party(site, "scored")
    frame = party.ann.get(reading(party.ann, what).soup.select_one("#presence iframe")["src"])
    while site.clock.now < NOW + AWAY_AFTER + HOST_PASSES_AFTER + 30:
        assert not frame.soup.select(".urgent")
        seconds, address = refresh_of(frame)
        party.wait(seconds, awake=[party.bo])
        frame = party.ann.get(address)
    assert (party.host, party.player("Ann").away_since) == ("Ann", None)

    site.browser(0, "/play/KRTV").act("next")
    link = party.ann.get(address).soup.select_one(".urgent a")
    assert (link.get_text(), link["href"]) == ("Your turn! Back to the table", "/play/KRTV")


def test_a_reader_hears_of_a_seat_request(site):
    site.put(claims.claim(scene("scored"), device("new"), 1, NOW))
    assert "asking for a seat" in site.browser(0, "/play/KRTV/pulse").page.text


@pytest.mark.parametrize("address", ["/rules/KRTV", "/scorecard/KRTV"])
def test_a_browser_with_no_seat_gets_no_frame(site, address):
    site.put(scene("scored"))
    assert not site.browser("tv", address).page.soup.select("iframe")


@pytest.mark.parametrize(("who", "address"), [(1, "/play/KRTV"), ("tv", "/tv/KRTV"), (1, "/play/KRTV/pulse")])
def test_a_waiting_page_reloads_its_own_address_until_it_is_forgotten(site, who, address):
    site.put(scene("playing"))
    screen = site.browser(who)
    for _ in range(3):
        assert refresh_of(screen.get(address))[1] == address
        site.clock.now += 10
    site.clock.now += FORGOTTEN_AFTER
    noted = refresh_of(screen.get(address))[1]
    assert refresh_of(screen.get(noted))[1] == noted
    site.clock.now += FORGOTTEN_AFTER
    assert not screen.get(noted).soup.find("meta", {"http-equiv": "refresh"})


def test_the_frame_counts_a_turn_down(site):
    site.put(replace(scene("playing"), timer=Timer(30, NOW)))
    ann = site.browser(0, "/play/KRTV")
    address, said = ann.page.soup.iframe["src"], []
    for _ in range(3):
        said.append(ann.get(address).soup.main.get_text())
        seconds, address = refresh_of(ann.page)
        site.clock.now += seconds
    assert said == ["30 seconds left", "28 seconds left", "26 seconds left"]


@pytest.mark.parametrize("action", ["add_bot", "options"])
def test_adding_a_computer_and_refreshing_keep_unsaved_choices(site, action):
    site.put(lobby(1))
    ann = site.browser(0, "/play/KRTV")
    assert ann.page.soup.select_one("#setup #show-it") and ann.page.soup.select_one("#setup [value=add_bot]")
    assert not site.browser(0, ann.page.soup.iframe["src"]).page.soup.a
    page = ann.act(action, holes="3", wilds="on", timer="30")
    assert {"set-holes-3", "set-wilds", "set-timer-30"} <= {
        each["id"] for each in page.soup.select("[checked]")
    }
    assert len(site.room().players) == (2 if action == "add_bot" else 1)


def test_removing_a_computer_keeps_unsaved_choices(site):
    site.put(seating.add_computer(seating.add_computer(lobby(1), "pro", NOW), "club", NOW))
    ann = site.browser(0, "/play/KRTV")
    remove = ann.page.soup.select_one("#seat-1 [value=remove]")
    fields = fields_of(ann.page.soup.find(id=remove["form"]))
    ann.post(remove["formaction"], fields | {"action": "remove", "holes": "3", "wilds": "on", "timer": "30"})
    room = site.room()
    assert [player.level for player in room.players] == [None, "club"]
    assert (room.options.holes, room.options.wilds, room.timer.seconds) == (3, True, 30)


def test_the_general_rules_keep_a_seat_present_and_outlast_the_store(site):
    site.put(scene("playing"))
    ann = site.browser(0, "/play/KRTV")
    assert ann.get("/rules").soup.iframe["src"] == "/play/KRTV/pulse"
    assert not site.browser("stranger", "/rules").page.soup.iframe
    with patch.object(site.store, "load", side_effect=StoreDown("down")):
        assert (ann.get("/rules").status, ann.page.soup.iframe) == (200, None)


def test_moving_a_seat_moves_no_panel_and_needs_company(site):
    site.put(lobby(3))
    ann = site.browser(0, "/play/KRTV")
    panels = [
        " ".join(each.get_text().split())
        for each in ann.act("move_up", 2).soup.select("#host-players .fold .fold > summary")
    ]
    assert panels == ["Ann seat 1", "Bo seat 3", "Carmen seat 2"]
    site.put(lobby(1))
    assert "move_up" not in ann.reload().actions


@pytest.mark.parametrize("moment", ["lobby", "playing"])
def test_only_the_host_can_see_a_hidden_code_and_must_ask_to(site, moment):
    site.put(replace(scene(moment), code_hidden=True))
    (code,) = site.browser(0, "/play/KRTV").page.soup.select(".code")
    assert code.get_text() == "KRTV" and not code.find_parent("details", class_="secret").has_attr("open")
    assert "KRTV" not in site.browser(1, "/play/KRTV").page.text

"""What the front, join and scorecard pages offer, and when."""

import csv
import re
from dataclasses import replace

import pytest

from playnine.room import play
from playnine.room.model import Farewell
from playnine.room.people import seating
from tests.support.gallery import all_square, comings_and_goings, sudden_death
from tests.support.party import Party
from tests.support.scenes import NOW, device, lobby, scene


def press_enter(browser, **typed):
    """Enter presses a form's first button."""
    address, fields = browser.page.form_to("/join")
    button = browser.page.soup.select_one("form.joining button")
    pressed = {button["name"]: button["value"]} if button.has_attr("name") else {}
    return browser.post(address, fields | pressed | typed)


def send(browser, **fields):
    address, form = browser.get("/").form_to("/join")
    return browser.post(address, form | fields)


@pytest.mark.parametrize("is_hidden", [False, True])
def test_a_hidden_code_is_not_on_a_player_s_front_page(site, is_hidden):
    page = Party(site, room=replace(lobby(2), code_hidden=is_hidden)).bo.get("/")
    assert ("KRTV" in page.text) != is_hidden
    assert page.soup.select_one(".seats a")["href"] == "/play/KRTV"
    assert page.soup.select_one(".seats [translate=no].name").text == "Bo"


@pytest.mark.parametrize("mistyped", ["", "KRT", "ZZZZ"])
def test_a_mistyped_code_remembers_that_a_tv_was_wanted(site, mistyped):
    site.put(lobby(2))
    browser = site.browser()
    page = send(browser, code=mistyped, mode="tv")
    assert page.alert and page.form_to("/join")[1]["code"] == mistyped
    assert "Your name" not in page.text and "Join as a player" in page.text
    assert press_enter(browser, code="BBBB").status == 404
    assert press_enter(browser, code="KRTV").path == "/tv/KRTV"


def test_a_mistyped_tv_address_leads_to_a_form_for_a_tv(site):
    site.put(lobby(2))
    browser = site.browser(at="/tv/ZZZZ")
    browser.get(browser.page.soup.find("a", string="Show another table on this screen")["href"])
    assert press_enter(browser, code="KRTV").path == "/tv/KRTV"


@pytest.mark.parametrize("mistake", [{"code": "ZZZZ"}, {"name": "Ann"}])
def test_a_mistake_remembers_that_watching_was_wanted(site, mistake):
    site.put(lobby(2))
    browser, right = site.browser(), {"code": "KRTV", "name": "Wanda"}
    assert send(browser, mode="watch", **right | mistake).alert
    press_enter(browser, **right)
    assert [each.name for each in site.room().watchers] == ["Wanda"]


@pytest.fixture
def mixed(site):
    """Ann and Bo, the computer player Chip, and Wanda who watches."""
    room = seating.watch(seating.add_computer(lobby(2), "club", NOW), device("watcher"), "Wanda")
    return Party(site, room=room)


@pytest.mark.parametrize(("name", "is_a_seat"), [("bo", True), ("Chip", False), ("Wanda", False)])
def test_a_seat_is_offered_back_only_to_the_namesake_of_a_person_in_one(site, mixed, name, is_a_seat):
    page = site.browser().join("KRTV", name)
    assert "That name is taken" in page.alert
    assert ("ask for your seat back" in page.alert) == is_a_seat
    assert page.soup.select_one("details.claims").has_attr("open") == is_a_seat


@pytest.mark.parametrize("action", ["rename", "add_seat"])
def test_a_phone_that_has_a_seat_is_not_told_to_ask_for_one_back(mixed, action):
    alert = mixed.send(0, action=action, name="Bo").alert
    assert alert == "That name is taken: Bo is already here. Pick another."


@pytest.mark.parametrize("why", [why for why in Farewell if why.startswith(("seat_moved", "claim_"))])
def test_an_empty_table_offers_no_seat_to_ask_for(site, why):
    site.put(seating.bid_farewell(lobby(0), device("gone"), why))
    page = site.browser("gone", "/join/KRTV").page
    assert page.soup.select_one("[data-farewell]").text == "Everybody has left this table."


@pytest.mark.parametrize("room", [lobby(8), replace(lobby(2), locked=True)], ids=["full", "locked"])
def test_a_refused_claimant_is_not_told_to_join_where_nobody_can(site, room):
    site.put(seating.bid_farewell(room, device("gone"), Farewell.CLAIM_REFUSED))
    notice = site.browser("gone", "/join/KRTV").page.soup.select_one("[data-farewell]").text
    assert "ask again" in notice and "join" not in notice


def test_the_csv_gives_nobody_a_place_before_a_hole_is_scored(site):
    def places(room):
        site.put(room)
        rows = csv.DictReader(site.browser().get("/scorecard/KRTV.csv").body.decode("utf-8-sig").splitlines())
        return [row["Place"] for row in rows]

    unscored = scene("playing", 2, hole=1)
    assert places(unscored) == places(play.end_early(unscored, NOW)) == ["", ""]
    assert places(scene("scored", 2, hole=1)) == ["1", "2"]


def test_with_no_script_the_scorecard_says_how_to_print_and_shows_no_dead_button(site):
    site.put(scene("scored", 2, hole=1))
    page = site.browser().get("/scorecard/KRTV")
    assert page.soup.find("button", string="Print").has_attr("hidden")
    assert "Print this page from your browser’s menu." in page.text


def test_somebody_who_asks_to_watch_is_not_told_that_they_will_be_dealt_in(site):
    site.put(scene("scored", 2, hole=1))
    assert "dealt in" in site.browser().get("/join/KRTV").text
    assert "dealt in" not in site.browser().get("/join/KRTV?mode=watch").text


def test_the_join_page_says_what_joining_would_mean(site):
    def farewell(why):
        return seating.bid_farewell(lobby(), device("newcomer"), why)

    for room, words in (
        (lobby(0), "you will be the host"),
        (scene("playing", 2), "dealt in on the next hole"),
        (scene("opening", 2, hole=1, holes=1), "play in the next one"),
        (scene("finished", 2, holes=1), "This game is over"),
        (replace(lobby(), locked=True), "Ask the host to unlock it"),
        (farewell("removed"), "The host removed you"),
        (farewell("seat_moved"), "moved to another device"),
        (farewell("claim_refused"), "was refused"),
        (farewell("claim_lapsed"), "Nobody answered"),
    ):
        site.put(room)
        page = site.browser("newcomer").get("/join/KRTV")
        assert words in page.text
        assert page.alert is None


def test_the_scorecard_says_how_the_game_stands(site):
    for room, verdict in (
        (scene("opening", 2, hole=1), r"No hole has been scored yet\."),
        (scene("scored", 2, hole=1), r"\w+ leads on \S+ strokes? after 1 hole\."),
        (scene("finished", 2, holes=1, match_points=True), r"\w+ wins on 5 points\."),
        (all_square(3), r"Ann, Bo and Carmen share the win on \S+ strokes\."),
        (sudden_death("finished", 3), r"(Ann|Bo) wins on \S+ strokes, after sudden death\."),
        (play.end_early(scene("playing", 2, hole=1), NOW), r"No hole was scored\."),
    ):
        site.put(room)
        page = site.browser().get("/scorecard/KRTV")
        assert re.fullmatch(verdict, " ".join(page.soup.select_one(".verdict").text.split()))
    site.put(comings_and_goings("scored", 4))
    page = site.browser().get("/scorecard/KRTV")
    assert "Latecoming Leopold joined at hole 2. Bo left before the end." in page.text
    download = site.browser().get(page.soup.find("a", string="Download CSV")["href"])
    assert download.headers["Content-Type"].startswith("text/csv")

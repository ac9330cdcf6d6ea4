"""What a phone does under a finger."""

import pytest
from playwright.sync_api import expect

from playnine.room import play
from playnine.rules import Move
from tests.browser.phone_rooms import TURNS, shared
from tests.support.scenes import NAMES, NOW, lobby, scene

expect.set_options(timeout=60_000)


@pytest.fixture
def phone(site, open_page):
    def phone(room, player=0, **options):
        site.put(room)
        return open_page(f"{site.address}/play/KRTV", player, size=(320, 568), **options)

    return phone


def test_the_hosts_choices_are_saved_as_they_are_made(site, phone, open_page):
    page = phone(lobby(3))
    guest = open_page(f"{site.address}/play/KRTV", 1)
    page.check("#set-holes-3")
    page.click("#house-rules > summary")
    page.check("#set-wilds")
    page.check("#set-holes-12")
    expect(guest.locator("#in-force")).to_contain_text("12 holes")
    assert site.room().options.house_rules == ("wilds",)
    assert page.locator("#set-wilds").is_visible()


def test_a_start_straight_after_a_choice_has_it(site, phone):
    page = phone(lobby(3))
    page.check("#set-holes-6")
    page.click("#start")
    page.wait_for_selector("[data-phase=opening]")
    assert site.room().game.options.holes == 6


def test_a_refused_rule_says_why_where_the_host_is_looking(phone):
    page = phone(lobby(7))
    page.click("#house-rules > summary")
    page.check("#set-three_rows")
    expect(page.get_by_role("alert")).to_contain_text("6 players at most")
    expect(page.get_by_role("alert")).to_be_in_viewport()


@pytest.mark.parametrize("script", [True, False])
def test_a_wild_is_played_as_the_chosen_action_card(site, phone, script):
    page = phone(TURNS["tall-wild"](NAMES), java_script_enabled=script)
    page.click("label:has-text('Birdie')")
    page.get_by_role("button", name="Play on top 3: 11 Makes 9").click()
    page.wait_for_selector("[data-you] [data-slot='2'][data-card='9']")
    assert site.room().game.hole.grids[0][2].text == "11>9"


def test_a_turn_is_told_by_words_title_and_one_buzz(site, phone):
    room = play.move(TURNS["flipping"](NAMES), 0, Move.parse("flip:1"), NOW)
    page = phone(room)
    page.evaluate("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; 0")
    page.click("h1")
    assert page.title() == "Play Nine"

    rival = site.browser(1, "/play/KRTV")
    rival.move("take")
    rival.move("swap:0")
    expect(page.locator("h1")).to_have_text("Your turn")
    assert page.title().startswith("Your turn")
    page.click("#draw")
    page.wait_for_selector("#discard")
    assert page.evaluate("buzzes") == 1


def test_a_shared_phone_is_passed_round(phone):
    page = phone(shared(TURNS["flipping"](NAMES)))
    expect(page.locator("h1")).to_have_text("Ann’s turn")
    page.click("#flip-1")
    expect(page.locator("h1")).to_have_text("Bo’s turn")
    expect(page.locator("[data-you]")).to_have_attribute("data-name", "Bo")
    expect(page.locator("#draw")).to_be_visible()


def test_stepping_away_shuts_the_menu_and_offers_the_way_back(site, phone):
    page = phone(scene("playing"), player=2)
    page.click("#tools > summary")
    page.click("button[value=step_away]")
    page.click("button[value=back]")
    page.wait_for_selector("button[value=back]", state="detached")
    assert site.room().players[2].cover is None


def test_with_no_script_the_menu_holds_a_waiting_page_still(site, phone):
    page = phone(scene("playing"), player=2, java_script_enabled=False)
    page.click(".over-menu")
    page.wait_for_selector(".sheet")
    assert "http-equiv" not in page.content()
    page.fill("#rename-2-name", "Cleo")
    page.click("button[value=rename]")
    page.wait_for_selector("[data-you][data-name=Cleo]")


def test_the_latest_hole_of_a_long_scorecard_is_in_view(phone):
    page = phone(scene("scored", 2, hole=8))
    latest, total = (page.locator(f".scorecard td.{cell}").first.bounding_box() for cell in ("new", "total"))
    assert latest["x"] + latest["width"] == pytest.approx(total["x"], abs=2)


IS_IN_VIEW = """element => {
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.left + box.width / 2, box.bottom - 4));
}"""


@pytest.mark.parametrize("players", [6, 8])
def test_keeping_the_scores_is_not_hidden_behind_play_again(site, open_page, players):
    site.put(scene("finished", players, holes=1))
    site.clock.now += 60
    page = open_page(f"{site.address}/play/KRTV", 0, size=(360, 640))
    keep = page.locator("#keep-scores summary")
    expect(keep).to_be_visible()
    assert keep.evaluate(IS_IN_VIEW)

    keep.click()
    assert page.locator("#keep-name").evaluate(IS_IN_VIEW)

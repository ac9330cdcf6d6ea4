"""A tap does only what was meant, and a phone tells its player, and nobody too soon."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from playnine.room import play
from playnine.room.people import claims
from playnine.rules import Move
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.table import table_of
from tests.browser.phone_rooms import ONE_DOWN, TURNS, at
from tests.support.gallery import serving
from tests.support.scenes import NAMES, NOW, Site, device, lobby, scene

expect.set_options(timeout=60_000)
SMALLEST = (320, 568)
CONTROLS = "#board :is(a, button, summary):visible:not(#reactions *)"


@pytest.fixture
def site(tmp_path):
    """The count takes its full time."""
    site = Site(tmp_path, pace=1)
    with serving(site) as site.address:
        yield site


@pytest.fixture
def phone(site, open_page):
    def phone(room, player=0, path="play/KRTV", **options):
        site.put(room)
        return open_page(f"{site.address}/{path}", player, size=SMALLEST, **options)

    return phone


def stop_the_clock(page):
    page.clock.install(time=0)
    page.reload()
    page.clock.pause_at(60)


def creep_until(page, selector):
    """An answer is swapped in by a timer, so the stopped clock has to creep."""
    for _ in range(2000):
        page.clock.run_for(1)
        if page.locator(selector).count():
            return page.clock.run_for(25)
    raise AssertionError(f"{selector} never came")


def middle_of(page, selector):
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("ending", ["time", "skip"])
def test_the_count_hides_the_result_and_every_control_but_the_skip(site, phone, ending):
    room = at(ONE_DOWN, NAMES, held="11", went_out=1, last_turns=(0,))
    hole = replace(room.game.hole, options=replace(room.game.options, holes=1))
    page = phone(replace(room, game=replace(room.game, hole=hole)))
    stop_the_clock(page)
    spot = middle_of(page, "#swap-6")
    page.mouse.click(*spot)
    creep_until(page, ".counting")
    page.clock.run_for(round(1000 * timetable_of(table_of(site.room())).result_at) - 200)
    page.mouse.click(*spot)
    page.keyboard.press("Enter")
    assert page.locator(CONTROLS).all_inner_texts() == ["Skip the count"]
    assert "win" not in page.inner_text("body") and "Total" not in page.inner_text("body")

    if ending == "skip":
        page.click("[value=skip_count]")
        creep_until(page, "#screen:not(:has(#count))")
    else:
        page.clock.run_for(300)
    assert page.locator("[value=rematch]").is_visible()
    assert "win" in page.text_content("#announcer")
    assert site.room().phase == "finished"


def test_a_second_tap_does_not_press_the_control_that_took_the_first_ones_place(site, phone):
    page = phone(lobby(3))
    stop_the_clock(page)
    page.click("#tools > summary")
    page.click("#host-table-fold > summary")
    spot = middle_of(page, "[value=lock]")
    page.mouse.click(*spot)
    creep_until(page, "[value=unlock]")
    page.clock.run_for(500)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", spot) == "shield"
    page.clock.run_for(300)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).value", spot) == "unlock"
    assert page.evaluate(
        "[...document.querySelectorAll('*')].every(each => getComputedStyle(each).touchAction != 'auto')"
    )


def test_a_screen_reader_is_told_of_the_turn_and_sound_is_heard_once_it_is_on(site, phone):
    page = phone(play.move(TURNS["flipping"](NAMES), 0, Move.parse("flip:1"), NOW))
    page.click("#tools > summary")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    page.click("#mute")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "false")
    page.evaluate("window.heard = []; playnineSound.play = name => heard.push(name); 0")
    site.put(play.move(play.move(site.room(), 1, Move.parse("take"), NOW), 1, Move.parse("swap:0"), NOW))
    expect(page.locator("#announcer")).to_contain_text("Your turn")
    assert len(heard := page.evaluate("heard")) == 2 and heard[-1] == "turn"


def test_a_seat_request_shows_through_the_open_menu(site, phone):
    page = phone(scene("playing"))
    page.click("#tools > summary")
    site.put(claims.claim(site.room(), device("new"), 1, NOW))
    expect(page.locator("[value=confirm_claim]")).to_be_in_viewport(ratio=1)
    page.click("[value=confirm_claim]")
    page.wait_for_selector("[value=confirm_claim]", state="detached")
    assert site.room().players[1].device == device("new")


def test_the_rules_call_their_reader_back(phone):
    page = phone(scene("playing"), path="rules/KRTV")
    expect(page.locator("#presence [role=status]")).to_have_text("Your turn! Back to the table")
    page.frame_locator("iframe").locator("a").click()
    page.wait_for_selector("#draw")


def test_a_waiting_page_with_no_script_keeps_its_place(site, phone):
    page = phone(lobby(7), player=1, java_script_enabled=False)
    page.evaluate("scrollTo(0, 200)")
    site.put(site.room().with_player(6, name="Gran"))
    page.wait_for_selector("[data-name=Gran]")
    page.wait_for_load_state()
    assert page.evaluate("scrollY") == 200


def test_with_no_wake_lock_a_video_plays_and_the_player_is_advised_once(phone):
    page = phone(lobby(3), player=1)
    assert not page.locator("#awake").is_visible()
    page.add_init_script("delete Navigator.prototype.wakeLock")
    page.reload()
    page.click("#awake button")
    assert page.evaluate("!document.querySelector('video').paused")
    page.reload()
    assert not page.locator("#awake").is_visible()

"""Reactions and nudges in a real browser."""

from playwright.sync_api import expect

from playnine.features.audience.nudges import SLOW_AFTER
from tests.support.scenes import advance, scene

expect.set_options(timeout=60_000)


def test_a_reaction_rises_from_its_sender_and_leaves_the_focus_alone(site, open_page):
    site.put(advance(scene("playing", 3), lambda room: room.game.hole.turn == 1))
    tv = open_page(f"{site.address}/tv/KRTV", "tv")
    ann = open_page(f"{site.address}/play/KRTV", 0, size=(320, 568))
    tv.clock.install()
    ann.focus("#rules")
    focused = ann.evaluate_handle("document.activeElement")
    ann.click("[name=reaction][value=fire]")
    burst = tv.wait_for_selector(".placed[data-reaction=fire][data-from=Ann]").bounding_box()
    character = tv.locator("[data-name=Ann] .avatar").first.bounding_box()
    assert abs(burst["x"] - character["x"]) < 100
    assert abs(burst["y"] - character["y"]) < 100
    assert ann.evaluate("before => before === document.activeElement", focused)
    tv.clock.fast_forward(5000)
    expect(tv.locator("[data-reaction]")).to_have_count(0)


def test_a_waiting_phone_finds_its_nudge_button_and_the_slow_one_buzzes(site, open_page):
    site.put(scene("playing", 2))
    ann, bo = (open_page(f"{site.address}/play/KRTV", player, size=(320, 568)) for player in (0, 1))
    ann.evaluate("navigator.vibrate = () => document.body.dataset.buzzed = 1; 0")
    ann.keyboard.press("a")
    site.clock.now += SLOW_AFTER
    bo.evaluate("seconds => { const now = Date.now; Date.now = () => now() + 1000 * seconds; }", SLOW_AFTER)
    bo.click("[name=nudge]")
    expect(ann.locator("#announcer")).to_contain_text("A nudge from Bo: over to you.")
    expect(ann.locator("body")).to_have_attribute("data-buzzed", "1")

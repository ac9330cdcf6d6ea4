"""The TV's voice, against a stand-in for the device's speech that notes what it is given."""

import json

import pytest
from playwright.sync_api import expect

from playnine.room import play
from tests.browser.fit import MEASURE_TV
from tests.support.gallery import GALLERY
from tests.support.scenes import LONG_NAMES, NOW, advance, scene

SPEECH = """window.said = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => VOICES.map(([lang, localService]) => ({lang, localService})),
  speak: ({text, voice}) => said.push(text) && (window.used = voice),
  cancel() {},
}});"""
VOICES = (("de-DE", False), ("en-GB", True), ("de_AT", True), ("fr-FR", False))


@pytest.fixture
def tv(site, open_page):
    def tv(room, tag="en"):
        site.put(room)
        page = open_page(f"{site.address}/healthz", "tv")
        page.add_init_script(SPEECH.replace("VOICES", json.dumps(VOICES)))
        page.clock.install()
        page.goto(f"{site.address}/tv/KRTV?lang={tag}")
        return page

    return tv


def hears(page, words):
    page.wait_for_function("words => said.some(each => each.includes(words))", arg=words)


def test_it_is_silent_until_it_is_turned_on_and_then_remembered(tv):
    page = tv(scene("playing"), "de")
    page.clock.run_for(2000)
    assert page.evaluate("said") == []
    page.click("#voice")
    assert page.evaluate("[said, used]") == [
        ["Die Stimme ist an.", "Ann ist dran"],
        {"lang": "de_AT", "localService": True},
    ]
    page.reload()
    hears(page, "Ann ist dran")


def test_a_language_with_no_voice_on_the_device_has_no_button(tv):
    expect(tv(scene("playing"), "fr").locator("#voice")).to_be_hidden()


def test_it_tells_who_is_awaited_who_went_out_and_the_totals(site, tv):
    page = tv(scene("opening", 3, hole=1))
    page.click("#voice")
    hears(page, "Waiting for Ann, Bo and Carmen")
    out = site.put(advance(site.room(), lambda room: room.game.hole.last_turns))
    hears(page, f"{out.players[out.game.hole.went_out].name} went out!")
    hears(page, f"{out.players[play.to_move(out)[0]].name}’s turn")
    scored = site.put(advance(out, lambda room: room.phase == "scored"))
    hears(page, "the hole!")
    for row in scored.game.rows:
        hears(page, f"{scored.player(row.player).name}: {row.results[0].strokes}".replace("-", "−"))
    site.put(play.deal_next(scored, NOW))
    hears(page, "Hole 2 of 9")


@pytest.mark.parametrize("tag", ["en", "de"])
def test_the_top_line_has_room_for_its_button(site, tv, tag):
    page = tv(scene("lobby"), tag)
    for name in ("late-holding", "busy-last_turns", "long-scored"):
        site.put(GALLERY[name](7, LONG_NAMES))
        page.reload()
        page.evaluate("document.fonts.ready")
        expect(page.locator("#voice")).to_be_visible()
        assert page.evaluate(MEASURE_TV, 1) == [], name

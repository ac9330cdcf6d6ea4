"""Every phone screen fits, can be tapped, and passes axe-core, with the longest names."""

from dataclasses import replace
from functools import cache

import pytest

from playnine.bots.caddie import Advice, Reason
from playnine.i18n.language import ENGLISH
from playnine.room.people import claims
from playnine.rules import Move
from playnine.web.phone.prompt import advice_words
from tests.browser.fit import FAULTS, ON_ITS_SIDE, OPEN_EVERYTHING, SMALLEST, TARGET, faults
from tests.browser.phone_rooms import SCREENS, TURNS
from tests.browser.tab import opened_tab
from tests.support.scenes import LONG_NAMES, NOW, device, scene


@cache
def room_for(name):
    return SCREENS[name][0](LONG_NAMES)


@pytest.fixture(scope="module")
def tab(chromium, tmp_path_factory):
    with opened_tab(chromium, tmp_path_factory.mktemp("phone_fit")) as tab:
        yield tab


@pytest.fixture
def visit(tab):
    """Shows a screen of phone_rooms."""

    def visit(name, path=""):
        page = tab.show("en", f"/play/KRTV{path}", room_for(name), SCREENS[name][1], SMALLEST)
        assert page.url.endswith(f"/play/KRTV{path}")
        return page

    return visit


@pytest.mark.parametrize("name", TURNS)
def test_a_whole_turn_fits_with_no_scrolling(visit, name):
    page = visit(name)
    assert page.locator("button[name=move]:visible").count() > 0
    assert faults(page, whole_turn=True) == []


MATCHES = "bonus match match_wild build gamble play_safe best_odds"
# For the fullest turns, the longest order of each kind and the reasons that can follow it.
HINTS = {
    "tall-action": {
        "swap:1": f"{MATCHES} go_out catch_out end_hole last_lap chase beat_hidden start_column",
        "swap:5": "keep_from_rival",
        "swap:2": "replace_high more_twins same_number",
        "swap:3": "not_out may_match hidden_twin turns_card no_gift pays_later unseen",
        "discard": "rival_needs wait no_use no_gain",
        "skip": "stay_in",
        "take": "take_wild take_action take_low take_beat_hidden",
        "draw": "only_draw draw_better",
        "flip:1": "opening flip_twin flip_fresh flip_only flip_any flip_finish",
        "name:-5": "name_low",
    },
    "tall-wild": {"play:2:0": f"{MATCHES} action", "swap:1": "wild"},
}


@pytest.mark.parametrize("name", HINTS)
def test_every_hint_fits_the_fullest_turn(visit, name):
    page, game, found = visit(name), room_for(name).game, []
    grid = game.hole.grids[0]
    sentences = {
        ENGLISH.html(advice_words(Advice(Move.parse(move), reason, 12, 1), grid, LONG_NAMES, rules))
        for move, reasons in HINTS[name].items()
        for reason in map(Reason, reasons.split())
        for rules in (game.options, replace(game.options, match_points=True, ready_golf=True))
    }
    for width, height in (ON_ITS_SIDE, SMALLEST):
        page.set_viewport_size({"width": width, "height": height})
        for sentence in sorted(sentences):
            page.eval_on_selector("#now p", "(line, words) => line.innerHTML = words", str(sentence))
            found += [(width, sentence.striptags(), fault) for fault in page.evaluate(FAULTS, [TARGET, True])]

    assert found == []
    assert {reason for each in HINTS.values() for reason in " ".join(each.values()).split()} == set(Reason)


def test_a_notice_does_not_push_a_turn_off_the_screen(tab, visit):
    page = visit("tall")
    tab.site.put(claims.claim(tab.site.room(), device("new"), 1, NOW))
    page.wait_for_selector("button[value=confirm_claim]")
    assert faults(page, whole_turn=True) == []


def test_a_screen_that_is_too_small_is_noticed(visit):
    page = visit("pairing")
    page.set_viewport_size({"width": 240, "height": 320})
    found = " ".join(page.evaluate(FAULTS, [TARGET, True]))
    assert "needs scrolling" in found
    assert " by " in found


@pytest.mark.parametrize("name", [name for name in SCREENS if name not in TURNS])
def test_every_other_screen_fits(visit, name):
    assert faults(visit(name)) == []


@pytest.mark.parametrize("name", ["lobby", "claim", "covered"])
def test_the_folds_and_the_menu_fit_when_open(visit, name):
    page = visit(name)
    page.evaluate(OPEN_EVERYTHING)
    assert faults(page) == []
    page.keyboard.press("Escape")
    assert not page.locator(".sheet").is_visible()
    assert faults(page) == []


def test_the_review_and_the_question_fit(visit):
    page = visit("scored", "/review")
    assert page.get_by_text("The caddie says").is_visible()
    assert faults(page) == []
    page = visit("scored")
    page.click("#tools > summary")
    page.click("#host-table-fold > summary")
    page.click("button[value=end]")
    page.wait_for_selector("[data-confirm]")
    assert faults(page) == []


def test_the_winner_s_name_is_not_cut_short(site, open_page):
    room = scene("finished", 3, ("Grandpa Joe", "Auntie Maureen", "Uncle Herman"), holes=1)
    site.put(room)
    last = max(room.game.rows, key=lambda row: row.results[0].strokes).player
    page = open_page(f"{site.address}/play/KRTV", last, SMALLEST)
    page.evaluate("document.fonts.ready")
    assert page.locator("#say h1 .name").evaluate("name => name.scrollWidth <= name.clientWidth")

"""Names keep their marks, are cut only where there is no room, and stay whole on the pages that last."""

import pytest

from tests.browser.fit import CUT_NAMES, OFF_THE_SCREEN, OPEN_EVERYTHING, SMALLEST
from tests.browser.tab import opened_tab
from tests.support.clubs import clubhouse_with, history
from tests.support.gallery import GALLERY
from tests.support.scenes import scene

MARKED = ("علي", "Íñigo", "Åsa Ögüç", "Nguyễn", "Żółć", "Jägy", "أُمّي", "Émj")
ALIKE = ("Christopher Anderson", "Christopher Robinson", "Grandma Joe", "Grandpa Joe")
SHORTENED = """names => names
  .filter(name => [name, ...name.children].some(each => each.scrollWidth > each.clientWidth + 1))
  .map(name => name.parentElement.outerHTML)"""
# Printers drop backgrounds, so words must stand out from white paper.
PALE = """() => [...document.querySelectorAll("main *")]
  .filter(each => each.checkVisibility() && [...each.childNodes].some(node => node.data?.trim()))
  .filter(each => getComputedStyle(each)[each.getBBox ? "fill" : "color"].match(/\\d+/g)[1] > 120)
  .map(each => each.outerHTML)"""


@pytest.fixture(scope="module")
def tab(chromium, tmp_path_factory):
    with opened_tab(chromium, tmp_path_factory.mktemp("whole_names")) as tab:
        yield tab


@pytest.fixture(scope="module")
def lasting(tab):
    """The paths of a clubhouse, one of its members and a game of eighteen holes."""
    games = list(history(3, ALIKE, holes=18))
    house = clubhouse_with(tab.site, games)
    path = f"/clubhouse/{house.link}"
    return {
        "clubhouse": path,
        "member": f"{path}/member/{house.members[0].id}",
        "game": f"/game/{games[0].id}",
    }


@pytest.mark.parametrize("tag", ["en", "ar"])
def test_no_name_loses_its_marks(tab, tag):
    found = []
    for moment in ("lobby", "holding", "scored", "finished"):
        found += tab.show(tag, "/tv/KRTV", GALLERY[moment](8, MARKED)).evaluate(CUT_NAMES)
        for player in (0, 1):
            page = tab.show(tag, "/play/KRTV", who=player, size=SMALLEST)
            found += page.evaluate(CUT_NAMES)
            page.evaluate(OPEN_EVERYTHING)
            found += page.evaluate(CUT_NAMES)
    assert not found, "\n".join(sorted(set(found)))


@pytest.mark.parametrize(
    ("style", "complaint"),
    [
        ("#bar .name { padding: 0 }", "marks are cut"),
        ("#bar p { overflow: hidden; flex: 0 0 9px }", "through"),
    ],
)
def test_the_measure_notices_a_cut(tab, style, complaint):
    page = tab.show("en", "/play/KRTV", scene("lobby", 2, MARKED), 0, SMALLEST)
    rules = style, "#bar .name { max-width: none; line-height: 1 }"
    page.evaluate("rules => rules.forEach(rule => document.styleSheets[0].insertRule(rule))", rules)
    assert complaint in " ".join(page.evaluate(CUT_NAMES))


def test_the_tv_tells_two_long_names_apart_wherever_it_writes_them(tab):
    for moment in ("holding", "scored", "finished"):
        page = tab.show("en", "/tv/KRTV", scene(moment, 2, ALIKE, holes=3))
        names = page.locator("bdi:visible", has_text="Christopher")
        assert names.count() > 2
        assert names.evaluate_all("names => names.every(name => name.matches('.alike'))")


def test_a_sentence_has_the_whole_name(tab):
    page = tab.show("en", "/play/KRTV", scene("holding", 4, ALIKE), 2, (360, 640))
    assert page.locator("#say .name").count() == 2
    assert page.eval_on_selector_all("#say .name, #recap .name", SHORTENED) == []


@pytest.mark.parametrize("which", ["clubhouse", "member", "game"])
def test_a_lasting_page_has_whole_names_and_takes_large_text(tab, lasting, which):
    page = tab.show("en", lasting[which], size=SMALLEST)
    assert page.locator(".name").count() > 2
    assert page.eval_on_selector_all(".name", SHORTENED) + page.evaluate(CUT_NAMES) == []
    browser = page.context.new_cdp_session(page)
    try:
        for size in (24, 32):
            browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            page.wait_for_function(f"() => getComputedStyle(document.body).fontSize == '{size}px'")
            assert page.evaluate(OFF_THE_SCREEN) == [], size
    finally:
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


@pytest.mark.parametrize("which", ["clubhouse", "game"])
def test_a_lasting_page_prints_every_hole_in_dark_ink(tab, lasting, which):
    # Inside the margins of A4 upright.
    page = tab.show("en", lasting[which], size=(703, 1032))
    page.emulate_media(media="print")
    found = page.evaluate(PALE), page.evaluate("document.documentElement.scrollWidth")
    hidden = page.eval_on_selector_all(
        ".scorecard", "cards => cards.some(it => it.scrollWidth > it.clientWidth)"
    )
    page.emulate_media(media="screen")
    assert (*found, hidden) == ([], 703, False)


@pytest.mark.parametrize("which", ["clubhouse", "game", "scorecard"])
def test_a_remote_s_arrows_reach_every_link(tab, lasting, which):
    page = tab.show("en", lasting.get(which, "/scorecard/KRTV"), scene("scored", 2, hole=1))
    links = page.locator("main a:visible, .ways a")
    page.evaluate("window.reached = new Set(); onkeyup = () => reached.add(document.activeElement); 0")
    for _ in range(page.locator("a, button, summary, input:visible").count()):
        page.keyboard.press("ArrowRight")
    assert links.count() > 0
    assert (
        links.evaluate_all("links => links.filter(it => it.checkVisibility() && !reached.has(it)).length")
        == 0
    )

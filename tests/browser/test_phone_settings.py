"""Phones as people set them up: large text, forced colours and the browser's own dark mode."""

from functools import cache
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tests.browser.fit import OFF_THE_SCREEN
from tests.browser.phone_rooms import SCREENS
from tests.support.scenes import NAMES, cookie_of, scene

LIVE = ["tall-wild", "naming", "lobby", "claim", "claimant", "scored", "finished"]
STILL = ["/", "/join/KRTV", "/join/ZZZZ", "/rules", "/scorecard/KRTV", "/play/KRTV/review"]

# With fills dropped, a button is known by its edge.
EDGELESS = """() => [...document.querySelectorAll(".button, .item, .key span, .names button")]
  .filter(each => each.checkVisibility() && !parseFloat(getComputedStyle(each).borderTopWidth))
  .map(each => each.textContent)"""


@cache
def room_for(name):
    return SCREENS[name][0](NAMES)


@pytest.fixture
def page(open_page):
    return open_page("about:blank", size=(320, 568))


@pytest.fixture
def visit(site, page):
    """`what` is a screen of phone_rooms, or the path of a page that holds still."""

    def visit(what):
        name, path = (what, "/play/KRTV") if what in SCREENS else ("scored", what)
        page.goto("about:blank")
        site.put(room_for(name))
        who = "stranger" if path.startswith("/join") else SCREENS[name][1]
        page.context.add_cookies([{"name": "playnine", "value": cookie_of(who), "url": site.address}])
        page.goto(site.address + path)
        page.evaluate("document.fonts.ready")

    return visit


@pytest.mark.parametrize("what", [*LIVE, *STILL])
def test_large_text_stays_on_the_screen_and_forced_colours_keep_edges(page, visit, what):
    browser, found = page.context.new_cdp_session(page), []
    visit(what)
    if what in ("lobby", "claim", "/rules"):
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    for size in (24, 32):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        page.wait_for_function(f"getComputedStyle(document.body).fontSize == '{size}px'")
        found += [(size, words) for words in page.evaluate(OFF_THE_SCREEN)]
    page.emulate_media(forced_colors="active")
    found += page.evaluate(EDGELESS)
    assert not found, str(found)


def test_forced_colours_keep_the_chosen_length_and_whose_turn_it_is(page, visit):
    def look(selector):
        return page.eval_on_selector(
            selector, "it => (s => [s.backgroundColor, s.borderTopColor])(getComputedStyle(it))"
        )

    page.emulate_media(forced_colors="active")
    visit("lobby")
    assert look(".lengths :checked + span")[0] != look(".lengths :not(:checked) + span")[0]
    visit("waiting")
    assert look("#others [data-turn]")[1] != look("#others section:not([data-turn])")[1]
    waiting = look("#say")[0]
    visit("choosing")
    assert look("#say")[0] != waiting


def share_changed(*pictures):
    """Of the pixels, and plainly so. Drawing a page again may move an edge by a shade."""
    change = ImageChops.difference(*(Image.open(BytesIO(each)).convert("L") for each in pictures))
    return sum(change.histogram()[16:]) / (change.width * change.height)


@pytest.mark.parametrize("what", ["pairing", "/"])
def test_the_browsers_dark_mode_changes_nothing(page, visit, what):
    page.emulate_media(color_scheme="dark")
    visit(what)
    designed = page.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert share_changed(designed, page.screenshot()) < 0.001
    page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    assert share_changed(designed, page.screenshot()) > 0.01


@pytest.mark.parametrize(("who", "screen", "size"), [(2, "play", (320, 568)), ("tv", "tv", (1280, 720))])
def test_a_name_that_is_cut_shows_its_telling_letter(site, open_page, who, screen, size):
    site.put(scene("playing", 8, ("Christopher Williams", "Christopher Anderson", *NAMES[2:])))
    page = open_page(f"{site.address}/{screen}/KRTV", who, size=size)
    shown = page.eval_on_selector_all(
        "[data-seat] .alike",
        """names => names.map(name => {
          name.scrollIntoView({block: "center"});
          const [start, letter, end] = name.children, box = letter.getBoundingClientRect();
          const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
          return [top.textContent, [start, end].some(each => each.scrollWidth > each.clientWidth)];
        })""",
    )
    assert sorted(shown) == [["A", True], ["W", True]]

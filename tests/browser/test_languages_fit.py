"""The longest language, Japanese and Arabic fit a 720p TV with eight players, and the smallest phone."""

from functools import cache

import pytest

from playnine.i18n.catalogues import on_offer
from tests.browser.fit import FAULTS, MEASURE_TV, OPEN_EVERYTHING, SMALLEST, TARGET
from tests.browser.phone_rooms import SCREENS, TURNS
from tests.browser.tab import opened_tab
from tests.support.features import joined
from tests.support.gallery import GALLERY
from tests.support.scenes import LONG_NAMES, scene
from tests.support.written import longest_language

TV_SCENES = (
    *joined("SCENES"),
    *("lobby", "busy-lobby", "opening", "holding", "busy-last_turns", "house-holding", "naming"),
    *("scored", "bonuses", "long-scored", "finished", "tied"),
    *("ready-lobby", "ready-lap", "ready-out", "ready-last"),
)
PHONE_SCENES = (
    *("opening", "choosing", "pairing", "last-turn", "action", "tall-wild", "tall-naming"),
    *("ready", "ready-waiting", "lobby", "waiting", "claim", "scored", "finished"),
    *joined("SCENES"),
)
STILL_PAGES = ("/", "/join/KRTV", "/rules", "/scorecard/KRTV")
# Words that are cut off, or that run out of the button or tag that holds them.
SPILLS = """() => [...document.querySelectorAll("button, .button, summary, label, .tag, .mark, h1, h2, h3")]
  .filter((each) => each.checkVisibility() && !each.matches(":has(.card), .others h2, .sr-only"))
  .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1)
  .map((each) => `spills: ${each.outerHTML.slice(0, 120)}`)"""


@pytest.fixture(scope="module")
def tab(chromium, tmp_path_factory):
    with opened_tab(chromium, tmp_path_factory.mktemp("languages_fit")) as tab:
        yield tab


@pytest.fixture(scope="module", params=["longest", *(tag for tag in ("ja", "ar") if tag in on_offer())])
def tag(request):
    return longest_language() if request.param == "longest" else request.param


@cache
def on_the_tv(name):
    if name == "house-holding":
        # The line that names the house rules is cut short if there are many more than these.
        rules = dict.fromkeys(("three_rows", "wilds", "action_cards", "match_points", "strict_discard"), True)
        return scene("holding", 6, LONG_NAMES, hole=1, **rules)
    return GALLERY[name](8, LONG_NAMES)


@cache
def on_a_phone(name):
    return SCREENS[name][0](LONG_NAMES)


def listed(found):
    return "\n".join(
        f"{name}: {' '.join(fault.split())}" for name, faults in found.items() for fault in faults
    )


def test_the_tv_fits(tab, tag):
    found = {name: tab.show(tag, "/tv/KRTV", on_the_tv(name)).evaluate(MEASURE_TV, 1) for name in TV_SCENES}
    assert not any(found.values()), listed(found)


def test_a_phone_fits(tab, tag):
    found = {}

    def measure(name, page, whole_turn=False):
        found[name] = page.evaluate(FAULTS, [TARGET, whole_turn]) + page.evaluate(SPILLS)

    for name in PHONE_SCENES:
        page = tab.show(tag, "/play/KRTV", on_a_phone(name), SCREENS[name][1], SMALLEST)
        measure(name, page, name in TURNS)
        if name in ("lobby", "claim"):
            page.evaluate(OPEN_EVERYTHING)
            measure(f"{name}, unfolded", page)
    features = [make(tab.site, LONG_NAMES) for make in joined("PAGES").values()]
    for path in (*STILL_PAGES, *features):
        page = tab.show(
            tag, path, who=0 if "scorecard" in path or path in features else "stranger", size=SMALLEST
        )
        page.evaluate(OPEN_EVERYTHING)
        found[path] = page.evaluate(SPILLS)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found[path].append("scrolls sideways")
    assert not any(found.values()), listed(found)

"""Every phase fits every TV, is big enough to read, and passes axe-core."""

from dataclasses import replace

import pytest

from playnine.features.scorepad import scores
from tests.browser.fit import MEASURE_TV
from tests.support.axe import violations
from tests.support.chromium import stop_polling
from tests.support.features import joined
from tests.support.gallery import GALLERY, PHASES, serving
from tests.support.scenes import LONG_NAMES, NAMES, Site, cookie_of, lobby, scene
from tests.support.screenshots import TVS

# Every size of table in the phases whose layout depends on it, and each hard case at its fullest.
ROOMS = sorted(
    {(name, players) for name in ("holding", "scored") for players in range(2, 9)}
    | {(name, players) for name in ("house-holding", "house-scored") for players in range(2, 7)}
    | {(name, 2) for name in ("finished", "tied", "busy-last_turns", "late-holding", "late-scored")}
    | {("ready-lap", players) for players in range(2, 8)}
    | {("ready-tall", players) for players in range(2, 6)}
    | {("ready-out", 4), ("ready-last", 2)}
    | {("busy-last_turns", 4), ("late-holding", 7), ("bonuses", 4), ("faces", 4)}
    | {(name, 8) for name in GALLERY if not name.startswith(("house-holding", "house-scored", "moment-"))}
    | {(f"moment-{kind}", 8) for kind in ("gift", "comeback", "last_card_game")}
)


class Tv:
    """One page for the whole module, because opening one costs more than measuring it."""

    def __init__(self, site, address, page):
        self.site, self.address, self.page = site, address, page

    def show(self, room):
        stop_polling(self.page)
        self.site.put(room)
        self.page.set_viewport_size({"width": 1280, "height": 720})
        self.page.goto(f"{self.address}/tv/{room.code}")
        self.page.evaluate("document.fonts.ready")

    def misfits(self, screens=("720p", "xga")):
        found = []
        for screen in screens:
            width, height = TVS[screen]
            self.page.set_viewport_size({"width": width, "height": height})
            found += [f"{screen}: {each}" for each in self.page.evaluate(MEASURE_TV, width / 1280)]
        return found

    def wear(self, classes, seats=None, prices=None):
        """Put on the classes that the count's script would."""
        self.page.evaluate(
            """([classes, seats, prices]) => {
              document.getElementById("show").className = classes;
              if (seats) document.querySelectorAll(".seat").forEach((seat) => seat.classList.add(seats));
              if (prices) document.querySelectorAll(".prices b").forEach((b) => b.classList.add(prices));
            }""",
            [classes, seats, prices],
        )


@pytest.fixture(scope="module")
def tv(chromium, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("tv"), public_url="http://192.168.178.123:8000")
    with serving(site) as address:
        context = chromium.new_context(reduced_motion="reduce")
        context.set_default_timeout(60_000)
        context.add_cookies([{"name": "playnine", "value": cookie_of("tv"), "url": address}])
        yield Tv(site, address, context.new_page())
        context.close()


@pytest.mark.parametrize(("name", "players"), ROOMS)
def test_the_longest_names_fit(tv, name, players):
    room = GALLERY[name](players, LONG_NAMES)
    tv.show(room)
    assert tv.misfits() == []
    if tv.page.locator(".scored .middle").count():
        tv.wear("counting told", seats="counted", prices="priced")
        assert tv.misfits() == []
        tv.wear("settled")
    if room.phase == "finished" and (room.game or room.tally):
        tv.page.get_by_role("link", name="Scorecard").click()
        assert tv.misfits() == []


@pytest.mark.parametrize("name", ["lobby", "holding", "scored", "finished"])
def test_big_screens_fit(tv, name):
    tv.show(GALLERY[name](8, LONG_NAMES))
    assert tv.misfits(("1080p", "4k")) == []


@pytest.mark.parametrize("scored", [17, 18])
def test_a_scorepad_fits(tv, scored):
    room = scores.start(scores.opened(lobby(8, LONG_NAMES)), 18)
    for hole in range(1, scored + 1):
        room = scores.score(room, hole, [str(7 * seat - hole) for seat in range(8)])
    tv.show(room)
    assert tv.misfits() == []
    if room.phase == "finished":
        tv.page.get_by_role("link", name="Scorecard").click()
        assert tv.page.locator(".standings").is_visible()
        assert tv.misfits() == []


def test_a_players_own_lobby_fits_with_advice_on_sleep_and_sound_waiting(tv):
    page = tv.page.context.browser.new_page(reduced_motion="reduce")
    page.context.add_cookies([{"name": "playnine", "value": cookie_of(0), "url": tv.address}])
    page.add_init_script("delete Navigator.prototype.wakeLock")
    own = Tv(tv.site, tv.address, page)
    own.show(lobby(8, LONG_NAMES))
    page.evaluate("document.documentElement.classList.add('sound-asleep')")
    assert page.locator(".way-back").is_visible()
    assert "may go to sleep" in page.inner_text("#awake")
    assert own.misfits() == []
    own.show(scene("playing"))
    assert page.inner_text("#awake") == ""
    page.close()
    tv.show(lobby(2))
    assert tv.page.inner_text("#awake") == ""


def test_a_full_table_says_which_figure_is_showing(tv):
    tv.show(scene("holding", 8, LONG_NAMES, hole=2))
    clips = "words => words.map(word => getComputedStyle(word).clip)"
    assert tv.page.locator(".showing small").evaluate_all(clips) == ["auto"] * 8


def test_a_five_letter_code_fits(tv):
    tv.show(replace(lobby(8, LONG_NAMES, code="WMWMW"), locked=True))
    assert tv.misfits() == []


@pytest.mark.parametrize(
    ("selector", "style", "complaint"),
    [
        (".seat h2", "fontSize = '15px'", "under 16"),
        (".seat .grid", "fontSize = '13px'", "under 28"),
        (".seat", "left = '100px'", "overlaps"),
        (".seat", "left = '-60px'", "overscan"),
        (".foot", "width = '20px'", "clipped"),
        (".seat", "height = '100px'", "sticks out"),
    ],
)
def test_the_measure_notices_a_fault(tv, selector, style, complaint):
    tv.show(scene("holding", 2, rotate=True))
    tv.page.evaluate(f"document.querySelector('{selector}').style.{style}")
    assert any(complaint in misfit for misfit in tv.misfits(["720p"]))


@pytest.mark.parametrize("name", ["lobby", "busy-last_turns", "ready-lap", "scored", "finished"])
def test_an_upright_phone_can_read_it_without_scrolling_sideways(tv, name):
    tv.show(GALLERY[name](5, NAMES))
    tv.page.set_viewport_size({"width": 320, "height": 568})
    smallest = """Math.min(...[...document.querySelectorAll("#board :is(h2, h3, .card b, td, .comment)")]
      .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
    assert tv.page.evaluate(smallest) >= 16
    assert tv.page.evaluate("document.documentElement.scrollWidth") == 320


def test_in_forced_colours_an_edge_tells_whose_turn_it_is(tv):
    tv.show(GALLERY["holding"](3, NAMES))
    tv.page.emulate_media(forced_colors="active")
    edges = tv.page.locator(".seat").evaluate_all(
        "seats => seats.map((seat) => parseFloat(getComputedStyle(seat).outlineWidth))"
    )
    tv.page.emulate_media(forced_colors="none")
    assert edges[0] >= 4 * edges[1] == 4 * edges[2] > 0


def test_two_players_fill_the_screen(tv):
    tv.show(GALLERY["holding"](2, NAMES))
    boxes = [each.bounding_box() for each in tv.page.locator(".seat, .middle").all()]
    assert sum(box["width"] * box["height"] for box in boxes) > 0.7 * 1280 * 720


@pytest.mark.parametrize(
    ("name", "players"),
    [(name, 4) for name in (*PHASES, "hidden", "busy-lobby", "busy-last_turns", "house-holding", "ready-lap")]
    + [("house-scored", 6), ("late-scored", 4), ("abandoned", 2)]
    + [(name, 4) for name in joined("SCENES")],
)
def test_axe_finds_nothing(tv, name, players):
    tv.show(GALLERY[name](players, NAMES))
    assert violations(tv.page) == []

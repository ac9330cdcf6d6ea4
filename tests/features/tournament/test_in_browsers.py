"""What only a browser can show: a page that follows its phone about, and a TV that turns its own pages."""

import pytest

from harness.servers import wait_until
from tests.browser.conftest import chromium, open_page, site  # noqa: F401
from tests.browser.fit import MEASURE_TV
from tests.features.tournament import scenes
from tests.features.tournament.events import Event
from tests.support.scenes import LONG_NAMES, cookie_of
from tests.support.screens import PHONE, TV
from tests.support.webkit import WebKit


def test_on_webkit_538_a_phone_goes_to_its_table_and_back_and_the_tv_turns_pages(site, tmp_path):  # noqa: F811
    event = Event(site, 12)
    with WebKit(tmp_path, TV) as tv, WebKit(tmp_path, PHONE) as phone:
        tv.open(f"{site.address}/tv/{event.code}")
        phone.open(f"{site.address}/healthz")
        phone.evaluate(f"document.cookie = 'playnine={cookie_of(0)}; path=/'")
        phone.open(f"{site.address}/play/{event.code}")
        phone.press("#set-holes-1")
        wait_until(lambda: event.hall.options.holes == 1, "the choice to be saved")
        phone.press("#start")
        phone.wait_for(lambda page: page.moves, "the table")
        tv.wait_for(lambda page: "Page 1 of 2" in page.text, "the leaderboard")
        site.clock.now += 6
        tv.wait_for(lambda page: "Page 2 of 2" in page.text, "the next page")
        event.play_round()
        phone.wait_for(lambda page: "next_round" in page.actions, "the hall")
        tv.wait_for(lambda page: "The draw for round 2" in page.text, "the draw")
        assert tv.errors() == phone.errors() == []


@pytest.mark.parametrize(("size", "rules"), [(8, {}), (6, {"three_rows": True})])
def test_the_table_on_camera_fits_beside_the_leaderboard(site, open_page, size, rules):  # noqa: F811
    scenes.with_tables(site, scenes.under_way(300, LONG_NAMES, size=size, **rules))
    page = open_page(f"{site.address}/tv/KRTV", "tv")
    page.evaluate("document.fonts.ready")
    assert page.locator("#camera li").count() == 4
    assert page.evaluate(MEASURE_TV, 1) == []
    camera, lights = (page.locator(each).bounding_box() for each in ("#camera", "#lights"))
    assert camera["y"] + camera["height"] <= lights["y"]

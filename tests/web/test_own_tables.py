"""The front page: this browser's tables, and the doors that a first-time guest need not read."""

from dataclasses import replace
from unittest.mock import Mock

from playnine.features.slow import mode
from tests.support.scenes import Site, lobby, scene

CODES = [f"BCD{letter}" for letter in "FGHJKLMNPQRSTVWX"]


def listed(page):
    return [link["href"].rpartition("/")[2] for link in page.soup.select("a[data-table]")]


def visit(site, browser, room):
    browser.get(f"/play/{site.put(room).code}")


def test_tables_that_wait_for_this_browser_come_first_and_finished_ones_last(site):
    bo, waiting = site.browser(1), scene("playing", 3, hole=1)
    rooms = [scene("opening", 3, hole=1), waiting, lobby(3), scene("finished", 3, holes=1)]
    for room, code in zip(rooms, CODES, strict=False):
        visit(site, bo, replace(room, code=code))
    page = bo.get("/")
    assert listed(page) == ["BCDF", "BCDH", "BCDG", "BCDJ"]
    assert [" ".join(each.get_text().split()) for each in page.soup.select("a[data-table] small")] == [
        f"{state} · With Ann and Carmen"
        for state in ("Your turn!", "Not started", "Waiting for Ann", "Finished")
    ]
    assert [link["href"] for link in page.soup.select("[data-your-turn]")] == ["/play/BCDF"]


def test_quick_games_push_out_no_slow_one_and_each_costs_one_read(site, tmp_path):
    site = Site(tmp_path, store := Mock(wraps=site.store))
    ann = site.browser(0)
    for code in CODES[:12]:
        visit(site, ann, mode.begin(lobby(2, code=code)))
    for code in [*CODES[12:], "KRTV"]:
        visit(site, ann, lobby(2, code=code))
    store.reset_mock()
    site.clock.now += 3600
    assert sorted(listed(ann.get("/"))) == [*CODES[:12], *CODES[13:], "KRTV"]
    upkeep = ("items", "keep_daily_backup")
    assert [call[0] for call in store.mock_calls if not call[0].startswith(upkeep)] == ["load"] * 16


def test_the_released_cookie_still_leads_back_and_a_table_that_slows_down_changes_lists(site):
    site.put(mode.begin(lobby(2)))
    site.put(lobby(2, code="BCDF"))
    ann = site.browser(0)
    ann.client.set_cookie("playnine_rooms", "KRTV.ZZZZ.BCDF")
    assert listed(ann.get("/")) == ["KRTV", "BCDF"]
    assert [ann.client.get_cookie(f"playnine_{name}").value for name in ("rooms", "slow")] == ["BCDF", "KRTV"]


def test_a_first_time_guest_is_shown_no_other_door(site):
    page = site.browser(at="/").page
    unfolded = [each.get("value") for each in page.buttons("mode") if not each.find_parent("details")]
    assert unfolded == ["phone", "solo", "tv"]
    assert {"daily", "slow", "pad"} <= {
        each["value"] for each in page.soup.select("details:not([open]) button")
    }

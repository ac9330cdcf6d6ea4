"""PLAYNINE_PASSWORD."""

import io

import pytest

from playnine.web.http.password import WRONG_PASSWORDS
from tests.support import released
from tests.support.clubs import clubhouse_with, link_on
from tests.support.party import Party
from tests.support.scenes import Site

PASSWORD = "café au golf"


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, password=PASSWORD, rate_limits=True)


def open_table(browser, at="/", **fields):
    address, form = browser.get(at).form_to("/rooms")
    return browser.post(address, form | fields)


def asks(page):
    return page.soup.select_one("input[name=password]") is not None


@pytest.mark.parametrize("mode", ["", "phone", "solo", "daily", "slow", "pad"])
@pytest.mark.usefixtures("quick_par")
def test_no_table_is_opened_without_it(site, mode):
    for typed in "", "cafe":
        page = open_table(site.browser(), mode=mode, password=typed)
        assert (page.status, asks(page), "password" in page.alert) == (403, True, True)
    assert site.store.codes() == []


def test_it_is_asked_once_on_each_browser_and_never_of_a_guest(site):
    tv, guest = site.browser(), site.browser()
    code = open_table(tv, password=" cafe\u0301 au golf ").path.rpartition("/")[2]
    assert not asks(tv.get("/")) and open_table(tv).path.startswith("/tv/")
    assert not asks(guest.get(f"/join/{code}")) and guest.join(code, "Bo").you == "Bo"
    assert not asks(guest.page) and asks(guest.get("/"))


def test_a_new_password_asks_everybody_again_and_none_asks_nobody(site, tmp_path):
    open_table(site.browser(0), password=PASSWORD)
    assert open_table(Site(tmp_path, password="another").browser(0)).status == 403
    assert not asks(Site(tmp_path).browser(1).get("/"))


def test_only_wrong_guesses_are_limited(site):
    known = site.browser()
    for browser in known, *(site.browser() for _ in range(WRONG_PASSWORDS.most)):
        assert open_table(browser, password=PASSWORD).status == 200
    for _ in range(WRONG_PASSWORDS.most):
        assert open_table(site.browser(), password="guess").status == 403
    assert open_table(site.browser(), password=PASSWORD).status == 429
    assert open_table(known).status == 200
    site.clock.now += 601
    assert open_table(site.browser(), password=PASSWORD).status == 200


def test_a_second_try_from_a_clubhouse_still_starts_its_table(site):
    house, browser = clubhouse_with(site, []), site.browser()
    address, form = open_table(browser, f"/clubhouse/{house.link}", password="oops").form_to("/rooms")
    assert house.name in browser.post(address, form | {"password": PASSWORD}).text


def test_founding_a_clubhouse_needs_it(site):
    party = Party(site, "finished", 2, holes=1)
    assert asks(party.ann.page) and not asks(party.bo.page)
    poll = party.ann.page.poll.replace("seen=", "seen=0")
    assert asks(party.ann.request("GET", poll, headers={"HX-Request": "true"}))
    assert party.ann.act("keep", clubhouse_name="Ours", password="oops").status == 403
    assert link_on(party.ann.act("keep", clubhouse_name="Ours", password=PASSWORD), "clubhouse")


def test_restoring_a_clubhouse_needs_it(site):
    browser, file = site.browser(), (released.FOLDER / "clubhouse.json").read_bytes()
    address, form = browser.get("/clubhouses/import").form_to("/clubhouses/import")
    assert "password" in form
    for typed, status in ("oops", 403), (PASSWORD, 303):
        fields = form | {"password": typed, "file": (io.BytesIO(file), "club.json")}
        assert browser.request("POST", address, fields).status == status

import pytest

from playnine.common import lan
from playnine.room.due import EMPTY_LOBBY_LIVES
from playnine.room.modes import Mode
from playnine.web.screens.sharing import Invitation
from tests.support.browser import Browser
from tests.support.party import Party
from tests.support.scenes import Site


def type_in(site, code, name):
    browser = site.browser(at="/")
    address, form = browser.page.form_to("/join")
    return browser.post(address, form | {"code": code, "name": name})


def test_the_first_to_join_is_host_and_the_tv_lists_everybody(site):
    tv, ann, bo = site.browser(), site.browser(), site.browser()
    code = tv.open_table()
    ann.join(code, "Ann")
    assert "start" not in bo.join(code, "Bo").actions
    assert "start" in ann.reload().actions
    assert (bo.page.path, bo.page.you) == (f"/play/{code}", "Bo")
    assert list(tv.reload().seats) == ["Ann", "Bo"]
    assert code in tv.page.text.replace(" ", "")


@pytest.mark.parametrize("typed", ["krtv", " KRTV ", "k r t v", "KR-TV", "ｋｒｔｖ", "krtv.", "KRTV\u200b"])
def test_a_code_is_read_as_people_type_it(site, typed):
    Party(site)
    assert type_in(site, typed, "Zed").path == "/play/KRTV"


@pytest.mark.parametrize(
    ("code", "name", "status", "cause"),
    [
        ("ZZZZ", "Zed", 404, "no table with the code ZZZZ"),
        ("K1", "Zed", 404, "not a table's code"),
        ("", "Zed", 400, "Type the table's code"),
        ("KRTV", " \u200b ", 400, "Type a name"),
        ("KRTV", "x" * 21, 400, "21 characters"),
        ("KRTV", "a N n", 409, "name is taken"),
    ],
)
def test_a_refused_join_names_the_cause_and_keeps_what_was_typed(site, code, name, status, cause):
    before = Party(site).room
    page = type_in(site, code, name)
    assert (page.status, site.room()) == (status, before)
    assert cause in page.alert
    _, form = page.form_to("/join")
    assert (form["code"], form["name"]) == (code, name)


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["<script>x</script>", '"><b>&amp;', "{{ 7*7 }}", "👨‍👩‍👧‍👦" * 20, "نور"])
def test_a_name_is_text_on_every_page(site, name):
    party = Party(site, players=2)
    phone = party.stranger()
    phone.join("KRTV", name)
    party.hurry_on(party.ann, party.bo, phone)
    for address in ("/", "/play/KRTV", "/tv/KRTV", "/scorecard/KRTV"):
        page = phone.get(address)
        assert name in page.text
        assert "<script>x" not in page.html
        assert "<b>&amp;" not in page.html


def test_a_double_tap_on_join_takes_one_seat(site):
    party = Party(site)
    phone = party.stranger()
    address, form = phone.get("/join/KRTV").form_to("/join")
    pages = [phone.post(address, form | {"name": "Zed"}) for _ in range(2)]
    assert [(page.you, page.alert) for page in pages] == [("Zed", None)] * 2
    assert len(party.room.players) == 4


def test_a_room_lives_a_week_past_its_last_move_however_much_it_is_watched(site):
    party = Party(site, "playing")
    site.clock.now += Mode.lives - 100
    party.wait(90)
    assert party.bo.reload().you == "Bo"
    site.clock.now += 20
    assert party.bo.reload().status == 404
    assert "expired" in party.bo.page.alert


def test_an_empty_lobby_goes_sooner(site):
    tv = site.browser()
    tv.open_table()
    site.clock.now += EMPTY_LOBBY_LIVES + 1
    assert tv.reload().status == 404


FORWARDED = {"X-Forwarded-Host": "golf.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "10.0.0.9"}


@pytest.mark.parametrize(
    ("settings", "headers", "base"),
    [
        ({}, {"Host": "localhost:8000"}, "http://192.168.1.20:8000"),
        ({}, {"Host": "127.0.0.1:8000"}, "http://192.168.1.20:8000"),
        ({}, {"Host": "[::1]:8000"}, "http://192.168.1.20:8000"),
        ({}, {"Host": "den.local:8000"}, "http://den.local:8000"),
        ({}, {"Host": "den.local", **FORWARDED}, "http://den.local"),
        ({"trusted_proxies": 1}, {"Host": "app:8000", **FORWARDED}, "https://golf.example"),
        ({"public_url": "https://party.example"}, {"Host": "evil.example"}, "https://party.example"),
    ],
)
def test_the_qr_code_holds_an_address_that_a_phone_can_reach(tmp_path, monkeypatch, settings, headers, base):
    monkeypatch.setattr(lan, "lan_address", lambda: "192.168.1.20")
    site = Site(tmp_path, **settings)
    Party(site)
    page = Browser(site.app, headers).get("/tv/KRTV")
    assert Invitation(base, "KRTV").url == f"{base}/join/KRTV"
    assert Invitation(base, "KRTV").qr in page.html
    assert base.partition("://")[2] in page.text

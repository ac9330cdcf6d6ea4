import pytest

from playnine.room.modes import Mode
from playnine.store.formats.room import ROOM
from playnine.web.http import limits
from tests.support.browser import Browser
from tests.support.party import Party
from tests.support.scenes import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, rate_limits=True)


def open_table(browser):
    return browser.post(*browser.get("/").form_to("/rooms"))


def guess_until_refused(browser, address="/tv/ZZZZ"):
    statuses = [browser.get(address).status for _ in range(limits.WRONG_CODES.most + 1)]
    assert statuses == [404] * limits.WRONG_CODES.most + [429]


def test_making_rooms_is_limited_across_instances_until_the_window_ends(site, tmp_path):
    browsers = [each.browser(at="/") for each in (site, Site(tmp_path, rate_limits=True))]
    for number in range(limits.ROOMS.most):
        browser = browsers[number % 2]
        assert browser.request("POST", *browser.page.form_to("/rooms")).status == 303
    page = open_table(site.browser())
    assert (page.status, page.headers["Retry-After"]) == (429, str(limits.WINDOW))
    assert "Too many new tables" in page.alert
    site.clock.now += limits.WINDOW + 1
    assert open_table(site.browser()).status == 200


def test_joining_is_limited(site, monkeypatch):
    monkeypatch.setattr(limits, "JOINS", limits.JOINS._replace(most=2))
    party = Party(site)
    assert [party.stranger().join("KRTV", name).status for name in "XYZ"] == [200, 200, 429]


@pytest.mark.sweep
@pytest.mark.parametrize("path", ["/tv/{}", "/join/{}", "/play/{}", "/rules/{}", "/scorecard/{}.csv"])
def test_no_address_is_a_way_round_the_limit_on_guesses(site, path):
    guesser = Party(site, "playing").stranger()
    guess_until_refused(guesser, path.format("ZZZZ"))
    assert guesser.get(path.format("KRTV")).status == 429


@pytest.mark.parametrize("screen", ["tv", "play"])
def test_nor_is_a_poll_or_a_post(site, screen):
    party = Party(site, "playing")
    guesser = party.stranger()
    polls = [guesser.request("GET", f"/{screen}/{code}/poll?seen=0") for code in ("KRTV", "ZZZZ")]
    assert [poll.status for poll in polls] == [303, 303]
    guess_until_refused(guesser)
    for fields in (
        {"action": "leave"},
        {"action": "confirm_claim"},
        {"move": "draw", "token": "9.9.9.9.9.9.9"},
    ):
        posts = [party.send("stranger", f"/{screen}/{code}", **fields) for code in ("KRTV", "ZZZZ")]
        assert [post.status for post in posts] == [429, 429]


def test_nor_is_the_list_of_rooms_on_the_front_page(site):
    guesser = Party(site, "playing").stranger()
    replies = []
    for code in ("KRTV", "ZZZZ"):
        guesser.client.set_cookie("playnine_rooms", code)
        replies.append((guesser.get("/").html, guesser.page.headers["Set-Cookie"]))
    assert replies[0] == replies[1]


def test_limits_never_touch_a_game_in_progress(site):
    party = Party(site, "playing")
    other_tv = site.browser(at="/tv/KRTV")
    guess_until_refused(party.stranger())
    party.play_on(*party.phones)
    assert (party.tv.reload().phase, other_tv.poll().phase) == ("finished", "finished")


def test_a_whole_party_of_clumsy_typists_behind_one_address_meets_no_limit(site):
    for _ in range(3):
        code = site.browser().open_table()
        for number in range(12):
            phone = site.browser()
            assert phone.get("/join/ZZZZ").status == 404
            assert phone.join(code, "").status == 400
            assert phone.join(code, f"Guest {number}", mode="watch" if number >= 8 else "").status == 200


@pytest.mark.parametrize(
    ("proxies", "second_sender", "status"),
    [
        (0, "2001:db8:1::1", 429),
        (1, "2001:db8:1::1", 404),
        (1, "2001:db8::2", 429),
        (1, "9.9.9.9, 2001:db8::1", 429),
    ],
)
def test_a_sender_is_who_a_trusted_proxy_says(tmp_path, proxies, second_sender, status):
    site = Site(tmp_path, rate_limits=True, trusted_proxies=proxies)
    guess_until_refused(Browser(site.app, {"X-Forwarded-For": "2001:db8::1"}))
    assert Browser(site.app, {"X-Forwarded-For": second_sender}).get("/tv/ZZZZ").status == status


@pytest.mark.parametrize("address", ["/rooms", "/join", "/play/KRTV", "/tv/KRTV"])
def test_a_request_that_is_too_large_is_refused(site, address):
    page = Party(site).send(0, address, name="x" * limits.MAX_REQUEST_BYTES)
    assert page.status == 413
    assert "16 kB" in page.alert


def test_a_room_may_not_outgrow_its_limit(site, monkeypatch):
    party = Party(site)
    before = party.room
    monkeypatch.setattr(Mode, "most_bytes", len(ROOM.encode(before)) + 10)
    page = party.stranger().join("KRTV", "Zed")
    assert (page.status, party.room) == (413, before)

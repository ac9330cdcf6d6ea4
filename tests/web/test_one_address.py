"""A whole school can stand behind one address, and nobody can pretend to be somewhere else."""

import json
import tomllib

import pytest

from harness.servers import ROOT, AppServer
from playnine.common.platforms import LAMBDA, RAILWAY
from playnine.web.http import limits
from tests.support.browser import Browser
from tests.support.scenes import Site

SCHOOL, ELSEWHERE = "203.0.113.5", "198.51.100.7"


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, rate_limits=True, trusted_proxies=1)


@pytest.fixture
def few_guesses(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.WRONG_CODES._replace(most=2))


def at(address, site):
    return Browser(getattr(site, "app", site), {"X-Forwarded-For": address})


def use_up_the_guesses(browser):
    most = limits.WRONG_CODES.most
    assert [browser.get("/join/ZZZZ").status for _ in range(most + 1)] == [404] * most + [429]


@pytest.mark.slow
def test_a_class_of_forty_twice_in_ten_minutes_meets_no_limit(site):
    for _ in range(2):
        pupils = [at(SCHOOL, site) for _ in range(40)]
        for number, pupil in enumerate(pupils):
            pupil.open_table(mode="solo", solo_name=f"Pupil {number}")
            assert (pupil.page.status, pupil.page.phase) == (200, "opening")
        for first, second in zip(pupils[::2], pupils[1::2], strict=True):
            code = at(SCHOOL, site).open_table()
            joins = [first.join(code, "Sam"), second.join(code, "Sam"), second.join(code, "Sam B")]
            assert [page.status for page in joins] == [200, 409, 200]


def test_wrong_codes_shut_a_network_out_of_other_peoples_tables_only(tmp_path):
    with AppServer(tmp_path, env={"PLAYNINE_TRUSTED_PROXIES": "1"}) as server:
        ours, theirs = (at(address, server.url).open_table() for address in (SCHOOL, ELSEWHERE))
        second_tv, slow_typist = at(SCHOOL, server.url), at(SCHOOL, server.url)
        second_tv.get(f"/tv/{theirs}")
        address, form = slow_typist.get(f"/join/{theirs}").form_to("/join")
        use_up_the_guesses(at(f"{SCHOOL}:50000", server.url))

        assert at(SCHOOL, server.url).join(ours, "Ann").you == "Ann"
        assert at(SCHOOL, server.url).get(f"/tv/{ours}").status == 200
        assert second_tv.reload().status == 200
        assert slow_typist.post(address, form | {"name": "Bo"}).you == "Bo"
        assert at(SCHOOL, server.url).get(f"/join/{theirs}").status == 429


def test_a_screen_that_was_let_in_is_let_into_no_other_room(site, few_guesses):
    shown, other = (at(ELSEWHERE, site).open_table() for _ in range(2))
    tv = at(SCHOOL, site)
    tv.get(f"/tv/{shown}")
    use_up_the_guesses(tv)
    assert [tv.get(f"/tv/{code}").status for code in (shown, other, "ZZZZ")] == [200, 429, 429]
    assert site.room(other).key not in str(tv.get(f"/tv/{other}").headers)


def lambda_headers(source, claimed, kind="http"):
    return {"X-Forwarded-For": claimed, "X-Amzn-Request-Context": json.dumps({kind: {"sourceIp": source}})}


def forwarded(address):
    return {"X-Forwarded-For": address}


FLY = {
    "trusted_proxies": int(tomllib.loads((ROOT / "fly.toml").read_text())["env"]["PLAYNINE_TRUSTED_PROXIES"])
}


@pytest.mark.parametrize(
    ("settings", "first", "second", "is_the_same"),
    [
        ({}, forwarded(f"{SCHOOL}:1"), forwarded(f"{SCHOOL}:2"), True),
        ({}, forwarded(f"{SCHOOL}:1"), forwarded(f"{ELSEWHERE}:1"), False),
        ({}, forwarded("[2001:db8::1]:1"), forwarded("[2001:db8::2]"), True),
        ({}, forwarded("[2001:db8::1]:1"), forwarded("2001:db8::2:50000"), True),
        ({}, forwarded("[2001:db8::1]:1"), forwarded("[2001:db8:1::1]:1"), False),
        ({}, forwarded(SCHOOL), forwarded(f"[::ffff:{SCHOOL}]:1"), True),
        ({}, forwarded("unknown"), forwarded("_hidden"), True),
        ({}, lambda_headers(SCHOOL, SCHOOL), lambda_headers(ELSEWHERE, SCHOOL), True),
        ({"platform": LAMBDA}, lambda_headers(SCHOOL, SCHOOL), lambda_headers(SCHOOL, ELSEWHERE), True),
        ({"platform": LAMBDA}, lambda_headers(SCHOOL, SCHOOL), lambda_headers(ELSEWHERE, SCHOOL), False),
        ({"platform": LAMBDA}, forwarded(SCHOOL), lambda_headers(SCHOOL, ELSEWHERE, "identity"), True),
        ({"platform": LAMBDA}, forwarded(SCHOOL), forwarded(SCHOOL) | {"X-Amzn-Request-Context": "[]"}, True),
        ({"platform": RAILWAY}, {"X-Real-IP": SCHOOL}, {"X-Real-IP": ELSEWHERE}, False),
        ({}, {"X-Real-IP": SCHOOL}, {"X-Real-IP": ELSEWHERE}, True),
        (FLY, forwarded(f"{SCHOOL}, 192.0.2.9"), forwarded(f"{ELSEWHERE}, 192.0.2.9"), False),
        (FLY, forwarded(f"{SCHOOL}, 192.0.2.9"), forwarded(f"{ELSEWHERE}, {SCHOOL}, 192.0.2.9"), True),
    ],
)
def test_who_counts_as_one_sender(tmp_path, few_guesses, settings, first, second, is_the_same):
    site = Site(tmp_path, rate_limits=True, **({"trusted_proxies": 1} | settings))
    use_up_the_guesses(Browser(site.app, first))
    assert Browser(site.app, second).get("/join/ZZZZ").status == (429 if is_the_same else 404)

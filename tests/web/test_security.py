import logging
from dataclasses import replace
from random import Random

import pytest

from playnine.rules import HOUSE_RULES
from tests.support.browser import Browser
from tests.support.party import Party
from tests.support.scenes import Site, cookie_of, device, scene
from tests.support.secrets import with_secrets_shuffled

PAGES = ("/", "/join/KRTV", "/tv/KRTV", "/play/KRTV", "/play/KRTV/review", "/rules/KRTV", "/scorecard/KRTV")
POSTS = {
    "/rooms": {},
    "/join": {"code": "KRTV", "name": "Zed"},
    "/play/KRTV": {"move": "draw"},
    "/tv/KRTV": {"action": "confirm_claim", "target": "9"},
}


def test_every_page_has_the_headers_and_needs_nothing_inline_or_foreign(party):
    for address in (*PAGES, "/rules", "/nowhere"):
        page = party.ann.get(address)
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy
        assert "frame-ancestors 'none'" in policy
        assert (page.headers["Cache-Control"], page.headers["X-Content-Type-Options"]) == (
            "no-store",
            "nosniff",
        )
        assert not page.find_all(
            "//script[not(@src)] | //style | //@style | //@onclick"
            " | //@src[contains(., '//')] | //link/@href[contains(., '//')]"
        )


def test_a_fragment_is_never_cached_or_run_by_itself(site):
    party = Party(site, "playing")
    party.ann.move("draw")
    headers = party.bo.poll().headers
    assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff")
    assert headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_static_files_are_fingerprinted_and_cached_for_good(site):
    browser = site.browser(at="/")
    address = browser.page.soup.find("link", rel="stylesheet")["href"]
    assert "immutable" in browser.get(address).headers["Cache-Control"]
    name, _, suffix = address.rsplit(".", 2)
    assert browser.get(f"{name}.0123456789.{suffix}").headers["Cache-Control"] == "no-store"
    assert browser.get("/static/../pyproject.toml").status == 404


@pytest.mark.sweep
@pytest.mark.parametrize("address", POSTS)
@pytest.mark.parametrize(
    ("csrf", "headers"),
    [
        ("", {}),
        ("somebody-elses", {}),
        (None, {"Origin": "https://evil.example"}),
        (None, {"Origin": "null"}),
        (None, {"Sec-Fetch-Site": "cross-site"}),
        (None, {"Sec-Fetch-Site": "same-site"}),
    ],
)
def test_a_post_from_another_site_is_refused(site, address, csrf, headers):
    party = Party(site, "playing")
    before, form = party.room, party.ann.page.form("move", "draw")[1]
    fields = {"csrf": form["csrf"] if csrf is None else csrf, "token": form["token"], **POSTS[address]}
    page = party.ann.request("POST", address, fields, headers)
    assert (page.status, party.room) == (403, before)
    assert "another site" in page.alert


def test_another_sites_post_cannot_replace_the_cookie(site):
    page = site.browser().request("POST", "/join", {"code": "KRTV"}, {"Sec-Fetch-Site": "cross-site"})
    assert "playnine=" not in page.headers.get("Set-Cookie", "")


@pytest.mark.parametrize(("proxies", "secure"), [(0, False), (1, True)])
def test_the_cookie_is_secure_over_https_as_a_trusted_proxy_reports_it(tmp_path, proxies, secure):
    site = Site(tmp_path, trusted_proxies=proxies)
    headers = Browser(site.app, {"X-Forwarded-Proto": "https"}).get("/").headers
    assert {"HttpOnly", "SameSite=Lax"} <= set(headers["Set-Cookie"].split("; "))
    assert ("Secure" in headers["Set-Cookie"], "Strict-Transport-Security" in headers) == (secure, secure)


def test_a_false_host_poisons_nothing(site):
    party = Party(site, players=2)
    liar = Browser(site.app, {"Host": "evil.example", "X-Forwarded-Host": "evil.example"})
    stale = party.tv.page.poll
    party.ann.act("add_bot")
    assert "evil.example" in liar.request("GET", stale, headers={"HX-Request": "true"}).text
    assert "evil" not in party.tv.poll().html + party.tv.reload().html
    assert liar.request("GET", "/play/KRTV").headers["Location"] == "/join/KRTV"


def everything_shown(folder, room):
    party = Party(Site(folder), room=room)
    screens = (*party.phones, party.tv, party.site.browser("stranger"))
    return [screen.get(address).html for screen in screens for address in (*PAGES, "/scorecard/KRTV.csv")]


@pytest.mark.sweep
@pytest.mark.parametrize("moment", ["opening", "playing", "holding", "last_turns"])
@pytest.mark.parametrize(
    "rules", [(), set(HOUSE_RULES) - {"play_out"}, ("ready_golf",)], ids=["standard", "house", "ready"]
)
def test_no_page_depends_on_a_hidden_card_the_deck_or_the_seed(tmp_path, moment, rules):
    room = replace(scene(moment, 2, **dict.fromkeys(rules, True)), hinted=(0, 1))
    other = replace(room, game=with_secrets_shuffled(room.game, Random(0)))
    assert other.game.hole.deck != room.game.hole.deck
    assert everything_shown(tmp_path / "one", room) == everything_shown(tmp_path / "other", other)


@pytest.mark.parametrize("moment", ["lobby", "scored"])
def test_no_page_holds_a_credential_or_the_seed(tmp_path, moment):
    shown = "".join(everything_shown(tmp_path, scene(moment, 2)))
    for secret in ("seed-0", *(form(who) for form in (cookie_of, device) for who in (0, 1, "tv"))):
        assert secret not in shown


def test_the_log_has_a_line_for_each_event_and_no_names_secrets_or_polls(site, caplog):
    party = Party(site, players=2)
    caplog.clear()
    with caplog.at_level(logging.INFO, "playnine"):
        party.stranger().join("KRTV", "Zed event=forged")
        party.ann.act("start")
        party.send(0, action="x\nevent=forged")
        party.wait(30)
    assert caplog.messages == [
        "room=KRTV event=joined",
        "room=KRTV event=opening hole=1",
        "room=KRTV event=action action=start",
    ]

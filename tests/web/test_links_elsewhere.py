"""A link in a chat app, and the game on a home screen."""

import json
import struct
from dataclasses import replace
from unittest.mock import Mock
from urllib.parse import parse_qs, urlsplit
from urllib.robotparser import RobotFileParser

import pytest

from playnine.web.http import limits
from tests.support.browser import Browser
from tests.support.party import Party
from tests.support.scenes import Site, lobby

CHAT_APPS = (
    "WhatsApp/2.23.20.0 A",
    "Mozilla/5.0 (Macintosh) Safari/601.2.4 facebookexternalhit/1.1 Facebot Twitterbot/1.0",
    "Slackbot-LinkExpanding 1.0",
    "TelegramBot (like TwitterBot)",
    "Mozilla/5.0 (compatible; Discordbot/2.0)",
)


def meta(page, name):
    return page.soup.find("meta", property=f"og:{name}")["content"]


def size_of_png(page):
    assert (page.headers["Content-Type"], page.body[:4]) == ("image/png", b"\x89PNG")
    return struct.unpack(">II", page.body[16:24])


@pytest.mark.parametrize("agent", CHAT_APPS)
@pytest.mark.parametrize(
    "path",
    ["/join/{}", "/{}", "/play/{}", "/tv/{}", "/rescue/{}/secret", "/watch/{}", "/clubhouse/{}", "/game/{}"],
)
def test_a_preview_touches_no_store_gets_no_cookie_and_is_the_same_for_every_code(tmp_path, agent, path):
    store = Mock()
    chat = Browser(Site(tmp_path, store=store, rate_limits=True).app, {"User-Agent": agent})
    right, wrong = (chat.get(path.format(code)) for code in ("KRTV", "ZZZZ"))
    assert (right.status, store.mock_calls) == (200, [])
    assert "Set-Cookie" not in right.headers
    assert right.html.replace("KRTV", "ZZZZ") == wrong.html


def test_a_preview_has_a_title_and_our_picture_at_an_absolute_address(site):
    chat = Browser(site.app, {"User-Agent": CHAT_APPS[0]})
    page = chat.get("/join/KRTV")
    assert meta(page, "title") == "Join the table · Play Nine"
    assert meta(page, "image").startswith("http://localhost/static/")
    assert size_of_png(chat.get(meta(page, "image"))) == (1200, 630)


def test_an_app_that_we_do_not_know_gets_them_too_and_takes_no_seat(tmp_path):
    site = Site(tmp_path, public_url="https://golf.example/nine")
    before, page = site.put(lobby(2)), site.browser(at="/join/KRTV").page
    assert meta(page, "image").startswith("https://golf.example/nine/static/art/preview.")
    assert "Play Nine" in meta(page, "title")
    assert site.room() == before


def test_a_person_in_a_chat_apps_browser_gets_in_and_is_limited_as_anybody(tmp_path):
    site = Site(tmp_path, rate_limits=True)
    site.put(lobby(2))
    person = Browser(site.app, {"User-Agent": CHAT_APPS[0]})
    onward = person.get("/join/KRTV").soup.select_one("a.go")["href"]
    assert "Ann" in person.get(f"/join/KRTV{onward}").text
    assert "Ann" in person.get("/join/KRTV").text
    guesser = Browser(site.app, {"User-Agent": CHAT_APPS[0], "Sec-Fetch-User": "?1"})
    statuses = [guesser.get("/tv/ZZZZ").status for _ in range(limits.WRONG_CODES.most + 1)]
    assert (statuses[0], statuses[-1]) == (404, 429)


def test_chat_apps_may_fetch_an_invitation_and_search_engines_may_not(site):
    robots = RobotFileParser()
    robots.parse(site.browser().get("/robots.txt").html.splitlines())
    assert [robots.can_fetch(agent, "/join/KRTV") for agent in ("Twitterbot", "Googlebot")] == [True, False]


@pytest.mark.parametrize("moment", ["lobby", "playing"])
def test_an_invitation_can_be_selected_or_sent_with_no_script_unless_the_code_is_hidden(tmp_path, moment):
    party = Party(Site(tmp_path, public_url="http://golf.example"), moment)
    for phone in party.ann, party.bo:
        share = phone.page.soup.select_one("[data-share]")
        assert share.select_one(".share-text a").text == "http://golf.example/join/KRTV"
        email = share.select_one("a[href^=mailto]")["href"]
        assert parse_qs(urlsplit(email).query)["body"] == [share["data-share"]]
    party.ann.act("hide_code")
    assert "/join/KRTV" not in party.ann.page.html + party.bo.reload().html


def test_a_name_stays_text_in_what_is_shared(site):
    name = '"><b>&amp;%20'
    party = Party(site, room=replace(lobby(2).with_player(1, name=name), unhurried=True))
    party.ann.act("start")
    while moves := party.ann.reload().moves:
        party.ann.move(moves[0])
    share = party.ann.page.soup.select_one("#nudge [data-share]")
    assert f", {name}!" in share["data-share"]
    assert parse_qs(urlsplit(share.select_one("a[href^=sms]")["href"]).query)["body"] == [share["data-share"]]


@pytest.mark.parametrize("root", ["", "/nine"])
def test_the_manifest_and_its_icons_follow_the_prefix(tmp_path, root):
    browser = Browser(Site(tmp_path, trusted_proxies=1).app, {"X-Forwarded-Prefix": root})

    def fetch(address):
        assert address.startswith(f"{root}/")
        return browser.get(address.removeprefix(root))

    page = browser.get("/")
    assert "manifest-src 'self'" in page.headers["Content-Security-Policy"]
    manifest = json.loads(fetch(page.soup.find("link", rel="manifest")["href"]).html)
    assert (manifest["name"], manifest["start_url"], manifest["scope"]) == ("Play Nine", *[f"{root}/"] * 2)
    sizes = {icon["sizes"]: size_of_png(fetch(icon["src"])) for icon in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}
    assert size_of_png(fetch(page.soup.find("link", rel="apple-touch-icon")["href"])) == (180, 180)

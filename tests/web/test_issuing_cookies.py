"""A request can lose its cookie on the way. A new identity in the answer would then replace the seat's."""

import pytest

from tests.support.party import Party
from tests.support.scenes import Site

HTMX = {"HX-Request": "true", "Sec-Fetch-Site": "same-origin"}


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path, rate_limits=True)
    Party(site, "finished")
    return site


def cookies_set(page):
    return [header.partition("=")[0] for header in page.headers.getlist("Set-Cookie")]


def every_address(site):
    rules = [rule.rule for rule in site.app.url_map.iter_rules()]
    return [*(rule.replace("<code>", "KRTV") for rule in rules), "/apple-touch-icon.png", "/favicon.ico"]


@pytest.mark.sweep
@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize("headers", [HTMX, {"Sec-Fetch-Dest": "image"}, {"Sec-Fetch-Dest": "iframe"}])
def test_only_a_page_load_is_given_any_cookie(site, method, headers):
    for address in every_address(site):
        assert cookies_set(site.browser().request(method, address, headers=headers)) == [], address


def test_a_page_is_given_an_identity_if_and_only_if_it_has_a_form_to_post(site):
    given = set()
    for address in every_address(site):
        page = site.browser().request("GET", address)
        has_form = "html" in page.headers.get("Content-Type", "") and page.soup.find(
            "input", {"name": "csrf"}
        )
        assert ("playnine" in cookies_set(page)) == bool(has_form), address
        given |= {address} if has_form else set()
    assert given >= {"/", "/join", "/join/KRTV"}
    assert not given & {"/apple-touch-icon.png", "/favicon.ico", "/play/KRTV"}


def test_the_form_that_answers_a_wrong_code_works_at_the_first_try(site):
    browser = site.browser()
    address, form = browser.get("/join/ZZZZ").form_to("/join")
    assert browser.post(address, form | {"code": "KRTV", "name": "Zed"}).path == "/play/KRTV"


@pytest.mark.parametrize("address", ["/", "/play/KRTV", "/tv/KRTV", "/rules", "/join/KRTV"])
def test_any_page_gives_the_lasting_cookies_their_whole_life_again(site, address):
    browser = site.browser(0, "/play/KRTV?lang=de&reload=on")
    sent = {name: browser.client.get_cookie(name).value for name in ("playnine", "playnine_lang")}
    page = browser.request("GET", address)
    for name, value in sent.items():
        (header,) = (each for each in page.headers.getlist("Set-Cookie") if each.startswith(f"{name}="))
        assert {f"{name}={value}", f"Max-Age={400 * 24 * 3600}"} <= set(header.split("; "))
    assert "playnine_reload" not in cookies_set(page)
    assert cookies_set(browser.request("GET", browser.get("/").soup.script["src"])) == []

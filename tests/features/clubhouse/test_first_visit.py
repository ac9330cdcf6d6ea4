"""A visitor who returns no cookie leaves nothing in the store, and a real browser loses nothing by that."""

from unittest.mock import patch

from playnine.store.base import ReadOnlyStore
from playnine.store.formats import KINDS
from tests.support.clubs import DAY, Club, founded, history, link_on


def test_no_address_stores_anything_for_a_crawler(site):
    party, link = founded(site)
    game, watch = link_on(party.ann.page, "game"), link_on(party.ann.act("watch_link"), "watch-link")
    move = link_on(party.ann.post(*party.ann.get("/me").form("action", "move_link")), "move-link")
    waiting = [
        "/",
        link,
        game,
        watch,
        move,
        *(f"/{page}/KRTV" for page in ("tv", "join", "play", "scorecard")),
    ]
    paths = {*waiting, "/me"}
    for path in waiting:
        paths.update(
            site.browser().get(path).find_all("//a/@href[starts-with(., '/')][not(contains(., 'lang='))]")
        )

    def crawl():
        for path in sorted(paths):
            assert site.browser().request("GET", path).status < 500
        return {kind.name: site.store.items.keys(kind.name) for kind in KINDS}, site.store.load(
            "KRTV"
        ).snapshot

    assert len(paths) > 15
    # The first visit may work something out for everybody, such as a game's luck.
    assert crawl() == crawl()


def test_a_new_browser_that_comes_back_months_later_has_the_link(site):
    link, browser = Club(site, history(1)).link, site.browser()
    browser.get(link)
    assert "Set-Cookie" not in browser.get("/favicon.ico").headers
    site.clock.now += 300 * DAY
    assert link_on(browser.get("/"), "clubhouse") == link
    assert browser.client.get_cookie("playnine_link") is None
    assert link_on(browser.get("/"), "clubhouse") == link


def test_the_link_waits_until_the_store_takes_it(site):
    link, browser = Club(site, history(1)).link, site.browser()
    with patch.object(type(site.store.items), "add", side_effect=ReadOnlyStore):
        assert (browser.get(link).status, browser.get("/").status) == (200, 200)
    assert link_on(browser.get("/"), "clubhouse") == link


def test_a_link_that_was_replaced_meanwhile_gives_nothing(site):
    club, browser = Club(site, history(1)), site.browser()
    browser.get(old := club.link)
    club.do("relink")
    assert (club.link != old, link_on(browser.get("/"), "clubhouse")) == (True, None)

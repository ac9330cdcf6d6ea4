"""The poll's pace, and how a page gets through failures, releases, neglect and a script that will not run."""

from dataclasses import replace
from functools import partial
from urllib.parse import parse_qs, urlsplit

import pytest

from playnine.room.people import seating
from playnine.web.context import context
from playnine.web.live.pacing import FORGOTTEN_AFTER
from tests.support.chromium import Tapped
from tests.support.live import Live, expect
from tests.support.scenes import NOW, device, scene
from tests.support.screens import revision_of

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_WAKE_LOCKS = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = {released: false, release() { this.released = true; }};
    locks.push(lock);
    return lock;
  };"""
COUNT_POLLS = """() => {
  window.pollsSent = 0;
  window.pollsEnded = 0;
  document.addEventListener("htmx:beforeSend", event => {
    pollsSent++;
    event.detail.xhr.addEventListener("loadend", () => pollsEnded++);
  });
}"""


@pytest.fixture
def live(site, open_page):
    return partial(Live, site, open_page)


def query_of(address):
    return {name: values[0] for name, values in parse_qs(urlsplit(address).query).items()}


class Stepped:
    """A page whose time stands still, and whose polls the test answers one by one."""

    def __init__(self, screen):
        self.screen, self.page, self.stalled = screen, screen.page, []
        screen.stop_time()
        self.page.evaluate(COUNT_POLLS)
        self.page.route("**/poll?*", lambda route: self.stalled.append(route))
        screen.poll_now()
        assert self.polls_within(1)

    def polls_within(self, milliseconds):
        before = self.page.evaluate("pollsSent")
        self.page.clock.run_for(milliseconds)
        return self.page.evaluate("pollsSent") > before

    def latest(self):
        sent = self.page.evaluate("pollsSent")
        self.screen.until(lambda: len(self.stalled) >= sent, "the poll to arrive")
        return self.stalled[-1]

    def answer(self, status=None, pace=None):
        route = self.latest()
        if status:
            route.fulfill(status=status, headers={"Poll-After": pace} if pace else {})
        else:
            route.abort()
        self.screen.until(lambda: self.page.evaluate("pollsEnded === pollsSent"), "the answer to be read")


def test_the_server_sets_the_pace(live):
    tv = Stepped(live(scene("lobby"), "tv"))
    tv.answer(204, "7000")
    assert not tv.polls_within(6900)
    assert tv.polls_within(200)
    assert int(query_of(tv.latest().request.url)["idle"]) == 7
    tv.answer(204, "0")
    assert tv.polls_within(1)


def test_a_hidden_tab_says_so_and_asks_at_once_when_it_is_shown(live):
    tv = Stepped(live(scene("lobby"), "tv"))
    assert "hidden" not in query_of(tv.latest().request.url)
    tv.page.evaluate(SET_HIDDEN, True)
    tv.answer(204, "0")
    assert tv.polls_within(1)
    assert query_of(tv.latest().request.url)["hidden"] == "1"
    tv.answer(204, "5000")
    tv.page.evaluate(SET_HIDDEN, False)
    assert tv.polls_within(1)


@pytest.mark.parametrize("status", [None, 502, 503])
def test_failures_are_shown_and_backed_off_from_and_then_mend(live, status):
    tv = Stepped(live(scene("lobby"), "tv"))
    for wait in (250, 500, 1000, 2000):
        tv.answer(status)
        assert not tv.polls_within(wait - 1)
        assert tv.polls_within(wait // 2)
    expect(tv.page.get_by_text("Reconnecting")).to_be_visible()
    assert "seen" not in query_of(tv.latest().request.url), "a held poll would leave the notice up"

    tv.latest().continue_()
    expect(tv.page.get_by_text("Reconnecting")).to_have_count(0)


def test_a_poll_may_be_held_but_one_that_hangs_is_replaced(live):
    tv = Stepped(live(scene("lobby"), "tv"))
    assert not tv.polls_within(10_000)
    assert tv.polls_within(10_000)


def test_a_store_restored_to_an_earlier_state_is_followed(live):
    tv = live(replace(scene("playing"), revision=50), "tv")
    tv.page.locator("#poll").evaluate(
        """poll => {
          poll.setAttribute("hx-get", poll.getAttribute("hx-get").replace("seen=51", "seen=90"));
          htmx.process(poll);
        }"""
    )
    assert revision_of(tv.read()) == 90
    tv.wait_for(lambda page: revision_of(page) == 51, "the page to give way")


@pytest.mark.parametrize("player", ["tv", 1])
def test_a_page_reloads_itself_for_a_new_release(live, site, player):
    screen = live(scene("playing"), player)
    with site.app.app_context():
        context().assets.release = "next"
    screen.page.evaluate("window.neverReloaded = true")
    page = screen.show(screen.moved("draw"))
    assert query_of(page.poll)["v"] == "next"
    assert screen.page.evaluate("window.neverReloaded") is None


def test_a_removed_player_is_taken_to_the_join_page(live, site):
    phone = live(scene("lobby"), 1)
    site.put(seating.leave(site.room(), site.room().players[1], NOW))
    phone.page.wait_for_url("**/join/KRTV")


def test_a_forgotten_screen_stops_and_sleeps_until_its_button_is_pressed(live, site):
    tv = live(scene("lobby", players=0), "tv", before=lambda page: page.add_init_script(COUNT_WAKE_LOCKS))
    tv.until(lambda: tv.page.evaluate("locks.length"), "the screen to be kept awake")
    tv.page.clock.fast_forward(FORGOTTEN_AFTER * 1000 + 5000)
    resume = tv.page.get_by_role("button", name="Still there?")
    expect(resume).to_be_focused()
    assert tv.page.evaluate("locks.map(lock => lock.released)") == [True]

    site.put(seating.join(site.room(), device(0), "Ann", NOW))
    tv.page.evaluate(COUNT_POLLS)
    tv.page.clock.run_for(60_000)
    assert tv.page.evaluate("pollsSent") == 0

    tv.page.keyboard.press("Enter")
    tv.wait_for(lambda page: "Ann" in page.seats)
    expect(resume).to_have_count(0)
    assert tv.page.evaluate("locks.map(lock => lock.released)") == [True, False]


@pytest.mark.parametrize("script", ["let ) cannot be parsed", "window.htmx.isMissing()"])
def test_a_browser_that_cannot_run_our_script_falls_into_reload_mode(live, site, script):
    def break_script(page):
        page.route(
            "**/tv-page.*.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
        )

    tv = live(scene("lobby"), "tv", before=break_script)
    tv.page.wait_for_url("**reload=on")
    site.put(seating.join(site.room(), device(4), "Emeka", NOW))
    tv.wait_for(lambda page: "Emeka" in page.seats, "the page to reload itself")
    assert tv.polls == []

    tv.page.unroute_all()
    tv.page.get_by_role("link", name="Try live updates").click()
    tv.until(lambda: tv.polls, "polling to start")


@pytest.mark.parametrize("player", ["tv", 1])
def test_with_javascript_off_a_waiting_page_reloads_and_can_be_held_still(site, open_page, player):
    site.put(scene("lobby"))
    address = f"{site.address}/{'tv' if player == 'tv' else 'play'}/KRTV"
    screen = Tapped(open_page(address, player, java_script_enabled=False))
    page = screen.page

    page.get_by_role("link", name="Hold still", exact=True).click()
    page.wait_for_url("**reload=hold")
    expect(page.locator("meta[http-equiv=refresh]")).to_have_count(0)
    page.get_by_role("link", name="Resume updates").click()
    page.wait_for_url(lambda url: "hold" not in url)
    site.put(seating.join(site.room(), device(4), "Emeka", NOW))
    screen.wait_for(lambda page: "Emeka" in page.text, "the page to reload itself")

    site.clock.now += FORGOTTEN_AFTER
    page.goto(f"{address}?since={NOW:.0f}")
    expect(page.locator("meta[http-equiv=refresh]")).to_have_count(0)
    page.get_by_role("link", name="Still there?").click()
    page.wait_for_url(lambda url: f"since={site.clock.now:.0f}" in url)

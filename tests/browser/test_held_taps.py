"""While polls are held, a move leaves its poll open and is answered by it."""

import pytest

from playnine.app import stop_holding_polls
from playnine.web.screens import learner
from tests.support.gallery import serving
from tests.support.live import Live, expect
from tests.support.scenes import Site, scene


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path, hold_capacity=20)
    with serving(site) as site.address:
        yield site
        stop_holding_polls(site.app)


@pytest.fixture
def held(site, open_page):
    def held(room, **options):
        """Ann's phone, once it has learnt that its polls are held."""
        phone = Live(site, open_page, room, 0, **options)
        phone.show(site.room())
        phone.until(lambda: phone.page.evaluate("playnineLive.polling.isHeld()"), "a held poll")
        phone.aborted = []
        phone.page.on(
            "requestfailed", lambda request: "/poll?" in request.url and phone.aborted.append(request)
        )
        return phone

    return held


def is_idle(phone):
    expect(phone.page.locator(".pressed, .busy")).to_have_count(0)
    return phone.errors() == []


def test_a_move_keeps_its_poll_and_is_drawn_once(held):
    phone = held(scene("playing"))
    # So that a slow machine is not taken for a poll that will never come.
    phone.stop_time()
    phone.page.clock.run_for(1)
    phone.move_button("draw").click()
    phone.wait_for(lambda page: phone.page.clock.run_for(1) or "discard" in page.moves)
    assert [post.response().status for post in phone.posts] == [204]
    assert is_idle(phone)
    assert phone.aborted == []


def test_a_quick_second_tap_is_its_phones_only_request_and_a_slow_one_keeps_its_poll(held):
    phone = held(scene("playing"))
    phone.stop_time()
    polls = []
    phone.page.on("request", lambda request: "/poll?" in request.url and polls.append(request))

    def tap(move, after, then):
        phone.page.clock.run_for(after)
        phone.move_button(move).click()
        phone.wait_for(
            lambda page: phone.page.clock.run_for(1) or any(each.startswith(then) for each in page.moves)
        )

    tap("draw", 1, "discard")
    tap("discard", 1000, "flip")
    assert polls == []
    phone.page.clock.run_for(3000)
    phone.until(lambda: polls, "the next poll")
    phone.move_button(phone.read().moves[0]).click()
    phone.wait_for(lambda page: phone.page.clock.run_for(1) or not page.moves)
    assert [post.response().status for post in phone.posts] == [204, 200, 204]
    assert phone.aborted == []


def test_the_movers_wait_stands_though_the_poll_brings_the_move_before_its_own_answer(held):
    phone = held(scene("playing"))
    phone.stop_time()
    phone.page.clock.run_for(1)
    stalled = phone.stall_posts()
    phone.move_button("draw").click()
    phone.until(lambda: stalled, "the move to be sent")
    answer = stalled[0].fetch()
    phone.wait_for(lambda page: phone.page.clock.run_for(1) or "discard" in page.moves)
    polls = len(phone.polls)
    stalled[0].fulfill(response=answer)
    phone.until(lambda: phone.page.clock.run_for(1) or not phone.page.locator(".busy").count(), "its answer")
    phone.page.clock.run_for(1000)
    assert not phone.page.evaluate("playnineLive.polling.isHeld()")
    phone.page.clock.run_for(2000)
    phone.until(lambda: len(phone.polls) == polls + 1, "the next poll")


def test_a_poll_that_does_not_bring_the_move_is_replaced(held):
    phone = held(scene("playing"))
    phone.stall_polls()
    phone.page.route("**/poll?*", lambda route: route.continue_())
    phone.move_button("draw").click()
    phone.wait_for(lambda page: "discard" in page.moves)
    assert is_idle(phone)


def test_two_quick_opening_flips_both_count(held):
    phone = held(scene("opening"))
    stalled = phone.stall_posts()
    for move in ("flip:0", "flip:5"):
        phone.move_button(move).click()
    phone.until(lambda: len(stalled) == 2, "both flips to be sent")
    for route in reversed(stalled):
        route.continue_()
    page = phone.wait_for(lambda page: not page.moves)
    assert [slot for slot, card in enumerate(page.grid("Ann")) if card != "down"] == [0, 5]
    assert is_idle(phone)


def test_a_refusal_is_shown_and_the_next_move_clears_it(held):
    phone = held(scene("playing"))
    phone.move_button("take").evaluate("button => { button.value = 'swap:0'; }")
    phone.move_button("swap:0").click()
    expect(phone.page.locator("#board [role=alert]")).to_be_visible()
    phone.stop_time()
    phone.page.clock.run_for(400)
    phone.move_button("draw").click()
    phone.wait_for(lambda page: phone.page.clock.run_for(1) or "discard" in page.moves)
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_newcomers_tips_follow_their_cookie_though_the_held_poll_has_the_old_one(held, site):
    def as_a_newcomer(page):
        page.context.add_cookies(
            [{"name": learner.COOKIE, "value": learner.NEWCOMER.cookie, "url": site.address}]
        )

    phone = held(scene("opening"), before=as_a_newcomer)
    expect(phone.page.locator("#goal")).to_be_visible()
    stalled = phone.stall_posts()
    phone.move_button("flip:0").evaluate("button => setTimeout(() => button.click(), 400)")
    phone.until(lambda: stalled, "the move to be sent")
    answer = stalled[0].fetch()
    phone.wait_for(lambda page: page.grid("Ann")[0] != "down", "the poll to come first")
    stalled[0].fulfill(response=answer)
    expect(phone.page.locator("#goal")).to_have_count(0)
    assert is_idle(phone)

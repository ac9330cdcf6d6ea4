"""A tap does what the player meant, once, whatever the network and the polls are doing."""

import re
from functools import partial

import pytest

from playnine.room.people import seating
from tests.support.live import Live, expect
from tests.support.scenes import NOW, device, scene
from tests.support.screens import button, revision_of


@pytest.fixture
def live(site, open_page):
    return partial(Live, site, open_page)


def moves_sent(phone):
    phone.html()
    return [post.post_data_json["move"] for post in phone.posts]


def test_a_tap_shows_at_once_and_a_second_one_sends_nothing(live):
    phone = live(scene("playing"), 0)
    stalled = phone.stall_posts()
    phone.move_button("draw").dblclick()
    phone.move_button("take").click()
    expect(phone.move_button("draw")).to_contain_class("pressed")
    expect(phone.page.locator("#board")).to_contain_class("busy")
    assert moves_sent(phone) == ["draw"]

    stalled[0].continue_()
    phone.wait_for(lambda page: page.pile("held"))
    expect(phone.page.locator(".pressed, .busy")).to_have_count(0)
    assert phone.errors() == []


@pytest.mark.parametrize("by", ["finger", "key"])
def test_a_second_tap_does_not_land_on_the_button_that_came_in_between(live, by):
    phone = live(scene("playing"), 0)
    phone.stop_time()
    phone.move_button("draw").click()
    phone.wait_for(lambda page: phone.page.clock.run_for(1) or "discard" in page.moves)
    box = phone.move_button("discard").bounding_box()

    def tap():
        if by == "key":
            phone.move_button("discard").press("Enter")
        else:
            phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    tap()
    assert moves_sent(phone) == ["draw"]
    phone.page.clock.run_for(500)
    tap()
    phone.until(lambda: moves_sent(phone) == ["draw", "discard"], "a later tap to count")


def test_two_quick_opening_flips_both_count(live):
    phone = live(scene("opening"), 0)
    stalled = phone.stall_posts()
    for move in ("flip:0", "flip:0", "flip:5"):
        phone.move_button(move).click()
    phone.until(lambda: len(stalled) == 2, "both flips to be sent")
    assert moves_sent(phone) == ["flip:0", "flip:5"]
    for route in stalled:
        route.continue_()
    page = phone.wait_for(lambda page: not page.moves)
    assert [slot for slot, card in enumerate(page.grid("Ann")) if card != "down"] == [0, 5]


def test_an_answer_that_was_overtaken_is_dropped(live):
    phone = live(scene("opening"), 0)
    stalled = phone.stall_posts()
    phone.move_button("flip:0").click()
    phone.move_button("flip:5").click()
    phone.until(lambda: len(stalled) == 2, "both flips to be sent")
    polls = []
    phone.page.route("**/poll?*", lambda route: polls.append(route))
    first, second = (route.fetch() for route in stalled)

    stalled[1].fulfill(response=second)
    newest = phone.wait_for(lambda page: not page.moves)
    stalled[0].fulfill(response=first)
    phone.until(lambda: polls, "polling to resume")
    assert revision_of(phone.read()) == revision_of(newest)


def test_posting_aborts_the_poll(live):
    phone = live(scene("playing"), 0)
    polls = phone.stall_polls()
    phone.stall_posts()
    phone.move_button("draw").click()
    phone.until(lambda: all(poll.request.failure for poll in polls), "the poll to be aborted")
    assert phone.errors() == []


def test_nothing_is_swapped_under_a_finger(live, site):
    phone = live(scene("opening"), 0)
    phone.page.mouse.move(*phone.middle_of("flip:2"))
    phone.stop_time()
    before = revision_of(phone.read())
    phone.page.mouse.down()
    site.put(phone.moved("flip:0", site.room().players[1].id))
    with phone.page.expect_request_finished(lambda request: "/poll?" in request.url):
        phone.poll_now()
        phone.page.clock.run_for(1)
    phone.page.clock.run_for(500)
    assert revision_of(phone.read()) == before

    phone.page.mouse.up()
    phone.page.clock.resume()
    page = phone.wait_for(lambda page: page.grid("Ann")[2] != "down", "the tap to count")
    assert revision_of(page) == before + 2


def test_a_scroll_is_not_a_tap_and_does_not_stop_the_polls(live):
    phone = live(scene("holding", players=8), 0, has_touch=True, is_mobile=True)
    x, y = phone.middle_of("swap:5")
    touch = phone.page.context.new_cdp_session(phone.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for step in range(20, 140, 20):
        touch.send(
            "Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": x, "y": y - step}]}
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.until(lambda: phone.page.evaluate("scrollY") > 0, "the page to scroll")

    phone.show(seating.watch(phone.site.room(), device("late"), "Late"))
    assert moves_sent(phone) == []


@pytest.mark.parametrize("did_arrive", [True, False])
def test_a_lost_reply_leaves_the_page_usable(live, did_arrive):
    phone = live(scene("playing"), 0)
    stalled = phone.stall_posts()
    phone.move_button("draw").click()
    phone.until(lambda: stalled, "the move to be sent")
    if did_arrive:
        stalled[0].fetch()
    stalled[0].abort()
    phone.page.unroute_all()
    expect(phone.page.get_by_role("alert")).to_contain_text("No answer came")

    if not did_arrive:
        phone.send("move", "draw")
    phone.wait_for(lambda page: "discard" in page.moves)
    phone.send("move", "discard")
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_reply_that_never_comes_is_given_up(live):
    phone = live(scene("playing"), 0)
    phone.stall_posts()
    phone.move_button("draw").click()
    expect(phone.page.locator("#board")).to_contain_class("busy")
    phone.page.clock.fast_forward(20_000)
    expect(phone.page.get_by_role("alert")).to_contain_text("No answer came")
    expect(phone.page.locator(".pressed, .busy")).to_have_count(0)


def rename(phone, name):
    field = phone.page.locator(f"form:has({button('action', 'rename')}) [name=name]").first
    phone.reveal(field)
    field.fill(name)
    field.press("Enter")
    return field


def test_a_refusal_is_shown_in_place_and_outlasts_a_poll(live, site):
    phone = live(scene("lobby"), 1)
    phone.stop_time()
    field = rename(phone, "Ann")
    phone.wait_for(lambda page: phone.page.clock.run_for(1) or page.alert)
    alert = phone.page.locator("#board [role=alert]")
    expect(alert).to_contain_text("Ann")
    expect(field).to_have_value("Ann")

    site.put(seating.join(site.room(), device(4), "Emeka", NOW))
    phone.poll_now()
    phone.wait_for(lambda page: phone.page.clock.run_for(1) or "Emeka" in page.text)
    expect(alert).to_contain_text("Ann")
    expect(field).to_have_value("Ann")
    phone.page.clock.run_for(9000)
    expect(alert).to_have_count(0)


def test_a_whole_error_page_gives_only_its_cause(live):
    phone = live(scene("lobby"), 1)
    field = rename(phone, "x" * 100_000)
    expect(phone.page.get_by_role("alert")).to_contain_text(re.compile(r"\d+ kB"))
    assert phone.read().phase == "lobby"
    assert len(field.input_value()) == 100_000


def test_an_action_that_asks_first_gets_its_page(live):
    phone = live(scene("playing"), 1)
    phone.press(button("action", "leave"))
    expect(phone.page.locator("[data-confirm]")).to_be_visible()


def test_a_wifi_sign_in_page_does_not_replace_the_game(live):
    phone = live(scene("playing"), 0)
    sign_in = {
        "status": 200,
        "content_type": "text/html",
        "body": "<main id=board>Welcome to Hotel Wi-Fi</main>",
    }
    phone.page.route("**/play/KRTV**", lambda route: route.fulfill(**sign_in))
    phone.page.route("**/poll?*", lambda route: route.fulfill(**sign_in))
    phone.move_button("draw").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("may want you to sign in")
    expect(phone.page.locator("#offline")).to_contain_text("may want you to sign in")
    assert "Hotel" not in phone.html()

    phone.page.unroute_all()
    expect(phone.page.locator("#offline")).to_have_count(0)
    phone.send("move", "draw")

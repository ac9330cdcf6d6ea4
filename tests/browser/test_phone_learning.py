"""A learner's screens fit the smallest phone, and the daily course is given the browser's own date."""

from datetime import UTC, datetime, timedelta

import pytest

from playnine.room import play
from playnine.web.screens.learner import COOKIE, NEWCOMER, Lesson
from tests.browser.fit import SMALLEST, faults
from tests.features.daily.scenes import TODAY, daily
from tests.features.solo.scenes import solo
from tests.support.positions import position
from tests.support.scenes import LONG_NAMES, NOW, advance, scene

IS_IN_SIGHT = """element => {
  const box = element.getBoundingClientRect(), x = box.left + box.width / 2;
  return [box.top + 2, box.bottom - 2].every(y => element.contains(document.elementFromPoint(x, y)));
}"""


@pytest.fixture
def visit(site, open_page):
    def visit(room, learner):
        site.put(room)
        page = open_page(f"{site.address}/healthz", 0, SMALLEST)
        page.context.add_cookies([{"name": COOKIE, "value": learner.cookie, "url": site.address}])
        page.goto(f"{site.address}/play/KRTV")
        page.evaluate("document.fonts.ready")
        return page

    return visit


def test_the_goal_is_one_tap_from_playing_with_no_scrolling(visit):
    page = visit(scene("opening", 2, hole=1, three_rows=True), NEWCOMER)
    assert faults(page) == []
    assert page.eval_on_selector("#begin button", IS_IN_SIGHT)
    page.click("#begin button")
    page.wait_for_selector("#goal", state="detached")
    assert page.eval_on_selector("#flip-0", IS_IN_SIGHT)


def test_a_turn_with_the_longest_tip_fits(visit):
    room = position("9 8 5 1 2 1 2 .", "6", "3 1 0 . 3 2 0 1", LONG_NAMES)
    page = visit(room, NEWCOMER.having_read(Lesson.GOAL))
    assert faults(page, whole_turn=True) == []
    assert page.eval_on_selector("#tip.warning", IS_IN_SIGHT)


def test_a_tip_leaves_the_rivals_in_sight(visit):
    room = advance(solo("opening"), lambda room: room.phase == "playing" and 0 in play.to_move(room))
    page = visit(room, NEWCOMER.having_read(Lesson.GOAL))
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.locator("#tip").count() == 1
    assert page.eval_on_selector_all("#tip, #totals", f"all => all.map({IS_IN_SIGHT})") == [True, True]


def test_a_tip_in_large_print_leaves_the_whole_turn_in_sight(visit):
    page = visit(scene("holding", 2, hole=1), NEWCOMER.having_read(Lesson.GOAL))
    page.goto(f"{page.url}?print=large")
    page.evaluate("document.fonts.ready")
    assert page.eval_on_selector_all("#tip, [value=discard]", f"all => all.map({IS_IN_SIGHT})") == [
        True,
        True,
    ]


def test_the_call_to_scroll_up_waits_until_the_prompt_has_gone(visit):
    page = visit(scene("holding", 8), NEWCOMER.having_read(Lesson.GOAL))
    # It lets taps through, which would hide it from this test too.
    page.evaluate("document.styleSheets[0].insertRule('#board:before { pointer-events: auto !important }')")
    is_shown = "y => { scrollTo(0, y); return document.elementFromPoint(160, 20).id == 'board' }"
    prompt = page.locator("#say").bounding_box()
    gone = int(prompt["y"] + prompt["height"])
    assert not [y for y in range(0, gone - 24, 2) if page.evaluate(is_shown, y)]
    assert page.evaluate(is_shown, gone)


def test_the_end_of_the_daily_course_fits(visit):
    assert faults(visit(daily("finished", LONG_NAMES), NEWCOMER)) == []


def test_the_daily_course_follows_the_browsers_date(site, open_page):
    page = open_page("about:blank", timezone_id="Pacific/Honolulu")
    page.clock.set_fixed_time(datetime.fromtimestamp(NOW, UTC))
    page.goto(site.address)
    page.eval_on_selector("button[value=daily]", "button => button.click()")
    page.wait_for_url("**/play/*")
    assert site.room(page.url[-4:]).daily.day == TODAY - timedelta(days=1)

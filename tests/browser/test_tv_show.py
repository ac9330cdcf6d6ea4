"""What the TV's scripts add: motion, the scoring reveal, sound and the remote control."""

from time import monotonic

import pytest
from playwright.sync_api import expect

from playnine.room import play
from tests.support.chromium import errors_of
from tests.support.gallery import GALLERY, serving
from tests.support.scenes import NAMES, NOW, Site, advance, scene

COUNT_NOTES = """
window.notes = 0;
const createOscillator = AudioContext.prototype.createOscillator;
AudioContext.prototype.createOscillator = function () {
  window.notes += 1;
  return createOscillator.call(this);
};
"""
# Notes what starts to move, because on a busy machine it may have stopped before a test looks.
WATCH_MOTION = """
window.moved = [];
addEventListener("animationstart", (event) => moved.push(event.animationName));
addEventListener("transitionrun", (event) => {
  if (event.propertyName !== "transform") return;
  moved.push(event.target.matches(".hand .card") ? "to hand" : event.target.localName);
});
"""
LANDED = """selector => [...document.querySelectorAll(selector)].filter((each) => {
  each.getAnimations().forEach((animation) => animation.finish());
  return each.checkVisibility({opacityProperty: true});
}).length"""


class Tv:
    """A TV whose clock stands still until a test moves it."""

    def __init__(self, site, page):
        self.site, self.page = site, page

    def change_to(self, room):
        poll = self.page.locator("#poll")
        before, deadline = poll.get_attribute("hx-get"), monotonic() + 60
        self.site.put(room)
        while poll.get_attribute("hx-get") == before:
            assert monotonic() < deadline, "the TV never caught up"
            self.page.clock.run_for(100)

    def wait(self, seconds):
        self.page.clock.run_for(round(1000 * seconds))

    def showing(self, selector):
        return self.page.evaluate(LANDED, selector)

    def has_moved(self, what):
        return self.page.wait_for_function("what => moved.includes(what)", arg=what)


@pytest.fixture
def open_tv(tmp_path, open_page):
    site, pages = Site(tmp_path, public_url="https://golf.example", pace=1), []

    def open_tv(room, motion="no-preference"):
        site.put(room)
        page = open_page(f"{address}/healthz", "tv", size=(640, 360), reduced_motion=motion)
        pages.append(page)
        page.add_init_script(COUNT_NOTES + WATCH_MOTION)
        page.clock.install(time=NOW)
        page.clock.pause_at(NOW + 600)
        page.goto(f"{address}/tv/KRTV")
        return Tv(site, page)

    with serving(site) as address:
        yield open_tv
        assert [error for page in pages for error in errors_of(page)] == []


def either_side_of(has_happened, room):
    """The room just before the move that makes something happen, and just after."""
    rooms = []
    advance(room, lambda room: rooms.append(room) or (len(rooms) > 1 and has_happened(room)))
    return rooms[-2:]


def news_of(kind):
    return lambda room: any(news.kind == kind and news.beat == room.news[-1].beat for news in room.news)


def end_of_hole(**options):
    """Hole 4 of this game has a bonus in it, and changes the order."""
    return either_side_of(lambda room: room.phase != "playing", scene("playing", 3, hole=4, **options))


@pytest.mark.parametrize(("kind", "motion"), [("drew", "to hand"), ("flipped", "turn"), ("paired", "burst")])
def test_a_move_is_acted_out(open_tv, kind, motion):
    before, after = either_side_of(news_of(kind), scene("playing", 2))
    tv = open_tv(before)
    assert motion not in tv.page.evaluate("moved")
    tv.change_to(after)
    assert tv.has_moved(motion)


def test_going_out_is_shouted_once_and_the_turns_count_down(open_tv):
    before, after = either_side_of(news_of("went_out"), scene("playing", 3))
    tv = open_tv(before)
    tv.change_to(after)
    assert f"{NAMES[after.game.hole.went_out]} went out!" in tv.page.locator(".shout").inner_text()
    assert tv.showing(".shout") == 1
    assert tv.page.locator(".last b").inner_text() == "2"
    tv.wait(3)
    tv.change_to(advance(after, lambda room: len(room.game.hole.last_turns) == 1))
    assert tv.showing(".shout") == 0
    assert tv.page.locator(".last b").inner_text() == "1"


def test_columns_are_priced_one_by_one_then_bonuses_totals_and_the_scorecard(open_tv):
    before, after = end_of_hole()
    tv = open_tv(before)
    tv.change_to(after)
    assert tv.page.locator("[data-hole-score]").count() == 3, "the markup never waits for the show"
    steps = []
    for _ in range(24):
        step = tuple(map(tv.showing, (".prices b", "footer p:has(.bonus)", ".strokes", ".standings")))
        steps += [step] * (step not in steps)
        tv.wait(0.5)
    columns = [(3 * priced, 0, 0, 0) for priced in range(5)]
    assert steps == [*columns, (12, 1, 0, 0), (12, 1, 3, 0), (12, 1, 3, 1)]
    assert tv.has_moved("tr")


def test_the_next_deal_cuts_the_reveal_short(open_tv):
    before, after = end_of_hole()
    tv = open_tv(before)
    tv.change_to(after)
    assert tv.showing(".caption span") == 1
    tv.change_to(play.deal_next(after, NOW))
    tv.wait(6)
    assert (tv.showing(".caption span"), tv.showing(".bar"), tv.showing(".middle")) == (0, 1, 1)


def test_the_last_hole_is_priced_before_the_podium(open_tv):
    before, after = end_of_hole(holes=4)
    tv = open_tv(before)
    tv.change_to(after)
    assert (tv.showing(".seat"), tv.showing(".podium")) == (3, 0)
    tv.wait(12)
    assert (tv.showing(".seat"), tv.showing(".podium")) == (0, 1)


def test_with_reduced_motion_nothing_moves_or_waits(open_tv):
    before, after = end_of_hole()
    tv = open_tv(before, motion="reduce")
    assert tv.page.evaluate("document.getAnimations().length") == 0
    tv.change_to(after)
    assert tv.page.evaluate("document.getAnimations().length") == 0
    assert (tv.showing(".prices b"), tv.showing(".standings")) == (12, 1)


def test_sounds_play_until_muted_and_the_mute_is_remembered(open_tv):
    tv = open_tv(scene("lobby", 1), motion="reduce")
    mute = tv.page.get_by_role("button", name="Mute")
    tv.page.keyboard.press("a")
    expect(mute).to_have_attribute("aria-pressed", "false", timeout=60_000)
    tv.change_to(scene("lobby", 2))
    heard = tv.page.evaluate("notes")
    assert heard > 0
    mute.press("Enter")
    tv.change_to(scene("lobby", 3))
    assert tv.page.evaluate("notes") == heard
    tv.page.reload()
    tv.page.keyboard.press("a")
    tv.change_to(scene("lobby", 4))
    assert (mute.get_attribute("aria-pressed"), tv.page.evaluate("notes")) == ("true", 0)


def test_a_remotes_arrows_reach_every_control(open_tv):
    page = open_tv(GALLERY["busy-finished"](4, NAMES), motion="reduce").page

    def press(key):
        page.keyboard.press(key)
        return page.evaluate("document.activeElement.ariaLabel || document.activeElement.textContent")

    reached = [press("ArrowRight") for _ in range(6)]
    assert reached == ["Scorecard", "Yes, move the seat", "No", "Rules", "Mute", "Scorecard"]
    assert [press("ArrowUp"), press("ArrowDown")] == ["Mute", "Scorecard"]
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Podium")).to_be_focused(timeout=60_000)
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Scorecard")).to_be_focused(timeout=60_000)


def test_the_first_load_is_at_most_80_kb(site, open_page):
    site.put(GALLERY["house-lobby"](6, NAMES))
    page = open_page(f"{site.address}/tv/KRTV")
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate(
        """performance.getEntries()
        .filter((each) => each.encodedBodySize && !each.name.includes("/poll"))
        .map((each) => [each.name, each.encodedBodySize])"""
    )
    assert {name.rpartition(".")[2] for name, _ in sizes} >= {"css", "js", "svg", "woff2"}
    assert sum(size for _, size in sizes) <= 80_000

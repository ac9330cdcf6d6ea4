"""What the TV's scripts add: motion, the scoring reveal, sound and the remote control."""

from dataclasses import replace
from itertools import groupby
from time import monotonic

import pytest
from playwright.sync_api import expect

from playnine.room import play
from playnine.room.model import News, Notice, Timer
from playnine.rules import Move
from playnine.web.screens.reveal import LONGEST
from tests.support import films
from tests.support.chromium import errors_of
from tests.support.gallery import GALLERY, serving
from tests.support.scenes import NAMES, NOW, Site, advance, scene
from tests.support.tables import lap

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
  if (event.target.matches(".offer .card")) moved.push(`to ${event.target.closest(".seat").id}`);
  moved.push(event.target.matches(".hand .card") ? "to hand" : event.target.localName);
});
"""
SHOWING = """selector => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility({visibilityProperty: true})).length"""
# Where each seat lies, whatever transform it wears.
PLACES = """[...document.querySelectorAll(".seat")]
  .map((seat) => [seat.id, seat.offsetLeft, seat.offsetParent.offsetTop, seat.offsetHeight])"""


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
        return self.page.evaluate(SHOWING, selector)

    def story(self, script, seconds, every=0.1):
        """Each new thing that the script returns, as time goes by."""
        self.page.evaluate(
            f"""window.story = [];
            setInterval(() => {{
              const showing = {SHOWING}, now = JSON.stringify({script});
              if (now !== story.at(-1)) story.push(now);
            }}, {1000 * every}), 0"""
        )
        self.wait(seconds)
        return self.page.evaluate("story.map((each) => JSON.parse(each))")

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
    tv.wait(0.7 * (kind == "paired"))
    assert tv.has_moved(motion)


def test_going_out_is_shouted_once_and_the_turns_count_down(open_tv):
    before, after = either_side_of(news_of("went_out"), scene("playing", 3))
    tv = open_tv(before)
    tv.change_to(after)
    tv.wait(0.7)
    shout = tv.page.locator("#effects .banner")
    assert f"{NAMES[after.game.hole.went_out]} went out!" in shout.text_content()
    assert tv.page.locator(".last b").inner_text() == "2"
    tv.wait(3)
    tv.change_to(advance(after, lambda room: room.game.hole.held))
    tv.wait(0.7)
    assert shout.count() == 0
    tv.change_to(advance(after, lambda room: len(room.game.hole.last_turns) == 1))
    assert tv.page.locator(".last b").inner_text() == "1"


def test_when_a_lap_ends_every_thrown_card_slides_to_the_next_seat(open_tv):
    room = scene("playing", 3, ready_golf=True)
    before, after = either_side_of(lambda later: later.game.hole.lap > room.game.hole.lap, room)
    tv = open_tv(before)
    places = tv.page.evaluate(PLACES)

    tv.change_to(after)

    assert all(tv.has_moved(f"to seat-{player}") for player in range(3))
    assert tv.page.evaluate(PLACES) == places


def test_those_who_go_out_together_share_one_banner(open_tv):
    room = scene("playing", 3, ready_golf=True)
    grids = "1 2 3 4 | 5 6 7 8 | 9 10 ?11 ?12 \n 0 0 0 ?9 | 1 1 1 ?9 | ?2 ?2 ?2 ?2"
    room = replace(room, game=replace(room.game, hole=lap(grids, "7 8 9")))
    tv = open_tv(room)
    for player in range(3):
        for move in ("take", "swap:7"):
            room = play.move(room, player, Move.parse(move), NOW)

    tv.change_to(room)

    shouts = tv.story("[...document.querySelectorAll('#effects .banner')].map((each) => each.textContent)", 7)
    ((shout,),) = filter(None, shouts)
    assert "Ann and Bo" in shout and "2 players went out!" in shout


def filmed(name, players):
    first, [(last, _)] = films.FILMS[name](players, NAMES)
    return first, last


def test_the_count_stays_on_the_table_turns_cards_one_by_one_and_ends_on_the_winner(open_tv):
    before, after = filmed("count", 8)
    tv = open_tv(before)
    places = tv.page.evaluate(PLACES)
    tv.change_to(after)
    assert tv.page.locator("[data-hole-score]").count() == 8, "the markup never waits for the show"
    assert tv.page.evaluate(PLACES) == places
    story = tv.story(
        """{down: showing(".unturned"), pairs: showing("#seat-0 .match"), scores: showing(".strokes"),
        lit: [...document.querySelectorAll(".lit")].map((seat) => Number(seat.dataset.holeScore)),
        isTold: showing(".once-told, .seat .tag-gold") > 0, isOver: showing(".standings") > 0}""",
        LONGEST + 0.2,
    )

    def changes(key):
        return [value for value, _ in groupby(step[key] for step in story)]

    assert (changes("down"), changes("pairs")[:2], changes("scores")) == ([2, 1, 0], [1, 2], list(range(9)))
    assert all(step["pairs"] == 1 and not step["lit"] for step in story if step["down"])
    lit = [score for [score] in filter(None, changes("lit"))]
    assert lit == sorted(lit, reverse=True)
    assert lit[-1] == -1
    assert {step["scores"] for step in story if step["isTold"]} == {8}
    assert (changes("isTold"), changes("isOver")) == ([False, True], [False, True])
    assert tv.has_moved("tr")


@pytest.mark.parametrize(
    "interrupt",
    [lambda room: play.deal_next(room, NOW), lambda room: room.telling(News(Notice.COUNT_SKIPPED))],
)
def test_the_next_deal_or_a_skip_cuts_the_count_short(open_tv, interrupt):
    before, after = filmed("count", 2)
    tv = open_tv(before)
    tv.change_to(after)
    assert tv.showing(".unturned") == 2
    tv.change_to(interrupt(after))
    held_back = 'showing(".unturned, .lit, .until-told")'
    assert tv.story(held_back, 6) == [0]
    assert (tv.showing(".bar"), tv.showing(".seat")) == (1, 2)


def test_a_deal_opens_with_the_holes_title_and_fetches_only_its_own_drawing(open_tv):
    before, after = filmed("title", 2)
    tv = open_tv(before)
    tv.change_to(after)
    tv.wait(0.1)
    assert "The Clubhouse Final hole:" in tv.page.locator("#effects .title").text_content()
    assert tv.story('[showing("#effects .title"), showing(".seat")]', 3) == [[1, 0], [1, 2], [0, 2]]
    drawings = {
        request.url.rpartition("/")[2].partition(".")[0]
        for request in tv.page.requests()
        if "/holes/" in request.url
    }
    assert drawings == {"duck-pond", "clubhouse"}


def test_the_podium_rises_after_the_count_and_before_its_winner_is_named(open_tv):
    before, after = filmed("finale", 3)
    tv = open_tv(before)
    tv.change_to(after)
    parts = '[".seat", ".step", ".ceremony h2, .first h3, .first .avatar", ".awards li"].map(showing)'
    assert tv.story(parts, LONGEST + 0.2) == [[3, 0, 0, 0], [0, 3, 0, 0], [0, 3, 3, 3]]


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


def test_sound_that_was_interrupted_wakes_at_the_next_press(open_tv):
    page = open_tv(scene("lobby", 1), motion="reduce").page
    page.evaluate(
        """window.resumed = 0;
        const get = () => resumed ? "running" : "interrupted";
        Object.defineProperty(AudioContext.prototype, "state", {get});
        AudioContext.prototype.resume = async () => { resumed += 1; };
        playnineSound.play("win")"""
    )
    assert page.evaluate("[notes, resumed]") == [0, 0]
    page.keyboard.press("a")
    noises = ["cheer", "groan", "gasp", "drumroll", "birds", "crickets"]
    page.evaluate("noises => noises.forEach((name) => playnineSound.play(name))", noises)
    assert page.evaluate("[notes > 0, resumed]") == [True, 1]


def test_with_no_script_the_timer_gives_its_length_and_no_figure_to_watch(site, open_page):
    site.put(replace(scene("playing", 2), timer=Timer(30, NOW - 9)))
    page = open_page(f"{site.address}/tv/KRTV?reload=hold", java_script_enabled=False)
    assert page.locator("#counters").inner_text() == "30 seconds a turn"


def test_a_remotes_arrows_reach_every_control(open_tv):
    page = open_tv(GALLERY["busy-finished"](4, NAMES), motion="reduce").page

    def press(key):
        page.keyboard.press(key)
        return page.evaluate("document.activeElement.ariaLabel || document.activeElement.textContent").strip()

    reached = [press("ArrowRight") for _ in range(7)]
    assert reached == ["Scorecard", "Yes, move the seat", "No", "Rules", "Language", "Mute", "Scorecard"]
    assert [press("ArrowUp"), press("ArrowDown")] == ["Mute", "Scorecard"]
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Podium")).to_be_focused(timeout=60_000)
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Scorecard")).to_be_focused(timeout=60_000)


def test_the_first_load_is_at_most_100_kb(site, open_page):
    site.put(GALLERY["house-lobby"](6, NAMES))
    page = open_page(f"{site.address}/tv/KRTV")
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate(
        """performance.getEntries()
        .filter((each) => each.encodedBodySize && !each.name.includes("/poll"))
        .map((each) => [each.name, each.encodedBodySize])"""
    )
    assert {name.rpartition(".")[2] for name, _ in sizes} >= {"css", "js", "svg", "woff2"}
    assert sum(size for _, size in sizes) <= 100_000

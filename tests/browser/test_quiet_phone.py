"""A turn has the screen, nothing moves under a thumb, and the rest is a tap away."""

import pytest
from playwright.sync_api import expect

from playnine.features.slow.mode import begin
from playnine.room import play
from playnine.rules import Move
from tests.browser.fit import FAULTS, ON_ITS_SIDE, SMALLEST, TARGET, faults
from tests.browser.phone_rooms import TURNS
from tests.browser.tab import opened_tab
from tests.support.scenes import LONG_NAMES, NAMES, NOW, advance, scene

SIZES = (SMALLEST, (375, 553), (360, 640), (390, 664), (390, 750), (390, 844))
# Those whose top and bottom can both be seen.
IN_SIGHT = """all => all.filter(each => {
  const box = each.getBoundingClientRect(), x = box.left + box.width / 2;
  return [box.top + 4, box.bottom - 4].every(y => each.contains(document.elementFromPoint(x, y)));
}).map(each => each.value || each.id || each.textContent.trim())"""
CONTROLS = "a, button, summary, select, input"
BUTTONS = """() => [...document.querySelectorAll("#play button")]
  .map(each => [each.value, each.hasAttribute("data-fresh"), JSON.stringify(each.getBoundingClientRect())])"""
PLACES = """() => [...document.querySelectorAll("#own [data-slot], .piles")]
  .map(each => each.getBoundingClientRect()).map(box => [box.x, box.y, box.width].map(Math.round))"""


@pytest.fixture(scope="module")
def tab(chromium, tmp_path_factory):
    with opened_tab(chromium, tmp_path_factory.mktemp("quiet_phone")) as tab:
        yield tab


def at_each_size(page, sizes=SIZES):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def first_turn(players, **options):
    return advance(scene("opening", players, hole=1, **options), lambda room: room.phase == "playing")


def in_sight(page, selector):
    return page.eval_on_selector_all(selector, IN_SIGHT)


def figure_size(page, selector):
    return page.eval_on_selector(f"{selector} .card b", "it => parseFloat(getComputedStyle(it).fontSize)")


@pytest.mark.parametrize("ready_golf", [False, True])
def test_a_turn_at_a_table_of_eight_shows_the_move_and_little_else(tab, ready_golf):
    page = tab.show("en", "/play/KRTV", first_turn(8, ready_golf=ready_golf), 0)
    for size in at_each_size(page):
        controls = {"rules", "Large print", "totals", "draw", "take", "hint"}
        assert set(in_sight(page, "a, button")) == controls, size
        cards = page.locator("#own [data-slot]")
        assert cards.last.bounding_box()["x"] - cards.first.bounding_box()["x"] > 0.55 * size[0], size
        assert in_sight(page, "#close-up .grid"), size
        assert min(figure_size(page, "#close-up"), figure_size(page, "#others")) >= 22, size


def test_the_discard_stays_in_view_beside_a_card_in_hand(tab):
    for name in ("pairing", "going-out"):
        page = tab.show("en", "/play/KRTV", TURNS[name](NAMES), 0, SMALLEST)
        top = page.get_attribute("[data-pile=discard]", "data-card")
        assert in_sight(page, "#covered-pile .card, #discard") == [top, "discard"]


@pytest.mark.parametrize(("players", "options"), [(2, {}), (8, {}), (6, {"three_rows": True})])
def test_nothing_moves_from_the_opening_to_your_turn(tab, players, options):
    start = first_turn(players, **options)
    rooms = (
        scene("opening", players, hole=1, **options),
        start,
        advance(start, lambda room: room.game.hole.held),
        advance(start, lambda room: room.game.hole.turn == 1),
    )
    seen = []
    for room in rooms:
        page = tab.show("en", "/play/KRTV", room, 1)
        seen.append([page.evaluate(PLACES) for _ in at_each_size(page, SIZES[::2])])
    assert seen[1:] == seen[:-1]


@pytest.mark.parametrize(("players", "options"), [(4, {}), (8, {}), (6, {"three_rows": True})])
@pytest.mark.parametrize("tag", ["en", "de"])
def test_a_waiting_player_sees_every_prediction_and_reaction(tab, tag, players, options):
    page = tab.show(
        tag, "/play/KRTV", first_turn(players, names=("Christopher Anderson", *NAMES[1:]), **options), 1
    )
    for size in at_each_size(page):
        assert len(in_sight(page, "[name=prediction], [name=reaction]")) == players + 6, size


@pytest.mark.parametrize("players", [3, 8])
def test_a_table_that_takes_its_time_shows_every_turn_since_yours(tab, players):
    room = advance(first_turn(players), lambda room: min(room.game.hole.turns_taken) == 1)
    page = tab.show("en", "/play/KRTV", begin(room), 0)
    assert page.locator("[name=prediction]").count() == players
    assert page.locator("#recap li").count() == players - 1
    for size in at_each_size(page):
        first, last = (
            each.bounding_box() for each in (page.locator("#recap"), page.locator("#recap li").last)
        )
        assert 0 < first["y"] < last["y"] + last["height"] <= page.locator("#say").bounding_box()["y"], size


@pytest.mark.parametrize("script", [True, False])
def test_everybody_s_cards_are_a_tap_away(site, open_page, script):
    site.put(scene("playing", 8))
    page = open_page(f"{site.address}/play/KRTV", 3, SMALLEST, java_script_enabled=script)
    expect(page.locator("#rival-4")).not_to_be_in_viewport()
    page.click("#totals")
    expect(page.locator("#rival-4")).to_be_in_viewport(ratio=1)
    assert page.locator("meta[http-equiv]").count() == 0
    page.click("#way-up")
    expect(page.locator("#bar")).to_be_in_viewport()


def test_the_host_s_menu_fits_one_screen(tab):
    page = tab.show("en", "/play/KRTV", first_turn(8), 0, (360, 640))
    page.click("#tools > summary")
    shown = page.locator(f".sheet :is({CONTROLS})").evaluate_all(
        "all => all.filter(it => it.checkVisibility())"
    )
    assert len(shown) == len(in_sight(page, f".sheet :is({CONTROLS})")) <= 9


def test_large_print_is_one_tap_with_no_script_and_is_remembered(site, open_page):
    site.put(scene("playing", 8))
    page = open_page(f"{site.address}/play/KRTV", 0, (360, 640), java_script_enabled=False)
    usual = page.locator("#say h1").bounding_box()["height"]
    page.get_by_role("link", name="Large print").click()
    page.click("#draw")
    page.goto(f"{site.address}/play/KRTV")
    assert page.locator("#say h1").bounding_box()["height"] > usual
    assert page.locator("#totals:visible, #close-up:visible, #others:visible, #hint:visible").count() == 0
    page.get_by_role("link", name="Turn large print off").click()
    expect(page.locator("#totals")).to_be_visible()


def test_large_print_enlarges_the_lobby_and_a_question(tab):
    size = "each => parseFloat(getComputedStyle(each).fontSize)"
    page = tab.show("en", "/play/KRTV?print=large", scene("lobby", 3), 0, SMALLEST)
    assert (
        min(page.eval_on_selector(each, size) for each in (".roster li", ".key span", "[value=start]")) >= 20
    )
    assert faults(page) == []
    with page.expect_navigation():
        page.eval_on_selector("[value=remove]", "button => button.click()")
    assert min(page.eval_on_selector(each, size) for each in (".question p", "[data-confirm]")) >= 20
    assert faults(page) == []


@pytest.mark.parametrize("name", ["choosing", "going-out", "pairing", "naming", "tall"])
def test_a_turn_fits_in_large_print(tab, name):
    page = tab.show("en", "/play/KRTV?print=large", TURNS[name](LONG_NAMES), 0, SMALLEST)
    assert page.locator("html.large").count() == 1
    assert page.evaluate(FAULTS, [TARGET, True]) + faults(page) == []


def test_a_phone_s_front_page_keeps_the_tv_among_the_other_ways(tab):
    page = tab.show("en", "/", who="stranger", size=(360, 640))
    assert in_sight(page, "form button") == ["phone", "solo", "Join"]
    page.click(".more summary")
    page.get_by_role("button", name="Make this screen the TV").click()
    page.wait_for_url("**/tv/*")


@pytest.mark.parametrize("size", [SMALLEST, ON_ITS_SIDE])
def test_in_a_lap_nothing_moves_because_others_play(site, open_page, size):
    room = site.put(first_turn(8, ready_golf=True))
    page = open_page(f"{site.address}/play/KRTV", 0, size)
    page.evaluate("document.fonts.ready")
    for own, others in (("#draw", (7, 1, 2)), ("#discard", (3, 4, 5, 6))):
        page.wait_for_selector(f"{own}:not([data-fresh])")
        before, room = page.evaluate(BUTTONS), site.room()
        for player in others:
            for move in ("take", "swap:0"):
                room = site.put(play.move(room, player, Move.parse(move), NOW))
            expect(page.locator(f"#total-{player}")).not_to_contain_class("to-move", timeout=60_000)
            assert page.evaluate(BUTTONS) == before
        assert page.inner_text("#coming .card") == str(room.game.hole.turns[7].thrown.value).replace("-", "−")
        page.click(own)

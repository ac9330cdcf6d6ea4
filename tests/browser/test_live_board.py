"""A new board takes nothing from the player: text, ticks, panels, focus and scroll all stay."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from playnine.room import play
from playnine.room.model import Timer
from playnine.room.people import claims, seating
from playnine.rules import Move
from tests.support.live import Live, expect
from tests.support.patched import board_in, canonical
from tests.support.scenes import NOW, advance, device, scene
from tests.support.screens import button


@pytest.fixture
def live(site, open_page):
    return partial(Live, site, open_page)


def with_newcomer(room):
    return seating.join(room, device("late"), "Latecomer", NOW)


def test_typing_carries_on_through_a_poll(live, site):
    phone = live(scene("lobby"), 0)
    field = phone.page.locator(f"form:has({button('action', 'add_seat')}) [name=name]")
    phone.reveal(field)
    field.press_sequentially("Grdma")
    for _ in "dma":
        phone.page.keyboard.press("ArrowLeft")

    assert "Latecomer" in phone.show(with_newcomer(site.room())).text
    phone.page.keyboard.type("an")
    expect(field).to_be_visible()
    expect(field).to_have_value("Grandma")

    phone.page.keyboard.press("Enter")
    phone.until(lambda: site.room().players[-1].name == "Grandma", "the name to be sent")
    expect(field).to_have_value("")


def test_unsent_choices_outlast_a_poll(live, site):
    phone = live(scene("playing"), 0)
    phone.press("input[name=no_hints]")
    phone.press("input[name=timer][value='60']")

    phone.show(with_newcomer(site.room()))
    expect(phone.page.locator("input[name=no_hints]")).to_be_checked()
    expect(phone.page.locator("input[name=timer]:checked")).to_have_value("60")
    phone.send("action", "settings")
    assert (site.room().hints, site.room().timer.seconds) == (False, 60)

    # Once the server has agreed, a choice is the server's again.
    phone.show(replace(site.room(), hints=True, done={"elsewhere": 99}))
    expect(phone.page.locator("input[name=no_hints]")).not_to_be_checked()


def test_a_chosen_option_outlasts_a_poll(live, site):
    phone = live(scene("lobby"), 0)
    phone.page.select_option("select[name=level]", "pro")
    phone.show(with_newcomer(site.room()))
    expect(phone.page.locator("select[name=level]")).to_have_value("pro")


def test_a_menu_that_was_left_out_stays_and_posts_the_current_token(live):
    phone = live(scene("playing"), 0)
    with phone.page.expect_response(lambda response: response.request.method == "POST") as answer:
        phone.send("move", "draw")
    assert "step_away" not in answer.value.text()

    current = phone.read().form("move", "discard")[1]["token"]
    phone.send("action", "step_away")
    assert phone.posts[0].post_data_json["token"] != current
    assert phone.posts[1].post_data_json["token"] == current


def test_focus_and_scroll_stay_when_something_comes_in_above(live, site):
    phone = live(scene("opening", players=8), 0)
    phone.move_button("flip:6").focus()
    phone.page.evaluate("window.blurs = 0; document.addEventListener('focusout', () => blurs++)")
    phone.page.evaluate("document.documentElement.style.overflowAnchor = 'none'; scrollTo(0, 120)")

    page = phone.show(claims.claim(site.room(), device("claimant"), site.room().players[1].id, NOW))
    assert "confirm_claim" in page.actions
    assert phone.has_focus(button("move", "flip:6"))
    assert phone.page.evaluate("[blurs, scrollY]") == [0, 120]


def test_focus_moves_to_the_prompt_when_its_button_goes(live):
    phone = live(scene("playing"), 0)
    phone.move_button("draw").press("Enter")
    phone.wait_for(lambda page: page.pile("held"))
    assert phone.has_focus("[data-autofocus]")


def test_each_event_is_announced_once_and_old_news_not_at_all(live, site):
    tv = live(scene("playing"), "tv")
    tv.page.evaluate(
        """() => {
          window.heard = [];
          const note = changes => changes.forEach(c => c.addedNodes.forEach(n => heard.push(n.textContent)));
          new MutationObserver(note).observe(announcer, {childList: true, subtree: true});
        }"""
    )
    tv.show(site.room())
    drawn = tv.show(tv.moved("draw"))
    tv.show(site.room())
    tv.show(tv.moved("discard"))

    drew, threw = tv.page.evaluate("heard")
    assert drew.startswith("Ann drew") and drawn.pile("held").lstrip("-") in drew
    assert threw.startswith("Ann threw away")


def test_everything_that_one_move_brings_about_is_announced(live):
    before = scene("playing")
    tv = live(before, "tv")
    after = advance(before, lambda room: room.game.hole.last_turns)
    together = [item for item in after.news if item.beat == after.news[-1].beat]
    assert len(together) > 1
    said = tv.show(after).soup.select(f"[data-beat='{together[0].beat}']")
    for item in said:
        expect(tv.page.locator("#announcer")).to_contain_text(item.text)


def test_the_title_follows_the_turn_and_scripts_hear_of_each_change(live):
    phone = live(scene("holding"), 1)
    phone.page.evaluate(
        """() => {
          window.heard = [];
          const note = () => heard.push(!!document.querySelector("[name=move]"));
          document.addEventListener("board:changed", note);
        }"""
    )
    assert "turn" not in phone.page.title()
    phone.show(phone.moved("swap:0"))
    assert "Your turn" in phone.page.title()
    assert phone.page.evaluate("heard") == [True]


def test_the_turn_timer_counts_down_unless_paused(live, site):
    tv = live(replace(scene("playing"), timer=Timer(120, NOW), moved_at=NOW), "tv")
    seconds = tv.page.locator("[data-seconds-left]")
    tv.stop_time()
    tv.page.clock.run_for(1000)
    start = int(seconds.inner_text())
    tv.page.clock.run_for(3000)
    assert int(seconds.inner_text()) == start - 3

    tv.page.clock.resume()
    tv.show(replace(site.room(), timer=Timer(120, NOW, NOW)))
    tv.page.clock.run_for(3000)
    assert seconds.inner_text() == "120"


def test_the_next_turn_starts_the_timer_afresh(live, site):
    tv = live(replace(scene("holding"), timer=Timer(120, NOW), moved_at=NOW), "tv")
    tv.page.clock.run_for(5000)
    site.clock.now += 5
    tv.show(play.move(site.room(), 0, Move.parse("swap:0"), site.clock.now))
    assert int(tv.page.locator("[data-seconds-left]").inner_text()) > 115


@pytest.mark.parametrize("player", ["tv", 0])
def test_a_page_that_has_been_patched_through_a_game_equals_a_fresh_one(live, site, player):
    """Players come and go, so that parts also move from one part into another."""
    room, rng = scene("opening", players=5, hole=1, holes=2), Random(1)
    screen = live(room, player)
    for step in range(100):
        steps = iter(range(rng.choice([1, 2, 9, 40]), -1, -1))
        room = advance(site.room(), lambda room, steps=steps: not next(steps) or room.phase == "finished")
        room = seating.leave(room, room.players[1], NOW) if step == 3 else room
        screen.show(with_newcomer(room) if step == 5 else room)
        fresh = site.browser(player).get(screen.address.removeprefix(site.address))
        assert as_served(screen.read()) == as_served(fresh)
        if room.phase == "finished":
            break
    assert (screen.read().phase, screen.errors()) == ("finished", [])


def as_served(page):
    """Without what scripts add for a moment."""
    board = board_in(page)
    for element in board.iter():
        for name in ("style", "data-fresh"):
            element.attrib.pop(name, None)
        # The parser reads a bare `checked` as checked="checked", and a browser writes it as checked="".
        element.attrib.update({name: "" for name, value in element.attrib.items() if name == value})
        element.classes.discard("htmx-request")
        if not element.get("class"):
            element.attrib.pop("class", None)
    return canonical(board)

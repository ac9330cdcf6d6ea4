"""A page that is sent only the parts that it lacks shows what a fresh one would, for much less."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from lxml.html import tostring

from playnine.rules.options import VARIATIONS
from playnine.web.render.drawing import Drawing
from tests.support.party import Party
from tests.support.patched import HTMX, PatchedPage, board_in, canonical
from tests.support.scenes import Site
from tests.support.tiers import examples


def part(id, text, *inner):
    places = "".join(f"<!--part {index}-->" for index in range(len(inner)))
    return Drawing.of(f'<p id="{id}">{text}{places}</p>', inner)


def test_only_the_outermost_changed_parts_are_sent_and_what_they_hold_is_kept():
    same, before, after = part("a", "same"), part("b", "before"), part("b", "after")
    have = {same.mark, before.mark, part("all", "", same, before).mark}
    assert part("all", "", same, before).patch(have) == ""
    assert (
        part("all", "", same, after).patch(have)
        == f'<p hx-swap-oob="morph" data-mark="{after.mark}" id="b">after</p>'
    )
    assert (
        part("all", "new", same, after)
        .patch(have)
        .endswith(f'new<p id="a" data-keep></p>{after.whole()}</p>')
    )


def test_a_part_without_an_id_is_a_mistake_that_says_so():
    with pytest.raises(ValueError, match="one element with an id"):
        Drawing.of('<p><b id="inner"></b></p>', ())


def test_a_client_that_names_no_parts_gets_the_whole_board(party):
    party.ann.act("rename", 1, name="Robert")
    for screen in (party.bo, party.tv):
        answer = screen.poll()
        assert "hx-swap-oob" not in answer.html
        assert canonical(board_in(answer)) == canonical(board_in(screen.reload()))


def press_something(page, rng):
    """Mostly the game's own buttons, so that holes and games end."""
    onward = [each for each in page.buttons("action") if each.get("value") in ("start", "next", "rematch")]
    buttons = page.buttons("action") if rng.random() < 0.1 else page.buttons("move") + onward
    if buttons:
        page.press(rng.choice(buttons))


@pytest.mark.slow
@settings(max_examples=examples(10), phases=[Phase.generate])
@given(
    moment=st.sampled_from(["lobby", "opening", "holding", "last_turns", "scored"]),
    rules=st.sets(st.sampled_from(sorted(set(VARIATIONS) - {"play_out"})), max_size=3),
    missed=st.sampled_from([0, 0.5, 0.9]),
    seed=st.integers(0, 1000),
)
def test_after_any_moves_and_missed_polls_a_patched_page_equals_a_fresh_one(moment, rules, missed, seed):
    with TemporaryDirectory() as folder:
        party, rng = (
            Party(Site(Path(folder)), moment, hole=1, holes=2, **dict.fromkeys(rules, True)),
            Random(seed),
        )
        pages = [PatchedPage(screen) for screen in (*party.phones, party.tv)]
        for _ in range(25):
            for page in pages:
                if rng.random() < missed:
                    continue
                if "HX-Redirect" in (answer := page.poll()).headers:
                    continue  # It has left, or been removed.
                if answer.status == 200:
                    assert canonical(page.board) == canonical(board_in(page.browser.get(page.path)))
                press_something(page, rng)


@pytest.mark.slow
def test_a_move_for_four_costs_the_five_screens_less_than_half_of_their_boards(site):
    party = Party(site, "opening", players=4)
    pages = [PatchedPage(screen) for screen in (*party.phones, party.tv)]
    rng, whole = Random(0), 0
    while movers := [page for page in pages if page.buttons("move")]:
        movers[0].press(rng.choice(movers[0].buttons("move")))
        for page in pages:
            page.poll()
            board = page.browser.request("GET", page.poll_address.replace("seen=", "seen=0"), headers=HTMX)
            # The menu is not counted, as it would be easy to leave out.
            menu = board.find("//*[@id='menu']")
            whole += len(board.body) - (0 if menu is None else len(tostring(menu, encoding="utf-8")))
    assert party.room.phase == "scored"
    assert sum(page.received for page in pages) < whole / 2


def test_each_screen_gets_its_own_address_and_token_in_the_poll_whatever_the_names(site):
    party = Party(site, "playing")
    party.ann.act("rename", 0, name="<!--late token-->")
    party.ann.move("draw")
    polls = [board_in(each.reload()).get_element_by_id("poll") for each in (party.ann, party.bo, party.tv)]
    assert len({(each.get("hx-get"), each.get("data-token")) for each in polls}) == 3
    assert all("<!--late token--> drew" in each.text_content() for each in polls)

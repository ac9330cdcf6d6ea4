"""What a phone says of its neighbours in ready golf is true."""

from random import Random

import pytest

from playnine.room import play
from playnine.rules import Options, card
from playnine.web.phone.neighbours import wishes
from tests.support.scenes import NOW, Site, scene


@pytest.mark.parametrize(
    ("cards", "rules", "wanted"),
    [
        ("4 11 . . . . . .", {}, (11, 4)),
        # A pair is already made, and pairing the 3 would cost the hole-in-one.
        ("8 3 . . 8 -5 . .", {}, (-5,)),
        ("4 11 . . . 2 . .", {"strict_discard": True}, (2, 11)),
        ("9 7 . . 9 . . . . . . .", {"three_rows": True}, (9,)),
        (". . . . . . . .", {}, ()),
    ],
)
def test_a_neighbour_would_love_what_they_may_take_to_match_and_gain(cards, rules, wanted):
    grid = tuple(None if each == "." else card(each) for each in cards.split())
    assert wishes(grid, Options(ready_golf=True, **rules)) == wanted


def test_the_card_that_was_coming_is_the_next_offer(tmp_path):
    site, rng = Site(tmp_path), Random(1)
    room, promised, kept = scene("opening", 3, hole=1, ready_golf=True), None, 0
    while room.phase != "scored":
        lap = room.game.hole.lap
        site.put(room)
        page = site.browser(0, "/play/KRTV").page
        coming = page.find("//*[@id='coming']//*[contains(@class, 'card')]//b")
        if promised and promised[0] < lap and 0 in play.to_move(room):
            assert page.find("//*[@id='own']//*[@data-pile='offer']/@data-card") == promised[1]
            kept += 1
        promised = (lap, coming.xpath("string()").replace("−", "-")) if coming is not None else None
        if room.game.hole.last_turns:
            assert coming is None
            assert "love" not in page.find("//*[@id='close-up']").xpath("string()")
        player = rng.choice(play.to_move(room))
        room = play.move(room, player, rng.choice(room.game.view().moves(player)), NOW)
    assert kept > 2

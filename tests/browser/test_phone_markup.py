"""What the phone's pages offer and say, read with no browser."""

import gzip
import re

import pytest
from lxml import etree

from playnine.bots.caddie import Advice, Reason
from playnine.i18n.language import ENGLISH
from playnine.room import play
from playnine.room.forms.actions import ACTIONS
from playnine.rules import Move, Options
from playnine.web.words.caddie import reason_words
from tests.browser.phone_rooms import SCREENS, TURNS, timed
from tests.support.scenes import NAMES, NOW, Site, scene


@pytest.fixture
def show(tmp_path):
    site = Site(tmp_path, pace=1)

    def show(room, player=0):
        site.put(room)
        return site.browser(player, "/play/KRTV")

    show.site = site
    return show


def words(page, selector):
    return " ".join(page.soup.select_one(selector).get_text().split())


@pytest.mark.parametrize("name", TURNS)
def test_each_legal_move_has_exactly_one_button(show, name):
    room = TURNS[name](NAMES)
    assert sorted(show(room).page.moves) == sorted(map(str, room.game.view().moves(0)))


def test_every_action_has_a_button_and_no_id_is_used_twice(show):
    offered = set()
    for name, (make, player) in SCREENS.items():
        page = show(make(NAMES), player).page
        ids = page.find_all("//@id")
        assert len(ids) == len(set(ids)), name
        assert page.find("//*[contains(@class, 'bar')]//a/@href[. = '/rules/KRTV']"), name
        offered.update(page.actions)
        # The picker's buttons carry the character, so its action is a hidden field.
        offered.update(page.find_all("//form[.//button]//input[@name='action']/@value"))
    host = show(timed(scene("playing")))
    for action in ("lock", "hide_code", "reactions_off", "watch_link", "take_time"):
        offered.update(host.act(action).actions)
    assert set(ACTIONS) - offered == set()


def test_a_guests_menu_is_short(show):
    page = show(scene("playing"), 1).page
    assert set(page.actions) == {"rename", "step_away", "leave", "add_seat", "claim"}


def test_only_the_moves_that_go_out_say_so(show):
    buttons = show(TURNS["going-out"](NAMES)).page.buttons("move")
    warned = [button["value"] for button in buttons if "goes out" in button.get_text().lower()]
    assert warned == ["swap:6", "discard"]


def test_only_the_slot_that_pairs_is_marked(show):
    page = show(TURNS["pairing"](NAMES)).page
    assert [button["value"] for button in page.buttons("move") if "Pair" in button.get_text()] == ["swap:6"]
    assert words(page, "#now p") == "Swap the marked card, bottom 3. That pairs your 11."


def test_the_card_in_hand_is_named_and_is_the_one_shown_being_thrown_away(show):
    page = show(TURNS["pairing"](NAMES)).page
    assert words(page, "h1") == "You drew an 11"
    assert words(page, "#discard .card") == "11"
    assert page.soup.select_one("[data-pile=discard]")["data-card"] != "11"


def test_a_players_own_move_is_told_as_theirs(show):
    room = play.move(TURNS["flipping"](NAMES), 0, Move.parse("flip:1"), NOW)
    assert words(show(room).page, "#now p") == "You turned up a 1."
    room = play.move(room, 1, Move.parse("draw"), NOW)
    assert words(show(room).page, "#now p").startswith("Bo drew")


def test_the_best_name_for_a_wild_comes_first(show):
    room = TURNS["naming"](NAMES)
    assert show(room).page.moves[0] == str(room.game.view().moves(0)[0])


def test_every_reason_has_words():
    for reason in Reason:
        said = ENGLISH.text(reason_words(Advice(Move.parse("draw"), reason, 7, 1), ["Ann", "Bo"], Options()))
        assert said.endswith("."), reason
        assert "{" not in said, reason


def patch_for(phone):
    """The answer to a poll from a page that says which parts it has."""
    marks = ".".join(phone.page.find_all("//@data-mark"))
    return phone.request("GET", f"{phone.page.poll}&have={marks}", headers={"HX-Request": "true"})


def parts_of(page):
    """Each part's HTML by its id, apart from the token in its forms."""
    return {
        part.get("id"): re.sub(r'name="token"[^>]*', "", etree.tostring(part, with_tail=False).decode())
        for part in page.find_all("//*[@data-mark]")
    }


@pytest.mark.sweep
@pytest.mark.parametrize("player", [0, 1])
def test_a_section_of_the_menu_is_sent_again_just_when_it_would_differ(show, player):
    phone = show(timed(scene("playing")), player)
    host = show.site.browser(0, "/play/KRTV")
    steps = [("hint", None), ("lock", None), ("pause", None), ("hide_code", None), ("cover", 2)]
    for action, target in [*steps, ("settings", None), ("remove", 3), ("hand_over", 1)]:
        before = parts_of(phone.reload())
        host.act(action, target, **({"no_hints": "on"} if action == "settings" else {}))
        sent, after = parts_of(patch_for(phone)), parts_of(phone.reload())
        sections = set(phone.page.find_all("//*[@id='tools']//section/@id"))
        changed = {name for name in sections if before.get(name) != after[name]}
        assert sections & set(sent) == changed, action
        assert not changed or action != "hint"


def test_a_rivals_draw_sends_only_the_prompt_and_the_deck(show):
    room = scene("playing")
    phone = show(room, 1)
    show.site.put(play.move(room, 0, Move.parse("draw"), NOW))
    assert set(parts_of(patch_for(phone))) == {"poll", "say", "deck-pile"}


@pytest.mark.sweep
@pytest.mark.parametrize("players", [4, 8])
@pytest.mark.parametrize("moment", ["opening", "playing", "holding", "last_turns"])
def test_a_changed_board_in_play_is_under_2_kb(show, moment, players):
    room = scene(moment, players)
    phone = show(room)
    mover = play.to_move(room)[0]
    show.site.put(play.move(room, mover, room.game.view().moves(room.game.seated.index(mover))[0], NOW))
    answer = patch_for(phone)
    assert answer.status == 200
    assert len(gzip.compress(answer.body, 6)) <= 2000

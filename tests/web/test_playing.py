from concurrent.futures import ThreadPoolExecutor

import pytest

from playnine.rules import score
from tests.support.browser import play_until
from tests.support.party import Party, hurry_until


def test_three_phones_play_three_holes_to_a_winner(site):
    party = Party(site)
    party.ann.act("start", holes="3")
    totals = dict.fromkeys(party.tv.page.seats, 0)
    for hole in (1, 2, 3):
        play_until(party.phones, "scored", "finished")
        tv = party.tv.reload()
        assert tv.hole == hole
        for name, seat in tv.seats.items():
            strokes = score([int(card) for card in tv.grid(name)])
            totals[name] += strokes
            assert (int(seat["data-hole-score"]), int(seat["data-total"])) == (strokes, totals[name])
        if hole < 3:
            party.ann.act("next")
    assert tv.phase == "finished"
    for name, seat in tv.seats.items():
        assert int(seat["data-place"]) == 1 + sum(total < totals[name] for total in totals.values())


def test_only_the_player_to_move_has_buttons(site):
    party = Party(site, "playing")
    assert [sorted(phone.page.moves) for phone in party.phones] == [["draw", "take"], [], []]
    assert [name for name, seat in party.tv.page.seats.items() if seat.has_attr("data-turn")] == ["Ann"]


def test_a_reopened_browser_has_the_same_card_in_hand(site):
    party = Party(site, "playing")
    held = party.ann.move("draw").pile("held")
    again = site.browser(0, "/join/KRTV").page
    assert (again.you, again.pile("held"), party.tv.reload().pile("held")) == ("Ann", held, held)
    assert held is not None


@pytest.mark.parametrize(
    ("who", "move", "status", "cause"),
    [
        (1, "draw", 409, "not your turn"),
        (0, "swap:0", 409, "First draw"),
        (0, "skip", 409, "First draw"),
        (0, "swap:banana", 400, "not a move"),
        (0, "", 400, "not a move"),
        ("stranger", "draw", 403, "no seat"),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(site, who, move, status, cause):
    party = Party(site, "playing")
    before = party.room
    page = party.send(who, move=move)
    assert (page.status, party.room) == (status, before)
    assert cause in page.alert


@pytest.mark.parametrize(
    ("moment", "name", "value"),
    [
        ("lobby", "action", "add_bot"),
        ("lobby", "action", "start"),
        ("opening", "move", "flip:3"),
        ("playing", "move", "draw"),
        ("holding", "move", "swap:2"),
        ("scored", "action", "next"),
        ("finished", "action", "rematch"),
    ],
)
def test_a_form_sent_twice_counts_once(site, moment, name, value):
    party = Party(site, moment)
    form, before = party.ann.page.form(name, value), party.room
    party.ann.post(*form)
    once = party.room
    assert once != before
    assert party.ann.request("POST", *form).status == 303
    assert (party.ann.reload().alert, party.room) == (None, once)


def test_a_form_from_an_old_tab_just_shows_the_current_screen(site):
    party = Party(site, "playing")
    old = party.ann.page.form("move", "draw")
    hurry_until(party.phones, "scored")
    party.ann.act("next")
    play_until(party.phones, "playing")
    before = party.room
    page = party.ann.post(*old)
    assert (page.status, page.alert, page.hole, party.room) == (200, None, 3, before)


def test_eight_opening_flips_at_once_all_land(site):
    party = Party(site, "opening", players=8)
    with ThreadPoolExecutor(8) as pool:
        pages = list(pool.map(lambda phone: phone.post(*phone.page.form("move", "flip:5")), party.phones))
    assert {page.alert for page in pages} == {None}
    tv = party.tv.reload()
    assert [tv.grid(name).count("down") for name in tv.seats] == [7] * 8


def test_with_htmx_a_move_is_answered_by_the_new_board(site):
    ann = Party(site, "playing").ann
    page = ann.request("POST", *ann.page.form("move", "draw"), {"HX-Request": "true"})
    assert (page.status, "<html" in page.html, "discard" in page.moves) == (200, False, True)


def reloads_itself(page):
    return page.find("//meta[@http-equiv='refresh']") is not None


def test_without_javascript_only_a_waiting_page_reloads_itself(site):
    party = Party(site, "playing")
    assert [reloads_itself(screen.page) for screen in (party.ann, party.bo, party.tv)] == [False, True, True]
    assert not reloads_itself(party.bo.get("/play/KRTV?reload=hold"))

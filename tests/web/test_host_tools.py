"""Tests that take `party` run in every phase."""

import csv
import io

import pytest

from tests.support.party import Party
from tests.support.scenes import scene


def test_the_host_renames_a_player(party):
    party.ann.act("rename", 1, name="Robert")
    assert party.bo.reload().you == "Robert"


def test_a_refused_rename_keeps_what_was_typed(party):
    page = party.ann.act("rename", 1, name="x" * 21)
    assert page.status == 400
    assert page.form("action", "rename", 1)[1]["name"] == "x" * 21


def test_the_host_reorders_the_lobby_and_the_first_seat_moves_first(site):
    party = Party(site)
    party.ann.act("move_up", 1)
    party.ann.act("start")
    for phone in party.phones * 2:
        phone.move(phone.reload().moves[0])
    seats = party.tv.reload().seats
    assert {name: seat["data-seat"] for name, seat in seats.items()} == {"Bo": "0", "Ann": "1", "Carmen": "2"}
    assert seats["Bo"].has_attr("data-turn")


def test_a_locked_room_takes_nobody_new(party):
    party.ann.act("lock")
    for way_in in ({}, {"mode": "watch"}):
        assert "locked" in party.stranger().join("KRTV", "Zed", **way_in).alert
    party.ann.act("unlock")
    assert party.stranger().join("KRTV", "Zed").you == "Zed"


def test_a_hidden_code_is_off_the_tv(party):
    party.ann.act("hide_code")
    tv = party.tv.reload()
    assert "KRTV" not in tv.text.replace(" ", "")
    assert not tv.soup.select("[data-qr] svg, svg.qr")


@pytest.mark.parametrize("moment", ["opening", "playing", "holding", "scored"])
def test_ending_early_counts_only_whole_holes(site, moment):
    party = Party(site, moment)
    totals = [seat["data-total"] for seat in party.tv.page.seats.values()]
    assert party.ann.act("end").phase == "finished"
    assert sorted(seat["data-total"] for seat in party.tv.reload().seats.values()) == sorted(totals)
    assert "start" in party.ann.act("rematch").actions


@pytest.mark.parametrize(
    ("action", "target"), [("end", None), ("leave", None), ("remove", 1), ("hand_over", 1)]
)
def test_what_cannot_be_undone_asks_first(site, action, target):
    party = Party(site, "playing")
    before = party.room
    page = party.ann.post(*party.ann.page.form("action", action, target))
    assert party.room == before
    assert page.soup.find("button", attrs={"data-confirm": True})["value"] == action
    party.ann.post(*page.form("action", action))
    assert party.room != before


def test_a_guest_is_offered_none_of_the_hosts_tools(party):
    assert set(party.bo.page.actions) <= {"leave", "rename", "step_away", "add_seat", "claim", "hint"}


def test_play_again_keeps_the_table_and_counts_the_wins(site):
    party = Party(site, "finished", rotate=True, wilds=True)
    winners = {name for name, seat in party.tv.page.seats.items() if seat["data-place"] == "1"}
    page = party.ann.act("rematch")
    assert (page.phase, party.bo.reload().you) == ("lobby", "Bo")
    form = page.form("action", "start")[1]
    assert (form["holes"], "rotate" in form, "wilds" in form, "big_deck" in form) == ("3", True, True, False)
    assert {player.name for player in party.room.players if player.wins == 1} == winners
    assert party.bo.get("/scorecard/KRTV").status == 200
    party.ann.act("start", holes="6")
    assert party.room.game.options.holes == 6
    assert {seat["data-total"] for seat in party.tv.reload().seats.values()} == {"0"}


def read_csv(browser):
    page = browser.get("/scorecard/KRTV.csv")
    assert page.body.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(page.body.decode("utf-8-sig"))))


@pytest.mark.parametrize("match_points", [False, True])
def test_the_csv_has_the_scores_that_the_tv_shows(site, match_points):
    party = Party(site, "finished", match_points=match_points)
    rows = read_csv(party.bo)
    assert [row["Place"] for row in rows] == sorted(row["Place"] for row in rows)
    for row in rows:
        seat = party.tv.page.seats[row["Player"]]
        assert (row["Place"], row["Total"]) == (seat["data-place"], seat["data-total"])
        assert row.get("Points") == seat.get("data-points")
        assert sum(int(row[f"Hole {hole}"]) for hole in (1, 2, 3)) == int(row["Total"])


def test_a_name_in_the_csv_is_never_a_formula(site):
    formulas, plain = ("=1+1", "+1", "-1", "@SUM(A1)", "＝2"), ('a,"b";c', "Zoë 🙂")
    party = Party(site, room=scene("finished", 7, (*formulas, *plain), holes=1))
    assert {row["Player"] for row in read_csv(party.ann)} == {*(f"'{name}" for name in formulas), *plain}


def test_there_is_no_scorecard_before_the_first_game(site):
    page = Party(site).ann.get("/scorecard/KRTV.csv")
    assert page.status == 404
    assert "no game has started" in page.alert

"""Leaving a game and returning to it."""

import csv
from dataclasses import replace

import pytest

from playnine.room import play
from playnine.room.people import seating
from tests.support.party import Party
from tests.support.rooms import strokes, without
from tests.support.scenes import MOMENTS, NOW, advance, device, lobby, scene


def rows_of(party):
    _, *rows = csv.reader(party.tv.request("GET", "/scorecard/KRTV.csv").html.splitlines())
    return rows


def test_a_last_turn_given_up_by_leaving_does_not_score_the_hole(site):
    party = Party(site, "last_turns", players=2)
    leaver = play.to_move(party.room)[0]
    party.phones[leaver].act("leave")
    assert (party.tv.reload().phase, party.room.game.holes_scored) == ("finished", 1)
    assert [seat["data-place"] for seat in party.tv.page.seats.values()] == ["1"]


def question(phone, action, target=None):
    return phone.post(*phone.reload().form("action", action, target))


@pytest.mark.parametrize("moment", ["opening", "scored", "finished"])
@pytest.mark.parametrize("players", [2, 3])
def test_leave_and_remove_warn_exactly_when_they_would_end_the_game(site, moment, players):
    party = Party(site, moment, players)
    for page in (question(party.bo, "leave"), question(party.ann, "remove", 1)):
        assert ("the game ends at once" in page.text) == (players == 2 and moment != "finished")
        assert ("This hole will not count" in page.text) == (players == 2 and moment == "opening")


def test_a_yes_that_was_given_no_warning_is_asked_for_again(site):
    party = Party(site, "playing")
    unwarned = question(party.bo, "leave").form("action", "leave")
    party.carmen.act("leave")
    again = party.bo.post(*unwarned)
    assert ("the game ends at once" in again.text, party.room.phase) == (True, "playing")
    party.bo.post(*again.form("action", "leave"))
    assert party.room.phase == "finished"


def test_removing_the_only_rival_ends_the_game(site):
    party = Party(site, "holding", players=2)
    assert party.ann.act("remove", 1).phase == "finished"


@pytest.mark.parametrize("waiting", ["latecomer", "returner"])
def test_nobody_plays_a_hole_out_alone_for_somebody_who_is_waiting(site, waiting):
    room = without(scene("playing", 3), 2) if waiting == "returner" else scene("playing", 2)
    party = Party(site, room=seating.join(room, device(2), "Carmen", NOW))
    assert "the game ends at once" in question(party.bo, "leave").text
    party.bo.act("leave")
    assert (party.tv.reload().phase, party.room.game.holes_scored) == ("finished", 1)


@pytest.mark.parametrize("way", ["browser", "name"])
@pytest.mark.parametrize("removed", [False, True])
def test_somebody_who_returns_gets_their_own_row_and_chair_back(site, way, removed):
    party = Party(site, "scored")
    before, total = rows_of(party), party.tv.page.seats["Bo"]["data-total"]
    party.ann.act("remove", 1) if removed else party.bo.act("leave")
    back = (
        party.bo.join("KRTV", "Robert", person="same")
        if way == "browser"
        else party.stranger().join("KRTV", "BO")
    )
    assert list(party.tv.reload().seats) == ["Ann", back.you, "Carmen"]
    assert party.tv.page.seats[back.you]["data-total"] == total
    assert [row[2:] for row in rows_of(party)] == [row[2:] for row in before]


def test_each_missed_hole_counts_as_the_worst_at_the_table_and_earns_no_points(site):
    room = scene("playing", 4, holes=5, match_points=True)
    first = room.game.rows[1].results[0]
    room = advance(without(room, 1), lambda room: room.game.number == 4 and room.phase == "playing")
    room = seating.join(room, device(1), "Bo", NOW)
    assert "dealt in on the next hole" in Party(site, room=room).bo.page.text
    room = advance(room, MOMENTS["scored"])
    party = Party(site, room=room)
    assert [screen.page.phase for screen in (party.bo, party.tv)] == ["scored"] * 2
    assert party.bo.get("/play/KRTV/review").status == 200
    room = advance(room, MOMENTS["finished"])
    worst = [max(hole) for hole in zip(*(strokes(room, other) for other in (0, 2, 3)), strict=True)]
    _, *missed, last = room.game.rows[1].results
    assert strokes(room, 1)[:4] == [first.strokes, *worst[1:4]]
    assert ([(each.missed, each.points) for each in missed], last.missed) == ([(True, 0)] * 3, False)
    party = Party(site, room=room)
    assert party.tv.page.seats["Bo"]["data-total"] == str(sum(strokes(room, 1)))
    card = party.bo.get("/scorecard/KRTV").text
    assert (card.count("* (missed)"), "A star marks a missed hole" in card) == (3, True)
    notes = {row[1]: row[-1] for row in rows_of(party)}
    assert (notes["Ann"], notes["Bo"]) == (
        "",
        "Missed 3 holes, each counted as the table’s worst: 2, 3 and 4",
    )


def test_a_locked_table_keeps_a_removed_player_out(site):
    party = Party(site, "scored")
    party.ann.act("remove", 1)
    party.ann.act("lock")
    assert party.bo.join("KRTV", "Bo").status == 403


def test_the_scorecard_and_a_hidden_code_outlast_the_last_to_leave(site):
    room = seating.watch(replace(scene("finished", 3, holes=2), code_hidden=True), device("fan"), "Fan")
    party = Party(site, room=room)
    before = rows_of(party)
    for phone in party.phones:
        phone.act("leave")
    site.clock.now += 24 * 3600
    assert rows_of(party) == before
    for screen in (party.tv.reload(), site.browser("fan").get("/play/KRTV")):
        assert (screen.phase, "Carmen" in screen.text, "KRTV" in screen.text) == ("finished", True, False)
    assert "start" in party.stranger().join("KRTV", "Zed").html
    assert (party.host, party.tv.reload().phase, rows_of(party)) == ("Zed", "lobby", before)
    assert "KRTV" not in party.tv.page.text


@pytest.mark.parametrize(("hole", "phase", "card"), [(1, "lobby", 404), (2, "finished", 200)])
def test_the_only_person_leaving_ends_a_game_against_computers(site, hole, phase, card):
    room = seating.add_computer(seating.add_computer(lobby(1), "club", NOW), "club", NOW)
    room = advance(play.start(room, "seed", NOW), lambda room: room.game.number == hole)
    party = Party(site, room=room)
    assert "do not play on alone" in question(party.ann, "leave").text
    party.ann.act("leave")
    assert (party.tv.reload().phase, party.ann.get("/scorecard/KRTV").status) == (phase, card)


def test_an_emptied_lobby_keeps_its_code_hidden_and_sends_nobody_to_a_host(site):
    party = Party(site, "lobby", players=1)
    party.ann.act("hide_code")
    party.ann.act("leave")
    shown = party.tv.reload().text
    assert ("KRTV" in shown, "Ask the host" in shown, "screen’s address" in shown) == (False, False, True)


@pytest.mark.parametrize(("answer", "rows"), [("new", 4), ("same", 3)])
def test_a_new_name_on_a_leavers_phone_is_asked_who_it_is(site, answer, rows):
    party = Party(site, "scored")
    party.bo.act("leave")
    asked = party.bo.join("KRTV", "Dee")
    assert (asked.status, "Bo left this game" in asked.alert, len(party.room.players)) == (409, True, 2)
    party.bo.post(*asked.form("person", answer))
    party.ann.act("next")
    assert (party.bo.reload().you, len(party.room.game.rows)) == ("Dee", rows)

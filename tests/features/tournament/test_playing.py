"""A tournament from its first entrant to its podium, by the names in docs/interface.md."""

import csv
import io
from collections import Counter
from dataclasses import replace

import pytest

from playnine.app import create_app
from playnine.features.tournament.model import place_of
from playnine.features.tournament.standings import against_par
from tests.features.tournament import scenes
from tests.features.tournament.events import Event
from tests.support.browser import Browser, brisk_move
from tests.support.party import Party
from tests.support.scenes import NAMES, Site


def rows_of(page):
    return list(csv.DictReader(io.StringIO(page.body.decode("utf-8-sig"))))


@pytest.mark.slow
def test_phones_with_no_script_play_two_rounds_from_one_address(site):
    event = Event(site, 6)
    assert (event.tv.reload().phase, event.tv.page.board.get("data-round")) == ("lobby", "1")
    event.start(rounds=2, holes=1, table_size=3)
    seen = set()
    while (tv := event.tv.reload()).phase != "finished":
        seen.add((tv.phase, tv.board.get("data-round")))
        for phone in event.phones:
            page = event.home(phone)
            while page.moves:
                page = phone.post(*page.form("move", brisk_move(page)))
        if event.tv.reload().phase == "scored":
            assert "The draw for round 2" in event.tv.page.text
            before = event.entrants()
            event.home(event.organiser)
            event.organiser.act("next_round")
            at_first = [
                int(before[name]["data-to-par"])
                for name, row in event.entrants().items()
                if row["data-table"] == "1"
            ]
            assert sorted(at_first) == sorted(int(row["data-to-par"]) for row in before.values())[:3]
    assert seen == {("playing", "1"), ("playing", "2")}
    rows, totals = rows_of(event.tv.get(f"/scorecard/{event.code}.csv")), Counter()
    for row in rows:
        company = [
            int(each["Strokes"])
            for each in rows
            if (each["Round"], each["Table"]) == (row["Round"], row["Table"])
        ]
        assert abs(int(row["Par"]) - sum(company) / 3) < 0.5
        totals[row["Player"]] += int(row["Strokes"]) - int(row["Par"])
    assert len(rows) == 12
    for name, row in event.entrants().items():
        assert int(row["data-to-par"]) == totals[name]
        assert int(row["data-place"]) == 1 + sum(other < totals[name] for other in totals.values())


def test_the_usual_plan_is_three_rounds_of_three_timed_holes_in_about_twenty_minutes(site):
    event = Event(site, 22)
    for screen in (event.organiser, event.tv):
        assert 17 <= int(screen.reload().find("//@data-minutes")) <= 23
    event.start()
    table = event.table(1)
    assert (table.options.holes, table.options.variations, table.timer.seconds) == (
        3,
        ("rotate", "ready_golf"),
        30,
    )
    assert sorted(Counter(row["data-table"] for row in event.entrants().values()).values()) == [
        3,
        3,
        4,
        4,
        4,
        4,
    ]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rounds": "7"}, "1 to 6 rounds"),
        ({"holes": "10"}, "1 to 9 holes"),
        ({"table_size": "2"}, "3 to 8"),
        ({"timer": "7"}, "turn timer"),
        ({"match_points": "on"}, "match points"),
        ({"sits_out": "on"}, "at least four"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused_with_its_cause(site, fields, cause):
    event = Event(site, 4)
    assert cause in event.organiser.act("start", **fields).alert
    assert event.hall.phase == "lobby"


def test_a_move_wakes_only_its_own_table_and_any_player_deals(site):
    event = Event(site, 8, holes=2)
    mine, other = (event.phones[card.players[-1]] for card in event.tables)
    page, _ = event.home(mine), event.home(other)
    assert "You are at table 1 with" in page.text
    event.tv.reload()
    mine.post(*page.form("move", "flip:0"))
    assert (other.poll().status, event.tv.poll().status) == (204, 204)
    event.play_hole(1)
    assert "Par was" in mine.reload().text
    assert mine.act("next").hole == 2
    assert not {"end", "remove", "lock", "rename"} & set(mine.page.actions)


def test_live_pages_are_sent_to_their_table_and_back_once_its_count_has_been_seen(tmp_path):
    event = Event(Site(tmp_path, pace=1), 8)
    guest = event.phones[3]
    guest.reload()
    event.start(holes=1)
    assert guest.poll().headers["HX-Redirect"] == f"/play/{event.code}"
    at_table = event.home(guest).path
    event.play_hole(event.table_of(3))
    assert (guest.reload().path, guest.page.phase) == (at_table, "finished")
    event.site.clock.now += 30
    assert guest.poll().headers["HX-Redirect"] == at_table
    assert guest.reload().path == f"/play/{event.code}"
    assert "overall" in guest.page.text
    assert "1 table is still playing" in guest.page.text
    watching = guest.get(guest.page.find("//*[@id='tables']//a/@href"))
    assert (watching.phase, len(watching.seats)) == ("opening", 4)
    assert guest.get(watching.find("//a[@class='way-back']/@href")).path == f"/play/{event.code}"


def test_a_finished_table_calls_nobody_the_winner(tmp_path):
    event = Event(Site(tmp_path, pace=1), 8, holes=1)
    phones = [event.phones[each] for each in event.tables[0].players]
    for phone in phones:
        event.home(phone)
    event.play_hole(1)
    pages = [phone.reload().text for phone in phones]
    for page in pages:
        is_best = "You came 1st" in page or "You came joint 1st" in page
        assert ("Best at this table!" if is_best else "This table has finished") in page
        assert "tonight" not in page


def test_a_phone_that_is_reading_the_scores_is_called_to_its_table_and_stays_present_there(site):
    event = Event(site, 4)
    guest = event.phones[1]
    frame = guest.get(f"/scorecard/{event.code}").find("//iframe/@src")
    event.start()
    assert "Back to the table" in guest.get(frame).text
    assert "Your turn" in guest.page.text
    assert guest.get(f"/scorecard/{event.code}").find("//iframe/@src") == f"/play/{event.table(1).code}/pulse"


def test_a_screen_follows_one_table_from_round_to_round(site):
    event, screen = Event(site, 8, holes=1), site.browser("other")
    first = screen.get(f"/tv/{event.code}/table/2")
    assert "Table 2" in first.text
    assert event.code in first.text
    event.play_round()
    assert "as soon as its next round starts" in screen.reload().text
    event.home(event.organiser)
    event.organiser.act("next_round")
    assert set(screen.reload().seats) == {f"P{each}" for each in event.tables[1].players}


def test_the_organiser_ends_a_round_from_their_table_and_unplayed_holes_count_as_par(site):
    event = Event(site, 12, holes=2)
    event.play_hole(event.table_of(0))
    before = event.entrants()
    address, form = event.home(event.organiser).form("action", "end_round")
    assert event.organiser.post(address, form).find("//*[@data-confirm]") is not None
    assert event.hall.phase == "playing"
    event.organiser.post(*event.organiser.page.form("action", "end_round"))
    assert (event.hall.phase, event.entrants()) == ("scored", before)
    assert all(event.home(phone).path == f"/play/{event.code}" for phone in event.phones)
    assert len(rows_of(event.tv.get(f"/scorecard/{event.code}.csv"))) == 24


def test_an_organiser_who_does_not_play_sees_who_is_awaited_and_can_end_it_all(site):
    event = Event(site, 9, sits_out="on")
    assert "P0" not in event.entrants()
    event.play_hole(1)
    waiting = event.table(2).players[0].name
    assert f"Waiting for {waiting}" in event.home(event.organiser).text
    assert event.organiser.act("end").phase == "finished"
    assert "win" in event.tv.reload().text


def test_the_tv_names_the_one_player_whom_everybody_is_waiting_for(site):
    event = Event(site, 8, holes=1)
    event.play_hole(1)
    site.clock.now += 10
    assert "1 table is still playing" in event.tv.reload().text
    slow, *others = event.tables[1].players
    for phone in (event.phones[each] for each in others):
        page = event.home(phone)
        while page.moves:
            page = phone.post(*page.form("move", brisk_move(page)))
    assert f"Waiting for P{slow}" in event.tv.reload().text


def test_the_results_outlast_the_hall_and_playing_again_keeps_everybody_in(site):
    event = Event(site, 8, rounds=1, holes=1)
    event.play_round()
    final, address = event.entrants(), event.home(event.phones[1]).find("//*[@id='beneath']//a/@href")
    event.phones[1].act("leave")
    assert event.entrants() == final
    event.home(event.organiser)
    assert event.organiser.act("rematch").phase == "lobby"
    event.start()
    assert len(event.entrants()) == 7
    assert event.home(event.organiser).phase == "opening"
    site.store.delete(event.code)
    page = site.browser("other").get(address)
    assert {row["data-name"]: row.attrs for row in page.soup.select("[data-entrant]")} == final
    assert "noindex" in page.headers["X-Robots-Tag"]
    assert [site.browser().get(f"{link['href']}/1").status for link in page.soup.select("[data-game]")] == [
        200,
        200,
    ]
    assert len(rows_of(site.browser().get(f"{address}.csv"))) == 8


def test_the_tv_pages_through_a_big_field_and_keeps_the_leaders_in_sight(site):
    event, seen = Event(site, 22, holes=1), Counter()
    event.play_round()
    for _ in range(3):
        site.clock.now += 6
        seen.update(name.get_text() for name in event.tv.reload().soup.select("#leaders .name"))
    assert len(seen) == 22
    assert all(seen[name] == 3 for name in list(event.entrants())[:3])


def test_the_tv_cuts_to_a_hole_far_under_par_and_back_to_the_leader_s_table(site):
    event = Event(site, 16, holes=9, table_size=8)
    while (
        best := min(against_par(card := place_of(event.play_hole(2)).card, card.holes[-1]).values())
    ) > -12:
        assert "under par on one hole" not in event.tv.reload().text
    assert f"Table 2 {-best} under par on one hole!" in event.tv.reload().text
    assert event.tv.page.soup.select_one("#camera h3 b").get_text() == f"−{-best}"
    site.clock.now += 10
    assert "under par on one hole" not in event.tv.reload().text
    assert next(iter(event.entrants())) in event.tv.page.soup.select_one("#camera").get_text()


def test_a_full_table_becomes_a_tournament_with_its_code_and_whoever_was_left_watching(site):
    assert "tournament" not in Party(site, players=7).ann.reload().actions
    party, ninth = Party(site, players=8), site.browser("ninth")
    ninth.join("KRTV", "Ivy", mode="watch")
    assert "tournament" not in party.bo.reload().actions
    assert "You’re the organiser" in party.ann.act("tournament").text
    assert party.tv.poll().headers["HX-Redirect"] == "/tv/KRTV"
    party.ann.act("start")
    assert len(ninth.get("/play/KRTV").moves) == 8


def crowd(room, now, count):
    for number in range(count):
        room = replace(
            room,
            players=(
                *room.players,
                replace(room.players[0], id=room.next_id, name=f"Q{number}", device=str(number)),
            ),
            next_id=room.next_id + 1,
        )
    return room


def test_entrant_301_is_told_why_and_may_watch(site):
    event = Event(site, 1)
    event.service.change(event.code, None, lambda room, now: crowd(room, now, 298))
    assert "You’re in!" in event.enter().page.text
    late = site.browser("late")
    assert (late.join(event.code, "Late").status, "300" in late.page.alert) == (409, True)
    assert "You’re watching" in late.join(event.code, "Late", mode="watch").text


def test_a_small_server_takes_only_as_many_as_it_can_carry(site):
    site.app = create_app(site.settings, store=site.store, clock=site.clock, most_people=5)
    event = Event(site, 5)
    assert "this server can carry is 5" in Browser(site.app).join(event.code, "Late").alert


def test_a_hall_behind_one_address_is_not_stopped_by_the_limit_on_joining(tmp_path):
    event = Event(Site(tmp_path, rate_limits=True), 1)
    for scope in ("", event.code):
        event.site.store.count(f"joins{scope}:{event.hall.network}", window=600, add=900)
    assert event.enter().page.status == 200


@pytest.mark.parametrize(("moment", "is_told"), [("lobby", True), ("playing", False)])
def test_a_ninth_person_is_told_of_a_tournament_while_the_host_could_make_one(site, moment, is_told):
    page = Party(site, moment, 8).stranger().get("/join/KRTV")
    assert ("Make it a tournament" in page.text) == is_told


def test_a_finished_table_has_no_game_over_podium_or_awards_of_its_own(site):
    address = scenes.at_table(site, NAMES, "finished")
    for who, path in ((0, address), ("tv", address.replace("play", "tv"))):
        page = site.browser(who).get(path)
        assert page.phase == "finished"
        assert "Game over" not in page.text
        assert page.soup.select("#awards, .awards, .podium") == []

"""The preview, agreeing to it, importing again, and undoing."""

import io
from dataclasses import replace

import pytest

from playnine.features.clubhouse.storage import blocks
from playnine.features.spreadsheets import routes
from playnine.i18n.catalogues import on_offer
from playnine.rules.ranking import Result, Row
from playnine.web.http.identity import csrf_token_of
from tests.support.browser import Page
from tests.support.clubs import Club, archive_of, clubhouse_with, history, ladder_on, made_game, upload
from tests.support.scenes import Site, cookie_of

FILE = "Date,Ann,Zed\n2019-07-14,88,75\n2019-07-14,88,75\n2020-12-26,55,120\n"


@pytest.fixture
def club(site):
    return Club(site, [made_game(1, {"Ann": [1], "Bo": [2]})])


def preview(site, link, file, who=0):
    body = file.encode() if isinstance(file, str) else file
    form = {"csrf": csrf_token_of(cookie_of(who)), "file": (io.BytesIO(body), "scores.csv")}
    reply = site.browser(who).client.post(f"{link}/import", data=form)
    return Page(link, reply.status_code, reply.headers, reply.data)


def agree(site, page, **answers):
    address, form = page.form("action", "import")
    return site.browser(0).post(address, form | answers)


def would_add(page):
    return int(page.find("//*[@data-import]/@data-games"))


def undo(site, link):
    keeper = site.browser(0)
    question = keeper.post(*keeper.get(f"{link}/import").form("action", "undo_import"))
    return [keeper.post(*question.form("confirmed", "1")) for _ in range(2)][-1]


def test_the_preview_says_what_would_happen_and_writes_nothing(site, club):
    before, page = club.house, preview(site, club.link, FILE + "2021-01-01,9O,3\n")
    assert would_add(page) == 3 and club.house == before
    assert len(archive_of(site).games.kept.every_key()) == 1
    for words in ("2019 · 2 games", "Members already: Ann", "Row 5 Ann: “9O” cannot be a score."):
        assert words in page.text
    assert [row.get_text(" ").split()[:4] for row in page.soup.select(".ladder tbody tr")] == [
        ["1", "Ann", "4", "2"],
        ["2", "Zed", "3", "2"],
        ["3", "Bo", "1", "0"],
    ]


def test_importing_again_adds_only_what_is_new_even_after_a_rename_or_a_second_tap(site, club):
    page = preview(site, club.link, FILE)
    assert [ladder_on(agree(site, page)) for _ in range(2)] == [
        {"Ann": (4, 2), "Zed": (3, 2), "Bo": (1, 0)}
    ] * 2
    club.do("remove", member=3)
    longer = preview(site, club.link, FILE.lower() + "2019-07-14,88,75")
    assert would_add(longer) == 1 and "has already: 3" in longer.text
    assert len(club.house.batches) == 1 and len(archive_of(site).games.kept.every_key()) == 4


def test_a_missing_year_is_asked_for(site, club):
    page = preview(site, club.link, "Date,Ann,Bo\nApr 3,70,81\nDec 24,70,81")
    assert "Which year was this? Apr 3 – Dec 24" in page.text and agree(site, page).status == 400
    agree(site, page, year_1="2019")
    assert club.house.size == 3 and 2019 in club.house.seasons


@pytest.mark.parametrize(("answer", "zed"), [("absent", (1, 0)), ("score", (4, 3))])
def test_many_totals_of_zero_must_be_explained(site, club, answer, zed):
    page = preview(site, club.link, "Date,Ann,Bo,Zed\n" + "2019-07-14,40,50,0\n" * 3 + "2019-07-15,40,50,60")
    assert agree(site, page).status == 400 and club.house.size == 1
    assert ladder_on(agree(site, page, zero=answer))["Zed"] == zed


def test_one_total_of_zero_is_a_score_unless_the_keeper_says_otherwise(site, club):
    page = preview(site, club.link, "Date,Ann,Bo,Zed\n2019-07-14,40,50,0")
    assert "What does a total of 0 mean?" in page.text and ladder_on(agree(site, page))["Zed"] == (1, 1)


def test_dates_that_read_both_ways_must_be_answered(site, club):
    file = "Date,Ann,Bo\n03/04/2024,70,81"
    page = preview(site, club.link, file)
    assert "date_order" not in page.form("action", "import")[1] and "Apr 2024" not in page.soup.ol.text
    assert agree(site, page).status == 400 and club.house.size == 1
    assert "4 Mar 2024" in agree(site, page, date_order="mdy").text
    assert would_add(preview(site, club.link, file)) == 0
    assert "date_order" not in preview(site, club.link, FILE).html


def test_a_name_can_be_pointed_at_a_member_and_is_offered_so_next_time(site, club):
    page = preview(site, club.link, FILE)
    field = page.find("//select[starts-with(@name, 'member_')]/@name")
    assert (
        "Ann is in this game twice"
        in site.browser(0)
        .post(page.form("action", "preview")[0], page.form("action", "preview")[1] | {field: "1"})
        .text
    )
    assert ladder_on(agree(site, page, **{field: "2"})) == {"Ann": (4, 2), "Bo": (4, 2)}
    assert ladder_on(agree(site, preview(site, club.link, FILE + "2021-01-01,2,1"))) == {
        "Ann": (5, 2),
        "Bo": (5, 3),
    }


def test_old_games_go_before_newer_ones_and_undoing_leaves_no_trace(site, monkeypatch):
    monkeypatch.setattr(blocks, "ENTRIES_A_BLOCK", 2)
    monkeypatch.setattr(blocks, "RECENT", 1)
    club = Club(site, history(6, holes=1))
    before, clubhouses = club.house, archive_of(site).clubhouses
    entries = clubhouses.blocks.entries(before)
    agree(site, preview(site, club.link, FILE))
    assert clubhouses.blocks.entries(club.house)[3:] == entries
    assert "26 Dec 2020" in site.browser().get(f"{club.link}?season=2020").soup.select_one(".games").text
    assert undo(site, club.link).status == 200
    after = club.house
    assert (after.members, after.tally, after.seasons, after.batches) == (
        before.members,
        before.tally,
        before.seasons,
        (),
    )
    assert clubhouses.blocks.entries(after) == entries and len(archive_of(site).games.kept.every_key()) == 6


def test_the_clubhouse_s_file_carries_an_import_which_can_still_be_undone(site, club):
    agree(site, preview(site, club.link, FILE), holes="9")
    link = upload(site, site.browser().get(f"{club.link}.json").body, who=0).headers["Location"]
    assert "9 holes · Totals only" in site.browser().get(f"{link}?season=2019").text
    assert would_add(preview(site, link, FILE)) == 0
    assert ladder_on(undo(site, link)) == {"Ann": (1, 1), "Bo": (1, 0)}


def odd_games():
    plain = made_game("late", {"Ann": [1, 9], "Bo": [2, 3], "=Cy": [0, 0], "Di": [4, 0]})
    late, left = Row(2, (None, Result(1)), 2, 2), Row(3, (Result(4), None), left=True)
    points = made_game("points", {"Ann": [9], "Bo": [1]}, match_points=True)
    return [
        replace(plain, rows=(*plain.rows[:2], late, left)),
        made_game("tie", {"Ann": [5, 9], "Bo": [5, 2]}, holes=1, sudden_death=True),
        replace(points, rows=(Row(0, (Result(9, 5),)), Row(1, (Result(1, 3),)))),
        made_game("bot", {"Ann": [5], "Chip": [1]}, levels={"Chip": "pro"}, wilds=True),
        made_game("short", {"Ann": [5], "Bo": [1]}, holes=9, ended_early=True),
    ]


def test_a_clubhouse_s_own_csv_gives_the_same_ladder_and_records(site):
    club = Club(site, odd_games())
    agree(site, preview(site, club.link, FILE))
    file = site.browser().get(f"{club.link}.csv").body
    assert would_add(preview(site, club.link, file)) == 0
    other = clubhouse_with(site, [], "Another")
    assert ladder_on(agree(site, preview(site, f"/clubhouse/{other.link}", file))) == club.ladder
    leagues = archive_of(site).clubhouses.get(other.id).tally.leagues
    assert {name: each.lengths for name, each in leagues.items()} == {
        name: each.lengths for name, each in club.house.tally.leagues.items()
    }


@pytest.mark.sweep
@pytest.mark.parametrize("tag", on_offer())
def test_a_game_s_own_csv_is_read_in_every_language_once_it_is_given_a_date(site, tag):
    club, other = (
        Club(site, games := odd_games()[:3]),
        f"/clubhouse/{clubhouse_with(site, [], 'Another').link}",
    )
    for game in games:
        page = preview(site, other, site.browser().get(f"/game/{game.id}.csv?lang={tag}").body)
        assert agree(site, page).status == 400
        ladder = ladder_on(agree(site, page, date="2020-01-01"))
    assert ladder == club.ladder


def test_only_a_keeper_imports_and_a_bad_file_is_told_why(site, club, monkeypatch):
    assert (
        preview(site, club.link, FILE, who=1).status
        == site.browser(1).get(f"{club.link}/import").status
        == 403
    )
    monkeypatch.setattr(routes, "MAX_MEGABYTES", 1)
    for file, status, cause in (("", 400, "empty"), ("x" * 2**21, 413, "1 MB"), ("Hello", 400, "No scores")):
        page = preview(site, club.link, file)
        assert page.status == status and cause in page.alert
    monkeypatch.setattr(routes, "MAX_GAMES", 3)
    assert "no room" in preview(site, club.link, FILE).alert


def test_pasted_cells_are_imported_and_stay_text(site, club):
    address, form = site.browser(0).get(f"{club.link}/import").form_to("/import")
    page = site.browser(0).post(address, form | {"cells": "Date\t<i>Al\tBo\r\n2020-01-01\t1\t2"})
    assert "<i>" not in page.html and ladder_on(agree(site, page))["<i>Al"] == (1, 1)


def test_one_address_may_import_only_so_much(tmp_path, monkeypatch):
    club = Club(site := Site(tmp_path, rate_limits=True), [])
    monkeypatch.setattr(routes, "GAMES_ADDED", routes.GAMES_ADDED._replace(most=2))
    monkeypatch.setattr(routes, "READINGS", routes.READINGS._replace(most=2))
    assert agree(site, preview(site, club.link, FILE)).status == 429 and club.house.size == 0
    assert preview(site, club.link, FILE).status == 429


def test_a_preview_with_no_games_yet_has_no_empty_ladder_or_names(site):
    page = preview(site, Club(site, []).link, "Date,Ann,Bo\nApr 3,70,81")
    assert [each.text for each in page.soup.select("main h2")] == ["Left out"]


def test_a_clubhouse_with_only_totals_says_why_it_has_no_records(site):
    link = f"/clubhouse/{clubhouse_with(site, []).link}"
    page = agree(site, preview(site, link, FILE))
    assert "None yet. Records come from games that are played to the end and scored hole by hole" in page.text

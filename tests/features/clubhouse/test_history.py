"""Starting with nothing, past games by hand, and seasons."""

from dataclasses import replace
from datetime import UTC, date, datetime
from unittest.mock import patch

import pytest

from playnine.features.clubhouse.model import past
from playnine.features.clubhouse.model.members import MemberFinder
from playnine.service.upkeep import Upkeep
from playnine.store.base import StoreDown
from tests.support.clubs import DAY, Club, archive_of, history, ladder_on, link_on, made_game, upload
from tests.support.scenes import Site

# 9 pm on 31 December 2026 in Denver.
NEW_YEARS_EVE = datetime(2027, 1, 1, 4, tzinfo=UTC).timestamp()
TOTALS = {"date": "2019-07-14", "name_0": "Ann", "total_0": "88", "name_1": "Zed", "total_1": "−3"}


def in_denver(browser):
    browser.client.set_cookie("playnine-utc-offset", "-420")
    return browser


def send(browser, page, **fields):
    address, form = page.form("action", "save_game")
    return browser.post(address, form | fields)


def add(club, **fields):
    keeper = club.site.browser(0)
    return send(keeper, keeper.get(f"{club.link}/add"), **fields)


def season(club, year):
    return ladder_on(club.site.browser().get(f"{club.link}?season={year}"))


def test_a_clubhouse_starts_with_nothing_once_and_lapses_if_it_stays_so(site):
    browser = site.browser(at="/")
    address, form = browser.get(browser.page.find("//a[@href='/clubhouses/new']/@href")).form_to("/new")
    assert browser.post(address, form | {"clubhouse_name": " "}).status == 400
    one, two = (browser.post(address, form | {"clubhouse_name": "The Lake"}) for _ in range(2))
    assert one.path == two.path and "No games yet" in one.text and "Add a past game" in one.text
    site.clock.now += 91 * DAY
    assert browser.get(one.path).status == 404


def test_starting_one_takes_the_server_s_password(tmp_path):
    browser = Site(tmp_path, password="fore").browser()
    address, form = browser.get("/clubhouses/new").form_to("/new")
    answers = (
        browser.post(address, form | {"clubhouse_name": "A", "password": each}) for each in ("aft", "fore")
    )
    assert [each.status for each in answers] == [403, 200]


def test_totals_count_for_wins_and_head_to_heads_and_nothing_that_needs_holes(site):
    club, keeper = Club(site, []), site.browser(0)
    form = keeper.get(f"{club.link}/add")
    for _ in range(2):
        page = send(keeper, form, **TOTALS)
    assert ladder_on(page) == {"Zed": (1, 1), "Ann": (1, 0)} and "1 – 0" in page.text
    assert club.house.tally.leagues == {}
    game = keeper.get(link_on(page, "game"))
    assert [each["data-total"] for each in game.seats.values()] == ["88", "-3"]
    assert "Totals only" in game.text and "1 hole" not in game.text
    assert ladder_on(add(club, **TOTALS))["Zed"] == (2, 2)


def test_holes_count_for_records(site):
    holes = {"hole_0_1": "5", "hole_0_2": "-5", "hole_1_1": "7", "hole_1_2": "1"}
    page = add(Club(site, []), **TOTALS | holes | {"total_0": "", "total_1": "8"})
    assert ladder_on(page)["Ann"] == (1, 1) and "Best round of 2 holes" in page.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"total_0": "9O"}, "Ann: “9O” cannot be a score"),
        ({"total_0": ""}, "Ann: the score is missing"),
        ({"name_1": "ANN "}, "twice"),
        ({"name_1": ""}, "no name"),
        ({"name_1": "", "total_1": ""}, "at least two"),
        ({"date": "2099-01-01"}, "future"),
        ({"date": "3/4/19"}, "cannot be read as a date"),
        ({"hole_0_1": "80"}, "add up to 80, but the total says 88"),
    ],
)
def test_a_mistake_is_named_and_stays_in_the_form(site, fields, cause):
    page = add(club := Club(site, []), **TOTALS | fields)
    assert page.status == 400 and cause in page.alert and club.house.size == 0
    assert page.form("action", "save_game")[1].items() >= fields.items()


def test_a_keeper_corrects_the_date_names_and_scores_and_the_game_says_so(site):
    game = replace(made_game(1, {"Anne": [1, 9], "Bo": [2, 3]}, wilds=True), is_scorepad=True)
    club, keeper = Club(site, [game]), site.browser(0)
    keeper.get(club.link)
    path = keeper.get(f"/game/{game.id}").find("//a[contains(@href, '/correct/')]/@href")
    assert site.browser(1).get(path).status == 403
    form = keeper.get(path)
    assert "corrected" not in send(keeper, form).text
    for _ in range(2):
        page = send(keeper, form, date="2020-02-02", name_0="Ann", hole_0_2="0")
    assert page.path == f"/game/{game.id}" and "A keeper corrected" in page.text and "2 Feb 2020" in page.text
    assert club.ladder == season(club, 2020) == {"Ann": (1, 1), "Bo": (1, 0)} and season(club, 2027) == {}
    assert list(club.house.tally.leagues) == ["wilds"]
    stale = send(keeper, form, hole_1_1="0")
    assert stale.status == 409 and send(keeper, stale).status == 200
    restored = upload(site, keeper.get(f"{club.link}.json").body).headers["Location"]
    assert "Corrected" in site.browser().get(restored).text


def test_a_game_that_was_dealt_here_cannot_be_corrected(site):
    club = Club(site, [game := made_game(1, {"Ann": [1], "Bo": [2]})])
    assert site.browser(0).get(f"{club.link}/correct/{game.id}").status == 409


def test_a_correction_that_is_cut_short_reaches_the_ladder_by_itself(site):
    club = Club(site, [game := replace(made_game(1, {"Ann": [1], "Bo": [2]}), is_scorepad=True)])
    keeper = site.browser(0)
    form = keeper.get(f"{club.link}/correct/{game.id}")
    with patch.object(type(archive_of(site).counting), "count", side_effect=StoreDown):
        assert send(keeper, form, hole_0_1="5").status == 503
    site.clock.now += DAY
    Upkeep(site.store, site.clock).do_if_due(at_most=60)
    assert club.ladder["Bo"] == (1, 1)


def test_a_game_belongs_to_its_players_day_and_a_keeper_s_correction_outlasts_the_scorepad(site):
    site.clock.now = NEW_YEARS_EVE
    club, phone = Club(site, []), in_denver(site.browser(1))
    address, form = phone.get(club.link).form("mode", "pad")
    phone.post(address, form)
    for name in ("Ann", "Bo"):
        phone.act("add_seat", name=name)
    phone.act("start", holes=1)
    table = phone.act("score", score_0="1", score_1="2")
    assert (season(club, 2026), season(club, 2027)) == ({"Ann": (1, 1), "Bo": (1, 0)}, {})
    game = link_on(table, "game")
    assert "31 Dec 2026" in phone.get(game).text
    keeper = site.browser(0)
    send(keeper, keeper.get(f"{club.link}/correct/{game.rpartition('/')[2]}"), hole_0_1="3")
    address, form = phone.get(f"{table.path}/hole/1").form("action", "correct")
    assert "only a keeper" in phone.post(address, form | {"score_0": "0"}).alert


def test_games_whose_day_was_not_noted_follow_the_keeper_s_time_zone(site):
    club = Club(site, [made_game(1, {"Ann": [1], "Bo": [2]}, at=NEW_YEARS_EVE)])
    # As an earlier release left it.
    archive_of(site).clubhouses.change(club.id, lambda house: replace(house, seasons=None))
    in_denver(site.browser(1)).get(club.link)
    assert season(club, 2027)
    in_denver(site.browser(0)).get(club.link)
    assert season(club, 2026) and not season(club, 2027)


@pytest.fixture
def years(site):
    """Ann wins two of three in 2025, Cy wins her only game, and Bo leads this year."""
    results = [("Ann", "Bo", 2025), ("Ann", "Bo", 2025), ("Cy", "Ann", 2025), ("Bo", "Ann", 2027)]
    games = [
        replace(made_game(number, {winner: [number], loser: [9]}), day=date(year, 1, 1))
        for number, (winner, loser, year) in enumerate(results)
    ]
    return Club(site, games)


def test_a_season_has_its_own_ladder_and_records_and_past_ones_have_champions(site, years):
    assert season(years, 2025) == {"Ann": (3, 2), "Cy": (1, 1), "Bo": (2, 0)}
    page = site.browser().get(f"{years.link}?season=2027")
    assert page.soup.select_one(".honours-board .figure").text == "3"
    assert " ".join(page.soup.select_one(".champions ol").text.split()) == "2025 Ann Won 2 of 3 games"
    assert site.browser().get(f"{years.link}?season=soon").status == 404
    years.do("strike", game=years.house.recent[-1].game)
    assert season(years, 2027) == {}


def test_the_ladder_sorts_by_the_share_won(site, years):
    browser = site.browser(at=f"{years.link}?season=2025")
    page = browser.get(browser.page.find("//a[contains(@href, 'sort=share')]/@href"))
    assert list(ladder_on(page)) == ["Cy", "Ann", "Bo"] and "100%" in page.text


def test_a_review_and_its_address_give_no_link_away(site, years):
    keeper = site.browser(0, f"{years.link}?season=2025")
    page = keeper.get(keeper.page.find("//a[contains(@href, '/review/')]/@href"))
    assert "Champion: Ann" in page.text and "/game/" not in page.html
    assert years.house.link not in page.html + page.path
    assert site.browser().get(page.path).status == 200
    assert site.browser().get(page.path.replace("/2025/", "/2027/")).status == 404
    years.do("relink")
    assert site.browser().get(page.path).status == 404


def test_the_lobby_shows_this_year_s_race_to_a_screen_with_the_link(site, years):
    tv = site.browser("tv")
    page = tv.post(*tv.get(years.link).form_to("/rooms"))
    assert "The race for 2027 Bo 1st · 1 win Ann 2nd · 0 wins" in page.text
    assert "The race" not in site.browser().get(page.path).text


def test_a_season_s_page_reads_only_a_few_blocks(site):
    house = Club(site, []).house
    clubhouses = archive_of(site).clubhouses
    entries = past.listed(history(1200, holes=1), roll := MemberFinder(house))
    house = clubhouses.change(house.id, lambda _: clubhouses.revised(house, lambda *_: (roll.house, entries)))
    with patch.object(clubhouses.blocks, "read", wraps=clubhouses.blocks.read) as read:
        latest = clubhouses.blocks.latest_in(house, 2024)
    assert read.call_count <= 2 and len(latest) == 40 and house.day_of(latest[-1]) == date(2024, 12, 31)

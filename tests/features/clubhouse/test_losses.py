"""A clubhouse of which the store has lost a part says so, and goes on."""

import json
from unittest.mock import patch

import pytest

from playnine.features.clubhouse.pages.keepers import QUESTIONS
from playnine.features.clubhouse.storage import blocks, clubhouses
from playnine.features.clubhouse.storage.counting import Counting
from playnine.store.base import StoreDown
from tests.support.clubs import DAY, Club, archive_of, founded, history, ladder_on, link_on, made_game, upload
from tests.support.party import hurry_until
from tests.support.scenes import NOW

GAMES = [*history(8, ("Ann", "Bo"), holes=1), made_game("odd", {"Annie": [1], "Bo": [2]})]


@pytest.fixture
def club(site, monkeypatch):
    """Four blocks of two games, and one game besides."""
    monkeypatch.setattr(blocks, "ENTRIES_A_BLOCK", 2)
    monkeypatch.setattr(blocks, "RECENT", 1)
    monkeypatch.setattr(clubhouses, "BLOCKS_SAMPLED", 1)
    return Club(site, GAMES)


def lose(site, kind, key, *, by_damage=False):
    item = site.store.items.latest(kind, key)
    site.store.items.delete(kind, [key])
    if by_damage:
        site.store.items.add(kind, {key: item._replace(body=b"{")}, lifetime=DAY)
    return item


@pytest.mark.parametrize(
    ("kind", "index", "by_damage", "missing"),
    [("volume", 2, False, 2), ("volume", 0, True, 2), ("game", 0, False, 1), ("game", 8, False, 1)],
)
def test_its_page_and_its_downloads_say_what_is_missing_and_give_the_rest(
    club, site, kind, index, by_damage, missing
):
    reader = site.browser()
    assert "missing" not in reader.get(club.link).text
    lose(
        site, kind, club.house.spines[index].key if kind == "volume" else GAMES[index].id, by_damage=by_damage
    )
    said = f"Games missing from this server: {missing} of 9."
    assert said in reader.get(club.link).text and ladder_on(reader.page)["Bo"][0] == 9
    assert said in reader.get(f"{club.link}.csv").html.splitlines()[-1]
    file = reader.get(f"{club.link}.json")
    assert "incomplete" in file.headers["Content-Disposition"]
    assert (json.loads(file.body)["missing_games"], len(json.loads(file.body)["games"])) == (
        missing,
        9 - missing,
    )
    assert ladder_on(reader.get(upload(site, file.body).headers["Location"]))["Bo"][0] == 9 - missing
    assert [reader.get(club.link + page).status for page in ("/games", "/member/1")] == [200, 200]


def test_a_loss_that_only_a_download_finds_is_on_the_page_from_then_on(club, site):
    lose(site, "game", GAMES[4].id)
    site.browser().get(f"{club.link}.json")
    assert "1 of 9" in site.browser().get(club.link).text


@pytest.mark.sweep
@pytest.mark.parametrize("action", QUESTIONS)
def test_a_keeper_can_use_every_tool(club, site, action):
    club.do("invite")
    club.use(club.keeper_link("invitation"), 1)
    club.do("strike", game=GAMES[7].id)
    lose(site, "volume", club.house.spines[1].key)
    before, game = club.house, GAMES[7 if action == "unstrike" else 6].id
    page = club.do(action, member="3", into="1", name="Nan", game=game, keeper="0")
    assert page.status == 200 and club.house != before


def test_games_go_on_counting_and_a_volume_that_comes_back_counts_again(club, site):
    archive, key = archive_of(site), club.house.spines[1].key
    block = lose(site, "volume", key)
    archive.games.put(new := made_game("new", {"Ann": [1], "Bo": [2]}, at=NOW - 5.5 * DAY))
    for game in (new, GAMES[2]):
        archive.counting.count(club.id, game.id)
    assert club.ladder["Bo"][0] == 10
    assert "without the games that are missing" in club.ask("strike", game=new.id).text
    club.do("strike", game=new.id)
    assert club.ladder["Bo"][0] == 7
    site.store.items.add("volume", {key: block}, lifetime=9 * DAY)
    site.clock.now += DAY
    assert club.ladder["Bo"][0] == 9


def test_a_browser_that_had_the_link_brings_a_lost_signpost_back(club, site):
    member = site.browser(at=club.link)
    lose(site, "signpost", club.house.link)
    assert [each.get(club.link).status for each in (site.browser(), member, site.browser())] == [
        404,
        200,
        200,
    ]


def test_a_game_that_is_evicted_while_its_clubhouse_is_out_of_reach_still_counts(site):
    party, clubhouse = founded(site)
    party.ann.act("rematch")
    party.ann.act("start", holes="1")
    with patch.object(Counting, "count", side_effect=StoreDown("one node")):
        hurry_until(party.phones, "finished")
    games = archive_of(site).games
    (homeless,) = [key for key in games.kept.every_key() if games.get(key).home is None]
    games.kept.delete([homeless])
    site.clock.now += 600
    assert link_on(party.ann.reload(), "game") == f"/game/{homeless}"
    assert ladder_on(party.ann.get(clubhouse))["Ann"][0] == 2

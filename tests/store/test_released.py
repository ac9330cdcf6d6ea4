"""What 1.1.0 stored opens whole: both stores, the clubhouse's file and the cookies."""

import json
import sqlite3
from contextlib import closing

import pytest

from harness.servers import RedisServer
from playnine.store import open_store
from playnine.store.formats import KINDS
from tests.support import released
from tests.support.browser import play_until
from tests.support.clubs import ladder_on, link_on, upload
from tests.support.json_leaves import lost_values
from tests.support.released import ADDRESSES, browser_of
from tests.support.scenes import Site

TABLES = ADDRESSES["tables"]
LADDER = {name: tuple(figures) for name, figures in ADDRESSES["ladder"].items()}
EVERYTHING = """
    SELECT 'room', snapshot FROM rooms UNION ALL SELECT 'crowd', body FROM crowds
    UNION ALL SELECT kind, body FROM shelf
"""


@pytest.fixture
def site(request, tmp_path):
    if getattr(request, "param", "sqlite") == "sqlite":
        released.copy_sqlite(tmp_path)
        yield Site(tmp_path)
        return
    with RedisServer(tmp_path) as redis, closing(open_store(redis.url, tmp_path)) as store:
        released.fill_redis(redis.url)
        yield Site(tmp_path, store)


on_both_stores = pytest.mark.parametrize("site", ["sqlite", "redis"], indirect=True)


def test_every_value_of_every_kind_survives_being_read_and_written(tmp_path):
    kinds = {kind.name: kind for kind in KINDS}
    with closing(sqlite3.connect(released.copy_sqlite(tmp_path))) as file:
        stored = file.execute(EVERYTHING).fetchall()
    assert len({name for name, _ in stored}) == 10
    for name, body in stored:
        rewritten = json.loads(kinds[name].encode(kinds[name].decode(body)))[name]
        assert lost_values(json.loads(body)[name], rewritten) == set(), name


@on_both_stores
def test_the_clubhouse_has_its_games_its_keeper_and_its_members(site):
    ann, house = browser_of(site, "ann"), ADDRESSES["clubhouse"]
    assert ladder_on(site.browser().get(house)) == LADDER
    assert len(ann.get(f"{house}.csv").body.splitlines()) == 1 + 2 * 141
    assert ann.get(f"{house}/keepers").status == 200
    assert link_on(browser_of(site, "bo").get("/"), "clubhouse") == house
    assert set(ann.get(ADDRESSES["game"]).seats) == {"Ann", "Bo"}
    assert ann.get(f"{ADDRESSES['game']}/1").status == 200


@on_both_stores
def test_every_table_opens_with_its_seats_and_its_audience(site):
    ann = browser_of(site, "ann")
    for mode in ("ordinary", "tied", "slow", "solo", "daily"):
        page = ann.get(f"/play/{TABLES[mode]}")
        assert (page.phase, page.you, bool(page.moves)) == ("opening", "Ann", True), mode
    seen = browser_of(site, "tv").get(f"/tv/{TABLES['ordinary']}").soup.select_one("[data-reaction]")
    assert (seen["data-reaction"], seen["data-from"]) == ("love", "Bo")
    assert set(site.browser().get(ADDRESSES["watch"].replace("/watch/", "/tv/")).seats) == {"Ann", "Bo"}
    assert ann.open_table(mode="daily") == TABLES["daily"]


def test_the_scorepad_is_finished(site):
    ann = browser_of(site, "ann")
    ann.get(f"/play/{TABLES['scorepad']}")
    assert ann.act("score", score_0="1", score_1="2").phase == "finished"
    seats = ann.get(link_on(ann.page, "game")).seats
    assert {name: seat["data-total"] for name, seat in seats.items()} == {"Ann": "8", "Bo": "-1"}


def test_the_unfiled_game_and_the_tied_tables_next_one_are_counted(site):
    ann, bo = browser_of(site, "ann"), browser_of(site, "bo")
    site.clock.now += 5
    assert ann.get(f"/play/{TABLES['unfiled']}").soup.select_one("[data-counted]")
    for phone in ann, bo:
        phone.get(f"/play/{TABLES['tied']}")
    play_until([ann, bo], "finished")
    assert [games for games, _ in ladder_on(ann.get(ADDRESSES["clubhouse"])).values()] == [143, 143]


def test_the_cookies_keep_a_browsers_name_language_and_tables(site):
    bo = browser_of(site, "bo")
    front = bo.get("/").soup
    assert front.html["lang"] == "de"
    listed = {link["href"].rpartition("/")[2] for link in front.select("a[data-table]")}
    assert listed >= {TABLES["ordinary"], TABLES["slow"]}
    assert bo.get(f"/join/{site.browser().open_table()}").form_to("/join")[1]["name"] == "Bo"


def test_the_clubhouses_file_is_restored(tmp_path):
    site = Site(tmp_path)
    house = upload(site, (released.FOLDER / "clubhouse.json").read_bytes()).headers["Location"]
    assert ladder_on(site.browser().get(house)) == LADDER

"""What 2.0.0 stored opens whole, and plays on. Its own code wrote the files, which are never edited.

Ann keeps a clubhouse with imported games, one that she entered and corrected, one of ready golf and a
tournament. She and Bo sit at the tables in `TABLES`. Many of those were stored by a request that died
before it had delivered their outbox. The key pair for alerts was made for these files alone.
"""

import csv
import gzip
import json
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from harness.servers import RedisServer
from playnine.features.alerts import web_push
from playnine.store import open_store
from playnine.store.formats import KINDS
from tests.store.test_released import EVERYTHING
from tests.support import released
from tests.support.browser import brisk_move, play_until
from tests.support.clubs import ladder_on, link_on, upload
from tests.support.json_leaves import leaves, lost_values
from tests.support.released import SECOND
from tests.support.scenes import Site
from tests.support.shapes import EVERY_KIND

ADDRESSES = json.loads((SECOND / "addresses.json").read_bytes())
TABLES, HOUSE = ADDRESSES["tables"], ADDRESSES["clubhouse"]
LADDER = {name: tuple(figures) for name, figures in ADDRESSES["ladder"].items()}
SETTINGS = {"password": "fore", "push_hosts": ("https://push.example",), "public_url": "http://localhost"}


@pytest.fixture(autouse=True)
def post():
    """No alert leaves the process."""
    with patch.object(web_push, "post", return_value=201) as post:
        yield post


@pytest.fixture
def site(request, tmp_path):
    if getattr(request, "param", "sqlite") == "sqlite":
        released.copy_sqlite(tmp_path, SECOND)
        yield Site(tmp_path, **SETTINGS)
        return
    with RedisServer(tmp_path) as redis, closing(open_store(redis.url, tmp_path)) as store:
        released.fill_redis(redis.url, SECOND)
        yield Site(tmp_path, store, **SETTINGS)


def browser_of(site, who, table=None):
    browser = released.browser_of(site, who, SECOND)
    if table:
        browser.get(f"/play/{TABLES[table]}")
    return browser


def stored_by(release, folder):
    with closing(sqlite3.connect(released.copy_sqlite(folder, release))) as file:
        return file.execute(EVERYTHING).fetchall()


def formats_in(document):
    """Its own, and those of a room's attachments and events."""
    (name,) = document.keys() - {"format"}
    inner = document[name]
    events = (each["event"] for each in inner.get("outbox", ()))
    parts = [*inner.get("attached", {}).values(), *events]
    return {(name, document["format"])}.union(*map(formats_in, parts))


def test_every_released_format_has_a_sample(tmp_path):
    bodies = [body for release in (released.FOLDER, SECOND) for _, body in stored_by(release, tmp_path)]
    bodies += (path.read_bytes() for path in SECOND.parents[2].glob("stored_rooms/format-*/*.json"))
    samples = set().union(*(formats_in(json.loads(body)) for body in bodies))
    assert samples == {(kind.name, number + 1) for kind in EVERY_KIND for number in range(kind.released)}


def test_every_value_of_every_kind_survives_being_read_and_written(tmp_path):
    kinds = {kind.name: kind for kind in KINDS}
    for name, body in stored_by(SECOND, tmp_path):
        rewritten = json.loads(kinds[name].encode(kinds[name].decode(body)))[name]
        assert lost_values(json.loads(body)[name], rewritten) == set(), name


@pytest.mark.parametrize("site", ["sqlite", "redis"], indirect=True)
def test_every_outbox_is_delivered_and_the_clubhouse_is_whole(site):
    ann, codes = browser_of(site, "ann"), site.store.codes()
    assert ladder_on(ann.get(HOUSE)) == LADDER
    assert ann.get(f"{HOUSE}/keepers").status == 200
    assert len({each.kind for code in codes for each in site.room(code).outbox}) == 10
    site.clock.now += 40
    for code in codes:
        assert site.browser().get(f"/tv/{code}").status == 200
    assert [code for code in codes if site.room(code).outbox] == []
    page = ann.get(HOUSE)
    assert ladder_on(page)["Bo"][0] == LADDER["Bo"][0] + 1
    daily = {each.get("data-name"): each.get("data-total") for each in page.find_all("//*[@data-daily]")}
    assert daily == ADDRESSES["daily"]


def test_each_kind_of_finished_game_has_its_page(site):
    ann = browser_of(site, "ann")
    assert set(ann.get(ADDRESSES["imported"]).seats) == {"Ann", "Bo"}
    assert ann.get(ADDRESSES["by_hand"]).find_all("//@data-total") == ["80", "-3"]
    assert ann.get(f"{ADDRESSES['ready_golf']}/1").pile("offer") is not None
    assert ann.get(f"{ADDRESSES['ready_golf']}/luck").find("//a[@data-luck]") is None
    assert len(ann.get(ADDRESSES["tournament"]).find_all("//*[@data-entrant][@data-place]")) == 6
    assert set(ladder_on(ann.get(f"{HOUSE}?season=2024"))) == {"Ann", "Bo"}
    assert "undo_import" in ann.get(f"{HOUSE}/import").actions


def test_ready_golf_goes_on_from_the_middle_of_a_lap(site):
    ann, bo = (browser_of(site, who, "ready_golf") for who in ("ann", "bo"))
    assert (ann.page.find("//*[@data-you]//*[@data-pile='held']/@data-card"), bo.page.moves) == (
        ADDRESSES["held"],
        [],
    )
    assert (
        site.browser().get(ADDRESSES["watch"].replace("/watch/", "/tv/")).find("//@data-reaction") == "love"
    )
    assert link_on(play_until([ann, bo], "finished"), "game")


def test_a_tournament_hears_from_its_tables_and_plays_its_next_round(site):
    hall = f"/scorecard/{TABLES['tournament']}"
    for table in "table_over", "table_in_play", "tournament":
        site.browser().get(f"/tv/{TABLES[table]}")
    assert site.room(TABLES["table_in_play"]).locked
    assert site.browser().get(hall).find_all("//*[@data-entrant][not(@data-place)]/@data-name") == [
        ADDRESSES["leaver"]
    ]
    ann = browser_of(site, "ann", "tournament")
    ann.act("end_round")
    ann.get(f"/play/{TABLES['tournament']}")
    assert ann.act("next_round").phase == "opening"
    rows = csv.DictReader(ann.get(f"{hall}.csv").html.splitlines())
    assert sum(bool(row["Strokes"]) for row in rows) == 3


def test_a_slow_table_sends_the_alert_that_had_failed_with_the_same_keys(site, post):
    site.clock.now += 5
    bo = browser_of(site, "bo", "slow")
    while bo.page.moves:
        bo.move(brisk_move(bo.page))
    sent = [(call.args[1], call.args[3]["body"], call.args[4].for_browsers) for call in post.call_args_list]
    assert sent == [
        (f"/{name.lower()}", f"Your turn in Play Nine, {name}!", ADDRESSES["push_key"])
        for name in ("Bo", "Ann")
    ]


def test_the_scorepad_has_what_was_typed(site):
    seats = browser_of(site, "ann", "scorepad").act("score", score_1="2").seats
    assert {name: seat["data-total"] for name, seat in seats.items()} == {"Ann": "16", "Bo": "-1"}


def test_the_cookies_keep_a_browsers_choices_its_password_and_a_link_that_waits(site):
    ann = browser_of(site, "ann")
    ann.join(ann.open_table(mode="phone"), "Ann")
    assert ann.page.find("//input[@name='ready_golf'][@checked]/@value") == "on"
    assert ann.page.find("//a[contains(@href, 'print=usual')]") is not None
    assert link_on(ann.get("/me"), "move-link").endswith(ADDRESSES["move_link"])
    assert link_on(browser_of(site, "newcomer").get("/"), "clubhouse") == HOUSE


def test_the_move_link_brings_everything_to_a_new_phone(site):
    phone = site.browser(at=ADDRESSES["move_link"])
    assert phone.post(*phone.page.form("action", "move_here")).find("//@data-streak") == "1"
    assert phone.get(f"{HOUSE}/keepers").status == 200
    assert phone.get(f"/play/{TABLES['slow']}").you == "Ann"


def test_the_clubhouses_file_is_restored_with_every_value(tmp_path):
    site, file = Site(tmp_path), (SECOND / "clubhouse.json.gz").read_bytes()
    house = upload(site, file).headers["Location"]
    assert ladder_on(site.browser().get(house)) == LADDER
    written, again = json.loads(gzip.decompress(file)), json.loads(site.browser().get(f"{house}.json").body)
    assert (written.pop("format"), dict(leaves(written)).items() - dict(leaves(again)).items()) == (2, set())

"""`playnine backup` and `playnine restore`, and the backups that SQLite's server keeps by itself."""

import gzip
import re
import shutil
from contextlib import closing
from unittest.mock import patch

import pytest

from harness.servers import RedisServer
from playnine.common import terminal
from playnine.features.clubhouse.file.moving import new_address
from playnine.store import backup, open_store
from playnine.store.items import FOREVER, Item
from playnine.store.redis import RedisStore
from playnine.store.sqlite import schema
from tests.support import released
from tests.support.clubs import DAY, archive_of, clubhouse_with, founded, history, ladder_on, link_on
from tests.support.released import ADDRESSES, browser_of
from tests.support.scenes import Site


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
def file(tmp_path, playnine):
    """A backup of what the last release stored, with a kind that no release has yet."""
    (laptop := tmp_path / "laptop").mkdir()
    released.copy_sqlite(laptop)
    site = Site(laptop)
    site.store.items.add("trophy", {"a:b": Item(3, "x", b"\xff\n")}, lifetime=FOREVER)
    site.browser(at="/")
    ran = playnine(laptop, "backup", path := tmp_path / "golf.backup")
    assert ran == (0, f"Backed up 1 clubhouse, 141 finished games and 7 tables to {path}.\n", "")
    return path


def contents(path):
    """With each expiry to the nearest hour."""
    records = (record for record in backup.read(path) if record.kind != "doubt")
    return {re.sub(r"expires_at=([\d.]+)", lambda at: f"{float(at[1]) / 3600:.0f}", repr(r)) for r in records}


def test_everything_moves_to_redis_and_back_with_the_same_codes_links_and_seats(
    tmp_path, playnine, file, redis
):
    assert playnine(tmp_path, "restore", file, redis=redis.url).status == 0
    assert playnine(tmp_path, "backup", second := tmp_path / "second", redis=redis.url).status == 0
    assert contents(second) == contents(file)
    assert playnine(tmp_path / "new", "restore", second).status == 0
    site = Site(tmp_path / "new")
    ann = browser_of(site, "ann")
    assert ann.get(f"/play/{ADDRESSES['tables']['ordinary']}").you == "Ann"
    assert link_on(ann.get("/"), "clubhouse") == ADDRESSES["clubhouse"]
    assert len(ann.get(f"{ADDRESSES['clubhouse']}.csv").body.splitlines()) == 1 + 2 * 141
    assert site.store.items.load("trophy", ["a:b"])[0].body == b"\xff\n"
    assert file.stat().st_mode & 0o077 == 0


def test_a_cluster_is_backed_up_from_every_node(tmp_path, playnine, cluster_url):
    keys = [f"{number}" for number in range(30)]
    with closing(RedisStore(cluster_url)) as store:
        store.items.add("cup", dict.fromkeys(keys, Item(1, "x", b"")), lifetime=60)
        assert {each.key for each in store.everything("clubhouse") if each.kind == "cup"} == set(keys)
        assert store.eviction_policy() is None


def test_a_restore_overwrites_nothing(tmp_path, playnine, file):
    site, code = Site(tmp_path / "laptop"), ADDRESSES["tables"]["ordinary"]
    bo = browser_of(site, "bo")
    bo.move(bo.get(f"/play/{code}").moves[0])
    before = site.store.load(code)
    ran = playnine(tmp_path / "laptop", "restore", file)
    assert "Passed over 1 clubhouse, 141 finished games and 7 tables" in ran.out
    assert site.store.load(code) == before


def test_a_clubhouse_that_was_deleted_by_mistake_comes_back_for_good(tmp_path, playnine, file):
    laptop, house = tmp_path / "laptop", ADDRESSES["clubhouse"]
    assert playnine(laptop, "close", house, "--yes").status == 0
    assert playnine(laptop, "restore", file).status == 0
    site = Site(laptop)
    site.clock.now += 400 * DAY
    site.browser(at="/")
    assert len(site.browser().get(f"{house}.csv").body.splitlines()) == 1 + 2 * 141


def flipped(body, at):
    return body[:at] + bytes([body[at] ^ 1]) + body[at:][1:]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda body: body[:-3], "stops before its end"),
        (lambda body: flipped(body, len(body) - 200), "is damaged"),
        (lambda body: flipped(body, len(body) - 6), "not as it was written"),
        (lambda body: gzip.compress(gzip.decompress(body)[:-4]), "stops before its end"),
        (lambda body: b"", "not a Play Nine backup"),
        (lambda body: (released.FOLDER / "clubhouse.json").read_bytes(), "not a Play Nine backup"),
        (lambda body: gzip.compress(b"Play Nine backup 2\n"), "newer version"),
    ],
)
def test_a_damaged_or_foreign_file_is_refused_and_changes_nothing(tmp_path, playnine, file, spoil, cause):
    file.write_bytes(spoil(file.read_bytes()))
    ran = playnine(tmp_path / "new", "restore", file)
    assert ran.status == 1 and cause in ran.err
    assert not (tmp_path / "new").exists()


def test_the_backup_that_2_0_0_wrote_is_restored_whole(tmp_path, playnine):
    written = released.SECOND / "golf.backup"
    assert playnine(tmp_path, "restore", written).out.startswith("Restored 1 clubhouse, 148 finished games")
    assert playnine(tmp_path, "backup", again := tmp_path / "again.backup").status == 0
    assert contents(again) == contents(written)


def test_a_backup_replaces_only_a_backup_and_only_from_a_store(tmp_path, playnine, file):
    laptop, before = tmp_path / "laptop", file.read_bytes()
    assert "is not a backup" in playnine(laptop, "backup", laptop / "rooms.sqlite3").err
    assert "There is no store" in playnine(tmp_path / "mistyped", "backup", file).err
    assert "cannot be written" in playnine(laptop, "backup", tmp_path / "missing" / "file").err
    assert "not answering" in playnine(laptop, "backup", file, redis=f"unix://{tmp_path}/none").err
    assert "cannot be read" in playnine(laptop, "restore", tmp_path / "missing").err
    assert file.read_bytes() == before


def test_a_long_run_shows_its_progress(tmp_path, playnine, file, monkeypatch):
    monkeypatch.setattr(terminal, "REPORT_EVERY", 0)
    assert "Backing up: 100 records" in playnine(tmp_path / "laptop", "backup", file).err
    assert "Restoring games: 100 of " in playnine(tmp_path / "new", "restore", file).err


def test_a_restore_that_does_not_fit_takes_its_games_out_again(tmp_path, playnine, file, redis):
    with redis.client() as client:
        playnine(tmp_path, "restore", file, redis=redis.url)
        full = client.info("memory")["used_memory"]
        client.flushall()
        client.config_set("maxmemory", full - 150_000)
        ran = playnine(tmp_path, "restore", file, redis=redis.url)
        assert ran.status == 1 and "out of memory" in ran.err
        assert client.keys("playnine:shelf:*") == []


def test_nothing_is_restored_to_a_redis_that_would_drop_it(tmp_path, playnine, file, redis):
    with redis.client() as client:
        client.config_set("maxmemory", "1gb", "maxmemory-policy", "allkeys-lru")
        ran = playnine(tmp_path, "restore", file, redis=redis.url)
        assert (ran.status, "maxmemory-policy" in ran.err, client.keys()) == (1, True, [])


def test_a_clubhouse_that_is_relinked_during_a_backup_is_still_whole(tmp_path, playnine, redis):
    with closing(open_store(redis.url, tmp_path)) as store:
        site, everything = Site(tmp_path, store), RedisStore.everything
        house, link = clubhouse_with(site, history(2, holes=1)), new_address()

        def overtaken(self, first):
            for record in everything(self, first):
                yield record
                if record.kind == first and archive_of(site).clubhouses.at(house.link):
                    archive_of(site).clubhouses.relink(house, link, bool)

        with patch.object(RedisStore, "everything", overtaken):
            assert playnine(tmp_path, "backup", tmp_path / "file", redis=redis.url).status == 0
    playnine(tmp_path / "new", "restore", tmp_path / "file")
    assert ladder_on(Site(tmp_path / "new").browser().get(f"/clubhouse/{link}"))["Ann"][0] == 2


def test_the_server_keeps_a_week_of_days_and_the_first_of_six_months(tmp_path):
    site = Site(tmp_path, is_durable=True)
    clubhouse_with(site, history(1, holes=1))
    for days in [0, *[20] * 12, *[1] * 8]:
        site.clock.now += days * DAY
        site.browser(at="/rules")
    months = ["04-05", "05-15", "06-04", "07-14", "08-03", "09-12"]
    kept = sorted(each.name for each in (tmp_path / "backups").iterdir())
    assert kept == [f"2027-{day}.backup" for day in (*months, *(f"09-{day}" for day in range(14, 21)))]


def test_a_backup_is_made_before_a_migration(tmp_path, monkeypatch):
    released.copy_sqlite(tmp_path)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DELETE FROM rooms",)))
    assert Site(tmp_path).store.codes() == []
    saved = backup.read(tmp_path / "backups" / "2027-01-15-schema-4.backup")
    assert {each.code for each in saved if each.kind == "room"} == set(ADDRESSES["tables"].values())


def test_a_damaged_file_names_the_backup_that_brings_the_clubhouse_back(tmp_path, playnine, caplog):
    site = Site(tmp_path, is_durable=True)
    _, link = founded(site)
    site.clock.now += DAY
    site.browser(at="/")
    site.store.close()
    (tmp_path / "rooms.sqlite3").write_bytes(b"dust" * 4000)
    page = site.browser().get(link)
    assert page.status == 503 and "damaged" in page.alert
    newest = re.search(r'playnine restore "(.+)"', playnine(tmp_path, "tables").err)[1]
    assert newest in caplog.text
    shutil.move(tmp_path / "rooms.sqlite3", tmp_path / "damaged")
    assert playnine(tmp_path, "restore", newest).status == 0
    assert set(ladder_on(site.browser().get(link))) == {"Ann", "Bo"}

"""The SQLite file over its life: written by another release, deleted, or on a disk that is full."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from playnine.store import backup
from playnine.store.base import DiskFull, NewerStore, ReadOnlyStore, StoreDown
from playnine.store.sqlite import SqliteStore, database, schema
from tests.store.rooms import append, create
from tests.support.browser import play_until
from tests.support.scenes import Clock, Site

# Written by that commit's app at the scenes' time: two people and a computer player, on the second hole.
RELEASED = Path(__file__).parent / "released" / "69340bb.sqlite3"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "rooms.sqlite3"


@pytest.fixture
def store(path):
    with closing(SqliteStore(path)) as store:
        yield store


def ask(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def test_a_game_in_a_file_of_the_first_release_is_played_to_its_end(path):
    shutil.copy(RELEASED, path)
    [(code,)] = ask(path, "SELECT code FROM rooms")
    site = Site(path.parent)
    phones = [site.browser(number, f"/play/{code}") for number in range(2)]
    assert (phones[0].page.phase, site.room(code).game.number) == ("playing", 2)
    assert play_until(phones, "finished").phase == "finished"


def test_a_file_of_the_first_release_is_backed_up_and_migrated(path):
    shutil.copy(RELEASED, path)
    assert ask(path, "PRAGMA user_version") == [(0,)]
    with closing(SqliteStore(path, Clock())) as store:
        store.ping()
    assert ask(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    (saved,) = path.parent.glob("backups/*-schema-0.backup")
    assert [(room.code,) for room in backup.read(saved)] == ask(path, "SELECT code FROM rooms")


@pytest.mark.parametrize("steps", range(len(schema.MIGRATIONS)))
def test_a_file_of_any_version_gets_the_steps_that_it_lacks(path, store, tmp_path, steps):
    for step in schema.MIGRATIONS[:steps]:
        for statement in step:
            ask(path, statement)
    ask(path, f"PRAGMA user_version = {steps}")
    store.ping()
    with closing(SqliteStore(tmp_path / "new.sqlite3")) as new:
        new.ping()
    layout = "SELECT sql FROM sqlite_master ORDER BY name"
    assert ask(path, layout) == ask(tmp_path / "new.sqlite3", layout)


def test_a_migration_that_fails_leaves_no_trace(path, store, monkeypatch):
    shutil.copy(RELEASED, path)
    before = ask(path, "SELECT sql FROM sqlite_master")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DROP TABLE nothing",)))
    with pytest.raises(StoreDown):
        store.ping()
    assert (ask(path, "PRAGMA user_version"), ask(path, "SELECT sql FROM sqlite_master")) == ([(0,)], before)


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_newer_file_is_refused_and_never_changed(path, store, journal):
    shutil.copy(RELEASED, path)
    ask(path, f"PRAGMA journal_mode = {journal}")
    ask(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    for use in store.ping, lambda: store.head("BCDF"), lambda: create(store, "BCDF"):
        with pytest.raises(NewerStore, match=r"rooms\.sqlite3: a newer version of Play Nine .* 99"):
            use()
    assert path.read_bytes() == before


def test_a_file_that_a_newer_release_migrates_while_it_is_open_is_left_alone(path, store):
    create(store, "BCDF")
    ask(path, "PRAGMA user_version = 99")
    with pytest.raises(NewerStore):
        append(store, "BCDF")
    assert ask(path, "SELECT revision FROM rooms") == [(1,)]


DELETIONS = {
    "the folder": lambda path: shutil.rmtree(path.parent),
    "the file alone": lambda path: path.unlink(),
    "the journal alone": lambda path: Path(f"{path}-wal").unlink(),
    "the folder, by moving it": lambda path: path.parent.rename(path.parent.with_name("bin")),
}


@pytest.mark.parametrize("what", DELETIONS)
def test_rooms_outlast_a_file_that_is_deleted_while_it_is_open(path, store, what, caplog):
    earlier = create(store, "BCDF")
    DELETIONS[what](path)
    later = create(store, "GHJK")
    # What a restart after a kill would find.
    shutil.copytree(path.parent, copy := path.parent.with_name("copy"))
    with closing(SqliteStore(copy / path.name)) as restarted:
        assert (restarted.load("BCDF"), restarted.load("GHJK")) == (earlier, later)
    assert caplog.text.count("event=data_file_gone") == 1


def test_servers_that_share_a_deleted_file_meet_again_in_the_new_one(path, store, monkeypatch):
    monkeypatch.setattr(database, "CHECK_FILE_EVERY", 0)
    with closing(SqliteStore(path)) as other, closing(SqliteStore(path)) as newcomer:
        create(store, "BCDF", b"")
        append(other, "BCDF", b"a")
        shutil.rmtree(path.parent)
        fresh = create(newcomer, "GHJK")
        append(store, "BCDF", b"b")
        append(other, "BCDF", b"c")
        for each in store, other, newcomer:
            assert (each.load("BCDF").snapshot, each.load("GHJK")) == (b"abc", fresh)


def test_rescued_rooms_wait_until_there_is_somewhere_to_put_them(path, store):
    first = create(store, "BCDF")
    shutil.rmtree(path.parent)
    path.parent.write_text("in the way")
    with pytest.raises(StoreDown):
        store.ping()
    path.parent.unlink()
    assert store.load("BCDF") == first


@pytest.mark.parametrize(
    ("spoil", "mend", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 100000", DiskFull),
        ("query_only = ON", "query_only = OFF", ReadOnlyStore),
    ],
)
def test_a_file_that_takes_no_writes_is_not_ready_and_says_why(path, monkeypatch, spoil, mend, cause):
    with closing(SqliteStore(path)) as earlier:
        earlier.ping()
    connect, connections = sqlite3.connect, []
    monkeypatch.setattr(
        sqlite3, "connect", lambda *a, **k: connections.append(connect(*a, **k)) or connections[-1]
    )
    store = SqliteStore(path)
    first = create(store, "BCDF")
    for write in store.ping, lambda: append(store, "BCDF", b"x" * 9000):
        connections[-1].execute(f"PRAGMA {spoil}")
        with pytest.raises(cause):
            write()
        assert store.load("BCDF") == first
    connections[-1].execute(f"PRAGMA {mend}")
    store.ping()
    store.close()


def test_a_counter_does_not_outlast_its_window_when_the_clock_is_set_back(path):
    with closing(SqliteStore(path, clock := Clock())) as store:
        store.count("codes", window=600, add=60)
        clock.now -= 3600
        assert store.count("codes", window=600, add=0) == 0
        assert [store.count("codes", window=600) for _ in range(2)] == [1, 2]
        clock.now += 600
        assert store.count("codes", window=600, add=0) == 0

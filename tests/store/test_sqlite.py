import sqlite3
from contextlib import closing

import pytest

from playnine.store.base import DamagedRoom, Head, Stored, StoreDown
from playnine.store.items import Item
from playnine.store.sqlite import SqliteStore
from playnine.store.sqlite import database as sqlite_database
from tests.store.rooms import DAY, append, create, version


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new" / "rooms.sqlite3"


@pytest.fixture
def store(path):
    with closing(SqliteStore(path)) as store:
        yield store


@pytest.fixture
def sql(store, path):
    store.ping()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        yield connection.execute


def test_opening_touches_nothing(store, path):
    assert not path.parent.exists()


@pytest.mark.parametrize("damage", ["revision = 'x'", "due_at = 'soon'", "write_id = x'ff'"])
def test_a_damaged_head_is_reported_and_kept(store, sql, damage):
    create(store, "BCDF")
    healthy = create(store, "GHJK")
    sql(f"UPDATE rooms SET {damage} WHERE code = 'BCDF'")
    before = sql("SELECT * FROM rooms").fetchall()
    for read in store.head, store.load:
        with pytest.raises(DamagedRoom):
            read("BCDF")
    assert not store.save("BCDF", version(1), replacing=None, lifetime=DAY)
    assert sql("SELECT * FROM rooms").fetchall() == before
    assert store.load("GHJK") == healthy


def test_writers_clear_what_has_expired(path, sql):
    now = 1000.0
    with closing(SqliteStore(path, clock=lambda: now)) as store:
        create(store, "BCDF", lifetime=DAY)
        store.check_in("BCDF", [1], now)
        store.count("joins", window=60)
        now += DAY
        create(store, "GHJK")
    assert sql("SELECT code FROM rooms").fetchall() == [("GHJK",)]
    assert sql("SELECT * FROM presence").fetchall() == sql("SELECT * FROM counters").fetchall() == []


def test_a_locked_file_is_down_for_writes_until_it_is_released(store, sql, monkeypatch):
    monkeypatch.setattr(sqlite_database, "BUSY_SECONDS", 0.05)
    first = create(store, "BCDF")
    sql("BEGIN IMMEDIATE")
    with pytest.raises(StoreDown):
        append(store, "BCDF")
    assert store.load("BCDF") == first
    sql("ROLLBACK")
    append(store, "BCDF")
    assert store.head("BCDF").revision == 2


def test_a_file_that_is_no_database_is_down_and_left_alone(store, path):
    path.parent.mkdir()
    path.write_text("shopping list " * 100)
    with pytest.raises(StoreDown, match=r"rooms\.sqlite3"):
        store.ping()
    assert path.read_text() == "shopping list " * 100


def test_a_finished_game_waits_for_the_disk_and_a_move_does_not(store, monkeypatch):
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    def is_synced(write):
        statements.clear()
        write()
        return "PRAGMA synchronous = FULL" in statements

    monkeypatch.setattr(sqlite3, "connect", traced)
    create(store, "BCDF")
    assert not is_synced(lambda: append(store, "BCDF"))
    over = Stored(Head(3, "last", None, "finished"), b"{}")
    assert is_synced(lambda: store.save("BCDF", over, replacing=store.head("BCDF"), lifetime=DAY))
    assert is_synced(lambda: store.items.add("game", {"a": Item(1, "x", b"")}, lifetime=DAY))

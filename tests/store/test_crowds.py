"""A room's crowd changes beside its snapshot, on every kind of store."""

from contextlib import closing
from dataclasses import replace

import msgspec
import pytest
from redis import Redis

from playnine.room.crowd import Crowd
from playnine.store import open_store
from playnine.store.crowds import Crowds
from playnine.store.redis.store import ROOM
from tests.store.rooms import version

NOW = 1_800_000_000.0


def predicting(voter):
    def change(crowd, now):
        return replace(crowd, mark=crowd.next_mark(now), predictions=crowd.predictions | {voter: 0})

    return change


@pytest.fixture
def room(store, code):
    room = version(1)
    assert store.save(code, room, replacing=None, lifetime=60)
    return room


def test_a_crowd_leaves_the_snapshot_alone_and_fails_no_write_of_it(store, other_store, code, room):
    for mark, before in (5, 0), (2**41 + 3, 5):
        assert other_store.save_crowd(code, b"cheers", mark, replacing=before, lifetime=60)
        assert store.load(code) == (room.head._replace(crowd=mark), room.snapshot)
    moved = version(2)
    assert store.save(code, moved, replacing=room.head, lifetime=60)
    assert other_store.head(code) == moved.head._replace(crowd=2**41 + 3)
    assert store.load_crowd(code) == b"cheers"


def test_a_crowd_needs_its_room_and_the_mark_that_it_replaces(store, code, room):
    assert not store.save_crowd(f"{code}X", b"lost", 1, replacing=0, lifetime=60)
    assert store.save_crowd(code, b"first", 1, replacing=0, lifetime=60)
    assert not store.save_crowd(code, b"second", 2, replacing=0, lifetime=60)
    assert (store.head(code).crowd, store.load_crowd(code)) == (1, b"first")


def test_another_server_s_waiter_is_woken_and_sees_the_mark(store, other_store, code, room):
    with other_store.watch(code) as watch:
        assert watch.head().crowd == 0
        store.save_crowd(code, b"cheers", 7, replacing=0, lifetime=60)
        assert any(watch.wait(3) and watch.head().crowd == 7 for _ in range(3))


def test_two_servers_that_start_from_one_head_lose_nothing(store, other_store, code, room):
    ours, theirs = Crowds(store, lambda: NOW), Crowds(other_store, lambda: NOW)
    for voter, crowds in enumerate((ours, theirs, ours, theirs)):
        crowds.change(code, room.head, predicting(voter))
    assert list(ours.at(code, store.head(code)).predictions) == [0, 1, 2, 3]


@pytest.mark.parametrize(("body", "predictions"), [(b"{", {1: 0}), (b'{"format": 9}', {})])
def test_a_damaged_crowd_starts_again_and_a_newer_one_is_left_alone(store, code, room, body, predictions):
    store.save_crowd(code, body, 7, replacing=0, lifetime=60)
    crowds = Crowds(store, lambda: NOW)
    assert crowds.at(code, store.head(code)) == Crowd(7)
    assert crowds.change(code, store.head(code), predicting(1)).predictions == predictions
    assert (store.load_crowd(code) == body) == (not predictions)


def test_a_mark_that_version_1_1_stored_is_read_and_replaced_and_the_room_lives_no_longer(
    redis_url, tmp_path, code
):
    room, blanks = version(1), b" " * 45 + b"\t \t"
    with closing(open_store(redis_url, tmp_path)) as store, Redis.from_url(redis_url) as redis:
        redis.set(ROOM + code, msgspec.json.encode(room.head.write) + blanks + b"\n" + room.snapshot, ex=60)
        assert store.head(code).crowd == 5
        assert store.save_crowd(code, b"cheers", 6, replacing=5, lifetime=9000)
        assert not store.save_crowd(code, b"late", 7, replacing=5, lifetime=9000)
        assert store.load(code) == (room.head._replace(crowd=6), room.snapshot)
        assert 0 < redis.ttl(ROOM + code) <= 60

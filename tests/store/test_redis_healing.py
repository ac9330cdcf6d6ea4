"""Faults that leave Redis answering, and that the store must notice and get over by itself."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from harness.failover import Address, PrimaryAndReplica
from harness.servers import PATIENCE, RedisCluster, RedisServer, free_port, wait_until
from playnine.store import wakeups
from playnine.store.base import OutOfMemory, ReadOnlyStore, StoreDown
from playnine.store.redis import CHANNEL, RedisStore, client, listener
from playnine.store.redis.store import COUNTER
from tests.store.rooms import DAY, append, create, settle


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
def redis(server):
    with server.client() as redis:
        yield redis


@pytest.fixture
def store(server):
    with closing(RedisStore(server.url)) as store:
        yield store


@pytest.fixture
def events(caplog, monkeypatch):
    """What has been logged about wake-ups. The listener is hurried too."""
    monkeypatch.setattr(listener, "LOOK_EVERY", 0.05)
    monkeypatch.setattr(wakeups, "BELIEVED_FOR", 0.05)
    caplog.set_level(logging.INFO, "playnine")
    return lambda: [line.split()[0] for line in caplog.messages if line.startswith("event=wakeups")]


def test_the_first_write_after_a_failover_lands_once(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "REDIAL_EVERY", 0)
    with PrimaryAndReplica(tmp_path) as pair, closing(RedisStore(pair.url)) as store:
        create(store, "BCDF", b"")
        with store.watch("BCDF") as watch:
            for letter in b"a", b"b":
                pair.fail_over()
                settle(watch)
                append(store, "BCDF", letter)
                assert watch.wait(PATIENCE)
        store.ping()
        assert store.load("BCDF").snapshot == b"ab"


def test_connections_to_a_primary_that_vanished_are_given_up_together(server, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", 0.5)
    with Address(server.port) as address, closing(RedisStore(address.url)) as store:
        with server.client() as direct, ThreadPoolExecutor(5) as pool:

            def has_many_connections():
                direct.client_pause(50)
                list(pool.map(store.head, ["BCDF"] * 5))
                return len(direct.client_list()) > 5

            wait_until(has_many_connections)
        address.silence()
        with pytest.raises(StoreDown):
            store.ping()
        store.ping()


def test_a_cluster_is_reached_through_any_seed_that_lives(cluster_url, code):
    dead, alive = f"127.0.0.1:{free_port()}", cluster_url.removeprefix("redis://")
    for number, seeds in enumerate([f"{dead},{alive}", f"{alive},{dead}"]):
        with closing(RedisStore(f"redis://{seeds}")) as store, store.watch(f"{code}{number}") as watch:
            store.ping()
            stored = create(store, f"{code}{number}")
            assert watch.wait(PATIENCE)
            assert watch.head() == stored.head


def test_seeds_that_are_no_cluster_are_told_so(server):
    store = RedisStore(f"{server.url},127.0.0.1:{server.port}")
    with (
        closing(store),
        pytest.raises(StoreDown, match=r"(?i)cluster (mode is not enabled|support disabled)"),
    ):
        store.ping()


def test_a_cluster_is_ready_only_if_every_primary_takes_writes(tmp_path):
    with RedisCluster(tmp_path) as cluster:
        seeds = ",".join(f"127.0.0.1:{node.port}" for node in cluster.nodes)
        with closing(RedisStore(f"redis://{seeds}")) as store:
            for node in cluster.nodes:
                with node.client() as redis:
                    redis.config_set("maxmemory", 1)
                    with pytest.raises(OutOfMemory):
                        store.ping()
                    redis.config_set("maxmemory", 0)
                store.ping()


REFUSALS = {
    "memory": ("CONFIG SET maxmemory 1", "CONFIG SET maxmemory 0", OutOfMemory),
    "replica": ("REPLICAOF 127.0.0.1 {nobody}", "REPLICAOF NO ONE", ReadOnlyStore),
    "no replicas": (
        "CONFIG SET min-replicas-to-write 1",
        "CONFIG SET min-replicas-to-write 0",
        ReadOnlyStore,
    ),
    "a user who may only read": ("ACL SETUSER default -@write", "ACL SETUSER default +@all", ReadOnlyStore),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_redis_that_takes_no_writes_is_not_ready_and_says_why(store, redis, case):
    spoil, mend, cause = REFUSALS[case]
    first = create(store, "BCDF")
    redis.execute_command(*spoil.format(nobody=free_port()).split())
    for write in store.ping, lambda: append(store, "BCDF"), lambda: store.count("joins", window=DAY):
        with pytest.raises(cause):
            write()
    assert store.load("BCDF") == first
    redis.execute_command(*mend.split())
    store.ping()
    append(store, "BCDF")


@pytest.mark.parametrize("writer", ["this process", "another"])
def test_a_denied_publish_is_logged_once_and_got_round_until_it_is_allowed(
    server, store, redis, events, writer
):
    with closing(RedisStore(server.url)) as other, store.watch("BCDF") as watch:
        writing = store if writer == "this process" else other
        create(writing, "BCDF")
        wait_until(lambda: redis.pubsub_numsub(CHANNEL + "BCDF")[0][1])
        settle(watch)
        assert watch.head().revision == 1
        redis.execute_command("ACL", "SETUSER", "default", "-publish")
        append(writing, "BCDF")
        wait_until(lambda: watch.head() and events())
        for revision in 3, 4, 5:
            append(other, "BCDF")
            while watch.head().revision < revision:
                assert watch.wait(PATIENCE)
        assert [watch.wait(PATIENCE) for _ in range(5)] == [True] * 5, "it keeps looking"
        assert events() == ["event=wakeups_lost"]

        redis.execute_command("ACL", "SETUSER", "default", "+publish")
        wait_until(lambda: append(other, "BCDF") or len(events()) > 1)
        settle(watch)
        assert events() == ["event=wakeups_lost", "event=wakeups_back"]


def test_a_subscription_that_goes_silent_is_replaced(server, store, redis, events):
    create(store, "BCDF")
    with Address(server.port) as address, closing(RedisStore(address.url)) as far, far.watch("BCDF") as watch:
        assert watch.wait(PATIENCE)
        settle(watch)
        watch.head()
        address.silence(only_subscribers=True)
        append(store, "BCDF")
        wait_until(lambda: watch.head() and events())
        wait_until(lambda: append(store, "BCDF") or len(events()) > 1)
        settle(watch)
        append(store, "BCDF")
        assert watch.wait(PATIENCE)
        assert events() == ["event=wakeups_lost", "event=wakeups_back"]


def test_writes_that_are_announced_raise_no_alarm(server, store, events):
    with closing(RedisStore(server.url)) as other, store.watch("BCDF") as watch:
        create(store, "BCDF")
        for writer in [store, other] * 20:
            append(writer, "BCDF")
            watch.head()
        settle(watch)
        assert not watch.wait(listener.OVERDUE_AFTER)
    assert events() == []


@pytest.mark.parametrize("add", [0, 1])
def test_a_counter_keeps_to_its_window_when_the_clock_is_set_back(store, redis, add):
    store.count("codes", window=600)
    # Redis keeps the time at which a key ends, so this is what an hour less on its clock does.
    redis.expire(COUNTER + "codes", 600 + 3600)
    assert store.count("codes", window=600, add=add) == 1 + add
    assert 0 < redis.ttl(COUNTER + "codes") <= 600


def test_uptime_is_told_if_redis_will_say(store, redis):
    assert 0 <= store.uptime("BCDF") <= redis.info("server")["uptime_in_seconds"]
    redis.execute_command("ACL", "SETUSER", "default", "-info")
    assert store.uptime("BCDF") is None

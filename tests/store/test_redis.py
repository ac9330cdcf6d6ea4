import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from unittest.mock import Mock

import pytest

from harness.servers import PATIENCE, RedisServer, free_port, wait_until
from playnine.store.base import DamagedRoom, StoreDown
from playnine.store.redis import PRESENCE, ROOM, RedisStore
from playnine.store.redis import client as redis_client
from playnine.store.redis import listener as redis_listener
from playnine.store.redis.listener import CHANNEL
from tests.store.rooms import DAY, append, create, settle, version


@pytest.fixture
def server(tmp_path):
    with RedisServer(tmp_path, persistent=True) as server:
        yield server


@pytest.fixture
def store(server):
    with closing(RedisStore(server.url)) as store:
        yield store


@pytest.fixture
def redis(server):
    with server.client() as client:
        yield client


def commands_for(redis, action):
    """What Redis itself counts, the commands inside scripts included."""
    redis.config_resetstat()
    action()
    counts = redis.info("commandstats")
    return sum(count["calls"] for name, count in counts.items() if not name.startswith("cmdstat_config"))


def subscribers(redis, code):
    return redis.pubsub_numsub(CHANNEL + code)[0][1]


def test_what_each_call_costs(store, redis):
    head = create(store, "BCDF").head
    store.check_in("BCDF", [1], 1000.0)
    assert commands_for(redis, lambda: store.head("BCDF")) == 1
    assert commands_for(redis, lambda: store.load("BCDF")) == 1
    assert commands_for(redis, lambda: store.save("BCDF", version(2), replacing=head, lifetime=DAY)) == 4
    assert commands_for(redis, lambda: store.check_in("BCDF", [], 1001.0)) == 1
    assert commands_for(redis, lambda: store.check_in("BCDF", [1, 2], 1002.0)) == 2


def test_back_to_back_watches_cost_nothing(store, redis):
    def watch_once():
        with store.watch("BCDF") as watch:
            settle(watch)

    watch_once()
    wait_until(lambda: subscribers(redis, "BCDF"))
    assert commands_for(redis, watch_once) == 0


def test_a_room_nobody_watches_is_unsubscribed(store, redis, monkeypatch):
    monkeypatch.setattr(redis_listener, "LINGER", 0)
    monkeypatch.setattr(redis_listener, "TIDY_EVERY", 0.01)
    with store.watch("BCDF"):
        wait_until(lambda: subscribers(redis, "BCDF"))
    assert wait_until(lambda: not subscribers(redis, "BCDF"))


def test_every_key_expires(store, redis):
    create(store, "BCDF")
    append(store, "BCDF")
    store.check_in("BCDF", [1], 1000.0)
    store.count("joins", window=60)
    assert [redis.ttl(key) > 0 for key in redis.scan_iter()] == [True] * 3


def test_presence_is_renewed_while_players_stay(store, redis):
    store.check_in("BCDF", [1], 1000.0)
    redis.expire(PRESENCE + "BCDF", 600)
    store.check_in("BCDF", [1], 1000.0 + 3600)
    assert redis.ttl(PRESENCE + "BCDF") > 3600


@pytest.mark.parametrize(
    "damage",
    [
        ("SET", "no head"),
        ("SET", '["x","y",null,"z"]\n{}'),
        ("SET", b'[1,"\xff",null,"z"]\n'),
        ("RPUSH", "a"),
    ],
)
def test_a_damaged_head_is_reported_and_kept(store, redis, damage):
    redis.execute_command(damage[0], ROOM + "BCDF", damage[1])
    before = redis.dump(ROOM + "BCDF")
    for read in store.head, store.load:
        with pytest.raises(DamagedRoom):
            read("BCDF")
    for replacing in None, version(1).head:
        assert not store.save("BCDF", version(2), replacing=replacing, lifetime=DAY)
    assert redis.dump(ROOM + "BCDF") == before


def test_down_and_back(server, store, redis):
    first = create(store, "BCDF")
    with store.watch("BCDF") as watch:
        wait_until(lambda: subscribers(redis, "BCDF"))
        settle(watch)
        server.kill()
        assert watch.wait(PATIENCE), "waiters are told, so that screens can say so"
        for call in (
            store.ping,
            lambda: store.head("BCDF"),
            lambda: store.load("BCDF"),
            lambda: store.save("BCDF", version(2), replacing=first.head, lifetime=DAY),
            lambda: store.check_in("BCDF", [1], 1000.0),
            lambda: store.count("joins", window=60),
        ):
            with pytest.raises(StoreDown):
                call()

        server.start()
        assert store.load("BCDF") == first
        wait_until(lambda: subscribers(redis, "BCDF"))
        settle(watch)
        append(store, "BCDF")
        assert watch.wait(PATIENCE)


def test_a_frozen_redis_hangs_nobody_and_gets_no_write_twice(server, store, redis, monkeypatch):
    monkeypatch.setattr(redis_client, "TIMEOUT", 0.5)
    store.count("joins", window=DAY)
    server.send_signal(signal.SIGSTOP)
    with pytest.raises(StoreDown):
        store.count("joins", window=DAY)
    with ThreadPoolExecutor(50) as pool:
        calls = [pool.submit(store.head, "BCDF") for _ in range(50)]
        assert all(isinstance(call.exception(PATIENCE), StoreDown) for call in calls)
    server.send_signal(signal.SIGCONT)
    redis.ping()
    assert store.count("joins", window=DAY, add=0) == 2


def test_connections_are_bounded(store, redis):
    store.ping()
    redis.client_pause(200)
    with ThreadPoolExecutor(60) as pool:
        list(pool.map(store.head, ["BCDF"] * 60))
    assert len(redis.client_list()) <= redis_client.MAX_CONNECTIONS + 1


@pytest.mark.parametrize("is_failing", [False, True])
def test_a_queue_for_connections_is_no_outage_until_redis_fails(redis_url, monkeypatch, is_failing):
    waits = []

    class Crowded:
        """Other requests get every turn that comes free, three timeouts running."""

        is_another_request = False

        def acquire(self, timeout):
            if self.is_another_request:
                return True
            waits.append(timeout)
            if is_failing:
                self.is_another_request = True
                with pytest.raises(StoreDown):
                    client.run("PING")
            return len(waits) > 3

        def release(self):
            pass

    monkeypatch.setattr(redis_client, "threading", Mock(BoundedSemaphore=lambda most: Crowded()))
    monkeypatch.setattr(redis_client, "LONGEST_SILENCE", PATIENCE)
    with (
        closing(
            redis_client.Client(f"redis://127.0.0.1:{free_port()}" if is_failing else redis_url)
        ) as client,
        pytest.raises(StoreDown, match="busy") if is_failing else nullcontext(),
    ):
        assert client.run("PING")
    assert len(waits) == (1 if is_failing else 4)


def test_a_user_without_pub_sub_still_writes_and_wakes(store, redis):
    redis.execute_command("ACL", "SETUSER", "default", "resetchannels")
    create(store, "BCDF")
    with store.watch("BCDF") as watch:
        settle(watch)
        append(store, "BCDF")
        assert watch.wait(PATIENCE)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_process_listens_for_itself(store):
    create(store, "BCDF")
    with store.watch("BCDF") as watch:
        assert watch.wait(PATIENCE)
    if (child := os.fork()) == 0:
        woken = False
        try:
            with store.watch("BCDF") as watch:
                append(store, "BCDF")
                woken = watch.wait(PATIENCE)
        finally:
            os._exit(0 if woken else 1)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize(
    "spoil", [lambda url: url.replace("bunker-sand", "bunker-rake"), lambda url: url.partition("?")[0]]
)
def test_a_wrong_password_or_an_unknown_authority_is_refused(tls_redis_url, spoil):
    with closing(RedisStore(spoil(tls_redis_url))) as store, pytest.raises(StoreDown) as refusal:
        store.ping()
    assert "bunker" not in str(refusal.value)


def test_redis_is_not_imported_for_sqlite(tmp_path):
    program = (
        "import pathlib, sys, playnine.store\n"
        "playnine.store.open_store(None, pathlib.Path(sys.argv[1])).ping()\n"
        "print('redis' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True) == "False\n"

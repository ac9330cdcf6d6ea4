"""The limits of a hosted Redis's plan."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from redis.exceptions import ResponseError

from harness.servers import RedisServer, wait_until
from playnine.store.base import OutOfMemory, QuotaSpent, StoreDown
from playnine.store.redis import RedisStore, pool
from playnine.store.redis.failures import explained
from tests.store.rooms import create


@pytest.mark.parametrize("secured", [False, True], ids=["plain", "TLS and a password"])
def test_a_refused_connection_waits_for_one_that_is_open(tmp_path, certificates, monkeypatch, secured):
    monkeypatch.setattr(pool, "WAIT_FOR_A_CONNECTION", 60)
    options = {"password": "sand", "tls": certificates} if secured else {}
    with (
        RedisServer(tmp_path, **options) as server,
        server.client() as redis,
        closing(RedisStore(server.url)) as store,
    ):
        store.ping()
        redis.config_set("maxclients", 3)
        redis.client_pause(200, all=False)
        with ThreadPoolExecutor(16) as threads:
            list(threads.map(lambda number: create(store, f"R{number}", b"x" * 50_000), range(64)))
        assert len(store.codes()) == 64
        assert redis.info("stats")["rejected_connections"] > 0


def test_spare_connections_are_given_up_for_other_processes(tmp_path, monkeypatch):
    with RedisServer(tmp_path) as server, server.client() as redis, closing(RedisStore(server.url)) as store:
        redis.client_pause(300, all=False)
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda number: create(store, f"R{number}"), range(4)))
        assert len(redis.client_list()) > 2
        monkeypatch.setattr(pool, "SPARE_FOR", 0)
        store.ping()
        wait_until(lambda: len(redis.client_list()) == 2, "the spare connections to close")


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("max requests limit exceeded. Limit: 500000, Usage: 500000", QuotaSpent),
        ("max daily request limit exceeded", QuotaSpent),
        ("DB capacity quota exceeded", OutOfMemory),
        ("max request size exceeded", StoreDown),
    ],
)
def test_upstashs_refusals_are_named(said, kind):
    assert type(explained(ResponseError(said))) is kind

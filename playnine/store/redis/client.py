"""One process's connections to a Redis server or a Redis Cluster."""

import hashlib
import itertools
import math
import random
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from redis import ConnectionPool, Redis, RedisCluster
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.connection import AbstractConnection, parse_url
from redis.exceptions import AskError, MasterDownError, NoScriptError, ResponseError
from redis.exceptions import TimeoutError as RedisTimeoutError
from redis.retry import Retry

from playnine.config import seed_urls
from playnine.store.base import DamagedRoom, StoreDown
from playnine.store.redis.failures import FAILURES, explained, is_from_a_replica
from playnine.store.redis.pool import Pool

TIMEOUT = 2.0
# For what has no timeout of its own, such as looking up a name.
LONGEST_SILENCE = 5.0
MAX_CONNECTIONS = 16
# Seconds between fresh starts, so that a server which stays read-only is not dialled for every write.
REDIAL_EVERY = 0.5
DEFAULT_PORT = 6379
# Commands that are sent before their replies are read.
BATCH = 200

T = TypeVar("T")
Connected = Redis | RedisCluster


class Script:
    """Lua that works on one key, or on keys that share a slot, as Redis Cluster requires."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()


class Client:
    def __init__(self, url: str) -> None:
        self._seeds = seed_urls(url)
        self._options: dict[str, Any] = {
            "socket_timeout": TIMEOUT,
            "socket_connect_timeout": TIMEOUT,
            # A command whose reply was lost may have run, so only the caller may send it again.
            "retry": Retry(NoBackoff(), 0),
            # Connecting then costs no command but AUTH, and hosted Redis bills by the command.
            "protocol": 2,
            "driver_info": None,
        }
        self._redis: Redis | RedisCluster = self._one_server()
        self._turns = threading.BoundedSemaphore(MAX_CONNECTIONS)
        self._redialled_at = self._answered_at = self._failed_at = -math.inf
        self.time_queued = 0.0
        self._has_looked = False

    def run(self, *command: str | bytes | float) -> Any:
        return self._ask(lambda redis: redis.execute_command(*command), command[1:2])  # type: ignore[no-untyped-call]

    def run_many(self, commands: Sequence[tuple[str | bytes | float, ...]]) -> list[Any]:
        """In few round trips, and not as a transaction."""
        if len(commands) == 1:
            return [self.run(*commands[0])]
        self._ask(self._look_for_a_cluster)
        batches = (commands[start : start + BATCH] for start in range(0, len(commands), BATCH))
        return [reply for batch in batches for reply in self._ask(partial(_pipelined, batch))]

    def count_keys(self, keys: Sequence[str]) -> int:
        """In one command, or in a cluster one for each slot."""
        self._ask(self._look_for_a_cluster)
        return self._ask(lambda redis: redis.exists(*keys))

    def keys_starting(self, start: str) -> Iterator[list[str]]:
        """From every node, some at a time, and perhaps twice. `start` holds no wildcard of a pattern."""
        self._ask(self._look_for_a_cluster)
        redis = self._redis
        nodes = (
            [{"target_nodes": node} for node in redis.get_primaries()]
            if isinstance(redis, RedisCluster)
            else [{}]
        )
        for node in nodes:
            cursor = None
            while cursor != 0:
                cursor, keys = self._ask(partial(_scanned, cursor or 0, f"{start}*", node))
                yield [key.decode(errors="replace") for key in keys]

    def names_after(self, start: str) -> list[str]:
        """The rest of every key that starts like this, in order."""
        return sorted({key.removeprefix(start) for keys in self.keys_starting(start) for key in keys})

    def memory_reports(self) -> list[dict[str, Any]]:
        """One from each primary that has a limit, or none from a hosted Redis that refuses the question."""

        def ask(redis: Connected) -> list[Any]:
            with suppress(ResponseError):
                if isinstance(redis, Redis):
                    return [redis.info("memory")]
                return [redis.info("memory", target_nodes=node) for node in redis.get_primaries()]
            return []

        self._ask(self._look_for_a_cluster)
        return [report for report in self._ask(ask) if report.get("maxmemory")]

    def _look_for_a_cluster(self, redis: Connected) -> None:
        """A redirection would come halfway through a batch, and never in a scan, which names no key."""
        if isinstance(redis, Redis) and not self._has_looked:
            # A hosted Redis may refuse the question.
            with suppress(ResponseError):
                if cast(dict[str, int], redis.info("cluster")).get("cluster_enabled"):
                    self._switch_to_cluster()
            self._has_looked = True

    def _ask(self, question: Callable[[Connected], T], keys: Sequence[object] = ()) -> T:
        queued = self._take_a_turn()
        try:
            answer = self._send(question)
            self._answered_at, self.time_queued = time.monotonic(), queued
            return answer
        except FAILURES as error:
            if not isinstance(error, ResponseError):
                self._failed_at = time.monotonic()
            elif str(error).startswith("WRONGTYPE"):
                raise DamagedRoom(*map(str, keys)) from error
            raise explained(error) from error
        finally:
            self._turns.release()

    def _take_a_turn(self) -> float:
        """Returns how long that took. A queue is this process's own, and no outage, until Redis fails it."""
        began = time.monotonic()
        while not self._turns.acquire(timeout=TIMEOUT):
            is_failing = self._failed_at > max(began, self._answered_at)
            if is_failing or time.monotonic() - max(began, self._answered_at) > LONGEST_SILENCE:
                raise StoreDown("every connection to Redis is busy")
        return time.monotonic() - began

    def run_script(self, script: Script, key: str | tuple[str, ...], *arguments: str | bytes | float) -> Any:
        keys = (key,) if isinstance(key, str) else key
        try:
            return self.run("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except StoreDown as down:
            if not isinstance(down.__cause__, NoScriptError):
                raise
        return self.run("EVAL", script.source, len(keys), *keys, *arguments)

    def keys_on_other_primaries(self, key: str) -> list[str]:
        """In a cluster, a key that starts like this one on each primary that does not hold it."""
        cluster = self._redis
        if not isinstance(cluster, RedisCluster):
            return []
        # Read from the last map of the cluster, so that this costs no command.
        owners = {slot: nodes[0].name for slot, nodes in cluster.nodes_manager.slots_cache.items() if nodes}
        wanted, keys = set(owners.values()) - {owners.get(cluster.keyslot(key))}, []
        for candidate in (f"{key}:{number}" for number in itertools.count()):
            if not wanted:
                break
            if (owner := owners.get(cluster.keyslot(candidate))) in wanted:
                wanted.remove(owner)
                keys.append(candidate)
        return keys

    def new_connection(self) -> AbstractConnection:
        """A connection of the caller's own. Any node of a cluster hears all that is published."""
        options = self._options | parse_url(random.choice(self._seeds))
        if isinstance(self._redis, RedisCluster) and (nodes := self._redis.get_nodes()):
            node = random.choice(nodes)
            options |= {"host": node.host, "port": node.port}
        return cast(AbstractConnection, ConnectionPool(**options).make_connection())

    def close(self) -> None:
        self._redis.close()

    def _one_server(self) -> Redis:
        return Redis.from_pool(Pool.from_url(self._seeds[0], **self._options))

    def _send(self, question: Callable[[Connected], T]) -> T:
        if len(self._seeds) > 1:
            self._switch_to_cluster()
        redis = self._redis
        try:
            return question(redis)
        except AskError:
            # A redirection: the address is one node of a cluster, and the command did not run.
            self._switch_to_cluster()
        except (RedisTimeoutError, MasterDownError):
            # The other connections lead to the same place, and each would have to find that out.
            self._redial(redis)
            raise
        except ResponseError as error:
            # After a failover, open connections stay with the old primary while its address moves on.
            if not (is_from_a_replica(error) and self._redial(redis)):
                raise
        return question(self._redis)

    def _redial(self, failed: Redis | RedisCluster) -> bool:
        """Whether there are newer connections than those that failed. A cluster finds its own."""
        is_due = time.monotonic() - self._redialled_at >= REDIAL_EVERY
        if self._redis is failed and isinstance(failed, Redis) and is_due:
            self._redialled_at = time.monotonic()
            self._redis = self._one_server()
            # Those in use finish their commands, and go with the pool.
            failed.connection_pool.disconnect(inuse_connections=False)
        return self._redis is not failed

    def _switch_to_cluster(self) -> None:
        if isinstance(self._redis, RedisCluster):
            return
        others = [parse_url(seed) for seed in self._seeds[1:]]
        cluster = RedisCluster.from_url(
            self._seeds[0],
            startup_nodes=[ClusterNode(each["host"], each.get("port", DEFAULT_PORT)) for each in others],
            # The seeds' names may outlast every address that the cluster gave.
            dynamic_startup_nodes=False,
            # Without full coverage, the rooms on the healthy nodes carry on.
            require_full_coverage=False,
            connection_pool_class=Pool,
            **self._options,
        )
        if isinstance(self._redis, RedisCluster):  # Another request got there meanwhile.
            cluster.close()
        else:
            self._redis = cluster


def _scanned(cursor: int, pattern: str, node: dict[str, Any], redis: Connected) -> tuple[int, list[bytes]]:
    onward, keys = cast(tuple[Any, list[bytes]], redis.scan(cursor, pattern, 1000, **node))
    # A cluster gives a cursor for each node that was asked.
    return next(iter(onward.values())) if node else onward, keys


def _pipelined(commands: Sequence[tuple[str | bytes | float, ...]], redis: Connected) -> list[Any]:
    pipeline = redis.pipeline(transaction=False)
    for command in commands:
        pipeline.execute_command(*command)
    replies: list[Any] = pipeline.execute(raise_on_error=False)
    # Raised as it came: the library's own report would quote the command, and hide the cause.
    if failure := next((reply for reply in replies if isinstance(reply, Exception)), None):
        raise failure
    return replies

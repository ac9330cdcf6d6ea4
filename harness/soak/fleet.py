"""Three servers on one store, and the ways they are made to fail."""

import itertools
import random
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.failover import PrimaryAndReplica
from harness.push_service import push_service
from harness.refereed.slow import Inboxes
from harness.refereed.wire import Wire
from harness.servers import AppServer, RedisCluster, RedisServer
from harness.soak.bad_network import BadNetwork
from harness.soak.clubhouse import Clubhouse
from harness.soak.eviction import evict_all_but_rooms
from harness.soak.lossy_relay import LossyRelay
from harness.soak.tables import Tables
from harness.soak.tally import Tally

STORES = ("sqlite", "redis", "failover", "cluster")
# With bytecode kept, a restart costs far less.
SETTINGS = {"PLAYNINE_RATE_LIMITS": "off", "PLAYNINE_PACE": "0", "PYTHONDONTWRITEBYTECODE": ""}

Fault = Callable[[], None]


class Fleet:
    def __init__(
        self, store: str, app: str, directory: Path, stack: ExitStack, tables: Tables, tally: Tally, seed: int
    ) -> None:
        self._tables, self._tally, self._rng = tables, tally, random.Random(seed)
        # Those that may be killed and started again at any moment.
        self._redises: list[RedisServer] = []
        faults: list[Fault] = [self._kill_a_server]
        urls = [""] * 3
        if store == "redis":
            self._redises = [redis := stack.enter_context(RedisServer(directory, persistent=True))]
            relay = stack.enter_context(closing(LossyRelay(redis.port, random.Random(seed), tally)))
            urls = [redis.url, redis.url, relay.url]
            faults += [self._kill_a_redis, self._evict]
        elif store == "failover":
            self._pair = stack.enter_context(PrimaryAndReplica(directory))
            urls = [self._pair.url] * 3
            faults += [self._fail_over, self._lose_the_primary]
        elif store == "cluster":
            cluster = stack.enter_context(RedisCluster(directory, persistent=True))
            self._redises, urls = cluster.nodes, [cluster.seeds_url] * 3
            faults += [self._kill_a_redis, self._evict]
        self._faults = itertools.cycle([*faults, self._back_up_and_restore])
        self.push = stack.enter_context(push_service(Inboxes))
        settings = SETTINGS | {"PLAYNINE_PUSH_HOSTS": self.push.origin}
        self._servers = [
            stack.enter_context(AppServer(directory, env=settings | {"REDIS_URL": url}, app=app))
            for url in urls
        ]
        self.urls = [server.url for server in self._servers]
        self.wire = stack.enter_context(closing(Wire()))
        self.club = Clubhouse(self.wire, self.urls[0])
        self._network = BadNetwork(self.wire, self.urls, tally, seed)
        self.problems: list[str] = []

    def break_something(self) -> None:
        next(self._faults)()
        self._tally.add("faults")

    def restart_everything(self) -> None:
        for server in self._servers:
            server.kill()
        for redis in self._redises:
            redis.restart()
        for server in self._servers:
            server.start()

    def crashes(self) -> list[str]:
        logs = [server.log() for server in self._servers]
        return [log[log.index("Traceback") :][:3000] for log in logs if "Traceback" in log]

    def _kill_a_server(self) -> None:
        self._rng.choice(self._servers).restart()
        self._tally.add("servers killed")

    def _kill_a_redis(self) -> None:
        self._rng.choice(self._redises).restart()
        self._tally.add("Redis nodes killed")

    def _evict(self) -> None:
        with self._tables.all_held():
            self._tally.add("keys evicted", sum(map(evict_all_but_rooms, self._redises)))

    def _back_up_and_restore(self) -> None:
        """While the games go on: into their own store, where it must change nothing, and into a new one."""
        listed = set(self.club.listed(self._network, self.urls[0]))
        with TemporaryDirectory() as folder:
            live, copy, file = self._servers[0], AppServer(folder, env=SETTINGS), f"{folder}/soak.backup"
            for server, command in (live, "backup"), (live, "restore"), (copy, "restore"):
                arguments = [sys.executable, "-m", "playnine", command, file]
                ran = subprocess.run(
                    arguments, env=server.env, cwd=server.cwd, capture_output=True, text=True
                )
                if ran.returncode:
                    self.problems.append(f"playnine {command} failed: {ran.stderr}")
                    return
            with copy:
                self.problems += (
                    f"In a backup: {each}" for each in self.club.gaps(self.wire, copy.url, listed)
                )
        self._tally.add("backups taken and restored")

    def _fail_over(self) -> None:
        self._pair.fail_over()
        self._tally.add("orderly failovers")

    def _lose_the_primary(self) -> None:
        """The games stand still while the replica is cut off, so that exactly what is lost is known."""
        with self._tables.all_held() as tables:
            self._pair.cut_off_the_replica()
            for table in tables:
                table.play_doomed_moves(self._rng.randint(1, 3))
            self._pair.lose_the_primary()
        self._tally.add("failovers to a replica that was behind")

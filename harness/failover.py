"""Redis behind an address of its own, as a hosted one is.

with PrimaryAndReplica(tmp_path) as redis, AppServer(tmp_path, env={"REDIS_URL": redis.url}):
    redis.fail_over()
"""

import socket
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

from harness.relay import Listener, hang_up
from harness.servers import RedisServer, wait_until


class Address:
    """Passes each new connection to `port`. Those that are open stay where they are, as with DNS."""

    def __init__(self, port):
        self.port = port
        self._open, self._subscribers, self._silenced = set(), set(), set()
        self._listener = Listener(self._relay)
        self.url = self._listener.url

    def silence(self, *, only_subscribers=False):
        """Connections that are open now carry nothing more, and never close."""
        self._silenced |= self._subscribers if only_subscribers else self._open

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._listener.close()
        for connection in tuple(self._open):
            hang_up(connection)

    def _relay(self, app):
        self._open.add(app)
        with app, suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as redis:
            threading.Thread(target=self._carry, args=(app, redis, app), daemon=True).start()
            self._carry(redis, app, app)
        self._open.discard(app)
        self._subscribers.discard(app)

    def _carry(self, source, sink, app):
        with suppress(OSError):
            while data := source.recv(65536):
                if b"\r\nSUBSCRIBE\r\n" in data:
                    self._subscribers.add(app)
                if app not in self._silenced:
                    sink.sendall(data)
        hang_up(sink)


class PrimaryAndReplica:
    """`url` leads to whichever of the two is `primary`."""

    def __init__(self, directory, *, persistent=False):
        options = ("--repl-diskless-sync-delay", 0)
        self.primary, self.replica = (
            RedisServer(Path(directory) / name, *options, persistent=persistent) for name in ("one", "two")
        )

    def __enter__(self):
        with ExitStack() as stack:
            stack.enter_context(self.primary)
            with stack.enter_context(self.replica).client() as replica:
                replica.replicaof("127.0.0.1", self.primary.port)
            self.wait_for_replica()
            self.address = stack.enter_context(Address(self.primary.port))
            self.url = self.address.url
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def wait_for_replica(self):
        with self.primary.client() as primary:
            wait_until(
                lambda: primary.info("replication").get("slave0", {}).get("state") == "online", "the replica"
            )

    def fail_over(self):
        """Redis's own orderly FAILOVER, which loses no write. The address moves afterwards."""
        self.wait_for_replica()
        with self.primary.client() as old:
            old.execute_command("FAILOVER")
            wait_until(lambda: _has_stepped_down(old.info("replication")), "the failover")
        self.primary, self.replica = self.replica, self.primary
        self.address.port = self.primary.port

    def cut_off_the_replica(self):
        """It has every write so far, and will get no more. `lose_the_primary` must follow."""
        self.wait_for_replica()
        with self.primary.client() as primary, self.replica.client() as replica:
            written = primary.info("replication")["master_repl_offset"]
            wait_until(lambda: replica.info("replication")["slave_repl_offset"] >= written, "the replica")
            # A server that is still connected from before a failover would otherwise find a second primary.
            replica.client_kill_filter(_type="normal", skipme=True)
            replica.replicaof("NO", "ONE")

    def lose_the_primary(self):
        """With whatever only it had. It comes back as the new primary's replica."""
        self.primary.kill()
        self.primary, self.replica = self.replica, self.primary
        self.address.port = self.primary.port
        with self.replica.start().client() as replica:
            replica.replicaof("127.0.0.1", self.primary.port)


def _has_stepped_down(replication):
    return replication["role"] == "slave" and replication["master_failover_state"] == "no-failover"

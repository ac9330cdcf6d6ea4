"""Real servers on loopback. Each is a context manager, with start, kill, stop and restart.

with RedisServer(tmp_path) as redis, AppServer(tmp_path, env={"REDIS_URL": redis.url}) as app:
    requests.get(app.url)
    app.restart()  # SIGKILL, then the same port again
"""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import redis
import requests

from harness.programs import require_program
from playnine.common.platforms import PLATFORMS
from playnine.config import VARIABLES

ROOT = Path(__file__).parents[1]
PATIENCE = 60

_port_claims = []


def free_port():
    """A port that stays ours while its server restarts, even with other test processes about."""
    while True:
        # Below the range that the system gives to outgoing connections.
        port = random.SystemRandom().randrange(15000, 30000)
        claim = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        try:
            # The UDP port of the same number is the claim, and lasts as long as this process.
            claim.bind(("127.0.0.1", port))
            with socket.socket() as probe:
                probe.bind(("127.0.0.1", port))
        except OSError:
            claim.close()
        else:
            _port_claims.append(claim)
            return port


def wait_until(condition, what="the condition", patience=PATIENCE):
    """Return the first true value of `condition()`. The limit is only there to end a broken test."""
    give_up_at = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def clean_environment(**settings):
    """This process's environment with none of the developer's own game settings."""
    ours = {*VARIABLES, *PLATFORMS, "WEB_CONCURRENCY", "GUNICORN_CMD_ARGS"}
    return {name: value for name, value in os.environ.items() if name not in ours} | settings


class Server:
    def __init__(self, directory):
        self.port = free_port()
        self.directory = Path(directory)
        self.directory.mkdir(parents=True, exist_ok=True)
        self.log_path = self.directory / f"server-{self.port}.log"
        self.command = []
        self.env = None
        self.cwd = self.directory
        self.process = None

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), timeout=1):
            return True
        return False

    def log(self):
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [str(part) for part in self.command],
                env=self.env,
                cwd=self.cwd,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_until(lambda: self.process.poll() is not None or self.answers(), f"{self.command} to start")
            assert self.process.poll() is None, f"{self.command} ended:\n{self.log()}"
        except BaseException:
            self.kill()
            raise
        return self

    def send_signal(self, number):
        """To the server and its workers."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)

    def kill(self):
        if self.process:
            self.send_signal(signal.SIGKILL)
            self.process.wait()
            self.process = None
            # Workers may outlive their parent by a moment, and keep the port.
            wait_until(lambda: not Server.answers(self), "the port to close")

    def stop(self, number=signal.SIGTERM):
        """Ask it to stop, and return its exit status."""
        self.process.send_signal(number)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class RedisServer(Server):
    """`persistent` keeps every acknowledged write across a kill. `tls` is from certificates.py."""

    def __init__(self, directory, *options, persistent=False, password=None, tls=None):
        super().__init__(directory)
        self.command = [require_program("redis-server"), "--bind", "127.0.0.1", "--save", "", *options]
        address = f"{f':{password}@' if password else ''}127.0.0.1:{self.port}"
        if tls:
            self.url = f"rediss://{address}?ssl_ca_certs={tls.authority}"
            self.command += ["--port", 0, "--tls-port", self.port, "--tls-auth-clients", "no"]
            self.command += ["--tls-cert-file", tls.certificate, "--tls-key-file", tls.key]
        else:
            self.url = f"redis://{address}"
            self.command += ["--port", self.port]
        if password:
            self.command += ["--requirepass", password]
        if persistent:
            self.command += ["--appendonly", "yes", "--appendfsync", "always"]

    def client(self):
        return redis.Redis.from_url(self.url, retry=None)

    def answers(self):
        with suppress(redis.RedisError), self.client() as client:
            return client.ping()
        return False


class RedisCluster:
    """Three primaries. `url` is a plain address of the first, and `seeds_url` names them all."""

    def __init__(self, directory, *, persistent=False):
        self.bus_ports = [free_port() for _ in range(3)]
        self.nodes = [
            RedisServer(
                Path(directory) / f"node-{bus}",
                "--cluster-enabled",
                "yes",
                "--cluster-port",
                bus,
                persistent=persistent,
            )
            for bus in self.bus_ports
        ]
        self.url = self.nodes[0].url
        self.seeds_url = "redis://" + ",".join(f"127.0.0.1:{node.port}" for node in self.nodes)

    def __enter__(self):
        with ExitStack() as stack:
            clients = [stack.enter_context(stack.enter_context(node).client()) for node in self.nodes]
            for index, client in enumerate(clients):
                first, last = 16384 * index // 3, 16384 * (index + 1) // 3 - 1
                client.execute_command("CLUSTER", "ADDSLOTSRANGE", first, last)
                client.execute_command("CLUSTER", "SET-CONFIG-EPOCH", index + 1)
            for client in clients[1:]:
                client.execute_command("CLUSTER", "MEET", "127.0.0.1", self.nodes[0].port, self.bus_ports[0])
            wait_until(
                lambda: all(c.cluster("INFO")["cluster_state"] == "ok" for c in clients), "the cluster"
            )
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()


class AppServer(Server):
    """The game as `gunicorn wsgi:app` or as `playnine`. Servers given one directory share a SQLite file."""

    def __init__(self, directory, *, env=None, kind="gunicorn", workers=1, app="wsgi:app"):
        super().__init__(directory)
        self.url = f"http://127.0.0.1:{self.port}"
        self.cwd = ROOT
        self.env = clean_environment(PLAYNINE_DATA_DIR=str(self.directory), PORT=str(self.port)) | (env or {})
        arguments = {
            "gunicorn": [app, "--bind", f"127.0.0.1:{self.port}", "--workers", workers],
            "playnine": ["--host", "127.0.0.1"],
        }
        self.command = [sys.executable, "-m", kind, *arguments[kind]]

    def answers(self):
        with suppress(requests.RequestException):
            return requests.get(f"{self.url}/healthz", timeout=5).ok
        return False

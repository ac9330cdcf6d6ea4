"""A serverless host on loopback: instances that start on demand, freeze between requests, and go.

with Instances(tmp_path, {"REDIS_URL": redis.url, "K_SERVICE": "golf"}, at_once=80) as host:
    requests.get(host.url)
    host.retire()  # SIGKILL to every instance, as at a deploy
"""

import signal
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness.servers import PATIENCE, AppServer

_FOR_ONE_HOP = ("connection", "transfer-encoding", "content-length")


class Instances:
    """`at_once` is how many requests an instance takes: one on Lambda, and 80 on Cloud Run."""

    def __init__(self, directory, env, *, at_once):
        self._directory, self._env, self._at_once = directory, env, at_once
        self._lock = threading.Lock()
        self._living = []
        self._busy = Counter()
        self.started = []
        # When each request began and ended, on the monotonic clock.
        self.spans = []
        self._front = ThreadingHTTPServer(("127.0.0.1", 0), _Forwarder)
        self._front.host = self
        self.url = f"http://127.0.0.1:{self._front.server_port}"

    @property
    def in_progress(self):
        return sum(self._busy.values())

    def retire(self):
        with self._lock:
            for instance in self._living:
                instance.kill()
            self._living = []

    @contextmanager
    def instance(self):
        """The oldest that has room, thawed. It is frozen again once it has no request."""
        with self._lock:
            free = next((each for each in self._living if self._busy[each] < self._at_once), None)
            if free is None:
                free = AppServer(self._directory, env=self._env).start()
                self._living.append(free)
                self.started.append(free)
            self._busy[free] += 1
            free.send_signal(signal.SIGCONT)
        began = time.monotonic()
        try:
            yield free
        finally:
            with self._lock:
                self.spans.append((began, time.monotonic()))
                self._busy[free] -= 1
                if not self._busy[free] and free in self._living:
                    free.send_signal(signal.SIGSTOP)

    def __enter__(self):
        threading.Thread(target=self._front.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._front.shutdown()
        self._front.server_close()
        self.retire()


class _Forwarder(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            status, headers, answer = self._ask(body)
        except (OSError, HTTPException):
            status, headers, answer = 502, [], b""
        # The browser may have given the request up.
        with suppress(OSError):
            self.send_response_only(status)
            for name, value in headers:
                if name.lower() not in _FOR_ONE_HOP:
                    self.send_header(name, value)
            if status != 204:
                self.send_header("Content-Length", len(answer))
            self.end_headers()
            self.wfile.write(answer)

    do_GET = do_POST = forward

    def _ask(self, body):
        with (
            self.server.host.instance() as instance,
            closing(HTTPConnection("127.0.0.1", instance.port, timeout=PATIENCE)) as upstream,
        ):
            upstream.request(self.command, self.path, body or None, dict(self.headers))
            reply = upstream.getresponse()
            return reply.status, reply.getheaders(), reply.read()

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

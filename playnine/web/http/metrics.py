"""Prometheus metrics at /metrics, when PLAYNINE_METRICS is on."""

import os
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# The library would take an empty one for the current directory. It looks as it is imported.
if not os.environ.get("PROMETHEUS_MULTIPROC_DIR", "").strip():
    os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Histogram,
    ProcessCollector,
    make_wsgi_app,
    multiprocess,
)

# Labels come from these lists only, so that no room code is published and no stranger can add a series.
ROUTES = {"", "rooms", "join", "tv", "play", "rules", "static", "health", "healthz", "ready", "readyz"}
METHODS = {"GET", "HEAD", "POST"}
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10)


class Metrics:
    """Wraps a WSGI app."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        registry = CollectorRegistry()
        labels = ["route", "method"]
        self._requests = Counter("playnine_requests", "Answers sent.", [*labels, "status"], registry=registry)
        self._seconds = Histogram(
            "playnine_request_seconds", "Time to answer.", labels, buckets=BUCKETS, registry=registry
        )
        if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
            # Any worker then answers for all of them.
            registry = CollectorRegistry()
            multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        else:
            ProcessCollector(registry=registry)
        self._report: WSGIApplication = make_wsgi_app(registry)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("PATH_INFO") == "/metrics":
            return self._report(environ, start_response)
        labels, began = _labels(environ), time.perf_counter()

        def record(status: str, *rest: Any) -> Any:
            self._requests.labels(*labels, status[:3]).inc()
            self._seconds.labels(*labels).observe(time.perf_counter() - began)
            return start_response(status, *rest)

        return self._app(environ, record)


def _labels(environ: WSGIEnvironment) -> tuple[str, str]:
    method, first = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "").lstrip("/").partition("/")[0]
    if method == "GET" and "HTTP_HX_REQUEST" in environ:
        return "poll", method
    return f"/{first}" if first in ROUTES else "other", method if method in METHODS else "other"

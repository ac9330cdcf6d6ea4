"""Polls, answered below Flask while nothing has changed, and held while the server can afford to."""

import re
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from playnine.room.errors import Refusal
from playnine.service import Loaded, NoSuchRoom, Service
from playnine.store.base import DamagedRoom, Head, StoreDown, Watch
from playnine.store.snapshot import NewerRoom

from . import identity
from .pacing import LONGEST_HOLD, poll_after

# Where a poll that has news leaves the room and the pace for its route, or the error that it met.
NEWS = "playnine.news"
TROUBLE = "playnine.trouble"
_PATH = re.compile(r"/(tv|play)/([A-Z]{4,5})/poll")
_NUMBER = re.compile(r"\d{1,9}", re.ASCII)


class Poll(NamedTuple):
    code: str
    device: str | None
    seen: str
    idle: float
    hidden: bool


class News(NamedTuple):
    loaded: Loaded
    poll_after: str


def seen_mark(head: Head) -> str:
    return f"{head.revision}.{head.write_id}"


def default_hold_capacity() -> int:
    """A held poll costs gevent little, and any other server a whole worker. See gunicorn.conf.py."""
    monkey = sys.modules.get("gevent.monkey")
    return 8000 if monkey and monkey.is_module_patched("socket") else 0


class Polls:
    def __init__(self, app: WSGIApplication, service: Service, hold_capacity: int) -> None:
        self._app = app
        self._service = service
        self._room_to_hold = threading.Semaphore(hold_capacity)
        self._watches: set[Watch] = set()
        self._stopping = False

    def stop_holding(self) -> None:
        """Answer every held poll now, because the server is about to stop."""
        self._stopping = True
        for watch in self._watches.copy():
            watch.wake()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        poll = _read_poll(environ)
        if poll is None:
            return self._app(environ, start_response)
        held = not (poll.hidden or self._stopping) and self._room_to_hold.acquire(blocking=False)
        try:
            latest = self._hold(poll) if held else self._check(poll, self._service.store.head(poll.code))
        except (NoSuchRoom, StoreDown, DamagedRoom, NewerRoom, Refusal) as trouble:
            environ[TROUBLE] = trouble
            return self._app(environ, start_response)
        finally:
            if held:
                self._room_to_hold.release()
        changed = isinstance(latest, Loaded)
        head = latest.head if isinstance(latest, Loaded) else latest
        wait = poll_after(
            head, self._service.clock(), idle=0 if changed else poll.idle, hidden=poll.hidden, held=held
        )
        pace = "stop" if wait is None else str(round(wait * 1000))
        if isinstance(latest, Loaded):
            environ[NEWS] = News(latest, pace)
            return self._app(environ, start_response)
        start_response("204 No Content", [("Cache-Control", "no-store"), ("Poll-After", pace)])
        return []

    def _check(self, poll: Poll, head: Head | None) -> Loaded | Head:
        """The room if there is news, and otherwise just its head."""
        service = self._service
        if head is None:
            raise NoSuchRoom(poll.code)
        if seen_mark(head) == poll.seen and service.is_quiet(poll.code, poll.device, head):
            return head
        loaded = service.look(poll.code, poll.device, head)
        return loaded.head if seen_mark(loaded.head) == poll.seen else loaded

    def _hold(self, poll: Poll) -> Loaded | Head:
        give_up_at = time.monotonic() + LONGEST_HOLD
        with self._service.store.watch(poll.code) as watch, self._listed(watch):
            while (
                isinstance(latest := self._check(poll, self._head(poll, watch)), Head) and not self._stopping
            ):
                left = give_up_at - time.monotonic()
                until_due = (
                    left if latest.due_at is None else max(latest.due_at - self._service.clock(), 0.01)
                )
                if left <= 0 or (not watch.wait(min(left, until_due)) and until_due >= left):
                    break
        return latest

    def _head(self, poll: Poll, watch: Watch) -> Head | None:
        head = watch.head()
        # A phone may hear of its own move before this process does.
        is_behind = head and head.revision < _number(poll.seen.partition(".")[0])
        return self._service.store.head(poll.code) if is_behind else head

    @contextmanager
    def _listed(self, watch: Watch) -> Iterator[None]:
        self._watches.add(watch)
        try:
            yield
        finally:
            self._watches.remove(watch)


def _read_poll(environ: WSGIEnvironment) -> Poll | None:
    path = _PATH.fullmatch(environ.get("PATH_INFO", ""))
    if path is None or environ["REQUEST_METHOD"] not in ("GET", "HEAD"):
        return None
    # None of these values needs unquoting.
    query = dict(pair.partition("=")[::2] for pair in environ.get("QUERY_STRING", "").split("&"))
    secret = identity.secret_in(environ.get("HTTP_COOKIE", "")) if path[1] == "play" else None
    return Poll(
        code=path[2],
        device=identity.device_of(secret) if secret else None,
        seen=query.get("seen", ""),
        idle=_number(query.get("idle", "")),
        hidden=query.get("hidden") == "1",
    )


def _number(text: str) -> int:
    return int(text) if _NUMBER.fullmatch(text) else 0

"""A live page's polls, which are most requests, answered below Flask."""

import time
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from msgspec.structs import replace

from playnine.common.refusals import Refused
from playnine.service.rooms import Loaded, NoSuchRoom
from playnine.store.base import DamagedRoom, Head, NewerRoom, StoreDown
from playnine.web.context import Context
from playnine.web.http import identity
from playnine.web.http.headers import FRAGMENT_HEADERS, encoded
from playnine.web.live.boards import Viewer
from playnine.web.live.holding import Holder, news_for
from playnine.web.live.in_step import SharedReads
from playnine.web.screens.slots import screens_of

from .overload import Overload
from .pacing import IN_PLAY, poll_after, role_of
from .poll import Poll, read_poll

# Where a poll leaves the error that it met, for its route to explain.
TROUBLE = "playnine.trouble"


class Polls:
    """Passes on to `flask` every other request, and any poll that needs more than a board."""

    def __init__(self, flask: WSGIApplication, app: Context, hold_capacity: int) -> None:
        self._flask = flask
        self._app = app
        self._service = app.service
        self._reads = SharedReads(app.service.store)
        self.holder = Holder(app.service, hold_capacity)
        self.overload = Overload(app.service.store.time_queued)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if poll := read_poll(environ):
            return self._answer_poll(poll, environ, start_response)
        return self._flask(environ, start_response)

    def pace_after_move(self, loaded: Loaded, device: str) -> list[tuple[str, str]]:
        """The headers that tell a phone whose move was answered with the board when to poll."""
        held = self.holder.has_room
        wait = poll_after(
            loaded.head,
            self._service.clock(),
            idle=0,
            hidden=False,
            held=held,
            role=role_of(loaded.room, "play", device),
            sooner=0 if held else self._reads.since_last_step(loaded.room.code),
            pause=self.overload.pause,
        )
        return self._pace(wait, held=held)

    def _answer_poll(self, poll: Poll, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if not self.overload.give_way():
            return _send(environ, start, None, self._pace(self.overload.pause + IN_PLAY))
        html, read_at, pause = None, None, 0.0
        try:
            if poll.link:
                poll = replace(poll, code=self._app.watch_links.code_of(poll.link))
            latest = self.holder.hold(poll)
            held = latest is not None
            role = "" if held else poll.role
            if latest is None:
                head, read_at = self._read_head(poll)
                latest = news_for(self._service, poll, head)
            if isinstance(latest, Loaded):
                loaded = self._app.watch_links.seen_by(poll.link, latest) if poll.link else latest
                # Drawing may read the crowd, and so meet the same trouble.
                html, latest = self._draw(environ, poll, loaded), loaded.head
                if html is None:
                    return self._flask(environ, start)
                if not poll.has_seen(latest):
                    role = role_of(loaded.room, poll.screen, identity.device_of(poll.secret))
                pause = screens_of(loaded.room).pause_after_board(loaded.room, poll.screen)
        except (NoSuchRoom, StoreDown, DamagedRoom, NewerRoom, Refused) as trouble:
            environ[TROUBLE] = trouble
            return self._flask(environ, start)
        wait = poll_after(
            latest,
            self._service.clock(),
            # Reactions are not a change: they keep no forgotten screen awake.
            idle=poll.idle if html is None or poll.has_seen(latest) else 0,
            hidden=poll.is_hidden,
            held=held,
            role=role,
            sooner=0 if read_at is None else max(time.time() - read_at, 0),
            pause=max(pause, self.overload.pause),
        )
        return _send(environ, start, html, self._pace(wait, held=held))

    def _pace(self, wait: float | None, *, held: bool = False) -> list[tuple[str, str]]:
        after = "Poll-After", "stop" if wait is None else f"{wait * 1000:.0f}"
        # A wait of 0 says as much by itself. Under overload polls queue, so no move should wait for one.
        return [after, ("Poll-Held", "1")] if held and wait and not self.overload.pause else [after]

    def _read_head(self, poll: Poll) -> tuple[Head | None, float | None]:
        """Only a poll that waited as it was told to may share a read, and is then told when that was."""
        if "paced" in poll.query:
            return self._reads.head(poll.code, poll.revision)
        return self._service.store.head(poll.code), None

    def _draw(self, environ: WSGIEnvironment, poll: Poll, loaded: Loaded) -> bytes | None:
        """Nothing if the page is from another room, release or language, or its seat has gone."""
        room, query = loaded.room, poll.query
        viewer = Viewer(self._app, environ, poll.screen, poll.secret, poll.learner)
        if query.get("key") != room.key or query.get("v") != viewer.edition(room):
            return None
        device = identity.device_of(poll.secret)
        if poll.screen != "tv" and not room.admits(device):
            return None
        if screens_of(room).sends_away(room, poll.screen, device):
            return None
        visit, have = viewer.visit(loaded, edition=query["v"]), query.get("have")
        is_current = poll.has_seen(loaded.head) and "stale" not in query
        if have and is_current and not visit.crowd.has_nudge_after(poll.heard, visit.now):
            return viewer.reactions(visit, have)
        return viewer.fragment(visit, have)


def _send(
    environ: WSGIEnvironment, start: StartResponse, html: bytes | None, pace: list[tuple[str, str]]
) -> Iterable[bytes]:
    if html is None:
        start("204 No Content", [("Cache-Control", "no-store"), *pace])
        return []
    body, encoding = encoded(environ, html)
    start("200 OK", [*FRAGMENT_HEADERS.items(), *pace, *encoding, ("Content-Length", str(len(body)))])
    return [body]

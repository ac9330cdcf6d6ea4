"""From a room and a request to a board's HTML. None of it needs Flask, so a poll can be answered without."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from wsgiref.types import WSGIEnvironment

from werkzeug.wsgi import get_host

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.room.forms.tokens import token_for
from playnine.room.model import Room
from playnine.room.play import without_play
from playnine.service.rooms import Loaded, NoSuchRoom
from playnine.store.base import DamagedRoom, Head, NewerRoom
from playnine.web import hooks
from playnine.web.context import Context, SharedTable
from playnine.web.http import identity, password
from playnine.web.http.addresses import base_for_phones
from playnine.web.http.languages import follow_host
from playnine.web.phone.board import phone_board
from playnine.web.phone.viewpoint import viewpoint_of
from playnine.web.render.drawing import with_form_fields
from playnine.web.screens import slots
from playnine.web.screens.board import Board, Visit, WithoutPlay, poll_of
from playnine.web.screens.learner import Learner
from playnine.web.screens.table import Table, table_of
from playnine.web.tv.board import tv_board

from .pacing import PollRole, role_of

# By the first word of each live screen's address.
PRESENTERS: dict[str, Callable[[Visit], Board]] = {"tv": tv_board, "play": phone_board}


class Viewer(Frozen):
    """A browser that is looking at one of the live screens."""

    app: Context
    environ: WSGIEnvironment
    screen: str
    secret: str
    learner: Learner

    def visit(
        self,
        loaded: Loaded,
        refused: Refused | None = None,
        typed: Mapping[str, str] | None = None,
        *,
        edition: str = "",
    ) -> Visit:
        app, environ, room = self.app, self.environ, loaded.room
        root = environ.get("SCRIPT_NAME", "").rstrip("/")
        here = f"{root}/{self.screen}/{room.code}"
        crowd = app.service.crowds.at(app.code_of(room), loaded.head)
        device = identity.device_of(self.secret)
        role = role_of(room, self.screen, device)
        query = f"seen={version_of(loaded.head)}&key={room.key}&v={edition or self.edition(room)}"
        query += (f"&heard={crowd.mark}" if crowd.mark else "") + (f"&as={role}" if role else "")
        if role == PollRole.WATCHER:
            app.service.watchers.note(app.code_of(room), device)
        shared = shared_table(app, loaded)
        looked_up = [look(app.service, room, device) for look in hooks.SHOWING]
        return Visit(
            room,
            shared.table,
            device,
            app.service.clock(),
            root,
            here,
            poll=f"{here}/poll?{query}",
            base=app.settings.public_url
            or base_for_phones(environ["wsgi.url_scheme"], get_host(environ), root),
            crowd=crowd,
            without_play=shared.without_play,
            refused=refused,
            typed=typed or {},
            learner=self.learner,
            look_at=self._look_at,
            looked_up=looked_up,
        )

    def _look_at(self, code: str) -> Table | None:
        service = self.app.service
        with suppress(NoSuchRoom, DamagedRoom, NewerRoom, Refused):
            if head := service.store.head(code):
                return shared_table(self.app, service.look(code, None, head)).table
        return None

    def edition(self, room: Room) -> str:
        """Settles the language. A page with other templates, styles or words than these must load afresh."""
        if self.screen == "tv":
            follow_host(self.app, self.environ, room, self.secret)
        return self.app.assets.release + self.app.languages.chosen_by(self.environ).edition

    def fragment(self, visit: Visit, have: str | None) -> bytes:
        """The whole board or, for a page that says which parts it has, a patch of the others."""
        csrf = identity.csrf_token_of(self.secret)
        board = PRESENTERS[self.screen](visit)
        drawing = self.app.renderer(self.environ).part(board, visit.root)
        html = drawing.whole() if have is None else drawing.patch(frozenset(have.split(".")))
        html = password.with_field(html, self.app, self.environ, self.secret)
        return with_form_fields(html, csrf, board.poll.token).encode()

    def reactions(self, visit: Visit, have: str) -> bytes:
        """A patch for a page that lacks nothing else, which costs a small part of a board."""
        token = viewpoint_of(visit).token if self.screen == "play" else token_for(visit.room)
        renderer, marks = self.app.renderer(self.environ), frozenset(have.split("."))
        parts = poll_of(visit, token), *slots.CROWD(visit)
        return "".join(renderer.part(part, visit.root).patch(marks) for part in parts).encode()


def version_of(head: Head) -> str:
    return f"{head.revision}.{head.write_id}"


def shared_table(app: Context, loaded: Loaded) -> SharedTable:
    """Worked out once for each revision, for all of a room's screens."""
    room, known, pace = loaded.room, app.tables.get(loaded.room.code), app.service.pace
    if known and known.write == loaded.head.write:
        return known
    lasting, unplayed = known.without_play if known else None, without_play(room)
    if lasting is None or lasting.room != unplayed:
        lasting = WithoutPlay(unplayed, table_of(unplayed, pace)) if unplayed else None
    table = table_of(room, pace, lasting.table.scorecard if lasting else None)
    app.tables.put(room.code, shared := SharedTable(loaded.head.write, table, lasting))
    return shared

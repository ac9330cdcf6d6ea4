"""A poll, as its address and its cookie describe it."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_cookie

from playnine.room import codes
from playnine.room.people import watch_link
from playnine.store.base import Head
from playnine.web.http import identity
from playnine.web.screens import learner

from .boards import version_of
from .watch_links import veiled

_PATH = re.compile(rf"/(tv|play)/(?:({codes.PATTERN})|({watch_link.PATTERN}))/poll")
LONGEST_NUMBER = 15


class Poll(NamedTuple):
    screen: str
    code: str
    secret: str
    # None for a TV or a watch-only link, whose polls are no sign of life from a seat.
    device: str | None
    seen: str
    query: dict[str, str]
    # The watch-only link that it came by, which stands for the code.
    link: str | None
    tips_cookie: str

    @property
    def revision(self) -> int:
        """The newest that the page knows of."""
        return _number(self.seen.partition(".")[0])

    @property
    def heard(self) -> int:
        """The crowd's mark when the page was drawn."""
        return _number(self.query.get("heard"))

    @property
    def idle(self) -> int:
        return _number(self.query.get("idle"))

    @property
    def is_hidden(self) -> bool:
        return "hidden" in self.query

    @property
    def role(self) -> str:
        """A `Role`, which says how soon it needs to hear of things."""
        return self.query.get("as", "")

    def has_seen(self, head: Head) -> bool:
        return version_of(veiled(head) if self.link else head) == self.seen


def read_poll(environ: WSGIEnvironment) -> Poll | None:
    path = _PATH.fullmatch(environ.get("PATH_INFO", ""))
    if path is None or environ["REQUEST_METHOD"] != "GET":
        return None
    screen, code, link = path.groups("")
    query, cookies = dict(parse_qsl(environ.get("QUERY_STRING", ""), True)), parse_cookie(environ)
    secret = identity.secret_in(cookies) or ""
    device = identity.device_of(secret) if secret and screen == "play" and code else None
    return Poll(
        screen,
        code,
        secret,
        device,
        query.get("seen", ""),
        query,
        link or None,
        cookies.get(learner.COOKIE, ""),
    )


def _number(text: str | None) -> int:
    return int(text) if text and len(text) <= LONGEST_NUMBER and text.isascii() and text.isdigit() else 0

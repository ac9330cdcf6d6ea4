"""A poll, as its address and its cookie describe it."""

import re
from functools import lru_cache
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_cookie

from playnine.common.frozen import Frozen
from playnine.room import codes
from playnine.room.people import watch_link
from playnine.store.base import Head
from playnine.web.http import identity
from playnine.web.screens.learner import COOKIE as TIPS_COOKIE
from playnine.web.screens.learner import Learner, learner_of

from .boards import version_of
from .watch_links import veiled

_PATH = re.compile(rf"/(tv|play)/(?:({codes.PATTERN})|({watch_link.PATTERN}))/poll")
LONGEST_NUMBER = 15
BROWSERS_REMEMBERED = 2048


class Poll(Frozen):
    screen: str
    code: str
    secret: str
    # None for a TV or a watch-only link, whose polls are no sign of life from a seat.
    device: str | None
    seen: str
    query: dict[str, str]
    # The watch-only link that it came by, which stands for the code.
    link: str | None
    learner: Learner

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
        """A `PollRole`, which says how soon it needs to hear of things."""
        return self.query.get("as", "")

    def has_seen(self, head: Head) -> bool:
        return version_of(veiled(head) if self.link else head) == self.seen


def read_poll(environ: WSGIEnvironment) -> Poll | None:
    path = _PATH.fullmatch(environ.get("PATH_INFO", ""))
    if path is None or environ["REQUEST_METHOD"] != "GET":
        return None
    screen, code, link = path.groups("")
    query = dict(parse_qsl(environ.get("QUERY_STRING", ""), True))
    secret, learner = _in_cookies(environ.get("HTTP_COOKIE", ""))
    device = identity.device_of(secret) if secret and screen == "play" and code else None
    return Poll(screen, code, secret, device, query.get("seen", ""), query, link or None, learner)


@lru_cache(maxsize=BROWSERS_REMEMBERED)
def _in_cookies(header: str) -> tuple[str, Learner]:
    cookies = parse_cookie(header)
    return identity.secret_in(cookies) or "", learner_of(cookies.get(TIPS_COOKIE, ""))


def _number(text: str | None) -> int:
    return int(text) if text and len(text) <= LONGEST_NUMBER and text.isascii() and text.isdigit() else 0

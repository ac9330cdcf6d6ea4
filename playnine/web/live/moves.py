"""A move that a page's script has posted. None of this needs Flask."""

import re
from collections.abc import Mapping
from io import BytesIO
from typing import NamedTuple
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from playnine.config import Settings
from playnine.refusals import Refusal, Refused
from playnine.room import accept
from playnine.room.model import Room
from playnine.room.tokens import Token
from playnine.rules import IllegalMove, Move
from playnine.service import Loaded, Service
from playnine.web.http import identity
from playnine.web.learner import learner_of

# Where a move that was made below Flask leaves the room, if its route has to finish the answer.
MADE = "playnine.made"
# Sent by a page whose poll is being held. That will bring the new board, so the move's answer need not.
BY_POLL = "HTTP_ANSWER_BY_POLL"
_PATH = re.compile(r"/play/([A-Z]{4,5})")
# A move's form is a few hundred bytes. Flask refuses or reads whatever is longer.
_LENGTH = re.compile(r"[0-9]{1,4}")
_FIELDS = frozenset(("move", "token", "csrf", "have", "tip"))


class Post(NamedTuple):
    code: str
    secret: str
    form: Mapping[str, str]
    is_answered_by_poll: bool


def read_post(environ: WSGIEnvironment, settings: Settings) -> Post | None:
    """None, with its body still to be read, for any request that is not plainly a move from our own page."""
    if environ["REQUEST_METHOD"] != "POST" or environ.get("HTTP_HX_REQUEST") != "true":
        return None
    path, length = _PATH.fullmatch(environ.get("PATH_INFO", "")), environ.get("CONTENT_LENGTH") or ""
    is_form = environ.get("CONTENT_TYPE", "").startswith("application/x-www-form-urlencoded")
    if not (path and is_form and _LENGTH.fullmatch(length)) or environ.get("QUERY_STRING"):
        return None
    form = _peek_at_form(environ, int(length))
    if "move" not in form or not _FIELDS.issuperset(form):
        return None
    if identity.why_not_ours(environ, settings, lambda: form.get("csrf", "")):
        return None
    return Post(path[1], identity.secret_in(environ["HTTP_COOKIE"]) or "", form, BY_POLL in environ)


def make(service: Service, code: str, device: str, form: Mapping[str, str]) -> Loaded:
    """Raises Refused, Stale or NoSuchRoom."""
    token = Token.parse(form.get("token", ""))
    try:
        move = Move.parse(form["move"])
    except IllegalMove as illegal:
        raise Refused(Refusal(illegal.reason)) from None
    return service.change(
        code,
        device,
        lambda room, now: accept.make_move(room, device, token, move, now),
        seen_revision=token.revision,
    )


def teaches(environ: WSGIEnvironment, post: Post, room: Room) -> bool:
    """Whether it changes the cookie that keeps this browser's tips."""
    learner = learner_of(environ)
    return any(learner) and learner.having_moved(room, post.form.get("tip", "")) != learner


def _peek_at_form(environ: WSGIEnvironment, length: int) -> dict[str, str]:
    """Empty unless it all came. The first of two fields with one name counts, as in Flask."""
    try:
        body = environ["wsgi.input"].read(length)
    except Exception:  # Each server has exceptions of its own for a sender who hung up.
        body = b""
    environ["wsgi.input"] = BytesIO(body)
    if len(body) < length or not body.isascii():
        return {}
    return dict(reversed(parse_qsl(body.decode(), keep_blank_values=True)))

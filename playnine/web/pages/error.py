"""The page for what no screen could deal with: the cause, and the way on."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import quote

from playnine.common.refusals import Refusal, RefusalKind, Refused, why_refused
from playnine.i18n import Message, Words, _
from playnine.web.screens.board import Alert
from playnine.web.screens.parts import Page

from .common import Fan, Link, fan_of, tab_title

RETRY_SECONDS = 3
_PASSING = (*(each for each in Refusal if each.status is HTTPStatus.SERVICE_UNAVAILABLE), Refusal.NEWER_ROOM)
_WRONG_CODES = (Refusal.UNKNOWN_ROOM, Refusal.NOT_A_CODE, Refusal.CODE_EMPTY)
_DEAD_ENDS = (*_WRONG_CODES, Refusal.NOT_FOUND, Refusal.DAMAGED_ROOM)
_JOIN_FIELDS = ("code", "name", "mode", "claim")
_HEADINGS: dict[RefusalKind, Message] = {
    # Translators: golf's term, as the heading of a page that waits for the server to come back.
    **dict.fromkeys(_PASSING, _("Rain delay")),
    **dict.fromkeys(_WRONG_CODES, _("No such table")),
    **dict.fromkeys((Refusal.TOO_OFTEN, Refusal.TOO_BUSY), _("Slow down a little")),
    # Translators: golf's term, as the heading of a page that does not exist.
    Refusal.NOT_FOUND: _("Lost ball"),
    Refusal.NO_SCORECARD: _("Nothing to score yet"),
    # Translators: golf's term for a ball that cannot be hit, as the heading for a damaged game.
    Refusal.DAMAGED_ROOM: _("Unplayable lie"),
    # Translators: a golf ball in a pond, as the heading for a fault in the server.
    Refusal.BROKEN: _("In the water"),
    Refusal.NO_COOKIES: _("Cookies are blocked"),
}
# Translators: golf's term, as the heading for any other request that is refused.
_ANY_OTHER = _("Out of bounds")


class FailedRequest(NamedTuple):
    """The request that failed."""

    method: str
    path: str
    # Of the room that its address names.
    code: str | None
    typed: Mapping[str, str]
    # `?reload=hold`: somebody asked the page to stop trying.
    is_holding: bool


class ErrorPage(Page):
    template = "pages/error.html"
    title: Words
    heading: Words
    fan: Fan
    alert: Alert
    onward: Link
    other_way: Link | None
    # Seconds until the page goes onward by itself.
    retry_after: int | None
    # A join that met an outage is offered again as it was typed, which a reload would lose.
    resend: tuple[tuple[str, str], ...]


def error_page(refused: Refused, attempt: FailedRequest) -> ErrorPage:
    is_passing, typed = refused.reason in _PASSING, attempt.typed
    heading = _HEADINGS.get(refused.reason, _ANY_OTHER)
    is_joining = is_passing and attempt.path == "/join" and "code" in typed
    wanted_tv = refused.reason in _WRONG_CODES and attempt.path.startswith("/tv/")
    return ErrorPage(
        title=tab_title(_("Reconnecting") if is_passing else heading),
        heading=heading,
        fan=fan_of(10, 12, 11, face_down=is_passing),
        alert=Alert(why_refused(refused)),
        onward=_onward(refused.reason, attempt),
        other_way=Link(_("Show another table on this screen"), "/join?mode=tv") if wanted_tv else None,
        retry_after=RETRY_SECONDS if is_passing and not (is_joining or attempt.is_holding) else None,
        resend=tuple((field, typed[field]) for field in _JOIN_FIELDS if is_joining and field in typed),
    )


def _onward(reason: RefusalKind, attempt: FailedRequest) -> Link:
    screen = attempt.path.split("/")[1]
    room = f"/{screen}/{attempt.code}" if attempt.code and screen in ("tv", "play", "join") else None
    if reason in _PASSING:
        return Link(_("Try again"), room or (quote(attempt.path) if attempt.method == "GET" else "/"))
    if room and reason not in _DEAD_ENDS:
        return Link(_("Back to the table"), room)
    return Link(_("Start or join a table"), "/")

"""An address that is not quite one of ours, but has one meaning: `/join/PQSK/`, `/JOIN/pqsk.`, `/PQSK`."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from flask import Response, current_app, request
from werkzeug.exceptions import MethodNotAllowed, NotFound
from werkzeug.routing import RequestRedirect

from playnine.room.codes import could_be_issued, tidy_code

from .responses import go_to

# What a sentence, or a chat app, leaves on the end of a link.
_TRAILING = re.compile(r"[^\w-]+$")
_FILE = re.compile(r"(?P<stem>.+)\.(?P<suffix>csv|json)", re.IGNORECASE)
_SCREEN_AND_CODE = re.compile(r"(?P<screen>join|play|tv)\W?(?P<code>\w{4,5})", re.IGNORECASE)
_CODE_AND_SCREEN = re.compile(r"(?P<code>\w{4,5})/(?P<screen>join|play|tv)", re.IGNORECASE)
_LONGEST = 300


def redirect_near_miss() -> Response | None:
    """It looks at no room, so the page that it leads to still counts a wrong code."""
    if not _has_missed() or len(request.path) > _LONGEST:
        return None
    meant = next((path for path in _readings(request.path) if _is_served(path)), None)
    if meant is None or meant == request.path:
        return None
    query = quote(request.query_string, safe="=&%+")
    response = go_to(quote(meant) + (f"?{query}" if query else ""))
    if request.method == "POST" and response.status_code == 303:
        response.status_code = 307
    return response


def _has_missed() -> bool:
    is_unknown = isinstance(request.routing_exception, NotFound | RequestRedirect)
    # `/scorecard/PQSK.CSV` does match a route, but it is the page's and not the file's.
    code = (request.view_args or {}).get("code", "")
    return is_unknown or bool(_FILE.fullmatch(_TRAILING.sub("", code)))


def _readings(path: str) -> Iterator[str]:
    """The least changed first. The second part is a code or an id, and an id's case matters."""
    parts = [part.strip() for part in _TRAILING.sub("", path).split("/") if part.strip()]
    if not parts:
        yield "/"
        return
    whole = "/".join(parts)
    if file := _FILE.fullmatch(parts[-1]):
        parts[-1] = f"{file['stem']}.{file['suffix'].lower()}"
    screen, *rest = parts
    yield "/" + "/".join([screen.lower(), *rest])
    yield "/" + "/".join([screen.lower(), *rest[:1], *map(str.lower, rest[1:])])
    if found := _SCREEN_AND_CODE.fullmatch(whole) or _CODE_AND_SCREEN.fullmatch(whole):
        screen, whole = found["screen"], found["code"]
    elif not rest and "." not in whole:
        screen = "join"
    elif not re.search("https?:", whole, re.IGNORECASE):
        return
    elif screen.lower() not in ("play", "tv"):
        # A whole link, pasted after our own address.
        screen = "join"
    if (code := tidy_code(whole)) and could_be_issued(code):
        yield f"/{screen.lower()}/{code}"


def _is_served(path: str) -> bool:
    try:
        current_app.url_map.bind("").match(path, request.method)
    except (NotFound, MethodNotAllowed):
        return False
    return True

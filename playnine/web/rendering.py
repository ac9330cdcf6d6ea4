"""Responses."""

from typing import Any

from flask import Response, current_app, request
from werkzeug.utils import redirect

from playnine.room.errors import Refusal

from . import identity

_STATUS = {
    "unknown_room": 404,
    "not_a_code": 404,
    "not_found": 404,
    "no_scorecard": 404,
    "wrong_method": 405,
    "too_large": 413,
    "room_too_large": 413,
    "too_often": 429,
    "too_busy": 429,
    "broken": 500,
    "damaged_room": 410,
    "newer_room": 409,
    "store_down": 503,
    **dict.fromkeys(("cross_site", "no_cookies", "bad_csrf", "locked", "host_only", "host_is_here"), 403),
    **dict.fromkeys(("not_seated", "not_your_seat", "not_watching", "cannot_settle_claim"), 403),
    **dict.fromkeys(("malformed", "malformed_form", "unknown_action", "code_empty"), 400),
    **dict.fromkeys(
        ("name_empty", "name_too_long", "name_too_ornate", "bad_holes", "bad_level", "bad_timer"), 400
    ),
}


def render(template: str, *, alert: Refusal | None = None, **values: Any) -> Response:
    """Every template gets `root` (the prefix of our addresses), `csrf`, `alert` and `typed`."""
    typed = request.form if alert and alert.reason != "too_large" else {}
    shared = {"root": request.script_root, "csrf": identity.csrf_token(), "alert": alert, "typed": typed}
    html = current_app.jinja_env.get_template(template).render(shared | values)
    response = Response(html, _STATUS.get(alert.reason, 409) if alert else 200)
    if response.status_code == 429 and alert:
        response.headers["Retry-After"] = str(60 * int(str(alert.details.get("minutes", 0))) or 1)
    return response


def is_htmx() -> bool:
    return request.environ.get("HTTP_HX_REQUEST") == "true"


def go_to(path: str) -> Response:
    """A relative address, so that no `Host` header can steer it."""
    if is_htmx():
        return Response(headers={"HX-Redirect": request.script_root + path})
    response = redirect(request.script_root + path, 303, Response)
    assert isinstance(response, Response)
    return response

"""Answering with a page, or sending the browser to one."""

from collections.abc import Mapping

from flask import Response, request
from markupsafe import Markup
from werkzeug.utils import redirect

from playnine.refusals import Refusal, Refused
from playnine.web.context import context
from playnine.web.http import identity, password
from playnine.web.http.languages import picker_for
from playnine.web.present.parts import Page
from playnine.web.render.drawing import FORM_FIELDS, PICTURE, with_form_fields


def show(page: Page, refused: Refused | None = None, *, token: str = "") -> Response:
    """`token` is for the forms of a page that posts to a room. Only a page with a form needs a cookie."""
    html = str(context().renderer(request.environ).page(page, request.script_root, picker_for(page)))
    if FORM_FIELDS in html:
        html = with_form_fields(html, identity.csrf_token(), token)
        clubhouse = typed_before(refused).get("clubhouse", "") if request.path == "/rooms" else ""
        html = password.with_field(html, context(), request.environ, identity.secret(), clubhouse)
    return answer(html.replace(PICTURE, _picture(), 1), refused)


def _picture() -> str:
    base = context().settings.public_url or f"{request.scheme}://{request.host}{request.script_root}"
    path = context().assets.get("art/preview.png").path
    return Markup('<meta property="og:image" content="{}/static/{}">').format(base, path)


def answer(html: str | bytes, refused: Refused | None = None) -> Response:
    response = Response(html, refused.reason.status if refused else 200)
    if response.status_code == 429 and refused:
        response.headers["Retry-After"] = str(60 * int(refused.details.get("minutes", 0)) or 1)
    return response


def typed_before(refused: Refused | None) -> Mapping[str, str]:
    """The fields of a form that was refused, to be offered again."""
    return request.form if refused and refused.reason is not Refusal.TOO_LARGE else {}


def is_htmx() -> bool:
    return request.environ.get("HTTP_HX_REQUEST") == "true"


def go_to(path: str) -> Response:
    """A relative address, so that no `Host` header can steer it."""
    if is_htmx():
        return Response(headers={"HX-Redirect": request.script_root + path})
    response = redirect(request.script_root + path, 303, Response)
    assert isinstance(response, Response)
    return response

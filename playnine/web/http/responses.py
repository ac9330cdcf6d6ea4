"""Answering with a page or a file to save, or sending the browser elsewhere."""

import csv
import io
from collections.abc import Iterable, Mapping

from flask import Response, request
from markupsafe import Markup
from werkzeug.utils import redirect

from playnine.common.refusals import Refusal, Refused
from playnine.i18n.language import ENGLISH, Language
from playnine.i18n.messages import Phrase, Words
from playnine.web.context import context
from playnine.web.http import identity, password
from playnine.web.http.languages import picker_for
from playnine.web.render.drawing import FORM_FIELDS, PICTURE, with_form_fields
from playnine.web.screens.parts import Page

# A spreadsheet would run a cell that begins with one of these, or their full-width twins.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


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


def no_content() -> Response:
    """For a script that learns the result from its poll."""
    response = Response(status=204, headers=[("Cache-Control", "no-store")])
    del response.content_type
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


def download(body: bytes, name: str, content_type: str) -> Response:
    """`name` is our own words, and never a player's."""
    response = Response(body, content_type=content_type)
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def spreadsheet_of(
    rows: Iterable[Iterable[Words | float | None]], name: str, *, for_programs: bool = False
) -> Response:
    """In the browser's language, and as its spreadsheets expect. For programs it is always in English."""
    languages = context().languages
    language = ENGLISH if for_programs else languages.chosen_by(request.environ)
    separator = languages.separator_for(request.environ, language)
    out = io.StringIO()
    # Quoting all text keeps a name whole in a spreadsheet that also splits on other marks.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows((_cell(words, language, separator) for words in row) for row in rows)
    # Excel reads a file as UTF-8 only if it has the byte order mark.
    return download(out.getvalue().encode("utf-8-sig"), name, "text/csv; charset=utf-8")


def _cell(words: Words | float | None, language: Language, separator: str) -> str | float | None:
    if isinstance(words, float) and separator == ";":
        return str(words).replace(".", language.decimal_mark())
    text = language.text(words) if isinstance(words, Phrase) else words
    return f"'{text}" if isinstance(text, str) and text.startswith(_FORMULA_STARTS) else text

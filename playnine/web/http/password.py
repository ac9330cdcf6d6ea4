"""PLAYNINE_PASSWORD, which a browser gives once before it opens a table or makes a clubhouse.

That it has done so is kept in the store. A cookie that proved it would be a way to try guesses uncounted.
"""

import secrets
import unicodedata
from contextlib import suppress
from hashlib import blake2b
from wsgiref.types import WSGIEnvironment

from flask import request

from playnine.common.refusals import Refusal, Refused
from playnine.store.base import StoreDown
from playnine.store.formats.password import PASSWORD_GIVEN, PasswordGiven
from playnine.store.kept import Kept
from playnine.web.context import Context, context
from playnine.web.http import identity
from playnine.web.http.limits import Limit
from playnine.web.render.drawing import PASSWORD_FIELD
from playnine.web.screens.parts import Piece

WRONG_PASSWORDS = Limit("passwords", 10, reason=Refusal.TOO_MANY_PASSWORDS)
# In seconds, from when it was last needed.
REMEMBERED_FOR = 3 * 365 * 24 * 3600


class PasswordField(Piece):
    template = "pages/password.html"
    # The link of the clubhouse whose form was refused, so that the next try starts its table too.
    clubhouse: str


def check() -> None:
    app = context()
    if app.settings.password is None:
        return
    kept, key = Kept(app.service.store, PASSWORD_GIVEN), _key(app, identity.secret())
    if _has_given_it(app, identity.secret()):
        kept.renew([key], lifetime=REMEMBERED_FOR)
        return
    if not (typed := request.form.get("password", "").strip()):
        raise Refused(Refusal.PASSWORD_NEEDED)
    # Counted first, so that guesses sent at once cannot all get in under the limit.
    WRONG_PASSWORDS.spend()
    if not secrets.compare_digest(_as_bytes(typed), _as_bytes(app.settings.password)):
        raise Refused(Refusal.WRONG_PASSWORD)
    WRONG_PASSWORDS.use(-1)
    kept.add(key, PasswordGiven(app.service.clock()), lifetime=REMEMBERED_FOR)


def with_field(html: str, app: Context, environ: WSGIEnvironment, secret: str, clubhouse: str = "") -> str:
    """Wherever a template wrote `password_field`, if this browser has still to give it."""
    if PASSWORD_FIELD not in html:
        return html
    is_asked = app.settings.password is not None
    with suppress(StoreDown):
        is_asked = is_asked and not _has_given_it(app, secret)
    field = app.renderer(environ).piece(PasswordField(clubhouse), "") if is_asked else ""
    return html.replace(PASSWORD_FIELD, field)


def _has_given_it(app: Context, secret: str) -> bool:
    return Kept(app.service.store, PASSWORD_GIVEN).lifetimes([_key(app, secret)]) != [None]


def _key(app: Context, secret: str) -> str:
    """A new password asks everybody again. The secret is never stored, so no guess can be tried on this."""
    return blake2b(_as_bytes(app.settings.password or ""), key=secret.encode(), digest_size=16).hexdigest()


def _as_bytes(text: str) -> bytes:
    """Keyboards differ in how they write an accent, or a letter's width."""
    return unicodedata.normalize("NFKC", text).encode()

"""A browser is a random cookie. Rooms store only a hash of it, and the CSRF token is another.

So there is no server secret to configure, and none to differ between instances.
"""

import re
import secrets
from base64 import urlsafe_b64encode
from functools import lru_cache
from hashlib import blake2b
from urllib.parse import urlsplit

from flask import Response, g, request
from werkzeug.datastructures import MultiDict
from werkzeug.wsgi import get_host

from playnine.common.refusals import Refusal, Refused
from playnine.web.context import context
from playnine.web.http.addresses import is_https
from playnine.web.screens import learner

COOKIE = "playnine"
# The longest that browsers allow.
COOKIE_LIFE = 400 * 24 * 3600
# Every other cookie of ours is given that life again by each page.
SHORT_LIVED = ("playnine_reload",)
# Three for each browser, which asks again within seconds.
HASHES_REMEMBERED = 8192
_SECRET = re.compile(r"[\w-]{32}", re.ASCII)
_PLAIN = re.compile(r"[\w.~-]+", re.ASCII)


def secret_in(cookies: "MultiDict[str, str]") -> str | None:
    return next(filter(_SECRET.fullmatch, cookies.getlist(COOKIE)), None)


def device_of(secret: str) -> str:
    return _derive(secret, b"device")


def is_device(text: str) -> bool:
    return re.fullmatch(r"[\w-]{20}", text, re.ASCII) is not None


def csrf_token_of(secret: str) -> str:
    return _derive(secret, b"csrf")


def rescue_key_of(secret: str) -> str:
    return _derive(secret, b"rescue")


def secret() -> str:
    """A browser that sent none is lent one, and keeps it only if the page needs it: see `send_cookies`."""
    if sent := _sent_secret():
        return sent
    if "new_secret" not in g:
        g.new_secret = secrets.token_urlsafe(24)
    return str(g.new_secret)


def device() -> str:
    return device_of(secret())


def csrf_token() -> str:
    return csrf_token_of(secret())


def check_post() -> None:
    """Refuse a POST that is not from this browser's own page. Its body is read last."""
    if _is_same_origin() is False:
        raise Refused(Refusal.CROSS_SITE)
    if (sent := _sent_secret()) is None:
        raise Refused(Refusal.NO_COOKIES)
    if not secrets.compare_digest(request.form.get("csrf", "").encode(), csrf_token_of(sent).encode()):
        raise Refused(Refusal.BAD_CSRF)


def cookie(name: str) -> str:
    """As it will be once this request has been answered."""
    return str(g.cookies[name][0]) if name in g.get("cookies", {}) else request.cookies.get(name, "")


def set_cookie(name: str, value: str, life: int = COOKIE_LIFE) -> None:
    g.setdefault("cookies", {})[name] = (value, life if value else 0)


def lasting_cookies() -> dict[str, str]:
    """Ours, apart from the browser's secret, as they will be once this request has been answered."""
    names = sorted({*request.cookies, *g.get("cookies", ())}.difference(SHORT_LIVED))
    ours = {name: cookie(name) for name in names if name.startswith(f"{COOKIE}_")}
    return {name: value for name, value in ours.items() if _PLAIN.fullmatch(value)}


def is_page_load() -> bool:
    """Not a script's request, a picture or a frame, as far as the browser says."""
    return (
        "HX-Request" not in request.headers
        and request.headers.get("Sec-Fetch-Dest", "document") == "document"
    )


def send_cookies(response: Response) -> Response:
    if "new_secret" in g and _needs_an_identity(response):
        set_cookie(COOKIE, g.new_secret)
        set_cookie(learner.COOKIE, learner.NEWCOMER.cookie)
    # Never in an answer that may be cached, which is any with a policy of its own.
    if response.mimetype == "text/html" and "Cache-Control" not in response.headers and is_page_load():
        _renew_cookies()
    for name, (value, life) in g.get("cookies", {}).items():
        path = request.script_root or "/"
        response.set_cookie(name, value, life, path=path, secure=is_https(), httponly=True, samesite="Lax")
    return response


def _renew_cookies() -> None:
    """A browser counts a cookie's life from when it was last set."""
    for name, value in lasting_cookies().items():
        set_cookie(name, value)
    if (sent := _sent_secret()) and COOKIE not in g.get("cookies", {}):
        set_cookie(COOKIE, sent)


def _needs_an_identity(response: Response) -> bool:
    """Only a page with a form does.

    A request can arrive without the cookie from a browser that has one: another site's POST, an icon that
    Safari fetches by itself, or a script's request there. A new cookie would replace it and lose the seat.
    """
    if request.url_rule is None or not is_page_load():
        return False
    if request.method == "POST" and not _is_same_origin():
        return False
    return response.mimetype == "text/html" and csrf_token().encode() in response.get_data()


def _sent_secret() -> str | None:
    return secret_in(request.cookies)


@lru_cache(maxsize=HASHES_REMEMBERED)
def _derive(secret: str, purpose: bytes) -> str:
    return urlsafe_b64encode(blake2b(secret.encode(), digest_size=15, person=purpose).digest()).decode()


def _is_same_origin() -> bool | None:
    """None for a browser too old to say, which leaves the CSRF token to decide."""
    if site := request.environ.get("HTTP_SEC_FETCH_SITE"):
        return site in ("same-origin", "none")
    if (origin := request.environ.get("HTTP_ORIGIN")) is None:
        return None
    # Hosts only: a proxy that is not trusted hides the scheme, and often the port.
    try:
        ours = (f"//{get_host(request.environ)}", context().settings.public_url or "")
        return (urlsplit(origin).hostname or "?") in {urlsplit(address).hostname for address in ours}
    except ValueError:
        return False

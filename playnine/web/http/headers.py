"""What every response gets on its way out: the security headers, and compression."""

import zlib
from codecs import BOM_UTF8
from collections.abc import Callable
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from flask import Response, request
from werkzeug.http import parse_accept_header

from playnine.web.http.addresses import is_https

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "manifest-src 'self'; frame-ancestors '{}'"
)
# For a proxy that keeps what it is told not to.
_VARY = "Accept-Language, Cookie"
# A fragment is swapped into a page that has its own policy. These are for one opened by itself.
FRAGMENT_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Vary": _VARY,
}
_PAGE_HEADERS = {
    "Content-Security-Policy": _POLICY.format("none"),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Cache-Control": "no-store",
}
FRAMED_BY_US = {"Content-Security-Policy": _POLICY.format("self"), "X-Frame-Options": "SAMEORIGIN"}
WORTH_COMPRESSING = 400
# A body that fits in this window, as a patch does, comes out nearly as small in under half the time.
SMALL_WINDOW_BITS = 13


def finish(response: Response) -> Response:
    if response.status_code == 204:
        # There is no document for a policy to govern.
        return response
    headers = response.headers
    present = set(headers.keys())
    usual = FRAGMENT_HEADERS if "HTTP_HX_REQUEST" in request.environ else _PAGE_HEADERS
    added = {name: value for name, value in usual.items() if name not in present}
    if headers.get("Cache-Control", "no-store") == "no-store":
        added["Vary"] = _VARY
    if is_https():
        added["Strict-Transport-Security"] = "max-age=31536000"
    headers.extend(added)
    if "Content-Encoding" not in present and response.mimetype in ("text/html", "text/csv"):
        body, encoding = encoded(request.environ, response.get_data())
        response.set_data(body)
        headers.extend(encoding)
    return response


def gzipped(body: bytes) -> bytes:
    if len(body) > 2**SMALL_WINDOW_BITS:
        return zlib.compress(body, 6, wbits=16 + zlib.MAX_WBITS)
    packer = zlib.compressobj(4, wbits=16 + SMALL_WINDOW_BITS, memLevel=5)
    return packer.compress(body) + packer.flush()


def encoded(
    environ: WSGIEnvironment, body: bytes, compress: Callable[[bytes], bytes] = gzipped
) -> tuple[bytes, list[tuple[str, str]]]:
    """The body to send to this browser, and the headers that say so."""
    # Lambda's adapter drops a byte order mark from any text that is not compressed, and Excel needs it.
    if len(body) <= WORTH_COMPRESSING and not body.startswith(BOM_UTF8):
        return body, []
    headers = [("Vary", "Accept-Encoding")]
    if _accepts_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")):
        return compress(body), [*headers, ("Content-Encoding", "gzip")]
    return body, headers


@lru_cache(maxsize=64)
def _accepts_gzip(header: str) -> bool:
    return parse_accept_header(header).quality("gzip") > 0

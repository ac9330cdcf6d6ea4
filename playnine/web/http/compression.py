"""The one choice between a plain body and a gzipped one."""

import zlib
from codecs import BOM_UTF8
from collections.abc import Callable
from functools import lru_cache
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

WORTH_COMPRESSING = 400
# A body that fits in this window, as a patch does, comes out as small and takes half the time.
SMALL_WINDOW_BITS = 13


def gzipped(body: bytes) -> bytes:
    if len(body) > 2**SMALL_WINDOW_BITS:
        return zlib.compress(body, 6, wbits=16 + zlib.MAX_WBITS)
    packer = zlib.compressobj(6, wbits=16 + SMALL_WINDOW_BITS, memLevel=5)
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

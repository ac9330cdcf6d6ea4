"""From an uploaded file, compressed or not, to its JSON. A foreign file is never unpacked or decoded."""

import gzip
import re
import zlib
from contextlib import suppress
from io import BytesIO

from playnine.common.refusals import Refused
from playnine.features.clubhouse.refusals import ClubRefusal

from .writing import MAX_BYTES, MAX_MEGABYTES

START_BYTES = 4096
_GZIP = b"\x1f\x8b"
# White space, byte order marks, and the zeros that pad ASCII in UTF-16 and UTF-32.
_PADDING = b" \t\r\n\xc2\xa0\xef\xbb\xbf\xfe\xff\0"
# An editor may have put the fields in another order.
_START = re.compile(
    rb'\{("name":"(\\.|[^"\\])*",)?"(format|founded|games|imports|members)"|.*"play_nine"',
    re.DOTALL,
)
_MARK = re.compile(b"\0{0,3}".join(letter.encode() for letter in '"play_nine"'))


def could_be_ours(start: bytes) -> bool:
    """By a file's first START_BYTES."""
    if start.startswith(_GZIP):
        with suppress(zlib.error):
            start = zlib.decompressobj(wbits=31).decompress(start, START_BYTES)
    bare = start.translate(None, _PADDING)
    # An archive that is damaged is told so when it is unpacked.
    return not bare or start.startswith(_GZIP) or _START.match(bare) is not None


def json_in(upload: bytes) -> bytes:
    """As UTF-8. Raises Refused."""
    # Seldom needed, and slow to import.
    from charset_normalizer import from_bytes

    if not could_be_ours(upload[:START_BYTES]):
        raise Refused(ClubRefusal.FILE_FOREIGN)
    body = _unpacked(upload) if upload.startswith(_GZIP) else upload
    if len(body) > MAX_BYTES:
        raise Refused(ClubRefusal.FILE_TOO_LARGE, limit=MAX_MEGABYTES)
    if not _MARK.search(body):
        raise Refused(ClubRefusal.FILE_FOREIGN if body and not body.isspace() else ClubRefusal.FILE_MISSING)
    text = from_bytes(body, cp_isolation=["utf_8", "utf_16", "utf_32"], threshold=1000).best()
    if text is None:
        raise Refused(ClubRefusal.FILE_NOT_UNICODE)
    # Mail programs indent with spaces that do not break, and some editors mark the end.
    return str(text).replace("\xa0", " ").rstrip("\0\x1a \t\r\n").encode()


def _unpacked(upload: bytes) -> bytes:
    try:
        return gzip.GzipFile(fileobj=BytesIO(upload)).read(MAX_BYTES + 1)
    except EOFError:
        raise Refused(ClubRefusal.FILE_CUT_SHORT) from None
    except (OSError, zlib.error):
        raise Refused(ClubRefusal.FILE_BADLY_PACKED) from None

"""A backup's file: rooms and items as they are stored, so it takes any kind and suits either store.

It is gzip, whose checksum covers everything. Inside is a line with the format's number, and then each
record as four bytes of length and MessagePack. A length of 0 ends it.
"""

import gzip
import os
import secrets
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import ClassVar

import msgspec

from playnine.common.batches import paced

FORMAT = 1
_TITLE = b"Play Nine backup "
# Far above any real record, and low enough that a damaged length cannot use up the memory.
_LONGEST_RECORD = 64 * 2**20


class BadBackup(Exception):
    """The message finishes a sentence that begins with the file's name."""


class SavedRoom(msgspec.Struct, tag="room", frozen=True):
    kind: ClassVar[str] = "room"

    code: str
    revision: int
    write_id: str
    due_at: float | None
    phase: str
    # In seconds since the epoch.
    expires_at: float
    snapshot: bytes
    crowd_mark: int = 0
    crowd: bytes = b""


class SavedItem(msgspec.Struct, tag="item", frozen=True):
    kind: str
    key: str
    revision: int
    # Infinity for one that lasts for ever.
    expires_at: float
    body: bytes


Record = SavedRoom | SavedItem


def write(path: Path, records: Iterable[Record]) -> Counter[str]:
    """The file appears whole or not at all. Returns how many it holds of each kind."""
    partial, kinds = path.with_name(f".{path.name}.{secrets.token_hex(4)}.partial"), Counter[str]()
    try:
        # Private, because it holds every link and the order of every deck.
        partial.touch(0o600, exist_ok=False)
        with partial.open("wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
                packed.write(b"%b%d\n" % (_TITLE, FORMAT))
                for record in paced(records, every=100):
                    body = msgspec.msgpack.encode(record)
                    packed.write(len(body).to_bytes(4) + body)
                    kinds[record.kind] += 1
                packed.write(bytes(4))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return kinds


def read(path: Path) -> Iterator[Record]:
    """Damage may show only at the end, so read a file through before acting on any of it."""
    decode = msgspec.msgpack.Decoder(Record).decode
    if not is_one(path):
        raise BadBackup("is not a Play Nine backup. Use a file that `playnine backup` or the server wrote.")
    try:
        with gzip.open(path) as file:
            if int(file.readline(40).removeprefix(_TITLE)) > FORMAT:
                raise BadBackup("was written by a newer version of Play Nine. Upgrade this one first.")
            while length := int.from_bytes(_exactly(file, 4)):
                yield decode(_exactly(file, length))
            # Only at its end does gzip compare the checksum.
            if file.read(1):
                raise ValueError
    except EOFError:
        raise BadBackup("is damaged: it stops before its end. Copy it again, or use another.") from None
    except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, ValueError):
        raise BadBackup("is damaged: it is not as it was written. Copy it again, or use another.") from None


def is_one(path: Path) -> bool:
    """By how it begins."""
    try:
        with gzip.open(path) as file:
            return file.read(len(_TITLE)) == _TITLE
    except (gzip.BadGzipFile, zlib.error, EOFError):
        return False


def _exactly(file: gzip.GzipFile, length: int) -> bytes:
    if length > _LONGEST_RECORD:
        raise ValueError
    if len(found := file.read(length)) < length:
        raise EOFError
    return found

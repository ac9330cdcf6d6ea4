"""A room's first line: four fields of JSON, then the crowd's mark. One command tells a poll of both."""

import msgspec

from playnine.store.base import LARGEST_CROWD_MARK, Head

_decode = msgspec.json.Decoder(tuple[int, str, float | None, str]).decode


def fields_of(head: Head) -> bytes:
    return msgspec.json.encode(head.write)


def digits_of(mark: int) -> bytes:
    """Always as many, so that a new mark can be written over the old."""
    return str(mark).zfill(len(str(LARGEST_CROWD_MARK))).encode() if mark else b""


def head_in(line: bytes) -> Head:
    """Raises ValueError for anything else."""
    fields, bracket, mark = line.rpartition(b"]")
    # Version 1.1 stored it in binary, as spaces and tabs.
    crowd = int(mark.translate(bytes.maketrans(b" \t", b"01")), 2) if mark.isspace() else int(mark or 0)
    return Head(*_decode(fields + bracket), crowd)

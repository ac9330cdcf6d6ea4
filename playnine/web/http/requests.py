"""Reading a request: its body, whole or not at all, and which network it came from."""

import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from io import BytesIO
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import IO

from flask import Request, request
from werkzeug.datastructures import ImmutableMultiDict
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge
from werkzeug.utils import cached_property
from werkzeug.wsgi import get_input_stream


class WholeRequest(Request):
    """Werkzeug would cut a chunked body short at the limit, and accept one whose sender hung up."""

    # A route that takes a large file sets this, and the file goes there as it arrives.
    file_sink: Callable[[], IO[bytes]] | None = None

    @cached_property
    def stream(self) -> IO[bytes]:
        if self.file_sink and self.mimetype == "multipart/form-data":
            # Such a form marks its own end, so one that is cut short is no form at all.
            return get_input_stream(self.environ, max_content_length=self.max_content_length)
        try:
            return BytesIO(self._read_body())
        except HTTPException:
            # The page that explains the refusal may look at the form again.
            self.__dict__.update(stream=BytesIO(), form=ImmutableMultiDict(), files=ImmutableMultiDict())
            raise

    def _get_file_stream(self, *arguments: object, **more: object) -> IO[bytes]:
        # Werkzeug would use a temporary file, which a read-only container has nowhere to put.
        return (self.file_sink or BytesIO)()

    def _read_body(self) -> bytes:
        # A route may raise its own limit, by setting `request.max_content_length` before it reads.
        most, promised = self.max_content_length or 0, self.content_length or 0
        if promised > most:
            raise RequestEntityTooLarge
        stream, body = get_input_stream(self.environ), b""
        try:
            while len(body) <= most and (piece := stream.read(most + 1 - len(body))):
                body += piece
        except Exception as error:  # Each server has exceptions of its own for a broken chunk.
            raise BadRequest from error
        if len(body) > most:
            raise RequestEntityTooLarge
        if len(body) < promised:
            raise BadRequest
        return body


def network() -> str:
    """A hash, the same for everybody behind one address."""
    address = _address_in(request.remote_addr or "")
    sender = str(address)
    if isinstance(address, IPv6Address):
        # One household has a whole /64 to pick addresses from.
        sender = str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return blake2b(sender.encode(), digest_size=8).hexdigest()


def _address_in(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, which is new for each connection. All that cannot be read are one sender."""
    for candidate in text, re.sub(r":\d+$", "", text):
        with suppress(ValueError):
            return ip_address(candidate.strip("[]"))
    return None

"""Reading a form: its body, whole or not at all, and from its fields a move or an action."""

import re
import secrets
from collections.abc import Callable
from io import BytesIO
from typing import IO

from flask import Request, request
from werkzeug.datastructures import ImmutableMultiDict, MultiDict
from werkzeug.exceptions import BadRequest, HTTPException, RequestEntityTooLarge
from werkzeug.utils import cached_property
from werkzeug.wsgi import get_input_stream

from playnine.common.refusals import Refusal, Refused
from playnine.room.forms.action_form import ActionForm, number_in
from playnine.room.forms.tokens import Token
from playnine.rules import IllegalMove, Move

Form = MultiDict[str, str]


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


def new_seed() -> str:
    return secrets.token_hex(16)


def read_token(form: Form) -> Token:
    return Token.parse(form.get("token", ""))


def read_move(form: Form) -> Move:
    try:
        return Move.parse(form["move"])
    except IllegalMove as illegal:
        raise Refused(Refusal[illegal.reason.upper()]) from None


def read_action(form: Form, device: str) -> ActionForm:
    # A button that sends another form than its own names its target in the address.
    target = read_number(form if "target" in form else request.args, "target", Refusal.MALFORMED_FORM)
    read = ActionForm(form.get("action", ""), device, read_token(form), target, form, new_seed())
    return read._replace(utc_offset=utc_offset())


def utc_offset() -> int | None:
    """In minutes, as `js/utc-offset.js` left it."""
    text = request.cookies.get("playnine-utc-offset", "")
    return int(text) if re.fullmatch(r"-?[0-9]{1,3}", text) and abs(int(text)) <= 14 * 60 else None


def read_number(form: Form, field: str, reason: Refusal) -> int | None:
    return number_in(form.get(field, ""), reason)

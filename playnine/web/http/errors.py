"""Whatever no screen could deal with becomes a page that names the cause."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from playnine.common.caching import Recent
from playnine.common.refusals import Refusal, Refused
from playnine.room.codes import tidy_code
from playnine.service.rooms import NoSuchRoom
from playnine.store.base import (
    DamagedRoom,
    DamagedStore,
    DiskFull,
    NewerRoom,
    NewerStore,
    OutOfMemory,
    QuotaSpent,
    ReadOnlyStore,
    StoreDown,
)
from playnine.store.items import DamagedItem, NewerItem
from playnine.web.context import context
from playnine.web.http.limits import MAX_REQUEST_BYTES
from playnine.web.pages.error import FailedRequest, error_page

from .responses import show, typed_before

log = logging.getLogger("playnine")

# Every poll meets an outage, and the log should hear of it once in a while.
LOG_AGAIN_AFTER = 60
_HTTP_REASONS = {
    each.status.value: each
    for each in (Refusal.NOT_FOUND, Refusal.WRONG_METHOD, Refusal.TOO_LARGE, Refusal.BROKEN)
}
_REASONS: dict[type[StoreDown], Refusal] = {
    DiskFull: Refusal.DISK_FULL,
    OutOfMemory: Refusal.OUT_OF_MEMORY,
    ReadOnlyStore: Refusal.READ_ONLY_STORE,
    QuotaSpent: Refusal.QUOTA_SPENT,
    DamagedStore: Refusal.DAMAGED_STORE,
    NewerStore: Refusal.NEWER_STORE,
}


def seldom_logger() -> Callable[[str], None]:
    logged: Recent[str, float] = Recent(100)

    def log_seldom(line: str) -> None:
        if time.monotonic() - logged.get(line, -LOG_AGAIN_AFTER) >= LOG_AGAIN_AFTER:
            logged.put(line, time.monotonic())
            log.warning("%s", line)

    return log_seldom


def handle_errors(app: Flask) -> None:
    log_seldom = seldom_logger()
    app.log_exception = _log_crash  # type: ignore[method-assign]

    @app.errorhandler(Refused)
    def refused(refusal: Refused) -> Response:
        return _page(refusal)

    @app.errorhandler(NoSuchRoom)
    def expired_meanwhile(error: NoSuchRoom) -> Response:
        return _page(Refused(Refusal.UNKNOWN_ROOM, code=str(error)))

    @app.errorhandler(StoreDown)
    def store_down(error: StoreDown) -> Response:
        reason = _REASONS.get(type(error), Refusal.STORE_DOWN)
        log_seldom(f"event={reason.code} cause={str(error)!r}")
        if code := _code():
            context().service.could_not_reach(code)
        response = _page(Refused(reason))
        response.headers["Retry-After"] = "3"
        return response

    @app.errorhandler(DamagedRoom)
    @app.errorhandler(NewerRoom)
    def unreadable(error: Exception) -> Response:
        reason = Refusal.NEWER_ROOM if isinstance(error, NewerRoom) else Refusal.DAMAGED_ROOM
        log_seldom(f"room={_code()} event={reason.code}")
        return _page(Refused(reason))

    @app.errorhandler(DamagedItem)
    @app.errorhandler(NewerItem)
    def unreadable_item(error: Exception) -> Response:
        reason = Refusal.NEWER_ITEM if isinstance(error, NewerItem) else Refusal.DAMAGED_ITEM
        log_seldom(f"event={reason.code}")
        return _page(Refused(reason))

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> Response:
        reason = _HTTP_REASONS.get(error.code or 0, Refusal.MALFORMED_FORM)
        response = _page(Refused(reason, limit=MAX_REQUEST_BYTES // 1024))
        if isinstance(error, MethodNotAllowed):
            response.allow.update(error.valid_methods or ())
        return response


def _log_crash(exc_info: Any) -> None:
    """By its route. Flask would log the path, which may be a private link."""
    route = f"{request.method} {request.url_rule}"
    log.error("room=%s event=crashed route=%r", _code(), route, exc_info=exc_info)


def _code() -> str | None:
    return tidy_code((request.view_args or {}).get("code", ""))


def _page(refusal: Refused) -> Response:
    # A body that nothing has read yet may be bad as well, and this is already the answer.
    with suppress(HTTPException):
        _ = request.form
    is_holding = request.args.get("reload") == "hold"
    attempt = FailedRequest(request.method, request.path, _code(), typed_before(refusal), is_holding)
    return show(error_page(refusal, attempt), refusal)

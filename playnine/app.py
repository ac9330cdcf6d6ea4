"""Putting the application together."""

import logging
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask, Response, current_app

import playnine.features  # noqa: F401
from playnine.config import Settings, settings_or_exit
from playnine.service.rooms import Service
from playnine.service.upkeep import Upkeep
from playnine.store import open_store
from playnine.store.base import Store, StoreDown
from playnine.web import hooks
from playnine.web.context import Context
from playnine.web.http import headers, identity
from playnine.web.http.errors import handle_errors
from playnine.web.http.forms import WholeRequest
from playnine.web.http.languages import note_choice
from playnine.web.http.limits import MAX_REQUEST_BYTES
from playnine.web.http.near_misses import redirect_near_miss
from playnine.web.http.previews import answer_previewer, is_previewer
from playnine.web.http.proxies import behind_proxies
from playnine.web.live.holding import default_hold_capacity
from playnine.web.live.polling import Polls
from playnine.web.routes import front, joining, phone, rescue, rules_page, scorecards, site, tv, watching


class _App(Flask):
    request_class = WholeRequest

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No route or hook is a coroutine, which Flask would ask of each at every request."""
        return func


def create_app(
    settings: Settings | None = None,
    *,
    store: Store | None = None,
    clock: Callable[[], float] = time.time,
    hold_capacity: int | None = None,
    most_people: int | None = None,
) -> Flask:
    """`hold_capacity` is how many polls this process may hold at once; None suits the server in use.

    `most_people` is how many it can carry in one room, if that is fewer than a room may have.
    """
    settings = settings or settings_or_exit(os.environ)
    store = store or open_store(settings.redis_url, settings.data_dir)
    service = Service(store, clock, settings.pace, serverless=settings.serverless)
    _log_to_stderr()

    app = _App("playnine.app", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.extensions["playnine"] = context = Context(settings, service, most_people)
    handle_errors(app)
    app.before_request(note_choice)
    app.before_request(redirect_near_miss)
    app.before_request(answer_previewer)
    app.after_request(headers.finish)
    app.after_request(identity.send_cookies)
    app.extensions["playnine.service.upkeep"] = Upkeep(store, clock, serverless=settings.serverless)
    app.after_request(_do_upkeep)
    core = front, joining, rescue, watching, tv, phone, rules_page, scorecards, site
    for blueprint in (*(routes.blueprint for routes in core), *hooks.BLUEPRINTS):
        app.register_blueprint(blueprint)

    if hold_capacity is None:
        hold_capacity = default_hold_capacity(settings.platform)
    polls = Polls(app.wsgi_app, context, hold_capacity if settings.held_polls else 0)
    app.extensions["playnine.polls"] = polls
    outermost = behind_proxies(polls, settings)
    if settings.metrics:
        from playnine.web.http.metrics import Metrics

        outermost = Metrics(outermost)
    app.wsgi_app = outermost  # type: ignore[method-assign,assignment]
    return app


def stop_holding_polls(app: Flask) -> None:
    """For a server that has been asked to stop."""
    app.extensions["playnine.polls"].holder.stop()


def do_first_upkeep(app: Flask) -> None:
    """For a server that is starting, so that nothing waits for a visitor."""
    app.extensions["playnine.service.upkeep"].do_if_due(at_most=math.inf)
    context: Context = app.extensions["playnine"]
    with suppress(StoreDown):
        for start in hooks.STARTING:
            start(context)


def _do_upkeep(response: Response) -> Response:
    """Never for a request that must not depend on the store, or that has just found it failing."""
    is_a_page = response.mimetype == "text/html" and identity.is_page_load() and not is_previewer()
    if is_a_page and response.status_code < 400:
        current_app.extensions["playnine.service.upkeep"].do_if_due()
    return response


def _log_to_stderr() -> None:
    """Unless whoever embeds the app has set logging up."""
    log = logging.getLogger("playnine")
    if log.level == logging.NOTSET:
        log.setLevel(logging.INFO)
    if not log.hasHandlers():
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        log.addHandler(handler)

"""The service worker's address, and what a subscriber needs from the request."""

from dataclasses import dataclass, replace

import msgspec
from flask import Blueprint, Response, request
from flask.blueprints import BlueprintSetupState

from playnine.common.refusals import Refused
from playnine.room.forms.action_form import ActionForm
from playnine.room.model import Room
from playnine.service.rooms import Loaded
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.addresses import is_https
from playnine.web.routes.site import static_file

from . import actions
from .actions import AlertRefusal
from .model import Subscriber, Subscription, alerts_of, browser_of
from .sending import PUSH_HOSTS, allowed_address

blueprint = Blueprint("alerts", __name__)

LONGEST_KEY, LONGEST_HOST = 100, 260


@dataclass(frozen=True)
class _Keys:
    p256dh: str
    auth: str


@dataclass(frozen=True)
class _Posted:
    endpoint: str
    keys: _Keys


@blueprint.record
def note_push_hosts(state: BlueprintSetupState) -> None:
    app = state.app.extensions["playnine"]
    PUSH_HOSTS[app.service] = app.settings.push_hosts


@blueprint.get("/alerts-worker.js")
def worker() -> Response:
    """A browser knows a worker by its address, so this one has no fingerprint."""
    return static_file("js/alerts-worker.js")


def with_subscriber(code: str, asked: ActionForm) -> ActionForm:
    room = context().service.peek(code)
    if room.mode.is_live or not room.players_on(asked.device):
        return asked
    site = f"{'https' if is_https() else 'http'}://{request.host[:LONGEST_HOST]}{request.script_root}"
    subscription = _read(asked.fields.get("subscription", ""))
    return asked._replace(found=Subscriber(subscription, _language(), f"{site}/play/{code}"))


def follow_language(loaded: Loaded, refused: Refused | None) -> None:
    """Alerts are in the language in which their browser last opened the table."""
    device, language = identity.device(), _language()

    def followed(room: Room, now: float) -> Room:
        subscriber = alerts_of(room).subscribers.get(browser_of(device))
        if subscriber is None or subscriber.language == language:
            return room
        return actions.with_subscriber(room, device, replace(subscriber, language=language))

    if followed(loaded.room, 0) is not loaded.room:
        context().service.change(loaded.room.code, device, followed)


def _language() -> str:
    return context().languages.chosen_by(request.environ).tag


def _read(text: str) -> Subscription:
    if not text.strip():
        raise Refused(AlertRefusal.NO_SUBSCRIPTION)
    try:
        posted = msgspec.json.decode(text, type=_Posted)
    except (msgspec.DecodeError, RecursionError):
        raise Refused(AlertRefusal.BAD_SUBSCRIPTION) from None
    if not allowed_address(posted.endpoint, context().settings.push_hosts):
        # Only as far as its host: the rest is the secret.
        where = "/".join(posted.endpoint.split("/")[:3])[:LONGEST_KEY]
        raise Refused(AlertRefusal.UNKNOWN_PUSH_SERVICE, where=where)
    subscription = Subscription(
        posted.endpoint, posted.keys.p256dh[:LONGEST_KEY], posted.keys.auth[:LONGEST_KEY]
    )
    from . import web_push

    try:
        web_push.check(subscription)
    except ValueError:
        raise Refused(AlertRefusal.BAD_SUBSCRIPTION) from None
    return subscription

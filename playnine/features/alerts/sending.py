"""Sending the alerts that a room owes, from whichever request delivers its outbox.

Two requests can deliver at once, and either's note in the room can lose its compare-and-set. So each alert
has an `Attempt` beside the room: one request wins the right to send it, and all the others read how it went.
"""

import logging
import re
import secrets
import threading
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from hashlib import blake2b
from http import HTTPStatus
from importlib import import_module
from weakref import WeakKeyDictionary

from playnine.common.refusals import Refused
from playnine.i18n import _
from playnine.i18n.catalogues import on_offer
from playnine.i18n.language import ENGLISH, Language
from playnine.room.model import Pending, Room
from playnine.room.modes import DAY
from playnine.service.outbox import FIRST_RETRY, LONGEST_RETRY
from playnine.service.rooms import Service
from playnine.store.base import StoreDown
from playnine.store.formats.stored_kind import StoredKind
from playnine.store.items import DamagedItem, NewerItem
from playnine.store.kept import Kept

from .keys import PushKeys, keys_in
from .model import ALERTS, OWED, Owed, Subscriber, alerts_of
from .needs import LOOKS_FOR, devices_of, needs_of

log = logging.getLogger("playnine")

# Seconds for which a request waits for all of its alerts together. A slower one goes on without it.
PATIENCE = 1.5
# Seconds after which an attempt that has not said how it went is taken to have died with its process.
GIVEN_UP_AFTER = 15
# Each try is a write, which keeps a forgotten screen asking, so they must end.
MOST_TRIES = 50
# A poll has no Flask context to find the settings in.
PUSH_HOSTS: WeakKeyDictionary[Service, Collection[str]] = WeakKeyDictionary()
LONGEST_ENDPOINT = 2048
# Narrower than any URL parser, so that no two of them can disagree on the host.
_ENDPOINT = re.compile(r"(https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)(/[!-~]*)", re.A | re.I)
_BROWSERS_OWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]{1,63}\.){1,4}(push\.apple\.com|notify\.windows\.com))"
)


class Outcome(StrEnum):
    UNKNOWN = "unknown"
    SENT = "sent"
    FAILED = "failed"
    # The subscription has ended.
    GONE = "gone"


@dataclass(frozen=True, slots=True)
class Attempt:
    outcome: Outcome = Outcome.UNKNOWN
    count: int = 0
    retry_at: float = 0
    # Random, so that a request can tell whether the attempt is its own.
    by: str = ""

    @property
    def is_over(self) -> bool:
        return self.outcome in (Outcome.SENT, Outcome.GONE) or self.count >= MOST_TRIES


ATTEMPT = StoredKind("alert_attempt", Attempt, released=1)


def allowed_address(endpoint: str, push_hosts: Collection[str]) -> tuple[str, str] | None:
    """A stranger chose the endpoint. If alerts may be sent there: its origin, and the rest."""
    if len(endpoint) > LONGEST_ENDPOINT or not (found := _ENDPOINT.fullmatch(endpoint)):
        return None
    # As `PLAYNINE_PUSH_HOSTS` would have it.
    origin = found[1].lower()
    origin = origin.removesuffix(":443" if origin.startswith("https") else ":80")
    return (origin, found[2]) if origin in push_hosts or _BROWSERS_OWN.fullmatch(origin) else None


def deliver(service: Service, room: Room, event: Owed) -> Room:
    alerts, now = alerts_of(room), service.clock()
    has_looked_away = not 0 <= now - room.active_at < LOOKS_FOR
    due = {
        browser: replace(each, is_looking=False)
        for browser, each in alerts.subscribers.items()
        if each.owed and (has_looked_away or not each.is_looking)
    }
    subscribers, retries = alerts.subscribers | due, []
    for browser, attempt in _attempted(service, room, due).items():
        each = due[browser]
        if attempt.outcome is Outcome.GONE:
            del subscribers[browser]
        elif attempt.is_over:
            subscribers[browser] = replace(each, owed=(), told=(*each.told, *each.owed))
        else:
            retries.append(max(attempt.retry_at, service.clock() + 1))
    room = ALERTS.put(room, replace(alerts, subscribers=subscribers))
    if not retries:
        return room
    return replace(room, outbox=(*room.outbox, Pending(OWED.name, event, retry_at=min(retries))))


def _attempted(service: Service, room: Room, due: dict[str, Subscriber]) -> dict[str, Attempt]:
    """How each stands, once those that this request may try have been answered or waited for."""
    keys, devices = keys_in(service.store), devices_of(room)
    sendings = {browser: _Sending(service, room, each, devices.get(browser)) for browser, each in due.items()}
    threads = [sending.started(keys) for sending in sendings.values() if sending.begin()]
    deadline = time.monotonic() + PATIENCE
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))
    return {browser: sending.attempt for browser, sending in sendings.items()}


class _Sending:
    """One alert to one browser."""

    def __init__(self, service: Service, room: Room, subscriber: Subscriber, device: str | None) -> None:
        self._service, self._room, self._subscriber = service, room, subscriber
        needs = needs_of(room, device) if device else {}
        self._words = next((needs[each] for each in subscriber.owed if each in needs), None)
        self._kept = Kept(service.store, ATTEMPT)
        self._key = _hashed(room.code, room.key, subscriber.subscription.endpoint, subscriber.since)
        self.attempt = Attempt(Outcome.SENT)

    def begin(self) -> bool:
        """Whether this request is the one to send it now."""
        if self._words is None:
            return False
        own, now = secrets.token_hex(4), self._service.clock()

        def begun(last: Attempt) -> Attempt:
            # A time too far ahead means that the clock has been set back.
            if last.is_over or now < last.retry_at <= now + LONGEST_RETRY + GIVEN_UP_AFTER:
                return last
            return Attempt(Outcome.UNKNOWN, last.count + 1, now + max(GIVEN_UP_AFTER, _wait(last.count)), own)

        self.attempt = self._kept.put(self._key, begun, Attempt(), lifetime=DAY)
        return self.attempt.by == own

    def started(self, keys: PushKeys) -> threading.Thread:
        assert self._words is not None
        # Here, so that a cold start's import is not taken for a slow push service.
        import_module(f"{__package__}.web_push")
        language, subscriber = _language(self._subscriber.language), self._subscriber
        alert = {
            "title": language.text(_("The others are waiting") if subscriber.is_reminded else _("Play Nine")),
            "body": language.text(self._words),
            "url": subscriber.address,
            # Each of a table's alerts replaces the one before. The push service sees this, so it is no code.
            "tag": _hashed(self._room.code, self._room.key, subscriber.subscription.auth),
            "lang": language.tag,
            "dir": language.direction,
        }
        thread = threading.Thread(target=self._send, args=(alert, keys), daemon=True)
        thread.start()
        return thread

    def _send(self, alert: dict[str, str], keys: PushKeys) -> None:
        outcome, cause = self._posted(alert, keys)
        log.info("room=%s event=alert outcome=%s cause=%s", self._room.code, outcome, cause)
        begun = self.attempt
        ended = replace(begun, outcome=outcome, retry_at=self._service.clock() + _wait(begun.count - 1))
        with suppress(StoreDown, DamagedItem, NewerItem, Refused):
            self._kept.change(
                self._key, lambda last: ended if ended.is_over or last == begun else last, lifetime=DAY
            )
        self.attempt = ended

    def _posted(self, alert: dict[str, str], keys: PushKeys) -> tuple[Outcome, object]:
        from http.client import HTTPException

        from . import web_push

        subscription = self._subscriber.subscription
        # It was allowed when it was stored, but the setting may have changed.
        if not (address := allowed_address(subscription.endpoint, PUSH_HOSTS.get(self._service, ()))):
            return Outcome.FAILED, "not_allowed"
        try:
            status = web_push.post(*address, subscription, alert, keys)
        except (OSError, HTTPException, ValueError) as trouble:
            # Its message could quote the subscription.
            return Outcome.FAILED, type(trouble).__name__
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            return Outcome.GONE, status
        is_accepted = HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES
        return Outcome.SENT if is_accepted else Outcome.FAILED, status


def _wait(failures: int) -> float:
    return float(min(LONGEST_RETRY, FIRST_RETRY << min(failures, 10)))


def _hashed(*parts: object) -> str:
    return blake2b(repr(parts).encode(), digest_size=12).hexdigest()


@cache
def _language(tag: str) -> Language:
    return on_offer()[tag].load() if tag in on_offer() else ENGLISH

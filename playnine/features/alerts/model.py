"""What a room keeps for its alerts. None of it is public."""

from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import blake2b

from playnine.room.model import Room
from playnine.store.formats.in_room import Attachment, EventKind


@dataclass(frozen=True, slots=True)
class Subscription:
    """A browser's `PushSubscription`, which is a secret."""

    endpoint: str = field(repr=False)
    p256dh: str = field(repr=False)
    auth: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Subscriber:
    subscription: Subscription
    language: str
    # Of the seat's page, as this browser reaches it.
    address: str
    # Of what the table needs from it now: what it has yet to be told, and what it has been.
    owed: tuple[str, ...] = ()
    told: tuple[str, ...] = ()
    # What is owed came of its own tap, so it is on the screen and the alert can wait a little.
    is_looking: bool = False
    is_reminded: bool = False
    # The revision at which it was last owed something new. It names the alert, however often that is tried.
    since: int = 0


class Offer(StrEnum):
    """It stands from a browser's first move until that answers, or comes back to move again."""

    MADE = "made"
    WAITING = "waiting"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Alerts:
    # Both by `browser_of`.
    subscribers: dict[str, Subscriber] = field(default_factory=dict)
    offers: dict[str, Offer] = field(default_factory=dict)
    # When each player last sent a reminder.
    reminders: dict[int, float] = field(default_factory=dict)
    # The browser whose form is being answered. It is empty again by the time of the write.
    acting: str = ""


@dataclass(frozen=True, slots=True)
class Owed:
    """One event stands for all of a room's alerts, so that they go side by side and none holds up another."""


ALERTS = Attachment("alerts", Alerts, released=1)
OWED = EventKind("alerts_owed", Owed, released=1)


def alerts_of(room: Room) -> Alerts:
    return ALERTS.of(room) or Alerts()


def browser_of(device: str) -> str:
    """Not the device itself, which a move link renames: a subscription must stay behind with its browser."""
    return blake2b(device.encode(), digest_size=10, person=b"alerts").hexdigest()

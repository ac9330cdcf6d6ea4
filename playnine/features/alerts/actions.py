"""Turning alerts on and off, and sending a reminder."""

from dataclasses import replace

from playnine.common.refusals import RefusalKind, Refused, Stale
from playnine.i18n import _
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.actions import Action, Role
from playnine.room.model import Room
from playnine.room.modes import DAY

from .model import ALERTS, Offer, Subscriber, alerts_of, browser_of
from .needs import awaited, devices_of, needs_of


class AlertRefusal(RefusalKind):
    NO_SUBSCRIPTION = 400, _("Alerts need JavaScript.")
    BAD_SUBSCRIPTION = 400, _("This browser’s subscription to alerts could not be read.")
    UNKNOWN_PUSH_SERVICE = (
        400,
        _("Alerts go only to the browsers’ own push services, over HTTPS, and {where} is not one."),
    )
    REMINDED_ALREADY = 429, _("You have sent a reminder. You can send one a day.")
    NOBODY_TO_REMIND = 409, _("You are not waiting for anybody who has alerts on.")


def has_reminded(room: Room, device: str, now: float) -> bool:
    """Within a day, either way, since a clock can be set back."""
    sent = alerts_of(room).reminders
    return any(abs(now - sent[each.id]) < DAY for each in room.players_on(device) if each.id in sent)


def with_subscriber(room: Room, device: str, subscriber: Subscriber | None) -> Room:
    """None turns alerts off. Either answers the offer."""
    alerts, browser = alerts_of(room), browser_of(device)
    others = {each: kept for each, kept in alerts.subscribers.items() if each != browser}
    subscribers = others | {browser: subscriber} if subscriber else others
    return ALERTS.put(
        room, replace(alerts, subscribers=subscribers, offers=alerts.offers | {browser: Offer.OVER})
    )


def _turn_on(room: Room, form: ActionForm, now: float) -> Room:
    if not isinstance(form.found, Subscriber):
        # The seat, or the table's pace, has changed since the form was read.
        raise Stale
    return with_subscriber(room, form.device, form.found)


def _to_remind(room: Room, device: str) -> dict[str, str]:
    if awaited(room, device):
        return {}
    subscribers = alerts_of(room).subscribers
    return {
        key: other for key, other in devices_of(room).items() if key in subscribers and awaited(room, other)
    }


def _remind(room: Room, form: ActionForm, now: float) -> Room:
    if has_reminded(room, form.device, now):
        raise Refused(AlertRefusal.REMINDED_ALREADY)
    if not (late := _to_remind(room, form.device)):
        raise Refused(AlertRefusal.NOBODY_TO_REMIND)
    alerts = alerts_of(room)
    reminded = {}
    for browser, device in late.items():
        turns = tuple(need for need in needs_of(room, device) if need.startswith("turn"))
        subscriber = alerts.subscribers[browser]
        told = tuple(need for need in subscriber.told if need not in turns)
        reminded[browser] = replace(subscriber, owed=turns, told=told, is_reminded=True, since=room.revision)
    sent = {player.id: now for player in room.players_on(form.device)}
    return ALERTS.put(
        room, replace(alerts, subscribers=alerts.subscribers | reminded, reminders=alerts.reminders | sent)
    )


ACTIONS = {
    "alerts": Action(_turn_on, Role.PLAYER, fields=("subscription",)),
    "alerts_off": Action(lambda room, form, now: with_subscriber(room, form.device, None), Role.PLAYER),
    "remind": Action(_remind, Role.PLAYER, offered=lambda room, form: bool(_to_remind(room, form.device))),
}

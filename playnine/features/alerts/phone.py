"""What alerts add to a phone at a "take your time" table."""

from playnine.i18n import _
from playnine.web.phone.controls import GOLD, ITEM, ActionButton, Form, button
from playnine.web.phone.notices import Remark
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.parts import Part, Piece

from .actions import has_reminded
from .keys import PageKey
from .model import Offer, alerts_of, browser_of


class PushKey(Part):
    """It also names the script and the style sheet, which no other page loads."""

    template = "features/alerts/key.html"
    key: str


class TurnOn(Piece):
    """The button, and each reason why it may not work. The script says which to show."""

    template = "features/alerts/turn_on.html"
    form: Form
    look: str


class AlertsOffer(Part):
    template = "features/alerts/offer.html"
    turn_on: TurnOn
    decline: ActionButton | None


class Reminder(Part):
    template = "features/alerts/reminder.html"
    button: ActionButton


def push_key_of(phone: Viewpoint) -> PushKey | None:
    if phone.visit.room.mode.is_live or not phone.seats:
        return None
    return PushKey(key.text if (key := phone.visit.found(PageKey)) else "")


def switch_of(phone: Viewpoint) -> Piece | None:
    room = phone.visit.room
    if room.mode.is_live or not phone.seats:
        return None
    if browser_of(phone.visit.device) in alerts_of(room).subscribers:
        return button(phone, "alerts_off", _("Turn alerts off"))
    return TurnOn(Form("menu-alerts", phone.visit.here), ITEM)


def offer_of(phone: Viewpoint) -> AlertsOffer | None:
    room = phone.visit.room
    if (
        room.mode.is_live
        or alerts_of(room).offers.get(browser_of(phone.visit.device), Offer.OVER) is Offer.OVER
    ):
        return None
    decline = button(phone, "alerts_off", _("Never mind"), look="button button-quiet", place="offer")
    return AlertsOffer(TurnOn(Form("offer-alerts", phone.visit.here), GOLD), decline)


def reminder_of(phone: Viewpoint) -> Part | None:
    visit = phone.visit
    if visit.room.mode.is_live:
        return None
    remind = button(phone, "remind", _("Send a reminder"), look="button button-quiet button-wide")
    if remind and has_reminded(visit.room, visit.device, visit.now):
        return Remark("reminded", _("You have sent a reminder. You can send one a day."))
    return Reminder(remind) if remind else None

"""Framed by a page that holds still. It keeps the seat present, and says when the table wants its player."""

from math import ceil

from playnine.i18n import Message, _, ngettext
from playnine.web.present import slots
from playnine.web.present.live_page import Reloading
from playnine.web.present.parts import Page

from .notices import requests_to_settle
from .viewpoint import Viewpoint

PULSE_EVERY = 5
# While it is counting a turn's seconds.
TICK_EVERY = 2


class Pulse(Page):
    template = "phone/pulse.html"
    # None where the page has a button of its own, which saves the host's choices on the way.
    link: str | None
    is_urgent: bool
    words: Message
    # Seconds until it reloads, and the address.
    after: int | None
    again: str


def pulse_every(phone: Viewpoint) -> int:
    return PULSE_EVERY if _seconds_left(phone) is None else TICK_EVERY


def pulse_of(phone: Viewpoint, shown: str | None, latest: str, reloading: Reloading) -> Pulse:
    """`shown` and `latest` mark the revisions that the table's page and the room are at.

    With no `shown`, it is framed by another page, such as the rules.
    """
    here = phone.visit.here
    query = "&".join(filter(None, (shown and f"shown={shown}", reloading.query)))
    again = f"{here}/pulse?{query}" if query else f"{here}/pulse"
    if calls := slots.CALLS(phone):
        return Pulse(here, True, calls[0], reloading.after, again)
    if shown is None:
        call = _call_back(phone)
        calm = _("Back to the table") if reloading.forgotten else _("Your seat is kept. Back to the table")
        return Pulse(here, call is not None, call or calm, reloading.after, again)
    has_changed, left = shown != latest, _seconds_left(phone)
    if phone.may("options"):
        words = _("The table has changed.") if has_changed else _("Up to date")
        return Pulse(None, has_changed, words, reloading.after, again)
    if left is not None:
        words = ngettext("{n} second left", "{n} seconds left", left)
    else:
        words = _("The table has changed. Show it") if has_changed else _("Up to date")
    return Pulse(here, has_changed and left is None, words, reloading.after, again)


def _call_back(phone: Viewpoint) -> Message | None:
    if phone.moves:
        return _("Your turn! Back to the table")
    return _("Somebody is asking for a seat. Answer") if requests_to_settle(phone) else None


def _seconds_left(phone: Viewpoint) -> int | None:
    timer = phone.table.timer
    is_running = phone.moves and timer.seconds and timer.paused_at is None
    return ceil(timer.left(phone.visit.now, phone.mover)) if is_running else None

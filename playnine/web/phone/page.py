"""The page round a phone's board, and what keeps it current with no JavaScript."""

from math import ceil

from playnine.i18n import Message, _, ngettext
from playnine.web.screens import slots
from playnine.web.screens.board import LivePage, Reloading
from playnine.web.screens.parts import Page

from .board import board_of
from .notices import requests_to_settle
from .result import seconds_of_count_left
from .viewpoint import Viewpoint

SECONDS_TO_READ_AN_ALERT = 10
PULSE_EVERY = 5
# While it is counting a turn's seconds.
TICK_EVERY = 2


class PhonePage(LivePage):
    template = "phone/page.html"
    is_counting: bool
    is_large: bool
    # A page that reloads would shut the menu, so links open it on a page that holds still, and close it.
    offers_menu: bool
    offers_to_close: bool
    # The address of the frame that keeps the seat present while the page holds still.
    pulse: str | None


class PlainPage(Page):
    """One that does not follow the room. Its template extends phone/plain.html."""

    here: str
    rules: str


def phone_page(
    phone: Viewpoint, reloading: Reloading, shown: str, *, opens_menu: bool, is_large: bool
) -> PhonePage:
    """`shown` names the revision that is being drawn."""
    here, reloads_soon = phone.visit.here, bool(reloading.after) and not phone.moves
    return PhonePage(
        board_of(phone, opens_menu=opens_menu),
        here,
        reloading,
        is_counting=bool(seconds_of_count_left(phone)) and not reloading.holding,
        is_large=is_large,
        offers_menu=reloads_soon and not opens_menu,
        offers_to_close=opens_menu,
        pulse=None if reloads_soon or reloading.forgotten else f"{here}/pulse?shown={shown}",
    )


def holds_still_for(phone: Viewpoint) -> float | None:
    """The least seconds before a page with no script reloads. None while a reload could spoil a choice."""
    if (turn_left := _seconds_left(phone)) is not None:
        return turn_left + 1
    if left := seconds_of_count_left(phone):
        return left
    is_hosts_call = phone.is_host and not phone.table.is_in_play
    has_a_choice = phone.moves or is_hosts_call or phone.may("next") or requests_to_settle(phone)
    if has_a_choice or "name" in phone.visit.typed:
        return None
    return SECONDS_TO_READ_AN_ALERT if phone.visit.refused else 0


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
    """`shown` and `latest` name the revisions that the table's page and the room are at.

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

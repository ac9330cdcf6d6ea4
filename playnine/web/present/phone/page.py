"""The page round a phone's board, and what keeps it current with no JavaScript."""

from playnine.web.present.live_page import LivePage, Reloading
from playnine.web.present.parts import Page

from .board import IN_PLAY, board_of
from .count import seconds_of_count_left
from .notices import requests_to_settle
from .viewpoint import Viewpoint

SECONDS_TO_READ_AN_ALERT = 10


class PhonePage(LivePage):
    template = "phone/page.html"
    is_counting: bool
    # A page that reloads would shut the menu, so links open it on a page that holds still, and close it.
    offers_menu: bool
    offers_to_close: bool
    # The address of the frame that keeps the seat present while the page holds still.
    pulse: str | None


class PlainPage(Page):
    """One that does not follow the room. Its template extends phone/plain.html."""

    here: str
    rules: str


def phone_page(phone: Viewpoint, reloading: Reloading, shown: str, *, opens_menu: bool) -> PhonePage:
    """`shown` marks the revision that is being drawn."""
    here, reloads_soon = phone.visit.here, bool(reloading.after) and not phone.moves
    return PhonePage(
        board_of(phone, opens_menu=opens_menu),
        here,
        reloading,
        is_counting=bool(seconds_of_count_left(phone)) and not reloading.holding,
        offers_menu=reloads_soon and not opens_menu,
        offers_to_close=opens_menu,
        pulse=None if reloads_soon or reloading.forgotten else f"{here}/pulse?shown={shown}",
    )


def holds_still_for(phone: Viewpoint) -> float | None:
    """The least seconds before a page with no script reloads. None while a reload could spoil a choice."""
    visit, timer = phone.visit, phone.table.timer
    if phone.moves and timer.seconds and timer.paused_at is None:
        return timer.left(visit.now, phone.mover) + 1
    if left := seconds_of_count_left(phone):
        return left
    is_hosts_call = phone.is_host and phone.table.phase not in IN_PLAY
    if (
        phone.moves
        or is_hosts_call
        or phone.may("next")
        or requests_to_settle(phone)
        or "name" in visit.typed
    ):
        return None
    return SECONDS_TO_READ_AN_ALERT if visit.refused else 0

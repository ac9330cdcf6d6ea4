"""The scorepad on a phone, put together from its parts."""

from msgspec.structs import replace

from playnine.i18n import Message, Verbatim, Words, _, pgettext
from playnine.room import pad
from playnine.room.model import Phase
from playnine.web.present.board import Board, alert_of, poll_of
from playnine.web.present.live_page import LivePage
from playnine.web.present.parts import Part
from playnine.web.present.phone.controls import those_there
from playnine.web.present.phone.notices import notices_of
from playnine.web.present.phone.rescue_link import rescue_notice
from playnine.web.present.phone.result import onward_of, result_of
from playnine.web.present.phone.standings import standings_of
from playnine.web.present.phone.viewpoint import Viewpoint

from .draft import draft_in
from .menu import pad_menu
from .names import names_of
from .sheet import as_saved, sheet_of
from .totals import Total, totals_of, who_leads


class PadBoard(Board):
    template = "pad/board.html"
    progress: Words
    rules: str
    parts: tuple[Part, ...]


class PadPage(LivePage):
    template = "pad/page.html"


class Totals(Part):
    """For a phone that only watches. With no heading it is for programs, beside a result that says it all."""

    template = "pad/totals.html"
    heading: Message | None
    players: tuple[Total, ...]


class Corrections(Part):
    template = "pad/corrections.html"
    # Each scored hole, and the address of its form.
    holes: tuple[tuple[int, str], ...]


class OnTv(Part):
    template = "pad/on_tv.html"
    words: Message


def pad_board(phone: Viewpoint) -> PadBoard:
    table = phone.table
    return PadBoard(
        phase=table.phase,
        hole=table.hole,
        title=_("Scorepad · Play Nine"),
        poll=poll_of(phone.visit, phone.token),
        alert=alert_of(phone.visit.refused),
        progress=_progress(phone),
        rules=phone.address_of("rules"),
        parts=(*notices_of(phone), *_parts(phone), *rescue_notice(phone), pad_menu(phone)),
    )


def _progress(phone: Viewpoint) -> Words:
    table = phone.table
    if table.phase is Phase.LOBBY:
        return pgettext("what a scorepad is for", "For real cards")
    if table.phase is Phase.FINISHED:
        return _("Game over")
    return _("Hole {hole} of {holes}", hole=table.hole, holes=table.options.holes)


def _parts(phone: Viewpoint) -> tuple[Part, ...]:
    table = phone.table
    if table.phase is Phase.LOBBY:
        return those_there(names_of(phone), _on_tv(phone))
    if table.phase is Phase.FINISHED:
        # Whoever keeps the score is none of the players in particular.
        result = result_of(replace(phone, you=None))
        return those_there(*result, onward_of(phone), Totals(None, totals_of(table)), _corrections(phone))
    return those_there(_hole_in_hand(phone), standings_of(phone), _corrections(phone), _on_tv(phone))


def _hole_in_hand(phone: Viewpoint) -> Part:
    table = phone.table
    if not phone.may("score"):
        return Totals(who_leads(table), totals_of(table))
    if phone.was_refused("score"):
        return sheet_of(phone, draft_in(phone.visit.typed, table.hole, len(table.seats)), is_live=True)
    return sheet_of(phone, as_saved(pad.tally_of(phone.visit.room), table.hole), is_live=True)


def _corrections(phone: Viewpoint) -> Corrections | None:
    holes = range(1, phone.table.scorecard.played + 1)
    if not (holes and phone.may("correct")):
        return None
    return Corrections(tuple((hole, f"{phone.visit.here}/hole/{hole}") for hole in holes))


def _on_tv(phone: Viewpoint) -> OnTv | None:
    invitation = phone.visit.invitation
    if invitation is None or not phone.visit.room.keeps_score(phone.visit.device):
        return None
    address = Verbatim(f"{invitation.address}/tv/{invitation.code}")
    return OnTv(_("To show the scores on a TV, open <b>{address}</b> there.", address=address))

"""The scorepad on a phone: its board, its lobby and its menu."""

from msgspec.structs import replace

from playnine.i18n import Message, Name, Verbatim, Words, _, ngettext, pgettext
from playnine.room.model import Phase
from playnine.room.people.names import are_alike
from playnine.rules.options import MAX_HOLES
from playnine.web.phone.controls import (
    GRAVE,
    ActionButton,
    Fold,
    Form,
    MenuLink,
    NameField,
    Section,
    button,
    name_field,
    rename_field,
    those_there,
    was_rename_refused,
)
from playnine.web.phone.host_tools import host_sections
from playnine.web.phone.lobby import invite_of
from playnine.web.phone.menu import Menu
from playnine.web.phone.notices import notices_of
from playnine.web.phone.result import onward_of, result_of, standings_of
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens import slots
from playnine.web.screens.board import Board, LivePage, Visit, alert_of, poll_of, seat_data
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.slots import Screens
from playnine.web.screens.table import Seat
from playnine.web.words.game import length

from . import scores
from .sheet import corrections_of, draft_in, kept_draft, sheet_of
from .standings import Total, pad_scene, state_of, totals_of


class PadBoard(Board):
    template = "features/scorepad/board.html"
    progress: Words
    rules: str
    parts: tuple[Part, ...]


class PadPage(LivePage):
    template = "features/scorepad/page.html"


class Totals(Part):
    """For a phone that only watches. With no heading it is for programs, beside a result that says it all."""

    template = "features/scorepad/totals.html"
    heading: Message | None
    players: tuple[Total, ...]


class OnTv(Part):
    template = "features/scorepad/on_tv.html"
    words: Message


class PadScreens(Screens):
    not_started = _("Keeping score")
    join_heading = _("Join the scorepad")
    why_full = _("You can watch the scores. To write them too, ask for your own name below.")

    def phone_board(self, phone: Viewpoint, *, opens_menu: bool = False) -> Board:
        return pad_board(phone)

    def tv_scene(self, visit: Visit) -> tuple[Piece, ...]:
        return pad_scene(visit)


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
        parts=(*notices_of(phone), *_parts(phone), *slots.FOOT(phone), pad_menu(phone)),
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
        return those_there(names_of(phone), *slots.KEEPING(phone), _on_tv(phone))
    if table.phase is Phase.FINISHED:
        # Whoever keeps the score is none of the players in particular.
        result = result_of(replace(phone, you=None))
        return those_there(*result, onward_of(phone), Totals(None, totals_of(table)), corrections_of(phone))
    return those_there(_hole_in_hand(phone), standings_of(phone), corrections_of(phone), _on_tv(phone))


def _hole_in_hand(phone: Viewpoint) -> Part:
    table = phone.table
    if not phone.may("score"):
        return Totals(state_of(table), totals_of(table))
    if phone.was_refused("score"):
        return sheet_of(phone, draft_in(phone.visit.typed, table.hole, len(table.seats)), is_live=True)
    return sheet_of(phone, kept_draft(phone.visit.room, phone.visit.device), is_live=True)


def _on_tv(phone: Viewpoint) -> OnTv | None:
    invitation = phone.visit.invitation
    if invitation is None or not scores.keeps_score(phone.visit.room, phone.visit.device):
        return None
    address = Verbatim(f"{invitation.address}/tv/{invitation.code}")
    return OnTv(_("To show the scores on a TV, open <b>{address}</b> there.", address=address))


class Names(Part):
    template = "features/scorepad/names.html"
    heading: Message
    line: Message
    players: tuple[tuple[Total, ActionButton | None], ...]
    add: Form | None
    typed: str
    # The members of the table's clubhouse who are not here yet.
    pick: Form
    known: tuple[tuple[str, Name], ...]
    # For whoever may start, once there are enough names.
    start: Form | None
    lengths: tuple[tuple[int, Message], ...]
    holes: int
    go: Message


def names_of(phone: Viewpoint) -> Names:
    table, here, typed = phone.table, phone.visit.here, phone.visit.typed
    leads = table.host is None or phone.is_host or phone.visit.device == phone.visit.room.opener
    known = slots.KNOWN_NAMES.first(phone.visit) or ()
    return Names(
        _("Who is playing?") if leads else pgettext("for a game with real cards", "Scorepad"),
        _("You bring the cards, and this keeps the score.")
        if leads or table.host is None
        else _("{name} starts the game.", name=Name(table.host.name)),
        tuple(_player(phone, seat) for seat in table.seats),
        add=Form("add-name", here) if phone.may("add_seat") else None,
        typed=typed.get("name", "") if phone.was_refused("add_seat") else "",
        pick=Form("pick-name", here),
        known=tuple(
            (name, Name(name))
            for name in known
            if not any(are_alike(name, seat.name) for seat in table.seats)
        ),
        start=Form("start-pad", here) if phone.may("start") else None,
        lengths=tuple((holes, length(holes)) for holes in range(1, MAX_HOLES + 1)),
        holes=phone.options.holes,
        go=ngettext("Start with {n} player", "Start with {n} players", len(table.seats)),
    )


def _player(phone: Viewpoint, seat: Seat) -> tuple[Total, ActionButton | None]:
    remove = _("Remove<unseen> {name}</unseen>", name=Name(seat.name, whole=True))
    total = Total(seat.id, seat_data(seat, phone.table), Avatar(seat.colour), Name(seat.name), None)
    return total, button(phone, "remove", remove, seat.id, "link")


def pad_menu(phone: Viewpoint) -> Menu:
    table = phone.table
    seats = table.seats if phone.is_host else phone.seats
    names = Section(
        "names",
        _("Players"),
        those_there(*(_fold_for(phone, seat) for seat in seats), _latecomer(phone)),
    )
    hosts = (section for section in host_sections(phone) if section.id != "host-players")
    is_open = phone.was_refused("rename") or (
        table.phase is not Phase.LOBBY and phone.was_refused("add_seat")
    )
    sections = (names, *hosts, _more(phone))
    return Menu(None, is_open, tuple(each for each in sections if each.items))


def _latecomer(phone: Viewpoint) -> NameField | None:
    if phone.table.phase is Phase.LOBBY:
        return None
    typed = phone.visit.typed.get("name", "") if phone.was_refused("add_seat") else ""
    label = _("A latecomer, who starts on the table’s average")
    return name_field(phone, "add_seat", label, typed, pgettext("a player", "Add"))


def _fold_for(phone: Viewpoint, seat: Seat) -> Fold:
    move_up = _("Move to the last seat") if seat.position == 0 else _("Move one seat earlier")
    items = those_there(
        rename_field(phone, seat),
        button(phone, "move_up", move_up, seat.id),
        button(phone, "claim", _("Move {name} to this phone", name=Name(seat.name)), seat.id),
    )
    is_open = was_rename_refused(phone, seat)
    return Fold(f"manage-{seat.id}", Name(seat.name), items, is_open, Avatar(seat.colour))


def _more(phone: Viewpoint) -> Section:
    has_started, is_in = phone.table.phase is not Phase.LOBBY, phone.you or phone.watching
    items = those_there(
        Fold("invite-later", _("Invite somebody"), (invite_of(phone),)) if is_in else None,
        MenuLink(phone.address_of("rules"), _("How to play")),
        MenuLink(phone.address_of("scorecard"), _("Scorecard to print")) if has_started else None,
        MenuLink(
            phone.address_of("tv"), _("Show the whole table <small>The TV’s view, on this screen.</small>")
        ),
        button(phone, "leave", _("Leave the table"), look=GRAVE),
    )
    return Section("more", pgettext("in the menu", "More"), items)

"""The menu of a phone that shows a scorepad."""

from playnine.i18n import Name, _, pgettext
from playnine.room.model import Phase
from playnine.web.phone.controls import (
    GRAVE,
    Fold,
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
from playnine.web.phone.invite import invite_of
from playnine.web.phone.menu import Menu
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.cards import Avatar
from playnine.web.screens.table import Seat


def pad_menu(phone: Viewpoint) -> Menu:
    table = phone.table
    seats = table.seats if phone.is_host else phone.seats
    names = Section(
        "names",
        _("Players"),
        those_there(*(_player(phone, seat) for seat in seats), _latecomer(phone)),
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


def _player(phone: Viewpoint, seat: Seat) -> Fold:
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

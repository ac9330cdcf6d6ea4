"""Everything that is not the next move, folded away. It outlives turns, so each form names its seat."""

from playnine.i18n import Name, _, pgettext
from playnine.room.model import Phase
from playnine.web.screens import slots
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part
from playnine.web.screens.table import Seat

from .controls import GRAVE, Fold, MenuLink, Section, button, name_field, rename_field, those_there
from .host_tools import host_sections
from .invite import invite_of
from .result import Standings
from .tips import tips_switch
from .viewpoint import Viewpoint


class Menu(Part):
    template = "phone/menu/menu.html"
    standings: Standings | None
    is_open: bool
    sections: tuple[Section, ...]


def menu_of(phone: Viewpoint, standings: Standings | None, is_open: bool) -> Menu:
    own = [_own_seat(phone, seat) for seat in phone.seats] or [_no_seat(phone)]
    is_open = is_open or phone.was_refused("rename", "add_seat", "settings")
    return Menu(standings, is_open, (*own, *host_sections(phone), _more(phone)))


def _own_seat(phone: Viewpoint, seat: Seat) -> Section:
    items = those_there(
        rename_field(phone, seat),
        button(
            phone, "step_away", _("Step away <small>The caddie plays until you are back.</small>"), seat.id
        ),
        button(phone, "leave", _("Leave the table"), seat.id, GRAVE),
    )
    heading = Name(seat.name) if phone.is_shared else _("Your seat")
    return Section(f"my-{seat.id}", heading, items, Avatar(seat.colour))


def _no_seat(phone: Viewpoint) -> Section:
    heading = pgettext("what you are doing", "Watching") if phone.watching else _("Waiting for a seat")
    return Section("my-place", heading, those_there(button(phone, "leave", _("Leave the table"), look=GRAVE)))


def _more(phone: Viewpoint) -> Section:
    table, is_lobby = phone.table, phone.table.phase is Phase.LOBBY
    take_over = _("Take over as host <small>The table has stood still for three minutes.</small>")
    can_invite = not is_lobby and (phone.you or phone.watching) and not phone.visit.room.mode.why_no_guests()
    scorecard = _("Last game’s scorecard") if is_lobby else _("Scorecard to print")
    items = those_there(
        button(phone, "take_host", take_over, place="menu"),
        _sharing(phone),
        Fold("invite-later", _("Invite somebody"), (invite_of(phone),)) if can_invite else None,
        MenuLink(phone.address_of("rules"), _("How to play")),
        tips_switch(phone),
        *slots.MENU_MORE(phone),
        MenuLink(phone.address_of("scorecard"), scorecard) if table.has_scorecard else None,
        MenuLink(
            phone.address_of("tv"), _("Show the whole table <small>The TV’s view, on this screen.</small>")
        ),
    )
    return Section("more", pgettext("in the menu", "More"), items)


def _sharing(phone: Viewpoint) -> Fold | None:
    is_again = phone.was_refused("add_seat")
    typed = phone.visit.typed.get("name", "") if is_again else ""
    items = those_there(
        name_field(
            phone, "add_seat", _("Name of somebody with no phone"), typed, pgettext("a player", "Add")
        ),
        *(
            button(phone, "claim", _("Move {name} to this phone", name=Name(seat.name)), seat.id)
            for seat in phone.table.seats
        ),
    )
    return Fold("share", _("Share this phone"), items, is_again) if items else None

"""Everything that is not the next move, folded away. It outlives turns, so each form names its seat."""

from playnine.i18n import Name, _, pgettext
from playnine.room.model import Phase
from playnine.web.screens import slots
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import Seat

from .controls import (
    GRAVE,
    ActionButton,
    Fold,
    MenuLink,
    Section,
    button,
    name_field,
    rename_field,
    those_there,
    was_rename_refused,
)
from .host_tools import audience_tools, guest_tools, host_sections, urgent_tools
from .lobby import invite_of
from .result import Standings, standings_of
from .tips import tips_switch
from .viewpoint import Viewpoint


class Menu(Part):
    template = "phone/menu/menu.html"
    standings: Standings | None
    is_open: bool
    sections: tuple[Section, ...]


def menu_of(phone: Viewpoint, *, is_open: bool = False) -> Menu:
    """What may be needed now, and then the rest in groups."""
    own = [_own_seat(phone, seat) for seat in phone.seats] or [_no_seat(phone)]
    is_open = is_open or phone.was_refused("rename", "add_seat", "settings")
    standings = standings_of(phone) if phone.table.is_in_play else None
    return Menu(standings, is_open, (_at_hand(phone), *host_sections(phone), *own, _more(phone)))


def _at_hand(phone: Viewpoint) -> Section:
    take_over = _("Take over as host <small>The table has stood still for three minutes.</small>")
    if screens_of(phone.visit.room).why_take_over:
        take_over = _("Take over as host")
    items = those_there(
        *urgent_tools(phone),
        *screens_of(phone.visit.room).menu_items(phone),
        button(phone, "take_host", take_over, place="menu"),
        *slots.MENU_AT_HAND(phone),
        None if phone.is_alone else _invitation(phone),
        _stepping_away(phone, phone.seats[0]) if len(phone.seats) == 1 else None,
        MenuLink(phone.address_of("rules"), _("How to play")),
    )
    return Section("at-hand", None, items)


def _own_seat(phone: Viewpoint, seat: Seat) -> Section:
    items = those_there(
        rename_field(phone, seat),
        _stepping_away(phone, seat) if phone.is_shared else None,
        button(phone, "leave", _("Leave the table"), seat.id, GRAVE),
    )
    heading = Name(seat.name) if phone.is_shared else _("Your seat")
    is_open = was_rename_refused(phone, seat)
    return Section(f"my-{seat.id}", heading, items, Avatar(seat.colour), phone.is_host, is_open)


def _stepping_away(phone: Viewpoint, seat: Seat) -> ActionButton | None:
    return button(
        phone, "step_away", _("Step away <small>The caddie plays until you are back.</small>"), seat.id
    )


def _invitation(phone: Viewpoint) -> Fold | None:
    """The lobby has it on the screen."""
    is_in = phone.you or phone.watching
    if phone.table.phase is Phase.LOBBY or not is_in or phone.visit.room.mode.why_no_guests():
        return None
    return Fold("invite-later", _("Invite somebody"), (invite_of(phone),))


def _no_seat(phone: Viewpoint) -> Section:
    heading = pgettext("what you are doing", "Watching") if phone.watching else _("Waiting for a seat")
    return Section("my-place", heading, those_there(button(phone, "leave", _("Leave the table"), look=GRAVE)))


def _more(phone: Viewpoint) -> Section:
    table, is_lobby = phone.table, phone.table.phase is Phase.LOBBY
    scorecard = _("Last game’s scorecard") if is_lobby else _("Scorecard to print")
    items = those_there(
        tips_switch(phone),
        *slots.MENU_MORE(phone),
        MenuLink(phone.address_of("scorecard"), scorecard) if table.has_scorecard else None,
        MenuLink(
            phone.address_of("tv"), _("Show the whole table <small>The TV’s view, on this screen.</small>")
        ),
        _for_friends(phone) if phone.is_alone else _sharing(phone),
    )
    heading = pgettext("in the menu", "More")
    return Section("more", heading, items, is_folded=True, is_open=phone.was_refused("add_seat"))


def _for_friends(phone: Viewpoint) -> Fold | None:
    """A game alone keeps every tool for guests out of the way, in case somebody comes after all."""
    items = those_there(_invitation(phone), _sharing(phone), *guest_tools(phone), *audience_tools(phone))
    return Fold("friends", _("Play with friends"), items, phone.was_refused("add_seat")) if items else None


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

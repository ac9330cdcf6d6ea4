"""Buttons, fields and links. One for an action that this browser may not take is None."""

from typing import TypeVar

from playnine.common.frozen import Frozen
from playnine.i18n import Words, _, pgettext
from playnine.room.forms.accept import action_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import Seat

from .viewpoint import Viewpoint

T = TypeVar("T")

GOLD = "button button-gold"
# In the menu: an ordinary line, and one that does something drastic.
ITEM = "item"
GRAVE = "item grave"


class Form(Frozen):
    """One that posts to the room, for the macro in phone/form.html."""

    id: str
    address: str
    target: int | None = None
    # False where the answer may be a page of its own, which asks first.
    is_answered_in_place: bool = True


class ActionButton(Piece):
    template = "phone/controls/action_button.html"
    form: Form
    action: str
    look: str
    words: Words


class NameField(Piece):
    template = "phone/controls/name_field.html"
    form: Form
    action: str
    label: Words
    text: str
    verb: Words


class Checkbox(Piece):
    template = "phone/controls/checkbox.html"
    name: str
    is_on: bool
    title: Words
    line: Words


class Key(Piece):
    """A radio button that looks like a key."""

    template = "phone/controls/key.html"
    name: str
    value: int | str
    is_on: bool
    words: Words


class MenuLink(Piece):
    """A line of the menu that leads to another page."""

    template = "phone/controls/link.html"
    address: str
    words: Words


class Fold(Piece):
    """A panel that opens."""

    template = "phone/controls/fold.html"
    id: str
    title: Words
    items: tuple[Piece, ...]
    is_open: bool = False
    avatar: Avatar | None = None
    note: Words | None = None


def button(
    phone: Viewpoint,
    action: str,
    words: Words,
    target: int | None = None,
    look: str = ITEM,
    place: str = "do",
) -> ActionButton | None:
    """A form that is one button. `place` keeps its id apart from a twin's elsewhere on the page."""
    if not phone.may(action, target):
        return None
    return ActionButton(_form(phone, f"{place}-{action}", action, target), action, look, words)


def name_field(
    phone: Viewpoint, action: str, label: Words, text: str, verb: Words, target: int | None = None
) -> NameField | None:
    if not phone.may(action, target):
        return None
    return NameField(_form(phone, action, action, target), action, label, text, verb)


def those_there(*items: T | None) -> tuple[T, ...]:
    return tuple([item for item in items if item is not None])


def _form(phone: Viewpoint, name: str, action: str, target: int | None) -> Form:
    form_id = name if target is None else f"{name}-{target}"
    known = action_of(phone.visit.room, action)
    return Form(form_id, phone.visit.here, target, not (known and known.may_ask_first))


class Section(Part):
    template = "phone/menu/section.html"
    id: str
    heading: Words | None
    items: tuple[Piece, ...]
    avatar: Avatar | None = None
    # It is one line until it is opened.
    is_folded: bool = False
    is_open: bool = False
    note: Words | None = None


def rename_field(phone: Viewpoint, seat: Seat) -> NameField | None:
    text = phone.visit.typed.get("name", "") if was_rename_refused(phone, seat) else seat.name
    return name_field(phone, "rename", pgettext("of a player", "Name"), text, _("Rename"), seat.id)


def was_rename_refused(phone: Viewpoint, seat: Seat) -> bool:
    if not phone.was_refused("rename"):
        return False
    target = phone.visit.typed.get("target")
    return seat in phone.seats if target is None else target == str(seat.id)

"""The forms of a phone in the hall: the organiser's choices, and the menu."""

from collections.abc import Collection

from playnine.common.frozen import Frozen
from playnine.features.tournament.hall import RULES
from playnine.features.tournament.model import HOLES, ROUNDS, TABLE_SIZES, tournament_in
from playnine.i18n import Message, Name, Words, _, pgettext
from playnine.room.forms.settings import TIMER_CHOICES
from playnine.room.model import Phase
from playnine.web.phone.controls import (
    GRAVE,
    Checkbox,
    Fold,
    Form,
    Key,
    MenuLink,
    Section,
    button,
    name_field,
    rename_field,
    those_there,
)
from playnine.web.phone.host_tools import tv_language
from playnine.web.phone.lobby import invite_of
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import Onlooker, Seat
from playnine.web.words.game import RULE_LINES, RULE_NAMES, about_minutes

from . import words


class Dial(Frozen):
    """One choice among a few numbers."""

    legend: Message
    keys: tuple[Key, ...]


class PlanForm(Part):
    template = "features/tournament/plan.html"
    form: Form
    can_start: bool
    start: Message
    minutes: int
    time: Message
    dials: tuple[Dial, ...]
    sits_out: Checkbox
    is_open: bool
    timer: Dial
    rules: tuple[Checkbox, ...]


class PeopleForm(Piece):
    """One form for everybody, since there may be hundreds."""

    template = "features/tournament/people.html"
    form: Form
    people: tuple[tuple[int, str], ...]
    chosen: str
    typed_name: str
    # Each button's action and words. Only `rename` reads the name.
    buttons: tuple[tuple[str, Words], ...]
    asks_name: bool


def setup_of(phone: Viewpoint, minutes: int) -> PlanForm:
    """A refused form keeps what was chosen."""
    hall, is_again = phone.visit.room, phone.was_refused("start", "options")
    held, typed = tournament_in(hall), phone.visit.typed if is_again else {}

    def dial(name: str, legend: Message, choices: Collection[int], stored: int) -> Dial:
        chosen = next((each for each in choices if str(each) == typed.get(name)), stored)
        off = pgettext("the timer", "Off")
        return Dial(legend, tuple(Key(name, each, each == chosen, each or off) for each in choices))

    def box(name: str, stored: bool, title: Message, line: Message) -> Checkbox:
        return Checkbox(name, bool(typed.get(name)) if is_again else stored, title, line)

    lines = RULE_LINES | {"ready_golf": _("Everybody takes their turn at the same time.")}
    rules = (box(rule, getattr(hall.options, rule), RULE_NAMES[rule], lines[rule]) for rule in RULES)
    can_start = phone.may("start")
    return PlanForm(
        Form("setup", phone.visit.here),
        can_start,
        _("Start the tournament") if can_start else _("Start needs four entrants"),
        minutes,
        about_minutes(minutes),
        (
            dial("rounds", _("Rounds"), ROUNDS, held.plan.rounds),
            dial("holes", _("Holes in a round"), HOLES, hall.options.holes),
            dial("table_size", _("Players at a table"), TABLE_SIZES, held.plan.table_size),
        ),
        box(
            "sits_out",
            hall.host in held.sitting_out,
            _("I only organise"),
            _("You are not drawn to a table."),
        ),
        is_again,
        dial("timer", _("Turn timer, in seconds"), TIMER_CHOICES, held.plan.timer),
        (*rules, box("no_hints", not hall.hints, _("No hints"), _("Nobody can ask the caddie for a move."))),
    )


def sections_of(phone: Viewpoint) -> tuple[Section, ...]:
    own = (_own_seat(phone, seat) for seat in phone.seats)
    return those_there(_organiser(phone) if phone.is_host else None, *own, _more(phone))


def _organiser(phone: Viewpoint) -> Section:
    present: tuple[Seat | Onlooker, ...] = (*phone.table.seats, *phone.table.watchers)
    everybody = [(each.id, str(each.name)) for each in present if each not in phone.seats]
    buttons = (
        ("rename", _("Rename")),
        ("hand_over", _("Make them the organiser")),
        ("remove", _("Remove from the tournament")),
    )
    is_again = phone.was_refused("rename") and phone.visit.typed.get("listed") is not None
    people = _people(phone, "people", everybody, buttons, is_again=is_again)
    items = those_there(
        Fold("entrants", _("Players"), (people,), is_again) if everybody else None,
        button(phone, "lock", _("Lock the door <small>Keeps anybody new out.</small>")),
        button(phone, "unlock", _("Unlock the door <small>Nobody new can join now.</small>")),
        tv_language(phone),
        button(phone, "hide_code", _("Hide the code <small>For streaming the TV.</small>")),
        button(phone, "show_code", _("Show the code <small>Only you can see it now.</small>")),
        button(phone, "remove_watchers", _("Remove all watchers"), look=GRAVE),
        button(phone, "end_round", words.END_ROUND, look=GRAVE),
        button(phone, "end", _("End the tournament now"), look=GRAVE),
    )
    return Section("organiser", _("Organiser"), items)


def _people(
    phone: Viewpoint,
    form_id: str,
    people: list[tuple[int, str]],
    buttons: tuple[tuple[str, Words], ...],
    *,
    is_again: bool = False,
) -> PeopleForm:
    typed = phone.visit.typed if is_again else {}
    return PeopleForm(
        Form(form_id, phone.visit.here, is_answered_in_place=False),
        tuple(sorted(people, key=lambda each: each[1].casefold())),
        typed.get("target", ""),
        typed.get("name", ""),
        buttons,
        asks_name=buttons[0][0] == "rename",
    )


def _own_seat(phone: Viewpoint, seat: Seat) -> Section:
    leave = button(phone, "leave", _("Leave the tournament"), seat.id, GRAVE)
    heading = Name(seat.name) if phone.is_shared else _("Your seat")
    return Section(
        f"my-{seat.id}", heading, those_there(rename_field(phone, seat), leave), Avatar(seat.colour)
    )


def _more(phone: Viewpoint) -> Section:
    is_again = phone.was_refused("add_seat")
    typed = phone.visit.typed.get("name", "") if is_again else ""
    adding = name_field(
        phone, "add_seat", _("Name of somebody with no phone"), typed, pgettext("a player", "Add")
    )
    is_in, is_on_screen = phone.you or phone.watching, phone.is_host and phone.table.phase is Phase.LOBBY
    items = those_there(
        button(phone, "take_host", _("Stand in for the organiser <small>Until they are back.</small>")),
        button(phone, "play_too", _("Play too <small>From the next draw on.</small>")),
        Fold("invite-later", _("Invite somebody"), (invite_of(phone),))
        if is_in and not is_on_screen
        else None,
        Fold("share", _("Share this phone"), those_there(adding, _moving_here(phone)), is_again)
        if phone.you
        else None,
        MenuLink(phone.address_of("rules"), _("How to play")),
        MenuLink(phone.address_of("tv"), _("Use this screen as the TV")),
        None if phone.seats else button(phone, "leave", _("Leave the tournament"), look=GRAVE),
    )
    return Section("more", pgettext("in the menu", "More"), items)


def _moving_here(phone: Viewpoint) -> MenuLink:
    """The list of everybody is on a page of its own, or each phone would be sent it at every arrival."""
    return MenuLink(f"{phone.visit.here}/tournament/phones", _("Move somebody to this phone"))


def moving_form(phone: Viewpoint) -> PeopleForm:
    others = [(seat.id, str(seat.name)) for seat in phone.others if seat not in phone.seats]
    return _people(phone, "move-here", others, (("claim", _("Move somebody to this phone")),))

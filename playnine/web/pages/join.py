"""The page for getting into a room: as a player, a watcher or a TV, or by asking for a seat back."""

from collections.abc import Mapping

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refusal, RefusalKind, Refused
from playnine.i18n import Message, Name, Words, _, pgettext
from playnine.room.model import Farewell, Phase
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page
from playnine.web.screens.slots import Screens
from playnine.web.screens.table import Seat, Table

from .common import Link, as_tv, how_to_play, tab_title

_FIELD_AT_FAULT: dict[RefusalKind, str] = {
    **dict.fromkeys((Refusal.CODE_EMPTY, Refusal.NOT_A_CODE, Refusal.UNKNOWN_ROOM), "code"),
    **dict.fromkeys(
        (Refusal.NAME_EMPTY, Refusal.NAME_TOO_LONG, Refusal.NAME_TOO_ORNATE, Refusal.NAME_TAKEN), "name"
    ),
}
_NO_SEAT_TO_ASK_FOR = (None, Farewell.REMOVED, Farewell.SEAT_GONE)
_TAKEN_UNASKED = _(
    "Your seat has moved to another device. If that was not you, pick your seat below and it is yours "
    "again at once."
)


class Field(Frozen):
    value: str
    is_wrong: bool
    has_focus: bool


class Button(Frozen):
    words: Words
    # What it posts. Taking a seat needs nothing.
    value: str | None = None
    look: str = "button button-gold button-wide go"
    field: str = "mode"


class Company(Frozen):
    id: int
    avatar: Avatar
    words: Words
    tag: Message | None


class Parting(Frozen):
    why: Farewell
    words: Words


class JoinPage(Page):
    template = "pages/join.html"
    title: Words
    heading: Words
    alert: Alert | None
    farewell: Parting | None
    advice: Words | None
    code: Field
    is_code_hidden: bool
    # None for a TV, which needs no name.
    name: Field | None
    # The first is the one that Enter presses.
    buttons: tuple[Button, ...]
    company: tuple[Company, ...]
    # The seats that can be asked for, which are folded away unless `is_claiming`.
    seats: tuple[Company, ...]
    is_claiming: bool
    about_claims: Words | None
    links: tuple[Link, ...]


def join_page(
    code: str,
    table: Table | None,
    screens: Screens,
    *,
    wanted: str | None,
    farewell: Farewell | None,
    refused: Refused | None,
    typed: Mapping[str, str],
    can_take_back: bool = False,
    has_row_waiting: bool = False,
    advice: Message | None = None,
) -> JoinPage:
    """`table` is None until the code names a room. `wanted` is the `mode` that was asked for."""
    is_tv = wanted == "tv" and table is None
    people = [seat for seat in table.seats if not seat.level] if table else []
    namesake = _namesake(people, refused)
    is_locked = table is not None and table.locked
    is_claiming = bool(people and (namesake or is_locked or farewell not in _NO_SEAT_TO_ASK_FOR))
    at_fault = _FIELD_AT_FAULT.get(refused.reason) if refused else None
    # The field to fill in has the focus, unless there is something to read first.
    focus = at_fault if refused or farewell or is_locked else "name" if table else "code"
    purpose = _("Show a table on this screen") if is_tv else _("Join a table")
    parting = (
        _TAKEN_UNASKED if can_take_back else farewell and table and _parting(farewell, table, bool(people))
    )
    return JoinPage(
        title=tab_title(purpose),
        heading=_heading(table, screens) if table else purpose,
        alert=_offer_of_seat(namesake) if namesake else alert_of(refused),
        farewell=Parting(farewell, parting) if farewell and parting else None,
        advice=None
        if refused or wanted == "watch" or can_take_back
        else advice or _advice(table, screens, has_row_waiting),
        code=Field(code, at_fault == "code", focus == "code"),
        is_code_hidden=table is not None and table.code_hidden,
        name=None if is_tv else Field(typed.get("name", ""), at_fault == "name", focus == "name"),
        buttons=(Button(_("Show that table on this screen"), "tv"),)
        if is_tv
        else _buttons(table, wanted, refused),
        company=tuple(map(_present, table.seats))
        if table and screens.lists_company and not is_claiming
        else (),
        seats=tuple(map(_claimable, sorted(people, key=lambda seat: seat is not namesake))),
        is_claiming=is_claiming,
        about_claims=None if can_take_back else screens.about_claims or _about_claims(is_locked),
        links=_links(table, is_tv),
    )


def _namesake(people: list[Seat], refused: Refused | None) -> Seat | None:
    """A computer player's or a watcher's name can be taken too, but has no seat to ask for."""
    taken = refused.details["name"] if refused and refused.reason is Refusal.NAME_TAKEN else None
    return next((seat for seat in people if seat.name == taken), None)


def _offer_of_seat(namesake: Seat) -> Alert:
    return Alert(
        _(
            "That name is taken: {name} is already here. Pick another, or if that is you, ask for your "
            "seat back.",
            name=Name(namesake.name, whole=True),
        )
    )


def _heading(table: Table, screens: Screens) -> Message:
    if table.locked:
        return _("This table is locked")
    return screens.join_heading or (_("This table is full") if table.full else _("Join the table"))


def _parting(why: Farewell, table: Table, has_seats: bool) -> Message:
    match why:
        case Farewell.REMOVED:
            return _("The host removed you from this table.")
        case _ if not has_seats:
            return _("Everybody has left this table.")
        case Farewell.SEAT_MOVED:
            return _(
                "Your seat has moved to another device. If that was not you, pick your seat below to ask "
                "for it back."
            )
        case Farewell.CLAIM_REFUSED if table.locked or table.full:
            return _("Your request for that seat was refused. You can ask again below.")
        case Farewell.CLAIM_REFUSED:
            return _("Your request for that seat was refused. You can ask again, or join under a new name.")
        case Farewell.CLAIM_LAPSED:
            return _("Nobody answered your request for that seat in time. You can ask again below.")
        case Farewell.SEAT_GIVEN:
            return _("That seat went to another device. If it is yours, you can ask again below.")
        case Farewell.SEAT_GONE:
            return _("The player whose seat you asked for has left the table or been removed.")


def _about_claims(is_locked: bool) -> Message:
    if is_locked:
        return _(
            "The seat moves here once the host or its own phone agrees. For the host’s seat, another player "
            "can, or the TV if there is one. A link that you saved needs nobody."
        )
    return _(
        "The seat moves here once the host or its own phone agrees. For the host’s seat, another player "
        "can, or the TV if there is one. With no other screen to ask, it moves after two minutes."
    )


def _advice(table: Table | None, screens: Screens, has_row_waiting: bool) -> Message:
    if table is None:
        return _("The code is on the TV, or on the host’s phone.")
    if table.locked:
        return _("Ask the host to unlock it, then join.")
    if table.full:
        return screens.why_full or _("You can watch, and take a seat when one is free.")
    if own := screens.advice(table):
        return own
    if not table.seats:
        return _("You are the first here, so you will be the host.")
    if table.phase is Phase.LOBBY:
        return _("Type a name, and you are in.")
    if table.phase is Phase.FINISHED:
        return _("This game is over. Join now to play in the next one.")
    if has_row_waiting:
        return _("Join again to get your scores back. Each hole that you miss counts as the table’s worst.")
    if table.hole >= table.options.holes:
        return _("This game is nearly over. Join now to watch the finish and play in the next one.")
    return _(
        "They are on hole {hole} of {holes}. You will be dealt in on the next hole, starting on the "
        "table’s average.",
        hole=table.hole,
        holes=table.options.holes,
    )


def _buttons(table: Table | None, wanted: str | None, refused: Refused | None) -> tuple[Button, ...]:
    if refused and refused.reason is Refusal.WHO_IS_IT:
        return (
            Button(_("No, I am a new player"), "new", field="person"),
            Button(_("Yes, give me my scores back"), "same", "button button-wide", "person"),
        )
    join, watch = pgettext("button", "Join"), Button(pgettext("button", "Watch"), "watch")
    if table and table.locked:
        return (Button(join, look="button button-wide go"),)
    if table and table.full:
        return (watch,)
    if wanted == "watch":
        return (watch, Button(_("Join as a player"), look="link"))
    return (Button(join),)


def _present(seat: Seat) -> Company:
    host = pgettext("beside a player's name", "host") if seat.is_host else None
    tag = pgettext("beside a player's name", "computer") if seat.level else host
    return Company(seat.id, Avatar(seat.colour), Name(seat.name), tag)


def _claimable(seat: Seat) -> Company:
    away = pgettext("beside a player's name", "away") if seat.away else None
    return Company(seat.id, Avatar(seat.colour), _("I am {name}", name=Name(seat.name)), away)


def _links(table: Table | None, is_tv: bool) -> tuple[Link, ...]:
    if table:
        return how_to_play(table.code), as_tv(table.code)
    instead = (Link(_("Join as a player"), "/join"),) if is_tv else ()
    return how_to_play(), *instead, Link(_("Start a table"), "/")

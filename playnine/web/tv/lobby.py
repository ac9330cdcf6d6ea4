"""The TV before a game: how to join, how to play, and who is here."""

from playnine.i18n import Joined, Message, Name, Styled, Verbatim, Words, _, ngettext, pgettext
from playnine.room.duration import minutes
from playnine.web.screens import slots
from playnine.web.screens.board import SeatData, Visit, seat_data
from playnine.web.screens.cards import Avatar, classes
from playnine.web.screens.learner import GameInPictures, game_in_pictures
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.sharing import Invitation
from playnine.web.screens.table import Seat, Table
from playnine.web.words.game import ALL_AT_ONCE, about_minutes, length

from .frame import watching
from .seats import Tag, is_absent, presence_tag

_LONG_ADDRESS = 21


class Backdrop(Piece):
    template = "tv/lobby_backdrop.html"


class Welcome(Part):
    template = "tv/welcome.html"
    # None while the code is hidden.
    invitation: Invitation | None
    is_locked: bool
    directions: Message
    lessons: GameInPictures


class Tee(Part):
    template = "tv/tee.html"
    player: int
    data: SeatData
    is_absent: bool
    avatar: Avatar
    name: Name
    tag: Piece | None
    wins: int
    # Such as their place in the table's group.
    standing: Message | None


class Tees(Part):
    template = "tv/tees.html"
    taken: tuple[Tee, ...]
    vacant: int


class LobbyPrompt(Part):
    template = "tv/prompt.html"
    heading: Message
    facts: Joined
    # None where people take their time.
    minutes: int | None = None


def lobby_of(visit: Visit) -> tuple[Piece, ...]:
    table, invitation, standings = visit.table, visit.invitation, slots.LOBBY_STANDINGS.first(visit) or {}
    directions = _directions(invitation, table.locked) if invitation else _where_to_find_the_code(table)
    room = visit.room
    takes = minutes(room, ready_golf=room.options.ready_golf) if room.mode.is_live else None
    return (
        Backdrop(),
        Welcome(invitation, table.locked, directions, game_in_pictures(table.options)),
        Tees(
            tuple(_tee(seat, table, standings.get(seat.id)) for seat in table.seats),
            vacant=0 if table.locked else table.options.max_players - len(table.seats),
        ),
        *slots.LOBBY_BANNER(visit),
        LobbyPrompt(_waiting_for(table), _facts(table, slots.LOBBY_FACTS(visit), takes), takes),
    )


def _directions(invitation: Invitation, is_locked: bool) -> Message:
    look = classes("address", len(invitation.address) > _LONG_ADDRESS and "long")
    address = Styled(Verbatim(invitation.address), look)
    if is_locked:
        # Translators: the table's code is drawn underneath.
        return _("Seated players go to {address} and type", address=address)
    # Translators: the table's code is drawn underneath.
    return _("Scan with your phone, or go to {address} and type", address=address)


def _where_to_find_the_code(table: Table) -> Message:
    return _("Ask the host for it.") if table.host else _("It is at the end of this screen’s address.")


def _tee(seat: Seat, table: Table, standing: Message | None) -> Tee:
    host = Tag(pgettext("the player who runs the table", "host"), "gold") if seat.is_host else None
    return Tee(
        player=seat.id,
        data=seat_data(seat, table),
        is_absent=is_absent(seat),
        avatar=Avatar(seat.colour),
        name=Name(seat.name),
        tag=presence_tag(seat) or host,
        wins=seat.wins,
        standing=standing,
    )


def _waiting_for(table: Table) -> Message:
    if table.host is None:
        return _("First to join is the host")
    if len(table.seats) == 1:
        return _("{name} needs a friend, or a computer player", name=Name(table.host.name))
    return _("{name} starts when everybody is in", name=Name(table.host.name))


def _facts(table: Table, first: tuple[Words, ...], takes: int | None) -> Joined:
    options, seconds = table.options, table.timer.seconds
    facts: list[Words] = [
        *first,
        *((ALL_AT_ONCE,) if options.ready_golf else ()),
        length(options.holes),
        *((about_minutes(takes),) if takes else ()),
        ngettext(
            "{taken} of {n} seat taken",
            "{taken} of {n} seats taken",
            options.max_players,
            taken=len(table.seats),
        ),
    ]
    if seconds:
        facts.append(ngettext("{n} second a turn", "{n} seconds a turn", seconds))
    if table.locked and table.code_hidden:
        facts.append(pgettext("a table", "Locked"))
    if len(table.watchers) == 1:
        facts.append(_("{name} is watching", name=Name(table.watchers[0].name)))
    elif crowd := watching(len(table.watchers)):
        facts.append(crowd)
    return Joined(tuple(facts), " · ")

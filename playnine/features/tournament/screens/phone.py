"""A phone in the hall: before the start, while other tables play, between rounds and at the end."""

from playnine.common.frozen import Frozen
from playnine.features.tournament.rounds import table_code, table_of_device
from playnine.i18n import Joined, Listed, Message, Name, Words, _, pgettext
from playnine.moments import Mood
from playnine.room.model import Phase
from playnine.web.phone.board import Bar, PhoneBoard
from playnine.web.phone.controls import GOLD, MenuLink, Section, button, those_there
from playnine.web.phone.lobby import PhoneWelcome, invite_of
from playnine.web.phone.menu import Menu
from playnine.web.phone.notices import notices_of
from playnine.web.phone.page import PlainPage
from playnine.web.phone.result import Honour, Honours, Onward, VerdictLine
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens import slots
from playnine.web.screens.board import alert_of, poll_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part
from playnine.web.words.awards import award_reason, award_title
from playnine.web.words.places import waiting_for

from . import words
from .leaderboard import Outlook, leaders_of, outlook_of, state_of_round
from .tools import moving_form, sections_of, setup_of

_BIG = f"{GOLD} button-wide button-big"
LEADERS_SHOWN = 5
NEWEST_SHOWN = 24
# For a guest to choose from, and for the organiser to see who is awaited at.
TABLES_SHOWN = 8
SECONDS_BETWEEN_LOOKS = 5


class HallBoard(PhoneBoard):
    styles = "css/tournament-phone.css"
    script = "js/tournament.js"


class DeskPage(PlainPage):
    template = "features/tournament/desk.html"
    heading: Message
    parts: tuple[Part, ...]
    sections: tuple[Section, ...]


class Entered(Part):
    template = "features/tournament/entered.html"
    facts: Joined
    # The organiser's form has it instead.
    minutes: int | None
    par: Message
    rules: str
    newest: tuple[tuple[Avatar, Name], ...]
    more: int


class TableLine(Frozen):
    address: str
    label: Message
    progress: Message
    people: Words | None


class TablesInPlay(Part):
    template = "features/tournament/tables_in_play.html"
    lines: tuple[TableLine, ...]
    # Seconds after which the page should ask for itself again, since a move at a table does not wake it.
    again: int | None


class Beneath(Part):
    template = "features/tournament/beneath.html"
    par: Message
    links: tuple[MenuLink, ...]


def board_of(phone: Viewpoint, *, opens_menu: bool) -> HallBoard:
    visit, whom = phone.visit, phone.you or phone.watching
    outlook, is_lobby = outlook_of(visit), phone.table.phase is Phase.LOBBY
    bar = Bar(
        Avatar(phone.you.colour) if phone.you else None,
        False,
        Name(whom.name) if whom else _("Play Nine"),
        words.progress_of(visit.room),
        phone.address_of("rules"),
    )
    return HallBoard(
        phone.table.phase,
        phone.table.hole,
        _("Play Nine"),
        poll_of(visit, phone.token),
        alert_of(visit.refused),
        "calm hall",
        False,
        bar,
        None,
        (*notices_of(phone), *(_lobby(phone, outlook) if is_lobby else _under_way(phone, outlook))),
        slots.FOOT(phone),
        Menu(None, opens_menu or phone.was_refused("rename", "add_seat"), sections_of(phone)),
    )


def desk_page(phone: Viewpoint, code: str) -> DeskPage:
    """It keeps the seat at the table with this code present."""
    outlook, visit = outlook_of(phone.visit), phone.visit
    parts = those_there(*notices_of(phone), *_standings(phone, outlook), *slots.FOOT(phone))
    here, heading = f"{visit.root}/play/{code}", words.progress_of(visit.room)
    return DeskPage(here, f"{visit.root}/rules/{code}", heading, parts, sections_of(phone))


def moving_page(phone: Viewpoint, code: str) -> DeskPage:
    section = Section("move", _("Share this phone"), (moving_form(phone),))
    here, heading = f"{phone.visit.root}/play/{code}", words.progress_of(phone.visit.room)
    return DeskPage(here, f"{phone.visit.root}/rules/{code}", heading, (), (section,))


def _lobby(phone: Viewpoint, outlook: Outlook) -> tuple[Part, ...]:
    hall, seats = phone.visit.room, phone.table.seats
    entered = Entered(
        words.facts_of(hall, outlook.minutes),
        None if phone.is_host else outlook.minutes,
        words.PAR,
        phone.address_of("rules"),
        tuple((Avatar(seat.colour), Name(seat.name)) for seat in seats[: -NEWEST_SHOWN - 1 : -1]),
        max(0, len(seats) - NEWEST_SHOWN),
    )
    if phone.is_host:
        welcome = PhoneWelcome(invite_of(phone, _("You’re the organiser"), shares=False))
        return welcome, setup_of(phone, outlook.minutes), entered
    heading = _("You’re in!") if phone.you else _("You’re watching") if phone.watching else _("Nearly there")
    avatar = Avatar(phone.you.colour) if phone.you else None
    return PhoneWelcome(None, avatar, heading, words.who_starts(hall)), entered


def _under_way(phone: Viewpoint, outlook: Outlook) -> tuple[Part, ...]:
    return those_there(
        _verdict(phone, outlook),
        _onward(phone, outlook),
        _own_awards(phone, outlook),
        *_standings(phone, outlook),
    )


def _verdict(phone: Viewpoint, outlook: Outlook) -> VerdictLine:
    own = [outlook.position(seat.id) for seat in phone.seats if seat.id in outlook.index]
    best = min(
        (each for each in own if each.place and outlook.has_scores),
        key=lambda each: each.to_par,
        default=None,
    )
    standing = None
    if best and best.place:
        standing = words.standing_line(best.who.name if phone.is_shared else None, best.place, best.to_par)
    if phone.table.phase is not Phase.FINISHED:
        heading = standing or words.progress_of(outlook.hall)
        return VerdictLine("", "", None, None, heading, _what_is_next(phone, outlook))
    champions = outlook.champions
    has_won = best is not None and best.place == 1
    crowned = best.who if best and has_won else next(iter(champions), None)
    return VerdictLine(
        "won" if has_won else "",
        "",
        Avatar(crowned.colour, Mood.WINNING) if crowned else None,
        None,
        _("You win!") if has_won and len(champions) == len(own) == 1 else words.who_won(champions),
        standing or words.progress_of(outlook.hall),
    )


def _what_is_next(phone: Viewpoint, outlook: Outlook) -> Message:
    own = {seat.id for seat in phone.seats}
    for number, card in enumerate(outlook.coming, 1):
        others = tuple(Name(outlook.position(each).who.name) for each in card.players if each not in own)
        if others and not own.isdisjoint(card.players):
            return _(
                "Next you are at <b>table {number}</b> with {names}.", number=number, names=Listed(others)
            )
    is_late = any(each in outlook.index and outlook.position(each).table is None for each in own)
    if is_late and outlook.in_play and len(outlook.held.rounds) < outlook.held.plan.rounds:
        return _("You play from the next round.")
    return state_of_round(outlook)


def _onward(phone: Viewpoint, outlook: Outlook) -> Onward | None:
    host = phone.table.host
    if phone.table.phase is Phase.FINISHED:
        again = button(phone, "rematch", _("Play again"), look=_BIG)
        line = _("{name} can start another game.", name=Name(host.name)) if host and not again else None
        return Onward(again, line)
    if phone.table.phase is Phase.PLAYING:
        return None
    start = _("Start round {number}", number=len(outlook.held.rounds) + 1)
    go_on, state = button(phone, "next_round", start, look=_BIG), state_of_round(outlook)
    return Onward(go_on, None if phone.is_host or state == _what_is_next(phone, outlook) else state)


def _own_awards(phone: Viewpoint, outlook: Outlook) -> Honours | None:
    if phone.table.phase is not Phase.FINISHED:
        return None
    own = {seat.id: seat for seat in phone.seats}
    won = tuple(
        Honour(Avatar(seat.colour, Mood.DELIGHT), Name(seat.name), award_title(award), award_reason(award))
        for award in outlook.awards
        if (seat := own.get(award.player))
    )
    return Honours("awards", won) if won else None


def _standings(phone: Viewpoint, outlook: Outlook) -> tuple[Part | None, ...]:
    """The leaders, and those next to this phone's players."""
    own = [seat.id for seat in phone.seats if seat.id in outlook.index]
    near = {outlook.index[each] + step for each in own for step in (-1, 0, 1)}
    shown = sorted(at for at in {*range(LEADERS_SHOWN), *near} if 0 <= at < len(outlook.standings))
    root, is_stored = phone.visit.root, outlook.held.is_stored
    card = f"{root}/tournament/{outlook.results.id}" if is_stored else phone.address_of("scorecard")
    is_playing = table_of_device(outlook.hall, phone.visit.device) is not None
    links = those_there(
        MenuLink(phone.visit.here, _("Back to the table")) if is_playing and phone.visit.refused else None,
        MenuLink(card, _("Everybody’s scores")),
        MenuLink(f"{card}#keep", _("Keep these scores"))
        if is_stored and phone.is_host and outlook.has_scores and not outlook.held.is_kept
        else None,
    )
    leaders, tables = leaders_of(outlook, shown, own), _tables(phone, outlook)
    return *((tables, leaders) if phone.is_host else (leaders, tables)), Beneath(words.PAR, links)


def _tables(phone: Viewpoint, outlook: Outlook) -> TablesInPlay | None:
    numbers = outlook.in_play if phone.is_host else sorted(outlook.in_play)[:TABLES_SHOWN]
    lines = []
    for at, number in enumerate(numbers):
        card = outlook.held.tables[number - 1]
        people: Words | None = None
        if phone.is_host and at < TABLES_SHOWN:
            people = _awaited(phone, outlook, number)
        if people is None and at < TABLES_SHOWN:
            people = Listed(tuple(Name(outlook.position(each).who.name) for each in card.players))
        progress = _("Hole {hole} of {holes}", hole=len(card.holes) + 1, holes=phone.options.holes)
        address = f"{phone.address_of('tv')}/table/{number}"
        lines.append(TableLine(address, words.table_label(number), progress, people))
    return TablesInPlay(tuple(lines), SECONDS_BETWEEN_LOOKS if phone.is_host else None) if lines else None


def _awaited(phone: Viewpoint, outlook: Outlook, number: int) -> Message | None:
    table = phone.visit.look_at(table_code(outlook.hall, len(outlook.held.rounds), number))
    if table is None:
        return pgettext("a game", "Not started")
    names = tuple(Name(seat.name) for seat in table.seats if seat.to_move)
    return waiting_for(names) if names else None

"""The hall's TV: the way in, then the leaderboard beside a table or the new draw, and at last the podium.

What it pages through goes by the clock, so a TV with no script pages as it reloads.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from msgspec import structs
from msgspec.structs import replace as changed

from playnine.common.frozen import Frozen
from playnine.features.tournament.model import BigHole
from playnine.features.tournament.rounds import table_code
from playnine.features.tournament.standings import Position
from playnine.i18n import Joined, Message, Name, Ordinal, Verbatim, _, ngettext, pgettext
from playnine.moments import Mood
from playnine.room.forms.tokens import token_for
from playnine.room.model import Phase
from playnine.web.phone.result import Honour
from playnine.web.screens.board import Visit, alert_of, poll_of
from playnine.web.screens.cards import Avatar, Face, classes, rows_of
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import Table
from playnine.web.tv.board import TvBoard, cues_of
from playnine.web.tv.finale import STEPS, Finisher, Podium
from playnine.web.tv.frame import Foot, bar_of, claim_question, scenery_of
from playnine.web.tv.lobby import LobbyPrompt, lobby_of
from playnine.web.tv.staging import Staging
from playnine.web.words.awards import award_reason, award_title
from playnine.web.words.places import waiting_for

from . import words
from .leaderboard import Leaders, Outlook, leaders_of, outlook_of, state_of_round

T = TypeVar("T")

# In seconds.
PAGE_STAYS, BIG_HOLE_STAYS, BETWEEN_LOOKS = 6, 10, 2
LINES, LINES_BESIDE_PODIUM, ALWAYS_SHOWN = 11, 8, 3
NAMES_IN_LOBBY, NAMES_LARGE = 40, 16
# Lines that the draw has room for in each of its three columns. A table's heading takes two.
_DRAW_LINES, _DRAW_COLUMNS = 19, 3
# A small field's is written larger, in two columns.
_LARGE_DRAW_LINES = 18
_MOST_ON_PODIUM = 5
# The best placed at a table. The cards of more could not be read across a room.
_ON_CAMERA = 4
_FEW_TABLES = 18
# Names that fit over the lights.
_MOST_AWAITED = 2


class HallTv(TvBoard):
    template = "features/tournament/tv_board.html"
    styles = "css/tournament-tv.css"
    script = "js/tournament.js"
    round: int = 1
    # Seconds after which it should ask for itself again, if it has pages to turn or a table to follow.
    again: int | None = None


class Arrivals(Part):
    template = "features/tournament/arrivals.html"
    look: str
    newest: tuple[tuple[int, Avatar, Name], ...]
    more: int


class ShownSeat(Frozen):
    look: str
    avatar: Avatar
    name: Name
    to_par: Verbatim
    tone: str
    cards: tuple[tuple[Face, ...], ...]


class Camera(Part):
    """One table as it plays, or one player's big hole."""

    template = "features/tournament/camera.html"
    look: str
    heading: Joined
    cheer: Message | None
    seats: tuple[ShownSeat, ...]


class TableLights(Part):
    template = "features/tournament/table_lights.html"
    state: Message
    look: str
    # Each table's number and class.
    lights: tuple[tuple[int, str], ...]


class DrawnTables(Part):
    template = "features/tournament/draw.html"
    look: str
    heading: Message
    page: Message | None
    tables: tuple[tuple[Message, tuple[tuple[Avatar, Name], ...]], ...]


class Ceremony(Part):
    template = "features/tournament/ceremony.html"
    podium: Podium | None
    no_winner: Message
    leaders: Leaders
    prizes: tuple[Honour, ...]
    encore: Message | None


class Coverage(Part):
    template = "features/tournament/coverage.html"
    leaders: Leaders
    beside: tuple[Part, ...]


def board_of(visit: Visit) -> HallTv:
    table, outlook = visit.table, outlook_of(visit)
    is_lobby, has_pages = table.phase is Phase.LOBBY, len(outlook.results.field) > LINES_BESIDE_PODIUM
    next_page = PAGE_STAYS if has_pages and not is_lobby else None
    return HallTv(
        phase=table.phase,
        hole=table.hole,
        title=_("Play Nine"),
        poll=poll_of(visit, token_for(visit.room)),
        alert=alert_of(visit.refused),
        cues=cues_of(replace(table, pace=0, seats=())),
        staging=Staging(()),
        scene=_lobby(visit, outlook) if is_lobby else _under_way(visit, outlook),
        foot=Foot(house_rules=None if is_lobby else words.PAR),
        crowd=(),
        question=claim_question(visit),
        round=max(1, len(outlook.held.rounds)),
        again=BETWEEN_LOOKS if table.phase is Phase.PLAYING else next_page,
    )


def _lobby(visit: Visit, outlook: Outlook) -> tuple[Piece, ...]:
    seats = visit.table.seats
    backdrop, welcome, *_rest = lobby_of(structs.replace(visit, table=replace(visit.table, seats=())))
    newest = seats if len(seats) <= NAMES_IN_LOBBY else seats[1 - NAMES_IN_LOBBY :]
    arrivals = Arrivals(
        "large" if len(seats) <= NAMES_LARGE else "small",
        tuple((seat.id, Avatar(seat.colour), Name(seat.name)) for seat in newest),
        len(seats) - len(newest),
    )
    facts = Joined((words.TOURNAMENT, words.facts_of(visit.room, outlook.minutes)), " · ")
    return backdrop, welcome, arrivals, LobbyPrompt(words.who_starts(visit.room), facts, outlook.minutes)


def _under_way(visit: Visit, outlook: Outlook) -> tuple[Piece, ...]:
    table, held = visit.table, outlook.held
    played, planned = len(held.rounds), held.plan.rounds
    # The dots count rounds, and the day passes as they do.
    as_holes = replace(table, seats=(), hole=played, options=replace(table.options, holes=planned))
    label = None if table.phase is Phase.FINISHED else words.TOURNAMENT
    bar = changed(bar_of(as_holes, visit.invitation, label), heading=words.progress_of(visit.room))
    if table.phase is Phase.FINISHED:
        return scenery_of(planned, planned, "line"), bar, _ceremony(visit, outlook)
    beside = _play(visit, outlook) if outlook.in_play else _draw(visit, outlook)
    coverage = Coverage(_leaders(outlook, visit.now, LINES), tuple(each for each in beside if each))
    return scenery_of(played, planned + 1, "line"), bar, coverage


def _paged(items: Sequence[T], on_a_page: int, now: float) -> tuple[Sequence[T], Message | None]:
    pages = max(1, ceil(len(items) / on_a_page))
    page = int(now // PAGE_STAYS) % pages
    label = _("Page {page} of {pages}", page=page + 1, pages=pages) if pages > 1 else None
    return items[page * on_a_page : (page + 1) * on_a_page], label


def _leaders(outlook: Outlook, now: float, lines: int) -> Leaders:
    everybody = range(len(outlook.standings))
    shown, page = _paged(everybody[ALWAYS_SHOWN:], lines - ALWAYS_SHOWN, now)
    # The last page is filled up from the one before, so that the board keeps its height.
    shown = everybody[ALWAYS_SHOWN:][: (shown[-1] + 1 - ALWAYS_SHOWN) if shown else 0][ALWAYS_SHOWN - lines :]
    return leaders_of(outlook, (*everybody[:ALWAYS_SHOWN], *shown), page=page)


def _play(visit: Visit, outlook: Outlook) -> tuple[Part | None, ...]:
    """The table of whoever is best placed and still playing, unless there is a big hole to show."""
    big = outlook.held.big_hole
    if big and 0 <= visit.now - big.at < BIG_HOLE_STAYS and big.player in outlook.index:
        return _big_hole(big, outlook.position(big.player), visit.table), _lights(outlook)
    number = next((each.table for each in outlook.standings if each.table in outlook.in_play), None)
    table = visit.look_at(table_code(outlook.hall, len(outlook.held.rounds), number)) if number else None
    if number is None or table is None:
        return (_lights(outlook),)
    return _camera(outlook, number, table), _lights(outlook, table)


def _camera(outlook: Outlook, number: int, table: Table) -> Camera:
    moods, seats = table.moods(), []
    dealt_in = (each for each in table.seats if each.id in outlook.index and each.grid)
    for seat in sorted(dealt_in, key=lambda each: outlook.index[each.id])[:_ON_CAMERA]:
        rows = rows_of(seat.grid or (), table.options, scored=seat.result is not None)
        cards = tuple(tuple(slot.face for slot in row) for row in rows)
        seats.append(_shown(outlook.position(seat.id), moods.get(seat.id), cards, seat.to_move))
    hole = _("Hole {hole} of {holes}", hole=table.hole, holes=table.options.holes)
    look = classes(table.options.three_rows and "tall")
    return Camera(look, Joined((words.table_label(number), hole), " · "), None, tuple(seats))


def _big_hole(big: BigHole, who: Position, table: Table) -> Camera:
    cards = tuple(tuple(slot.face for slot in row) for row in rows_of(big.grid, table.options, scored=True))
    cheer = ngettext("{n} under par on one hole!", "{n} under par on one hole!", -big.to_par)
    look = classes("one", table.options.three_rows and "tall")
    # Beside one hole's cards, a total would seem to contradict the cheer.
    seat = _shown(who._replace(to_par=big.to_par), Mood.WINNING, cards, False)
    return Camera(look, Joined((words.table_label(big.table),)), cheer, (seat,))


def _shown(who: Position, mood: Mood | None, cards: tuple[tuple[Face, ...], ...], to_move: bool) -> ShownSeat:
    avatar, name = Avatar(who.who.colour, mood), Name(who.who.name)
    look = classes(to_move and "to-move")
    return ShownSeat(look, avatar, name, words.signed(who.to_par), words.tone_of(who.to_par), cards)


def _lights(outlook: Outlook, on_camera: Table | None = None) -> TableLights:
    tables, state = outlook.held.tables, state_of_round(outlook)
    awaited = [Name(seat.name) for seat in on_camera.seats if seat.to_move] if on_camera else []
    if len(outlook.in_play) == 1 and 0 < len(awaited) <= _MOST_AWAITED:
        state = waiting_for(awaited)
    lights = tuple((number, "done" if card.is_over else "on") for number, card in enumerate(tables, 1))
    return TableLights(state, "few" if len(tables) <= _FEW_TABLES else "many", lights)


def _draw(visit: Visit, outlook: Outlook) -> tuple[Part, ...]:
    biggest = max((len(card.players) for card in outlook.coming), default=0)
    on_a_page = _DRAW_COLUMNS * (_DRAW_LINES // (biggest + 2))
    shown, page = _paged(list(enumerate(outlook.coming, 1)), on_a_page, visit.now)
    tables = tuple(
        (words.table_label(number), tuple(_named(outlook.position(each)) for each in card.players))
        for number, card in shown
    )
    heading = _("The draw for round {number}", number=len(outlook.held.rounds) + 1)
    look = "large" if ceil(len(outlook.coming) / 2) * (biggest + 2) <= _LARGE_DRAW_LINES else "small"
    return DrawnTables(look, heading, page, tables), TableLights(state_of_round(outlook), "none", ())


def _named(position: Position) -> tuple[Avatar, Name]:
    return Avatar(position.who.colour), Name(position.who.name)


def _ceremony(visit: Visit, outlook: Outlook) -> Ceremony:
    host = visit.table.host
    prizes = (
        Honour(*_named(outlook.position(award.player)), award_title(award), award_reason(award))
        for award in outlook.awards
    )
    return Ceremony(
        _podium(outlook) if outlook.champions else None,
        words.who_won(()),
        _leaders(outlook, visit.now, LINES_BESIDE_PODIUM),
        tuple(prizes),
        _("Play again? {name} decides.", name=Name(host.name)) if host else None,
    )


def _podium(outlook: Outlook) -> Podium:
    steps = tuple(
        Finisher(
            STEPS[each.place - 1],
            Ordinal(each.place),
            Avatar(each.who.colour, Mood.WINNING if each.place == 1 else Mood.DELIGHT),
            Name(each.who.name),
            each.to_par,
            # Translators: {score} is strokes above or below par, such as "+4" or "−2". There is little room.
            pgettext("on a podium", "{score} to par", score=words.signed(each.to_par)),
        )
        for each in outlook.standings[:_MOST_ON_PODIUM]
        if each.place and each.place <= len(STEPS)
    )
    summary = words.entered(len(outlook.standings))
    return Podium(
        words.who_won(outlook.champions), len(outlook.champions) > 1, summary, steps, len(steps) > 4, ()
    )

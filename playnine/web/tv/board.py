"""The TV's board: which parts it has in each phase."""

from playnine.i18n import Message, Name, _
from playnine.room.forms.tokens import token_for
from playnine.room.model import Phase
from playnine.web.screens import slots
from playnine.web.screens.board import Board, LivePage, Visit, alert_of, countdown_of, poll_of
from playnine.web.screens.course import spot_of
from playnine.web.screens.parts import Part, Piece, once_a_table
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.sharing import Invitation
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import NewsItem, Table
from playnine.web.words.places import waiting_for

from .finale import finale_of
from .frame import Foot, bar_of, claim_question, foot_of, scenery_of
from .lobby import lobby_of
from .play import play_of
from .scoring import scoring_of
from .seats import seating
from .staging import Staging, staging_of


class Cues(Part):
    template = "tv/cues.html"
    is_fleeting = True
    pace: float
    news: str
    count: str
    # Names of sounds in static/js: the wildlife, and what the crowd makes of the card just drawn.
    ambience: str | None
    crowd: str | None
    # What the voice says of who is to move. While several may, it waits to see who is left.
    call: Message | None
    call_waits: bool


class TvBoard(Board):
    template = "tv/board.html"
    cues: Cues
    staging: Staging
    scene: tuple[Piece, ...]
    foot: Foot
    crowd: tuple[Part, ...]
    question: Part | None
    lap: int = 0


class TvPage(LivePage):
    template = "tv/page.html"
    rules: str
    # For a player who is looking at the table on their own phone.
    own_page: str | None
    # It has stopped reloading, so the link that resumes must stand out.
    is_stopped: bool


def tv_board(visit: Visit) -> TvBoard:
    if own := screens_of(visit.room).tv_board(visit):
        return own
    table, question = visit.table, claim_question(visit)
    return TvBoard(
        phase=table.phase,
        hole=table.hole,
        title=_("Play Nine"),
        poll=poll_of(visit, token_for(visit.room)),
        alert=alert_of(visit.refused),
        lap=table.lap,
        cues=cues_of(table),
        staging=staging_of(table),
        scene=screens_of(visit.room).tv_scene(visit) or _scene(visit),
        foot=foot_of(visit.table_without_play, is_asked=question is not None),
        crowd=slots.CROWD(visit),
        question=question or slots.TV_QUESTION.first(visit),
    )


def _scene(visit: Visit) -> tuple[Piece, ...]:
    table = visit.table
    if table.phase is Phase.LOBBY:
        return lobby_of(visit)
    backdrop = _backdrop(visit.table_without_play, visit.invitation, screens_of(visit.room).label(visit.room))
    if table.has_podium:
        return *backdrop, scoring_of(table), finale_of(table)
    if table.phase in (Phase.SCORED, Phase.FINISHED):
        return *backdrop, scoring_of(table)
    return *backdrop, play_of(table, countdown_of(visit), visit.room.timed_out)


@once_a_table
def _backdrop(table: Table, invitation: Invitation | None, label: Message | None) -> tuple[Piece, ...]:
    view = seating([seat for seat in table.seats if seat.grid], table.options.rows).arrangement
    return scenery_of(table.hole, table.options.holes, view), bar_of(table, invitation, label)


def cues_of(table: Table) -> Cues:
    is_met = table.stakes.is_met if table.stakes else None
    wildlife = "crickets" if spot_of(table.hole, table.options.holes).is_dark else "birds"
    return Cues(
        table.pace,
        # In a lap, one poll often brings several moves.
        " ".join(map(_cue, table.recent if table.lap else table.latest)),
        timetable_of(table).script,
        ambience=None if table.phase in (Phase.LOBBY, Phase.FINISHED) else wildlife,
        crowd=None if is_met is None else "cheer" if is_met else "groan",
        call=_call(table),
        call_waits=table.mover is None,
    )


def _call(table: Table) -> Message | None:
    if table.mover:
        return _("{name}’s turn", name=Name(table.mover.name))
    awaited = tuple(Name(seat.name) for seat in table.seats if seat.to_move)
    return waiting_for(awaited) if awaited else None


def _cue(item: NewsItem) -> str:
    return ":".join("" if each is None else str(each) for each in (item.beat, item.kind, item.id, item.slot))

"""The TV's board: which parts it has in each phase."""

from playnine.i18n import _
from playnine.room.model import Phase
from playnine.room.tokens import token_for
from playnine.web.present import slots
from playnine.web.present.board import Board, Visit, alert_of, countdown_of, poll_of
from playnine.web.present.live_page import LivePage
from playnine.web.present.parts import Part, Piece
from playnine.web.present.slots import screens_of

from .arrangement import seating
from .bar import bar_of
from .cues import Cues, cues_of
from .finale import finale_of
from .foot import Foot, claim_question, foot_of
from .lobby import lobby_of
from .play import play_of
from .scenery import scenery_of
from .scoring import scoring_of
from .staging import Staging, staging_of


class TvBoard(Board):
    template = "tv/board.html"
    cues: Cues
    staging: Staging
    scene: tuple[Piece, ...]
    foot: Foot
    crowd: tuple[Part, ...]
    question: Part | None


class TvPage(LivePage):
    template = "tv/page.html"
    rules: str
    # For a player who is looking at the table on their own phone.
    own_page: str | None
    # It has stopped reloading, so the link that resumes must stand out.
    is_stopped: bool


def tv_board(visit: Visit) -> TvBoard:
    table, question = visit.table, claim_question(visit)
    return TvBoard(
        phase=table.phase,
        hole=table.hole,
        title=_("Play Nine"),
        poll=poll_of(visit, token_for(visit.room)),
        alert=alert_of(visit.refused),
        cues=cues_of(table),
        staging=staging_of(table),
        scene=screens_of(visit.room).tv_scene(visit) or _scene(visit),
        foot=foot_of(table, is_asked=question is not None),
        crowd=slots.CROWD(visit),
        question=question or slots.TV_QUESTION.first(visit),
    )


def _scene(visit: Visit) -> tuple[Piece, ...]:
    table = visit.table
    if table.phase is Phase.LOBBY:
        return lobby_of(visit)
    view = seating([seat for seat in table.seats if seat.grid], table.options.rows).arrangement
    setting = scenery_of(table.hole, table.options.holes, view), bar_of(table, visit.invitation)
    if table.phase is Phase.SCORED:
        return *setting, scoring_of(table)
    if table.phase is Phase.FINISHED:
        return *setting, scoring_of(table), finale_of(table)
    return *setting, play_of(table, countdown_of(visit), visit.room.timed_out)

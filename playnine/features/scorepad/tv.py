"""The scorepad on the TV: the names, then the scorecard, and then the podium."""

from dataclasses import replace

from playnine.i18n import Joined, Message, _, pgettext
from playnine.room.model import Phase
from playnine.web.present import slots
from playnine.web.present.board import Visit
from playnine.web.present.parts import Part, Piece
from playnine.web.present.score_table import ScoreTable, score_table
from playnine.web.present.table import Table
from playnine.web.present.tv.bar import bar_of
from playnine.web.present.tv.finale import finale_of
from playnine.web.present.tv.lobby import Prompt, lobby_of
from playnine.web.present.tv.scenery import scenery_of

from .totals import Total, totals_of, who_leads


class Leaderboard(Part):
    template = "pad/leaderboard.html"
    players: tuple[Total, ...]
    table: ScoreTable
    # None once the game is over, when this is the other side of the podium.
    line: Message | None


def pad_scene(visit: Visit) -> tuple[Piece, ...]:
    table = visit.table
    if table.phase is Phase.LOBBY:
        facts = Joined((*slots.LOBBY_FACTS(visit), pgettext("for a game with real cards", "Scorepad")), " · ")
        prompt = Prompt(_("Type the names on the phone, and deal"), facts)
        return *(each for each in lobby_of(visit) if not isinstance(each, Prompt)), prompt
    # Nobody has cards here, and yet nobody is sitting out.
    bar = bar_of(replace(table, seats=()), visit.invitation)
    scenery = scenery_of(table.hole, table.options.holes, "line")
    if table.phase is Phase.FINISHED:
        return scenery, bar, _leaderboard(table, None), finale_of(table)
    return scenery, bar, _leaderboard(table, who_leads(table))


def _leaderboard(table: Table, line: Message | None) -> Leaderboard:
    return Leaderboard(totals_of(table), score_table(table.scorecard, table.options), line)

"""The scorepad on the TV: the names, then the scorecard, and then the podium."""

from dataclasses import replace

from playnine.i18n import Joined, Message, _, pgettext
from playnine.room.model import Phase
from playnine.web.screens import slots
from playnine.web.screens.board import Visit
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.scorecard import ScoreTable, score_table
from playnine.web.screens.table import Table
from playnine.web.tv.finale import finale_of
from playnine.web.tv.frame import bar_of, scenery_of
from playnine.web.tv.lobby import LobbyPrompt, lobby_of

from .totals import Total, totals_of, who_leads


class Leaderboard(Part):
    template = "features/scorepad/leaderboard.html"
    players: tuple[Total, ...]
    table: ScoreTable
    # None once the game is over, when this is the other side of the podium.
    line: Message | None


def pad_scene(visit: Visit) -> tuple[Piece, ...]:
    table = visit.table
    if table.phase is Phase.LOBBY:
        facts = Joined((*slots.LOBBY_FACTS(visit), pgettext("for a game with real cards", "Scorepad")), " · ")
        prompt = LobbyPrompt(_("Type the names on the phone, and deal"), facts)
        return *(each for each in lobby_of(visit) if not isinstance(each, LobbyPrompt)), prompt
    # Nobody has cards here, and yet nobody is sitting out.
    bar = bar_of(replace(table, seats=()), visit.invitation)
    scenery = scenery_of(table.hole, table.options.holes, "line")
    if table.phase is Phase.FINISHED:
        return scenery, bar, _leaderboard(table, None), finale_of(table)
    return scenery, bar, _leaderboard(table, who_leads(table))


def _leaderboard(table: Table, line: Message | None) -> Leaderboard:
    return Leaderboard(totals_of(table), score_table(table.scorecard, table.options), line)

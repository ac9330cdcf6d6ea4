"""How the players stand, on any screen; and the TV's scene: the names, the scorecard, and then the podium."""

from dataclasses import replace

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Message, Name, _, pgettext
from playnine.room.model import Phase
from playnine.web.screens import slots
from playnine.web.screens.board import SeatData, Visit, seat_data
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.scorecard import ScoreTable, score_table
from playnine.web.screens.table import Table
from playnine.web.tv.finale import finale_of
from playnine.web.tv.frame import bar_of, scenery_of
from playnine.web.tv.lobby import LobbyPrompt, lobby_of
from playnine.web.tv.scoring import who_leads


class Total(Frozen):
    player: int
    data: SeatData
    avatar: Avatar
    name: Name
    # None until a hole is scored.
    strokes: int | None


def totals_of(table: Table) -> tuple[Total, ...]:
    return tuple(
        Total(
            seat.id,
            seat_data(seat, table),
            Avatar(seat.colour),
            Name(seat.name),
            seat.total if table.scorecard.played else None,
        )
        for seat in table.seats
    )


def state_of(table: Table) -> Message:
    leaders = table.scorecard.leaders
    return who_leads(leaders) if leaders else _("Deal the cards. The lowest total wins.")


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
    return scenery, bar, _leaderboard(table, state_of(table))


def _leaderboard(table: Table, line: Message | None) -> Leaderboard:
    return Leaderboard(totals_of(table), score_table(table.scorecard, table.options), line)

"""The scorecard to keep: a page to print, and a CSV."""

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import Phase, Room
from playnine.web import hooks
from playnine.web.http import identity
from playnine.web.http.finding import find_to_watch
from playnine.web.http.responses import go_to, show, spreadsheet_of
from playnine.web.pages.printed_scorecard import scorecard_page, spreadsheet_rows
from playnine.web.screens import slots
from playnine.web.screens.table import Table, table_of_last_game

blueprint = Blueprint("scorecards", __name__)


@blueprint.get("/scorecard/<code>")
def printable(code: str) -> Response:
    room = find_to_watch(code).room
    if show_own := hooks.SCORECARDS.get(type(room.mode)):
        return show_own(room)
    is_seated = bool(room.players_on(identity.device()))
    return show(scorecard_page(_table(room), _csv_of(room), is_seated=is_seated))


@blueprint.get("/scorecard/<code>.csv")
def spreadsheet(code: str) -> Response:
    room, wanted = find_to_watch(code).room, request.args.get("game", type=int)
    if give_own := hooks.SPREADSHEETS.get(type(room.mode)):
        return give_own(room)
    if wanted not in (None, _number_on_show(room)):
        number, path = slots.LAST_GAME.first(room) or (0, "")
        if path and wanted == number:
            return go_to(f"{path}.csv")
        raise Refused(Refusal.NO_SUCH_GAME)
    table = _table(room)
    rows = spreadsheet_rows(table.scorecard, table.options)
    return spreadsheet_of(rows, "play-nine-scorecard.csv", for_programs=wanted is None)


def _table(room: Room) -> Table:
    if table := table_of_last_game(room):
        return table
    raise Refused(Refusal.NO_SCORECARD)


def _number_on_show(room: Room) -> int:
    return room.game_number - (room.phase is Phase.LOBBY)


def _csv_of(room: Room) -> str:
    """An address that gives the game on the page, whatever the table has played since."""
    number, last = _number_on_show(room), slots.LAST_GAME.first(room)
    if last and last[0] == number:
        return f"{last[1]}.csv"
    return f"/scorecard/{room.code}.csv?game={number}"

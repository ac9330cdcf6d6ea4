"""A finished game's own page and CSV, each hole's replay, and its luck and skill."""

from flask import Blueprint, Response, request

from playnine.common.refusals import RefusalKind, Refused
from playnine.i18n import _
from playnine.rules.record import DamagedRecord
from playnine.service.rooms import Change
from playnine.web.context import context
from playnine.web.http.addresses import site_address
from playnine.web.http.forms import utc_offset
from playnine.web.http.responses import go_to, show, spreadsheet_of
from playnine.web.pages.printed_scorecard import spreadsheet_rows

from . import analyst
from .at_table import with_utc_offset
from .finding import find_game, keep_links_private, stored_games
from .luck_page import LuckPage, luck_or_skill
from .model import FinishedGame
from .page import card_of, game_page, rows_of_totals
from .replay_page import Replay, replay_page
from .replays import luck_in, replayed

blueprint = Blueprint("games", __name__)
blueprint.after_app_request(keep_links_private)


class GameRefusal(RefusalKind):
    HOLE_NOT_SCORED = 404, _("This game has no score for that hole, so there is nothing to replay.")
    NO_REPLAY = 404, _("The moves of that hole are not kept, so it has no replay.")
    NO_REPLAY_OF_PAD = 404, _("This game was played with real cards, so it has no replay.")
    NO_SUCH_STEP = 404, _("This replay has no such step: they go from 0 to {limit}.")
    DAMAGED_REPLAY = 410, _("The record of that hole is damaged. The game’s scores are not affected.")
    CARDS_ARE_SHUT = 403, _("The replays open once this daily course has closed everywhere.")
    CADDIE_IS_BUSY = 429, _("The caddie is going through other games. Try again in a moment.")


@blueprint.get("/game/<game_id>")
def page(game_id: str) -> Response:
    return show(game_page(find_game(game_id), site_address(), context().service.clock()))


@blueprint.get("/game/<game_id>.csv")
def spreadsheet(game_id: str) -> Response:
    game = find_game(game_id)
    card = card_of(game)
    rows = spreadsheet_rows(card, game.options) if game.totals_of is None else rows_of_totals(card)
    return spreadsheet_of(rows, "play-nine-scorecard.csv")


@blueprint.get("/game/<game_id>/<int:hole>")
def replay(game_id: str, hole: int) -> Response:
    game = _game_with(game_id, hole)
    try:
        _, frames = replayed(game, hole)
    except DamagedRecord:
        raise Refused(GameRefusal.DAMAGED_REPLAY) from None
    step = request.args.get("step", -1, int) if "step" in request.args else 0
    if step not in range(len(frames)):
        raise Refused(GameRefusal.NO_SUCH_STEP, limit=len(frames) - 1)
    return show(replay_page(Replay(game, _address(game), hole, frames), step))


@blueprint.get("/game/<game_id>/<int:hole>/turning-point")
def turning_point(game_id: str, hole: int) -> Response:
    game = analyst.work_out_hole(stored_games(), _game_with(game_id, hole), hole)
    if (luck := luck_in(game, hole)) is None:
        raise Refused(GameRefusal.CADDIE_IS_BUSY)
    return go_to(f"/game/{game.id}/{hole}?step={luck.turn.step if luck.turn else 0}")


@blueprint.get("/game/<game_id>/luck")
def luck(game_id: str) -> Response:
    game = analyst.work_out(stored_games(), _open_game(game_id), context().service.clock)
    return show(LuckPage(_address(game), luck_or_skill(game, card_of(game))))


def opening() -> Change:
    offset = utc_offset()
    return lambda room, now: with_utc_offset(room, offset)


def _open_game(game_id: str) -> FinishedGame:
    game = find_game(game_id)
    if context().service.clock() < game.cards_shut_until:
        raise Refused(GameRefusal.CARDS_ARE_SHUT)
    return game


def _game_with(game_id: str, hole: int) -> FinishedGame:
    game = _open_game(game_id)
    if not 1 <= hole <= game.holes_scored:
        raise Refused(GameRefusal.HOLE_NOT_SCORED)
    if game.replay_of(hole) is None:
        raise Refused(GameRefusal.NO_REPLAY_OF_PAD if game.is_scorepad else GameRefusal.NO_REPLAY)
    return game


def _address(game: FinishedGame) -> str:
    return f"{request.script_root}/game/{game.id}"

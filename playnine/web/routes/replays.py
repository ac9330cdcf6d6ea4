"""Looking back at a finished game: each hole's replay, and its luck and skill."""

from flask import Blueprint, Response, request

from playnine.archive import analyst
from playnine.records.game import FinishedGame
from playnine.records.replays import luck_in, replayed
from playnine.refusals import Refusal, Refused
from playnine.rules.record import DamagedRecord
from playnine.web.context import context
from playnine.web.http.archived import archive, find_game
from playnine.web.http.responses import go_to, show
from playnine.web.present.game_page import card_of
from playnine.web.present.luck import LuckPage, luck_or_skill
from playnine.web.present.replay import Replay, replay_page

blueprint = Blueprint("replays", __name__)


@blueprint.get("/game/<game_id>/<int:hole>")
def replay(game_id: str, hole: int) -> Response:
    game = _game_with(game_id, hole)
    try:
        _, moments = replayed(game, hole)
    except DamagedRecord:
        raise Refused(Refusal.DAMAGED_REPLAY) from None
    step = request.args.get("step", -1, int) if "step" in request.args else 0
    if step not in range(len(moments)):
        raise Refused(Refusal.NO_SUCH_STEP, limit=len(moments) - 1)
    return show(replay_page(Replay(game, _address(game), hole, moments), step))


@blueprint.get("/game/<game_id>/<int:hole>/turning-point")
def turning_point(game_id: str, hole: int) -> Response:
    game = analyst.work_out_hole(archive(), _game_with(game_id, hole), hole)
    if (luck := luck_in(game, hole)) is None:
        raise Refused(Refusal.CADDIE_IS_BUSY)
    return go_to(f"/game/{game.id}/{hole}?step={luck.turn.step if luck.turn else 0}")


@blueprint.get("/game/<game_id>/luck")
def luck(game_id: str) -> Response:
    game = analyst.work_out(archive(), _open_game(game_id), context().service.clock)
    return show(LuckPage(_address(game), luck_or_skill(game, card_of(game))))


def _open_game(game_id: str) -> FinishedGame:
    game = find_game(game_id)
    if context().service.clock() < game.cards_shut_until:
        raise Refused(Refusal.CARDS_ARE_SHUT)
    return game


def _game_with(game_id: str, hole: int) -> FinishedGame:
    game = _open_game(game_id)
    if not 1 <= hole <= game.holes_scored:
        raise Refused(Refusal.HOLE_NOT_SCORED)
    if game.replay_of(hole) is None:
        raise Refused(Refusal.NO_REPLAY_OF_PAD if game.is_scorepad else Refusal.NO_REPLAY)
    return game


def _address(game: FinishedGame) -> str:
    return f"{request.script_root}/game/{game.id}"

"""The checks that every form passes: is it current, is the sender allowed, is it the time for it."""

from playnine.rules import Move, Verb

from . import play, presence
from .actions import ACTIONS, Role
from .errors import Refusal, Stale, Unconfirmed
from .model import Room
from .orders import Order
from .tokens import Token, already_done, remember, token_for


def make_move(room: Room, device: str, token: Token, move: Move, now: float) -> Room:
    if token.question != token_for(room, token.player).question:
        raise Stale
    player = room.player(token.player)
    if player is None or player.device != device:
        raise Refusal("not_your_seat" if room.players_on(device) else "not_seated")
    if token.opening and _repeats_a_flip(room, player.id, move):
        raise Stale
    return play.move(presence.come_back(room, player), player.id, move, now)


def act(room: Room, order: Order, now: float) -> Room:
    action = ACTIONS.get(order.action)
    if action is None:
        raise Refusal("unknown_action")
    if _is_stale(room, order):
        raise Stale
    if action.role is not Role.ANYBODY and not room.players_on(order.device):
        raise Refusal("not_seated")
    if action.role is Role.HOST and not room.is_host(order.device):
        host = room.player(room.host)
        raise Refusal("host_only", name=host.name if host else "")
    if room.phase not in action.phases:
        raise Refusal("wrong_phase", phase=room.phase)
    # Run before asking, so that nobody confirms what would then be refused.
    changed = action.run(room, order, now)
    if not order.confirmed and action.asks_first(room, order):
        raise Unconfirmed
    return remember(changed, order.deed)


def _is_stale(room: Room, order: Order) -> bool:
    current, phases = token_for(room, order.token.player), ACTIONS[order.action].phases
    if order.token.game != current.game or already_done(room, order.deed, order.token):
        return True
    if order.action == "hint":
        return order.token.question != current.question
    bound_to_stage = len(phases) == 1 or room.phase not in phases
    return bound_to_stage and order.token.stage != current.stage


def _repeats_a_flip(room: Room, player: int, move: Move) -> bool:
    assert room.game is not None
    grid = room.game.hole.grids[room.game.seated.index(player)]
    return move.verb is Verb.FLIP and move.slot in range(len(grid)) and grid[move.slot or 0] is not None

"""The checks that every form passes: is it current, is the sender allowed, is it the time for it."""

from playnine.common.refusals import Refusal, Refused, Stale, Unconfirmed
from playnine.room import hooks, play
from playnine.room.model import Room
from playnine.room.people import claims, presence
from playnine.rules import Move, Verb

from .action_form import ActionForm, is_on
from .actions import ACTIONS, Action, Role
from .tokens import Token, already_done, remember, token_for


def action_of(room: Room, name: str) -> Action | None:
    return room.mode.action(name, ACTIONS.get(name))


def make_move(room: Room, device: str, token: Token, move: Move, now: float) -> Room:
    if room.tally:
        raise Refused(Refusal.UNKNOWN_ACTION)
    if token.question != token_for(room, token.player).question:
        raise Stale
    player = room.player(token.player)
    if player is None or player.device != device:
        raise Refused(Refusal.NOT_YOUR_SEAT if room.players_on(device) else Refusal.NOT_SEATED)
    if token.opening and _repeats_a_flip(room, player.id, move):
        raise Stale
    room = hooks.BEFORE_MOVE(room, device)
    return play.move(presence.come_back(_heard_from(room, device), player), player.id, move, now)


def act(room: Room, posted: ActionForm, now: float) -> Room:
    if (action := action_of(room, posted.action)) is None:
        raise Refused(Refusal.UNKNOWN_ACTION)
    form = posted.with_only(action.fields)
    if _is_stale(room, action, form):
        raise Stale
    if refused := _why_not(room, action, form.device):
        raise refused
    # Run before asking, so that nobody confirms what would then be refused.
    changed = action.run(hooks.BEFORE_ACTION(room, form), form, now)
    changed = claims.with_time_to_answer(room, hooks.AFTER_ACTION(changed, room, form), now)
    if not is_on(posted.fields.get("confirmed", "")) and action.asks_first(room, form):
        raise Unconfirmed
    return remember(_heard_from(changed, form.device), form.fingerprint)


def is_offered(room: Room, form: ActionForm) -> bool:
    """Whether this browser should have a button that sends this form."""
    action = action_of(room, form.action)
    return action is not None and _why_not(room, action, form.device) is None and action.offered(room, form)


def _why_not(room: Room, action: Action, device: str) -> Refused | None:
    if action.role is not Role.ANYBODY and not room.players_on(device):
        return Refused(Refusal.NOT_SEATED)
    if action.role is Role.HOST and not room.is_host(device):
        host = room.player(room.host)
        return Refused(Refusal.HOST_ONLY, name=host.name if host else "")
    return None if room.phase in action.phases else Refused(Refusal.WRONG_PHASE, phase=room.phase)


def _is_stale(room: Room, action: Action, form: ActionForm) -> bool:
    current = token_for(room, form.token.player)
    if form.token.game != current.game or already_done(room, form.fingerprint, form.token):
        return True
    if form.action == "hint":
        return form.token.question != current.question
    bound_to_phase = len(action.phases) == 1 or room.phase not in action.phases
    return bound_to_phase and form.token.phase_of_game != current.phase_of_game


def _heard_from(room: Room, device: str) -> Room:
    for player in room.players_on(device):
        if player.idle:
            room = room.with_player(player.id, idle=False)
    return room.mode.heard_from(room, device)


def _repeats_a_flip(room: Room, player: int, move: Move) -> bool:
    assert room.game is not None
    grid = room.game.hole.grids[room.game.seated.index(player)]
    return move.verb is Verb.FLIP and move.slot in range(len(grid)) and grid[move.slot or 0] is not None

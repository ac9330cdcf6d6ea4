"""Every action: who may take it, when, and what it does. `commands` enforces this table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from . import claims, hosting, play, presence, seating
from .errors import Refusal, Stale
from .model import Claim, Cover, News, Notice, Phase, Player, Room, Timer, Watcher
from .orders import Order


class Role(Enum):
    HOST = auto()
    PLAYER = auto()
    # The action itself decides.
    ANYBODY = auto()


@dataclass(frozen=True)
class Action:
    run: Callable[[Room, Order, float], Room]
    role: Role = Role.HOST
    # An action for one phase only is stale once that phase of that hole has passed.
    phases: tuple[Phase, ...] = tuple(Phase)
    asks_first: Callable[[Room, Order], bool] = lambda room, order: False


def _missing(room: Room, order: Order) -> Exception:
    was_here = order.target is not None and order.target < room.next_id
    return Stale() if was_here else Refusal("no_such_seat")


def _target(room: Room, order: Order) -> Player:
    if player := room.player(order.target):
        return player
    raise _missing(room, order)


def _anybody(room: Room, order: Order) -> Player | Watcher:
    return next((each for each in room.watchers if each.id == order.target), None) or _target(room, order)


def _own(room: Room, order: Order) -> Player:
    """The sender's seat that the order names, or else the one that their page was showing."""
    own = room.players_on(order.device)
    if not own:
        raise Refusal("not_seated")
    if order.target is None:
        return next((player for player in own if player.id == order.token.player), own[0])
    if (player := _target(room, order)) not in own:
        raise Refusal("not_your_seat")
    return player


def _claim(room: Room, order: Order) -> Claim:
    asked = next((each for each in room.claims if each.id == order.target), None)
    if asked is None:
        raise _missing(room, order)
    if not claims.may_settle(room, order.device, asked):
        raise Refusal("cannot_settle_claim")
    return asked


def _options(room: Room, order: Order, now: float) -> Room:
    return _settings(seating.set_options(room, order.options(room.options)), order, now)


def _settings(room: Room, order: Order, now: float) -> Room:
    if order.timer is not None and order.timer != room.timer.seconds:
        room = replace(room, timer=Timer(order.timer, now))
    return room if order.hints is None else replace(room, hints=order.hints)


def _start(room: Room, order: Order, now: float) -> Room:
    return play.start(_options(room, order, now), order.seed, now)


def _leave(room: Room, order: Order, now: float) -> Room:
    if not room.players_on(order.device):
        if watcher := room.watcher_on(order.device):
            return seating.leave(room, watcher, now)
        if room.claim_by(order.device):
            return _cancel_claim(room, order, now)
    return seating.leave(room, _own(room, order), now)


def _remove(room: Room, order: Order, now: float) -> Room:
    removed = _anybody(room, order)
    return seating.bid_farewell(seating.leave(room, removed, now), removed.device, "removed")


def _rename(room: Room, order: Order, now: float) -> Room:
    by_host = room.is_host(order.device) and order.target is not None
    return seating.rename(room, _target(room, order) if by_host else _own(room, order), order.name)


def _sit(room: Room, order: Order, now: float) -> Room:
    if watcher := room.watcher_on(order.device):
        return seating.join(room, order.device, watcher.name, now)
    raise Refusal("not_watching")


def _cancel_claim(room: Room, order: Order, now: float) -> Room:
    if asked := room.claim_by(order.device):
        return claims.drop(room, asked)
    raise Stale


def _hint(room: Room, order: Order, now: float) -> Room:
    player = _own(room, order)
    if not room.hints:
        raise Refusal("hints_off")
    if player.id not in play.to_move(room):
        raise Refusal("nothing_to_advise")
    if player.id in room.hinted:
        raise Stale
    return replace(room, hinted=(*room.hinted, player.id)).telling(News(Notice.HINT, player.id))


def _pause(room: Room, order: Order, now: float) -> Room:
    if not room.timer.seconds:
        raise Refusal("no_timer")
    if room.timer.paused_at is not None:
        raise Stale
    return replace(room, timer=replace(room.timer, paused_at=now)).telling(News(Notice.PAUSED))


def _resume(room: Room, order: Order, now: float) -> Room:
    timer = room.timer
    if timer.paused_at is None:
        raise Stale
    resumed = Timer(timer.seconds, timer.started_at + now - timer.paused_at)
    return replace(room, timer=resumed).telling(News(Notice.RESUMED))


def _always(room: Room, order: Order) -> bool:
    return True


def _leaves_a_game(room: Room, order: Order) -> bool:
    return room.phase is not Phase.LOBBY and bool(room.players_on(order.device))


def _removes_more_than_a_spare_computer(room: Room, order: Order) -> bool:
    return room.phase is not Phase.LOBBY or _anybody(room, order).device is not None


_LOBBY = (Phase.LOBBY,)
_IN_GAME = (Phase.OPENING, Phase.PLAYING, Phase.SCORED)

ACTIONS: dict[str, Action] = {
    "options": Action(_options, phases=_LOBBY),
    "start": Action(_start, phases=_LOBBY),
    "add_bot": Action(lambda room, order, now: seating.add_computer(room, order.level, now), phases=_LOBBY),
    "move_up": Action(lambda room, order, now: seating.move_up(room, _target(room, order)), phases=_LOBBY),
    "next": Action(lambda room, order, now: play.deal_next(room, now), phases=(Phase.SCORED,)),
    "rematch": Action(lambda room, order, now: play.back_to_lobby(room), phases=(Phase.FINISHED,)),
    "end": Action(lambda room, order, now: play.end_early(room, now), phases=_IN_GAME, asks_first=_always),
    "settings": Action(_settings),
    "pause": Action(_pause, phases=_IN_GAME),
    "resume": Action(_resume, phases=_IN_GAME),
    "lock": Action(lambda room, order, now: replace(room, locked=True)),
    "unlock": Action(lambda room, order, now: replace(room, locked=False)),
    "hide_code": Action(lambda room, order, now: replace(room, code_hidden=True)),
    "show_code": Action(lambda room, order, now: replace(room, code_hidden=False)),
    "remove": Action(_remove, asks_first=_removes_more_than_a_spare_computer),
    "hand_over": Action(
        lambda room, order, now: hosting.hand_over(room, _target(room, order)), asks_first=_always
    ),
    "cover": Action(lambda room, order, now: presence.cover(room, _target(room, order), Cover.BY_HOST, now)),
    "uncover": Action(lambda room, order, now: presence.come_back(room, _target(room, order))),
    "hint": Action(_hint, Role.PLAYER),
    "rename": Action(_rename, Role.PLAYER),
    "step_away": Action(
        lambda room, order, now: presence.cover(room, _own(room, order), Cover.STEPPED_AWAY, now), Role.PLAYER
    ),
    "back": Action(lambda room, order, now: presence.come_back(room, _own(room, order)), Role.PLAYER),
    "take_host": Action(lambda room, order, now: hosting.take_over(room, _own(room, order)), Role.PLAYER),
    "add_seat": Action(
        lambda room, order, now: seating.add_person(room, order.device, order.name, now), Role.PLAYER
    ),
    "claim": Action(
        lambda room, order, now: claims.claim(room, order.device, order.target, now), Role.PLAYER
    ),
    "cancel_claim": Action(_cancel_claim, Role.ANYBODY),
    "confirm_claim": Action(
        lambda room, order, now: claims.confirm(room, _claim(room, order), now), Role.ANYBODY
    ),
    "refuse_claim": Action(
        lambda room, order, now: claims.drop(room, _claim(room, order), "claim_refused"), Role.ANYBODY
    ),
    "sit": Action(_sit, Role.ANYBODY),
    "leave": Action(_leave, Role.ANYBODY, asks_first=_leaves_a_game),
}

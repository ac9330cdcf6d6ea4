"""Each action: who may take it, when, and what it does. `accept` enforces this, and buttons follow it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from playnine.bots import LEVELS
from playnine.common.refusals import Refusal, Refused, Stale, Unconfirmed
from playnine.room import play
from playnine.room.model import Claim, Cover, Farewell, News, Notice, Phase, Player, Room, Watcher
from playnine.room.people import characters, claims, hosting, presence, seating, watch_link
from playnine.rules.options import MIN_PLAYERS

from . import settings
from .action_form import ActionForm
from .settings import LOBBY_FIELDS, TABLE_FIELDS


class Role(Enum):
    HOST = auto()
    PLAYER = auto()
    # The action itself decides.
    ANYBODY = auto()


def always(room: Room, form: ActionForm) -> bool:
    return True


def _never(room: Room, form: ActionForm) -> bool:
    return False


@dataclass(frozen=True)
class Action:
    run: Callable[[Room, ActionForm, float], Room]
    role: Role = Role.HOST
    # An action for one phase only is stale once that phase of that hole has passed.
    phases: tuple[Phase, ...] = tuple(Phase)
    asks_first: Callable[[Room, ActionForm], bool] = _never
    # What else must hold for it to be given a button. `run` still answers a form that comes regardless.
    offered: Callable[[Room, ActionForm], bool] = always
    # The form's fields that it reads.
    fields: tuple[str, ...] = ()

    @property
    def may_ask_first(self) -> bool:
        return self.asks_first is not _never


def refusing(reason: Refusal, role: Role) -> Action:
    """For a mode: an action that has no button there, and tells a form that comes regardless why."""

    def refuse(room: Room, form: ActionForm, now: float) -> Room:
        raise Refused(reason)

    return Action(refuse, role, offered=_never)


def _missing(room: Room, form: ActionForm) -> Exception:
    was_here = form.target is not None and form.target < room.next_id
    return Stale() if was_here else Refused(Refusal.NO_SUCH_SEAT)


def _target(room: Room, form: ActionForm) -> Player:
    if player := room.player(form.target):
        return player
    raise _missing(room, form)


def _anybody(room: Room, form: ActionForm) -> Player | Watcher:
    return next((each for each in room.watchers if each.id == form.target), None) or _target(room, form)


def _own(room: Room, form: ActionForm) -> Player:
    """The sender's seat that the form names, or else the one that their page was showing."""
    own = room.players_on(form.device)
    if not own:
        raise Refused(Refusal.NOT_SEATED)
    if form.target is None:
        return next((player for player in own if player.id == form.token.player), own[0])
    if (player := _target(room, form)) not in own:
        raise Refused(Refusal.NOT_YOUR_SEAT)
    return player


def _claim(room: Room, form: ActionForm) -> Claim:
    asked = next((each for each in room.claims if each.id == form.target), None)
    if asked is None:
        raise _missing(room, form)
    if not claims.may_settle(room, form.device, asked):
        raise Refused(Refusal.CANNOT_SETTLE_CLAIM)
    return asked


def _add_computer(room: Room, form: ActionForm, now: float) -> Room:
    if (level := form.text("level") or "club") not in LEVELS:
        raise Refused(Refusal.BAD_LEVEL)
    return seating.add_computer(settings.with_unsaved_choices(room, form, now), level, now)


def _start(room: Room, form: ActionForm, now: float) -> Room:
    return play.start(settings.set_up_game(room, form, now), form.seed, now)


def _take_out(room: Room, leaving: Player | Watcher, form: ActionForm, now: float) -> Room:
    if form.is_on("game_goes_on") and play.ends_without(room, leaving.id):
        # Somebody else has gone since the question was asked.
        raise Unconfirmed
    return seating.leave(room, leaving, now)


def _leave(room: Room, form: ActionForm, now: float) -> Room:
    if not room.players_on(form.device):
        if watcher := room.watcher_on(form.device):
            return seating.leave(room, watcher, now)
        if room.claim_by(form.device):
            return _cancel_claim(room, form, now)
    return _take_out(room, _own(room, form), form, now)


def _remove(room: Room, form: ActionForm, now: float) -> Room:
    removed = _anybody(room, form)
    room = seating.bid_farewell(_take_out(room, removed, form, now), removed.device, Farewell.REMOVED)
    return settings.with_unsaved_choices(room, form, now)


def _rename(room: Room, form: ActionForm, now: float) -> Room:
    by_host = room.is_host(form.device) and form.target is not None
    return seating.rename(room, _anybody(room, form) if by_host else _own(room, form), form.text("name"))


def _character(room: Room, form: ActionForm, now: float) -> Room:
    return characters.choose(room, _own(room, form), form.number("character", Refusal.MALFORMED_FORM))


def _sit(room: Room, form: ActionForm, now: float) -> Room:
    if watcher := room.watcher_on(form.device):
        return seating.join(room, form.device, watcher.name, now)
    raise Refused(Refusal.NOT_WATCHING)


def _cancel_claim(room: Room, form: ActionForm, now: float) -> Room:
    if _has_asked_for_a_seat(room, form):
        return seating.forget_request(room, form.device)
    raise Stale


def _has_asked_for_a_seat(room: Room, form: ActionForm) -> bool:
    return bool(room.claim_by(form.device) or claims.ending_for(room, form.device))


def _hint(room: Room, form: ActionForm, now: float) -> Room:
    player = _own(room, form)
    if not room.hints:
        raise Refused(Refusal.HINTS_OFF)
    if player.id not in play.to_move(room):
        raise Refused(Refusal.NOTHING_TO_ADVISE)
    if player.id in room.hinted:
        raise Stale
    return replace(room, hinted=(*room.hinted, player.id)).telling(News(Notice.HINT, player.id))


def _skip_count(room: Room, form: ActionForm, now: float) -> Room:
    """Every screen runs the count by its own clock, and stops when it hears this."""
    if room.news and room.news[-1].kind == Notice.COUNT_SKIPPED:
        raise Stale
    return room.telling(News(Notice.COUNT_SKIPPED))


def _pause(room: Room, form: ActionForm, now: float) -> Room:
    if not room.timer.seconds:
        raise Refused(Refusal.NO_TIMER)
    if room.timer.paused_at is not None:
        raise Stale
    return replace(room, timer=replace(room.timer, paused_at=now)).telling(News(Notice.PAUSED))


def _resume(room: Room, form: ActionForm, now: float) -> Room:
    timer = room.timer
    if timer.paused_at is None:
        raise Stale
    resumed = replace(timer, started_at=timer.started_at + now - timer.paused_at, paused_at=None)
    return replace(room, timer=resumed).telling(News(Notice.RESUMED))


def _make_watch_link(room: Room, form: ActionForm, now: float) -> Room:
    if room.watch_link:
        raise Stale
    return replace(room, watch_link=watch_link.link_from(form.seed))


def _is_guest(room: Room, form: ActionForm) -> bool:
    return form.target != room.host and _target(room, form).device is not None


def _has_free_seat(room: Room, form: ActionForm) -> bool:
    return seating.why_no_seat(room) is None and (not room.locked or room.is_host(form.device))


def _could_use_a_hint(room: Room, form: ActionForm) -> bool:
    player = _own(room, form)
    return room.hints and player.id not in room.hinted and player.id in play.to_move(room)


def _may_settle(room: Room, form: ActionForm) -> bool:
    return any(each.id == form.target and claims.may_settle(room, form.device, each) for each in room.claims)


def _leaves_a_game(room: Room, form: ActionForm) -> bool:
    return room.phase is not Phase.LOBBY and bool(room.players_on(form.device))


def _removes_more_than_a_spare_computer(room: Room, form: ActionForm) -> bool:
    return room.phase is not Phase.LOBBY or _anybody(room, form).device is not None


IN_LOBBY = (Phase.LOBBY,)
IN_GAME = (Phase.OPENING, Phase.PLAYING, Phase.SCORED)

# Features add their own.
ACTIONS: dict[str, Action] = {
    "options": Action(settings.set_up_game, phases=IN_LOBBY, fields=LOBBY_FIELDS),
    "start": Action(
        _start,
        phases=IN_LOBBY,
        offered=lambda room, form: len(room.players) >= MIN_PLAYERS,
        fields=LOBBY_FIELDS,
    ),
    "add_bot": Action(
        _add_computer,
        phases=IN_LOBBY,
        offered=_has_free_seat,
        fields=("level", *LOBBY_FIELDS),
    ),
    "move_up": Action(
        lambda room, form, now: seating.move_up(room, _target(room, form)),
        phases=IN_LOBBY,
        offered=lambda room, form: len(room.players) > 1,
    ),
    "next": Action(lambda room, form, now: play.deal_next(room, now), phases=(Phase.SCORED,)),
    "skip_count": Action(_skip_count, phases=(Phase.SCORED, Phase.FINISHED)),
    "rematch": Action(lambda room, form, now: play.back_to_lobby(room), phases=(Phase.FINISHED,)),
    "end": Action(lambda room, form, now: play.end_early(room, now), phases=IN_GAME, asks_first=always),
    "settings": Action(settings.set_up_table, fields=TABLE_FIELDS),
    "pause": Action(
        _pause,
        phases=IN_GAME,
        offered=lambda room, form: room.timer.seconds > 0 and room.timer.paused_at is None,
    ),
    "resume": Action(
        _resume,
        phases=IN_GAME,
        offered=lambda room, form: room.timer.seconds > 0 and room.timer.paused_at is not None,
    ),
    "lock": Action(
        lambda room, form, now: replace(room, locked=True), offered=lambda room, form: not room.locked
    ),
    "unlock": Action(
        lambda room, form, now: replace(room, locked=False, rescue=None),
        offered=lambda room, form: room.locked,
    ),
    "tv_language": Action(
        lambda room, form, now: replace(room, tv_language=form.text("language"), tv_language_at=now),
        fields=("language",),
    ),
    "hide_code": Action(
        lambda room, form, now: replace(room, code_hidden=True),
        offered=lambda room, form: not room.code_hidden,
    ),
    "show_code": Action(
        lambda room, form, now: replace(room, code_hidden=False), offered=lambda room, form: room.code_hidden
    ),
    "watch_link": Action(_make_watch_link, offered=lambda room, form: not room.watch_link),
    "end_watch_link": Action(
        lambda room, form, now: watch_link.end(room), offered=lambda room, form: bool(room.watch_link)
    ),
    "remove_watchers": Action(
        lambda room, form, now: replace(room, watchers=()), offered=lambda room, form: len(room.watchers) > 1
    ),
    "remove": Action(
        _remove,
        asks_first=_removes_more_than_a_spare_computer,
        offered=lambda room, form: form.target != room.host,
        fields=("game_goes_on", *LOBBY_FIELDS),
    ),
    "hand_over": Action(
        lambda room, form, now: hosting.hand_over(room, _target(room, form)),
        asks_first=always,
        offered=_is_guest,
    ),
    "cover": Action(
        lambda room, form, now: presence.cover(room, _target(room, form), Cover.BY_HOST, now),
        offered=lambda room, form: _is_guest(room, form) and not _target(room, form).cover,
    ),
    "uncover": Action(
        lambda room, form, now: presence.come_back(room, _target(room, form)),
        offered=lambda room, form: _is_guest(room, form) and bool(_target(room, form).cover),
    ),
    "hint": Action(_hint, Role.PLAYER, offered=_could_use_a_hint),
    "rename": Action(_rename, Role.PLAYER, fields=("name",)),
    "character": Action(_character, Role.PLAYER, IN_LOBBY, fields=("character",)),
    "step_away": Action(
        lambda room, form, now: presence.cover(room, _own(room, form), Cover.STEPPED_AWAY, now),
        Role.PLAYER,
        offered=lambda room, form: not _own(room, form).cover,
    ),
    "back": Action(
        lambda room, form, now: presence.come_back(room, _own(room, form)),
        Role.PLAYER,
        offered=lambda room, form: bool(_own(room, form).cover),
    ),
    "take_host": Action(
        lambda room, form, now: hosting.take_over(room, _own(room, form)),
        Role.PLAYER,
        offered=lambda room, form: room.stalled and not room.is_host(form.device),
    ),
    "add_seat": Action(
        lambda room, form, now: seating.add_person(room, form.device, form.text("name"), now),
        Role.PLAYER,
        offered=_has_free_seat,
        fields=("name",),
    ),
    "claim": Action(
        lambda room, form, now: claims.claim(room, form.device, form.target, now),
        Role.PLAYER,
        offered=lambda room, form: _target(room, form).device not in (None, form.device),
    ),
    "cancel_claim": Action(_cancel_claim, Role.ANYBODY, offered=_has_asked_for_a_seat),
    "confirm_claim": Action(
        lambda room, form, now: claims.confirm(room, _claim(room, form), now),
        Role.ANYBODY,
        offered=_may_settle,
    ),
    "refuse_claim": Action(
        lambda room, form, now: claims.drop(room, _claim(room, form), Farewell.CLAIM_REFUSED),
        Role.ANYBODY,
        offered=_may_settle,
    ),
    "sit": Action(
        _sit,
        Role.ANYBODY,
        offered=lambda room, form: (
            bool(room.watcher_on(form.device)) and not room.is_seen_by_link and _has_free_seat(room, form)
        ),
    ),
    "leave": Action(_leave, Role.ANYBODY, asks_first=_leaves_a_game, fields=("game_goes_on",)),
}

"""The hall: the room whose code everybody has. Its players are the entrants, and its host the organiser."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from playnine.common.refusals import Refusal, Refused, Stale
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.actions import ACTIONS, IN_LOBBY, Action, Role, always
from playnine.room.forms.settings import TIMER_CHOICES
from playnine.room.model import Farewell, Phase, Player, Room, Timer
from playnine.room.modes import ORDINARY, Mode
from playnine.room.people import claims, hosting, seating, watch_link
from playnine.room.people.presence import AWAY_AFTER, HOST_PASSES_AFTER
from playnine.rules import HOUSE_RULES, Options
from playnine.rules.options import MIN_PLAYERS

from . import rounds
from .model import (
    FEWEST_ENTRANTS,
    HOLES,
    MOST_ENTRANTS,
    ROUNDS,
    TABLE_SIZES,
    TOURNAMENT,
    Plan,
    Tournament,
    tournament_in,
    with_tournament,
)
from .refusals import TournamentRefusal

USUAL_OPTIONS = Options(holes=3, rotate=True, ready_golf=True)
NOT_ALLOWED = ("match_points", "sudden_death")
RULES = ("ready_golf", *(rule for rule in HOUSE_RULES if rule not in NOT_ALLOWED))
MOST_ON_A_PHONE = 5
# Seconds without a sign of the organiser. One who is at a table gives one only as each hole is scored.
GONE_AFTER = AWAY_AFTER + HOST_PASSES_AFTER
GONE_FROM_TABLE_AFTER = 8 * 60
_AS_AT_A_TABLE = (
    *("lock", "unlock", "tv_language", "hide_code", "show_code", "remove_watchers"),
    *("rename", "claim", "cancel_claim", "refuse_claim", "sit", "leave"),
)


class HallMode(Mode):
    # Its people are at their tables, so silence here means nothing.
    is_live = False
    # The longest tournament, with as many leavers as entrants, takes about a third of this.
    most_bytes = 960 * 1024

    def applies_to(self, room: Room) -> bool:
        return TOURNAMENT.name in room.attached

    def action(self, name: str, usual: Action | None) -> Action | None:
        return usual if name in _AS_AT_A_TABLE else _ACTIONS.get(name)

    def phase(self, room: Room) -> Phase:
        held = tournament_in(room)
        if held.finished_at is not None:
            return Phase.FINISHED
        if not held.rounds:
            return Phase.LOBBY
        return Phase.SCORED if all(card.is_over for card in held.tables) else Phase.PLAYING

    def seats(self, room: Room) -> int:
        held = tournament_in(room)
        return held.most + sum(room.player(each) is not None for each in held.sitting_out)

    def why_no_seat(self, room: Room) -> Refused | None:
        most = tournament_in(room).most
        if len(room.players) >= self.seats(room):
            is_the_rule = most == MOST_ENTRANTS
            return Refused(
                TournamentRefusal.FIELD_FULL if is_the_rule else TournamentRefusal.SERVER_FULL, limit=most
            )
        if len(room.players) + len(room.departed) >= 2 * most:
            return Refused(Refusal.SCORECARD_FULL, limit=2 * most)
        return None

    def has_row(self, room: Room, player: Player) -> bool:
        return bool(tournament_in(room).rounds)

    def trusts(self, room: Room, player: Player) -> bool:
        """Or any of a crowd could ask on a second browser, and say yes on their first."""
        return is_organiser_away(room)

    def taken_back(self, room: Room, player: Player) -> Room:
        """Only the organiser's seat can be, and the role comes with it, wherever that has been handed."""
        return hosting.hand_over(replace(room, napping_host=None), player)

    def roll_call(self, room: Room, last_here: Mapping[int, float], now: float) -> Room:
        """Only the organiser is missed."""
        for player in room.players:
            if player.id != room.host and player.away_since is None:
                continue
            patience = GONE_FROM_TABLE_AFTER if rounds.table_of_device(room, player.device) else GONE_AFTER
            silent_for = now - max(last_here.get(player.id, 0), player.seated_at)
            if player.away_since is not None and silent_for < min(AWAY_AFTER, now - player.away_since + 1):
                room = room.with_player(player.id, away_since=None)
            elif player.away_since is None and min(silent_for, now - room.resumed_at) > patience:
                room = room.with_player(player.id, away_since=now)
        return hosting.give_back(room)

    def is_coherent(self, room: Room) -> bool:
        held = tournament_in(room)
        people = held.final_field if held.finished_at is not None else (*room.players, *room.departed)
        known = {each.id for each in people}
        return (
            room.game is None
            and room.options.holes in HOLES
            and all(known.issuperset(card.players) for cards in held.rounds for card in cards)
        )


def opened(room: Room, most_people: int | None) -> Room:
    held = Tournament(min(most_people or MOST_ENTRANTS, MOST_ENTRANTS))
    return TOURNAMENT.put(replace(room, options=USUAL_OPTIONS, reactions=False), held)


def is_organiser_away(hall: Room) -> bool:
    host = hall.player(hall.host)
    return host is not None and host.away_since is not None


def _grow(room: Room, form: ActionForm, now: float) -> Room:
    """A table becomes a hall. Whoever is watching is entered, since they were most likely turned away."""
    if room.mode is not ORDINARY:
        raise Stale
    if room.outbox:
        raise Refused(Refusal.TOO_BUSY)
    chosen = {rule: True for rule in room.options.house_rules if rule in RULES}
    people = tuple(
        replace(each, away_since=None, cover=None, idle=False, wins=0, taken_from=()) for each in room.people
    )
    hall = replace(watch_link.end(room), players=people, departed=(), previous_game=None, attached={})
    hall = opened(hall, form.found if isinstance(form.found, int) else None)
    # Its pages have other styles, and a new key makes each load afresh.
    hall = replace(hall, options=replace(USUAL_OPTIONS, **chosen), timer=Timer(), key=f"{room.key}t")
    hall = replace(hall, locked=False, napping_host=None, game_number=room.game_number + 1)
    for watcher in hall.watchers:
        hall = seating.join(hall, watcher.device, watcher.name, now)
    return replace(hall, locked=room.locked)


def _set_up(hall: Room, form: ActionForm, now: float) -> Room:
    if any(map(form.is_on, NOT_ALLOWED)):
        raise Refused(TournamentRefusal.RULE_NOT_ALLOWED)
    plan, bad = tournament_in(hall).plan, TournamentRefusal.BAD_PLAN
    timer = form.number("timer", Refusal.BAD_TIMER, TIMER_CHOICES)
    plan = Plan(
        form.number("rounds", bad, ROUNDS) or plan.rounds,
        form.number("table_size", bad, TABLE_SIZES) or plan.table_size,
        plan.timer if timer is None else timer,
    )
    holes = form.number("holes", bad, HOLES) or hall.options.holes
    hall = replace(hall, options=Options(holes, **{rule: form.is_on(rule) for rule in RULES}))
    hall = replace(with_tournament(hall, plan=plan), hints=not form.is_on("no_hints"))
    host = hall.player(hall.host)
    assert host is not None
    return _sitting_out(hall, host, form.is_on("sits_out"))


def _sitting_out(hall: Room, player: Player, sits_out: bool) -> Room:
    held = tournament_in(hall)
    if player.id in held.sitting_out and not sits_out and len(rounds.entrants_of(hall)) >= held.most:
        raise hall.mode.why_no_seat(hall) or Stale()
    others = tuple(each for each in held.sitting_out if each != player.id)
    return with_tournament(hall, sitting_out=(*others, player.id) if sits_out else others)


def _play_too(hall: Room, form: ActionForm, now: float) -> Room:
    for player in hall.players_on(form.device):
        hall = _sitting_out(hall, player, sits_out=False)
    return hall


def _sits_out(hall: Room, form: ActionForm) -> bool:
    is_in_setup = hall.phase is Phase.LOBBY and hall.is_host(form.device)
    return not (is_in_setup or set(hall.ids_on(form.device)).isdisjoint(tournament_in(hall).sitting_out))


def _start(hall: Room, form: ActionForm, now: float) -> Room:
    hall = _set_up(hall, form, now)
    if len(rounds.entrants_of(hall)) < FEWEST_ENTRANTS:
        raise Refused(TournamentRefusal.TOO_FEW_ENTRANTS)
    return rounds.begin_round(with_tournament(hall, seed=form.seed))


def _may_go_on(hall: Room, form: ActionForm) -> bool:
    return hall.is_host(form.device) or is_organiser_away(hall)


def _next_round(hall: Room, form: ActionForm, now: float) -> Room:
    if not _may_go_on(hall, form):
        raise Refused(TournamentRefusal.ORGANISER_ONLY)
    if len(rounds.entrants_of(hall)) < MIN_PLAYERS:
        raise Refused(TournamentRefusal.TOO_FEW_FOR_A_ROUND)
    return rounds.begin_round(hall)


def _end(hall: Room, form: ActionForm, now: float) -> Room:
    return rounds.finished_if_over(with_tournament(hall, is_cut_short=True, is_last=True), now)


def _again(hall: Room, form: ActionForm, now: float) -> Room:
    held = tournament_in(hall)
    hall = replace(hall, departed=(), game_number=hall.game_number + 1)
    return TOURNAMENT.put(hall, Tournament(held.most, held.plan, held.sitting_out))


def _remove(hall: Room, form: ActionForm, now: float) -> Room:
    removed = hall.player(form.target) or next(
        (each for each in hall.watchers if each.id == form.target), None
    )
    if removed is None:
        raise Stale
    if removed.id == hall.napping_host:
        raise Refused(TournamentRefusal.ORGANISER_ONLY)
    return seating.bid_farewell(seating.leave(hall, removed, now), removed.device, Farewell.REMOVED)


def _hand_over(hall: Room, form: ActionForm, now: float) -> Room:
    if watcher := next((each for each in hall.watchers if each.id == form.target), None):
        raise Refused(TournamentRefusal.ONLY_WATCHING, name=watcher.name)
    return ACTIONS["hand_over"].run(hall, form, now)


def _confirm_claim(hall: Room, form: ActionForm, now: float) -> Room:
    """An entrant can only lend the organiser's seat: the phone that had it can take it straight back."""
    confirmed = ACTIONS["confirm_claim"].run(hall, form, now)
    asked = next(each for each in hall.claims if each.id == form.target)
    organiser = hall.player(hall.host if hall.napping_host is None else hall.napping_host)
    if organiser and organiser.id == asked.player and form.device not in (organiser.device, hall.opener):
        return claims.give_unasked(hall, organiser, asked.device, now)
    return confirmed


def _add_seat(hall: Room, form: ActionForm, now: float) -> Room:
    if len(hall.players_on(form.device)) >= MOST_ON_A_PHONE:
        raise Refused(TournamentRefusal.PHONE_FULL)
    return seating.add_person(hall, form.device, form.text("name"), now)


def _stand_in(hall: Room, form: ActionForm, now: float) -> Room:
    """Until the organiser is back."""
    if not is_organiser_away(hall):
        raise Refused(TournamentRefusal.ORGANISER_ONLY)
    napping = hall.host if hall.napping_host is None else hall.napping_host
    return hosting.hand_over(replace(hall, napping_host=napping), hall.players_on(form.device)[0])


def _has_entrants(fewest: int) -> Callable[[Room, ActionForm], bool]:
    return lambda hall, form: _may_go_on(hall, form) and len(rounds.entrants_of(hall)) >= fewest


_SETUP = ("rounds", "holes", "table_size", "timer", "no_hints", "sits_out", *RULES, *NOT_ALLOWED)
_ACTIONS = {
    "options": Action(_set_up, phases=IN_LOBBY, fields=_SETUP),
    # By the players and not the entrants, since the same form may bring the organiser in.
    "start": Action(
        _start,
        phases=IN_LOBBY,
        offered=lambda hall, form: len(hall.players) >= FEWEST_ENTRANTS,
        fields=_SETUP,
    ),
    "next_round": Action(_next_round, Role.PLAYER, (Phase.SCORED,), offered=_has_entrants(MIN_PLAYERS)),
    "end_round": Action(
        lambda hall, form, now: with_tournament(hall, is_cut_short=True),
        phases=(Phase.PLAYING,),
        asks_first=always,
    ),
    "end": Action(_end, phases=(Phase.PLAYING, Phase.SCORED), asks_first=always),
    "rematch": Action(_again, phases=(Phase.FINISHED,)),
    "remove": Action(_remove, asks_first=always),
    "hand_over": replace(ACTIONS["hand_over"], run=_hand_over),
    "confirm_claim": replace(ACTIONS["confirm_claim"], run=_confirm_claim),
    "add_seat": replace(ACTIONS["add_seat"], run=_add_seat),
    "play_too": Action(_play_too, Role.PLAYER, offered=_sits_out),
    "take_host": Action(
        _stand_in,
        Role.PLAYER,
        offered=lambda hall, form: is_organiser_away(hall) and not hall.is_host(form.device),
    ),
}


def could_grow(room: Room) -> bool:
    return room.mode is ORDINARY and len(room.people) >= room.options.max_players


# An ordinary table's.
GROW = Action(
    _grow,
    phases=IN_LOBBY,
    offered=lambda room, form: could_grow(room),
)

"""A tournament's table: an ordinary game with no host. The hall says who is at it, and it keeps a card."""

from collections import Counter
from dataclasses import replace

from playnine.common.refusals import Refused, Stale
from playnine.features.games.at_table import game_id_of
from playnine.features.games.model import address_from
from playnine.room import play
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.actions import IN_GAME, Action, Role, always
from playnine.room.model import Cover, Phase, Player, Room, Timer
from playnine.room.modes import Mode
from playnine.room.people import claims, presence, seating
from playnine.rules import Game
from playnine.rules.log import entries_in

from . import rounds
from .model import (
    AT_TABLE,
    CARD_CHANGED,
    RELAYED,
    AtTable,
    CardChanged,
    HoleCard,
    Relayed,
    SeatAsked,
    TableCard,
    place_of,
    tournament_in,
    with_place,
)
from .refusals import TournamentRefusal

# Who is at the table, and under what name, is the hall's business.
_THE_HALLS = ("add_seat", "claim", "cancel_claim", "sit", "rename", "character", "take_host", "keep")


class TableMode(Mode):
    has_host = False

    def applies_to(self, room: Room) -> bool:
        return AT_TABLE.name in room.attached

    def action(self, name: str, usual: Action | None) -> Action | None:
        if name in _ACTIONS:
            return _ACTIONS[name]
        if usual and name in ("next", "skip_count"):
            return replace(usual, role=Role.PLAYER)
        return None if usual is None or usual.role is Role.HOST or name in _THE_HALLS else usual

    def why_no_guests(self) -> Refused:
        return Refused(TournamentRefusal.DRAWN_TABLE)

    def is_coherent(self, room: Room) -> bool:
        return room.game is not None and {row.player for row in room.game.rows} == {
            *place_of(room).card.players
        }


def dealt(hall: Room, round_number: int, card: TableCard, number: int, now: float) -> Room:
    """The same table, with the same cards, whoever opens it."""
    held, code = tournament_in(hall), rounds.table_code(hall, round_number, number)
    table = Room(
        code,
        hall.key,
        hall.opener,
        now,
        next_id=hall.next_id,
        options=hall.options,
        timer=Timer(held.plan.timer),
        hints=hall.hints,
        network=hall.network,
        tv_language=hall.tv_language,
        tv_language_at=hall.tv_language_at,
    )
    everybody = {player.id: player for player in (*hall.departed, *hall.players)}
    for each in (everybody[player] for player in card.players):
        seat = Player(each.id, each.name, seating.free_colour(table, each.colour), each.device, seated_at=now)
        table = replace(table, players=(*table.players, seat))
    table = AT_TABLE.put(table, AtTable(round_number, number, TableCard(card.players)))
    seed = address_from(held.seed, f"table {round_number} {number}")
    return in_step(play.start(table, seed, now), hall, now)


def in_step(table: Room, hall: Room, now: float) -> Room:
    """With whatever the hall has changed, or the same room if that is nothing."""
    at, held = place_of(table), tournament_in(hall)
    if table.phase is Phase.FINISHED:
        return table
    card = rounds.card_at(hall, at.round, at.number)
    is_drawn = card is not None and rounds.table_code(hall, at.round, at.number) == table.code
    if card is None or not is_drawn or card.is_over or held.is_cut_short:
        return play.end_early(table, now)
    for player in at.card.players:
        table = _with_entrant(table, player, hall.player(player), now)
    devices, host = {each.device: None for each in table.players if each.device}, hall.player(hall.host)
    organiser = host.device if host and host.device in devices else None
    asked = tuple(
        SeatAsked(
            claim.id, seat.name, tuple(each for each in devices if claims.may_settle(hall, each, claim))
        )
        for claim in hall.claims
        if (organiser or claim.player in at.card.players) and (seat := hall.player(claim.player))
    )
    has_same_door = hall.locked == table.locked and hall.code_hidden == table.code_hidden
    if has_same_door and organiser == at.organiser and asked == at.asked:
        return table
    table = replace(table, locked=hall.locked, code_hidden=hall.code_hidden)
    return with_place(table, organiser=organiser, asked=asked)


def _with_entrant(table: Room, player: int, entrant: Player | None, now: float) -> Room:
    seat = table.player(player)
    if table.phase is Phase.FINISHED:
        return table
    if entrant is None or entrant.device is None:
        return seating.leave(table, seat, now) if seat else table
    if seat is None:
        before = next(each for each in table.departed if each.id == player)
        return seating.seat_again(table, before, entrant.name, entrant.device, now)
    if seat.device != entrant.device:
        table = table.with_player(player, device=entrant.device, seated_at=now, away_since=None, cover=None)
    return table if seat.name == entrant.name else table.with_player(player, name=entrant.name)


def with_hole_marked(table: Room, before: Game | None, now: float) -> Room:
    """After each move but the game's last."""
    return with_card_marked(table, table.game, now) if table.game and not table.game.is_over else table


def with_card_marked(table: Room, game: Game, now: float) -> Room:
    """Only a scored hole, or the end, is news to the hall."""
    if (at := AT_TABLE.of(table)) is None:
        return table
    card = at.card
    if game.holes_scored > len(card.holes):
        card = replace(card, holes=(*card.holes, _hole_card(game, card.players)))
    if game.is_over and not card.is_over:
        card = replace(card, is_over=True, game=game_id_of(table, game.seed) if card.holes else None)
    if card is at.card:
        return table
    table = with_place(table, card=card, placed=())
    return table if CARD_CHANGED.waiting(table) else CARD_CHANGED.post(table, CardChanged())


def _hole_card(game: Game, players: tuple[int, ...]) -> HoleCard:
    results = {row.player: row.results[-1] for row in game.rows}
    helped = Counter[int]()
    for entry in entries_in(game.log):
        helped[entry.player] += 1 if entry.stand_in else -1
    strokes = (each.strokes if (each := results[player]) and not each.missed else None for player in players)
    return HoleCard(tuple(strokes), tuple(player for player in players if helped[player] > 0))


def with_absent_covered(table: Room, stored: Room | None) -> Room:
    """Under a timer, or every lap would wait it out for a phone that has gone, and the round with it."""
    if AT_TABLE.of(table) and table.timer.seconds and table.phase in IN_GAME:
        for player in table.players:
            if player.away_since is not None:
                table = presence.cover(table, player, Cover.BY_HOST, player.away_since)
    return table


def _relay(table: Room, form: ActionForm, now: float) -> Room:
    return RELAYED.post(table, Relayed(form.action, form.device, form.target, now))


def _leave(table: Room, form: ActionForm, now: float) -> Room:
    own = table.ids_on(form.device)
    target = form.token.player if form.target is None else form.target
    if target not in own:
        raise Stale
    return _relay(table, form._replace(target=target), now)


def _end_round(table: Room, form: ActionForm, now: float) -> Room:
    if not _is_organiser(table, form):
        raise Refused(TournamentRefusal.ORGANISER_ONLY)
    return _relay(table, form, now)


def _is_organiser(table: Room, form: ActionForm) -> bool:
    return place_of(table).organiser == form.device


def _holds_up(table: Room, form: ActionForm) -> bool:
    player = table.player(form.target)
    return player is not None and not player.cover and (player.away_since is not None or player.idle)


def _cover(table: Room, form: ActionForm, now: float) -> Room:
    if (player := table.player(form.target)) is None or not _holds_up(table, form):
        raise Stale
    return presence.cover(table, player, Cover.BY_HOST, now)


def _may_settle(table: Room, form: ActionForm) -> bool:
    return any(each.claim == form.target and form.device in each.devices for each in place_of(table).asked)


_ACTIONS = {
    "leave": Action(_leave, Role.PLAYER, IN_GAME, asks_first=always),
    "end_round": Action(_end_round, Role.PLAYER, IN_GAME, asks_first=always, offered=_is_organiser),
    "cover": Action(_cover, Role.PLAYER, IN_GAME, offered=_holds_up),
    "confirm_claim": Action(_relay, Role.PLAYER, offered=_may_settle),
    "refuse_claim": Action(_relay, Role.PLAYER, offered=_may_settle),
}

"""What a hall and its tables tell each other. Each step reads how things stand, so any may be repeated."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from playnine.common.refusals import Refusal, Refused, Stale
from playnine.room.codes import main_code
from playnine.room.forms import accept
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.tokens import token_for
from playnine.room.model import Pending, Phase, Room
from playnine.room.people import hosting
from playnine.service.outbox import NotYet
from playnine.service.rooms import NoSuchRoom, Service
from playnine.store.base import DamagedRoom, NewerRoom
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.table import table_of

from . import rounds
from .model import (
    CLOSING,
    TABLE_BEHIND,
    TOURNAMENT,
    BigHole,
    CardChanged,
    Closing,
    Placed,
    Relayed,
    TableBehind,
    TableCard,
    place_of,
    tournament_in,
    with_place,
    with_tournament,
)
from .standings import against_par, standings_of
from .table import dealt, in_step

# For which a finished table stays on its screens after the count, before the pace setting.
SECONDS_TO_READ = 8
BIG_HOLE = -12


def with_tables_told(hall: Room, stored: Room | None) -> Room:
    """Before each write of a hall."""
    if TOURNAMENT.of(hall) is None:
        return hall
    # Nothing is played here, so what other features note of a game would only weigh it down.
    hall = replace(hall, attached={TOURNAMENT.name: tournament_in(hall)})
    if stored is None or not (hall.phase is stored.phase is Phase.PLAYING):
        return hall
    waiting, round_number = TABLE_BEHIND.waiting(hall), len(tournament_in(hall).rounds)
    for number in _tables_behind(hall, stored):
        if TableBehind(round_number, number) not in waiting:
            hall = TABLE_BEHIND.post(hall, TableBehind(round_number, number))
    return hall


def _tables_behind(hall: Room, stored: Room) -> Iterator[int]:
    now, before = (
        {
            *((each.id, each.name, each.device, each.away_since) for each in room.players),
            (room.host,),
            *((claim.player, claim.id) for claim in room.claims),
        }
        for room in (hall, stored)
    )
    changed = {each[0] for each in now ^ before}
    if changed:
        # The organiser's table shows every claim, and whoever shares their phone has the role too.
        hosts = (room.player(room.host) for room in (hall, stored))
        changed |= {player for host in hosts if host for player in hall.ids_on(host.device)}
    is_for_all = (
        len({(room.locked, room.code_hidden, tournament_in(room).is_cut_short) for room in (hall, stored)})
        > 1
    )
    for number, card in enumerate(tournament_in(hall).tables, 1):
        if not card.is_over and (is_for_all or not changed.isdisjoint(card.players)):
            yield number


def open_table(service: Service, hall: Room, round_number: int, number: int) -> Room | None:
    """The table, in step with the hall. Whoever needs it first opens it. None if it has been lost."""
    code, card = rounds.table_code(hall, round_number, number), rounds.card_at(hall, round_number, number)
    if card is None:
        return None
    try:
        if not card.holes and service.store.head(code) is None:
            service.open_at(dealt(hall, round_number, card, number, service.clock()))
        table = service.look(code, None).room
        if in_step(table, hall, service.clock()) is not table:
            # Read after the table, so that an older hall can never undo a newer one.
            table = service.change(
                code, None, lambda room, now: in_step(room, service.peek(hall.code), now)
            ).room
    except (NoSuchRoom, DamagedRoom):
        ended = replace(card, is_over=True)
        service.change(
            hall.code, None, lambda room, now: _if_same(room, code, round_number, number, ended, now)
        )
        return None
    if len(place_of(table).card.holes) > len(card.holes) or place_of(table).card.is_over != card.is_over:
        # The hall may have lost a write that it had answered.
        _hand_in(service, table)
    return table


def tell_table(service: Service, hall: Room, event: TableBehind) -> Room:
    card = rounds.card_at(hall, event.round, event.number)
    if card and not card.is_over:
        try:
            open_table(service, hall, event.round, event.number)
        except NewerRoom:
            raise NotYet from None
    return hall


def tell_hall(service: Service, table: Room, event: CardChanged) -> Room:
    at = place_of(table)
    if hall := _hand_in(service, table):
        standings = standings_of(rounds.results_of(hall))
        placed = (Placed(each.who.id, each.place, each.to_par) for each in standings if each.place)
        table = with_place(table, placed=tuple(each for each in placed if each.player in at.card.players))
    if not at.card.is_over or CLOSING.waiting(table):
        return table
    assert table.game is not None
    count = timetable_of(table_of(table, service.pace)).result_at
    wait = 0 if table.game.ended_early else count + SECONDS_TO_READ * service.pace
    return replace(table, outbox=(*table.outbox, Pending(CLOSING.name, Closing(), 0, table.moved_at + wait)))


def close(service: Service, table: Room, event: Closing) -> Room:
    return with_place(table, is_closed=True)


def relay(service: Service, table: Room, event: Relayed) -> Room:
    at = place_of(table)

    def acted(hall: Room, now: float) -> Room:
        if not _is_its_hall(hall, table.code, at.round, at.number):
            return hall
        is_too_late = event.action == "end_round" and len(tournament_in(hall).rounds) != at.round
        leaver = hall.player(event.target) if event.action == "leave" else None
        if is_too_late or (leaver and leaver.seated_at > event.at and leaver.id != hall.host):
            return hall
        form = ActionForm(event.action, event.device, token_for(hall), event.target, {"confirmed": "1"})
        with suppress(Refused, Stale):
            return accept.act(hall, form, now)
        return hall

    try:
        service.change(main_code(table.code), None, acted)
    except (NoSuchRoom, DamagedRoom):
        pass
    except NewerRoom:
        raise Refused(Refusal.NEWER_ROOM) from None
    return table


def _hand_in(service: Service, table: Room) -> Room | None:
    """The hall with this table's card, unless it has gone or has begun another tournament."""
    at = place_of(table)

    def marked(hall: Room, now: float) -> Room:
        changed = _if_same(hall, table.code, at.round, at.number, at.card, now)
        return (
            hall if changed is hall else _with_organiser_seen(_with_big_hole(changed, table, now), table, now)
        )

    try:
        hall = service.change(main_code(table.code), None, marked).room
    except (NoSuchRoom, DamagedRoom):
        return None
    except NewerRoom:
        raise NotYet from None
    return hall if _is_its_hall(hall, table.code, at.round, at.number) else None


def _is_its_hall(hall: Room, code: str, round_number: int, number: int) -> bool:
    return TOURNAMENT.of(hall) is not None and rounds.table_code(hall, round_number, number) == code


def _if_same(hall: Room, code: str, round_number: int, number: int, card: TableCard, now: float) -> Room:
    if not _is_its_hall(hall, code, round_number, number):
        return hall
    return rounds.with_card(hall, round_number, number, card, now)


def _with_big_hole(hall: Room, table: Room, now: float) -> Room:
    at, game = place_of(table), table.game
    if game is None or game.number != len(at.card.holes) or game.ended_early:
        return hall
    to_par, player = min((figure, each) for each, figure in against_par(at.card, at.card.holes[-1]).items())
    if to_par > BIG_HOLE:
        return hall
    grid = game.hole.grids[game.seated.index(player)]
    return with_tournament(hall, big_hole=BigHole(player, at.number, to_par, grid, now))


def _with_organiser_seen(hall: Room, table: Room, now: float) -> Room:
    for organiser in (hall.player(hall.host), hall.player(hall.napping_host)):
        if organiser and any(each.away_since is None for each in table.players_on(organiser.device)):
            hall = hosting.give_back(hall.with_player(organiser.id, seated_at=now, away_since=None))
    return hall

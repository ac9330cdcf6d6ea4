"""The course of a tournament in its hall: the field, each round's draw, the tables' cards, the finish."""

from dataclasses import replace
from math import log

from playnine.features.games.model import address_from
from playnine.room import duration
from playnine.room.model import Phase, Player, Room
from playnine.room.people.characters import CHARACTERS

from .draw import draw, tables_for
from .model import (
    FEWEST_ENTRANTS,
    FINISHED,
    Competitor,
    Results,
    Round,
    TableCard,
    tournament_in,
    with_tournament,
)
from .standings import standings_of

# A round waits for its slowest table, which is slower by this share with the logarithm of their number.
_SLOWEST = 0.05
_MINUTES_BETWEEN_ROUNDS = 1


def entrants_of(hall: Room) -> list[Player]:
    sitting_out = tournament_in(hall).sitting_out
    return [player for player in hall.players if player.id not in sitting_out]


def results_of(hall: Room) -> Results:
    held, host = tournament_in(hall), hall.player(hall.host)
    return Results(
        address_from(held.seed, "results") if held.seed else "",
        hall.options,
        held.plan.rounds,
        _field(hall) if held.finished_at is None else held.final_field,
        held.rounds,
        held.finished_at,
        hall.code,
        host.device if host else None,
    )


def _field(hall: Room) -> tuple[Competitor, ...]:
    """Somebody who has gone keeps a row only if they were ever drawn."""
    drawn = {player for cards in tournament_in(hall).rounds for card in cards for player in card.players}
    staying = {player.id for player in entrants_of(hall)}
    return tuple(
        Competitor(each.id, each.name, each.colour, each.id not in staying)
        for each in (*hall.players, *hall.departed)
        if each.id in staying or each.id in drawn
    )


def next_draw(hall: Room) -> Round:
    """The same each time that it is asked for, until somebody comes or goes."""
    held = tournament_in(hall)
    to_par = {each.who.id: each.to_par for each in standings_of(results_of(hall))}

    def rank(player: Player) -> tuple[int, str]:
        return to_par[player.id], address_from(held.seed, f"lot {len(held.rounds)} {player.id}")

    parties: dict[str | None, tuple[int, ...]] = {}
    for player in sorted(entrants_of(hall), key=rank):
        parties[player.device] = (*parties.get(player.device, ()), player.id)
    return tuple(map(TableCard, draw([*parties.values()], held.plan.table_size, hall.options.max_players)))


def begin_round(hall: Room) -> Room:
    rounds = (*tournament_in(hall).rounds, next_draw(hall))
    # A new number makes every form of the round before stale.
    hall = replace(hall, players=_told_apart(hall, rounds[-1]), game_number=hall.game_number + 1)
    return with_tournament(hall, rounds=rounds, is_cut_short=False, big_hole=None)


def _told_apart(hall: Room, tables: Round) -> tuple[Player, ...]:
    """No two at a table have one character. The better placed keeps it, and the other changes everywhere."""
    players = {each.id: each for each in hall.players}
    for card in tables:
        keepers = {players[each].colour: each for each in reversed(card.players)}
        free = (each for each in CHARACTERS if each not in keepers)
        for player in card.players:
            if player not in keepers.values():
                players[player] = replace(players[player], colour=next(free))
    return tuple(players.values())


def table_code(hall: Room, round_number: int, number: int) -> str:
    """The first figures keep it apart from the same table in another tournament under this code."""
    series = int(address_from(tournament_in(hall).seed, "tables"), 36) % 10_000
    return f"{hall.code}-{series:04d}-{round_number}-{number}"


def table_of_device(hall: Room, device: str | None) -> int | None:
    """The number of the table at which this browser is playing now."""
    if own := {player.id for player in hall.players_on(device)}:
        for number, card in enumerate(tournament_in(hall).tables, 1):
            if not (card.is_over or own.isdisjoint(card.players)):
                return number
    return None


def card_at(hall: Room, round_number: int, number: int) -> TableCard | None:
    rounds = tournament_in(hall).rounds
    is_drawn = 0 < round_number <= len(rounds) and 0 < number <= len(rounds[round_number - 1])
    return rounds[round_number - 1][number - 1] if is_drawn else None


def with_card(hall: Room, round_number: int, number: int, card: TableCard, now: float) -> Room:
    """A table sends its whole card each time, so one that comes twice, or late, changes nothing."""
    held, known = tournament_in(hall), card_at(hall, round_number, number)
    if known is None or known.is_over or held.finished_at is not None:
        return hall
    if len(card.holes) < len(known.holes):
        card = replace(card, holes=known.holes)
    if card == known:
        return hall
    rounds = [list(cards) for cards in held.rounds]
    rounds[round_number - 1][number - 1] = card
    return finished_if_over(with_tournament(hall, rounds=tuple(map(tuple, rounds))), now)


def finished_if_over(hall: Room, now: float) -> Room:
    held = tournament_in(hall)
    if hall.phase is not Phase.SCORED or not (held.is_last or len(held.rounds) == held.plan.rounds):
        return hall
    hall = with_tournament(hall, final_field=_field(hall), finished_at=now)
    return FINISHED.post(hall, results_of(hall))


def minutes_of(hall: Room) -> int:
    """About how long the whole event will take as it is now set."""
    plan, options = tournament_in(hall).plan, hall.options
    entrants = max(len(entrants_of(hall)), FEWEST_ENTRANTS)
    tables = tables_for(entrants, plan.table_size, options.max_players)
    biggest = tuple(Player(seat, "", 0, str(seat)) for seat in range(-(-entrants // tables)))
    in_all = replace(hall, players=biggest, options=replace(options, holes=options.holes * plan.rounds))
    playing = duration.minutes(in_all, ready_golf=options.ready_golf) * (1 + _SLOWEST * log(tables))
    return round(playing + _MINUTES_BETWEEN_ROUNDS * (plan.rounds - 1))

"""Tournaments for the gallery. The first player is the organiser, whose own table has finished."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random

from playnine.features.tournament import hall, rounds, table
from playnine.features.tournament.model import BigHole, HoleCard, Plan, tournament_in, with_tournament
from playnine.room.model import Player, Room
from tests.support.features import Stop
from tests.support.scenes import NAMES, NOW, advance, device, lobby, scene


def entered(entrants, names=NAMES, **options):
    """Past the names given, they come round again with a number at the front."""
    room = hall.opened(Room("KRTV", key="key", opener=device("tv"), active_at=NOW), None)
    called = [
        f"{number}{name}"[: len(name) + 3] if number >= len(names) else name
        for number, name in enumerate(islice(cycle(names), entrants))
    ]
    players = tuple(Player(at, name, at % 8, device(at), seated_at=NOW) for at, name in enumerate(called))
    host = 0 if players else None
    return replace(
        room, players=players, next_id=entrants, host=host, options=replace(room.options, **options)
    )


def scored(room, *, until_the_end):
    """With made-up cards for the round. Short of the end, only the organiser's table has finished."""
    held = tournament_in(room)
    rng = Random(len(held.rounds))
    for number, card in enumerate(held.tables, 1):
        is_over = until_the_end or 0 in card.players
        count = room.options.holes if is_over else number % room.options.holes
        holes = tuple(HoleCard(tuple(rng.randrange(2, 22) for _ in card.players)) for _ in range(count))
        room = rounds.with_card(
            room,
            len(held.rounds),
            number,
            replace(card, holes=holes, is_over=is_over, game="a" * 24 if is_over else None),
            NOW,
        )
    return room


def under_way(entrants, names=NAMES, *, over=1, playing=True, size=4, seed="seed", **options):
    room = with_tournament(entered(entrants, names, **options), seed=seed, plan=Plan(table_size=size))
    for _ in range(over):
        room = scored(rounds.begin_round(room), until_the_end=True)
    return scored(rounds.begin_round(room), until_the_end=False) if playing else room


def with_big_hole(room, names):
    grid = scene("scored", 2, names).game.hole.grids[0]
    return with_tournament(room, big_hole=BigHole(1, 2, -17, grid, NOW))


def _is_into_hole(number, room):
    return room.game.number == number and min(room.game.hole.turns_taken) >= 4


def with_tables(site, room):
    """Stores the hall, and each table that is still playing in the middle of a hole."""
    held = tournament_in(room := site.put(room))
    for number, card in enumerate(held.tables[:4], 1):
        if not card.is_over:
            dealt = table.dealt(room, len(held.rounds), card, number, NOW)
            site.put(replace(advance(dealt, partial(_is_into_hole, len(card.holes) + 1)), outbox=()))
    return room


def at_table(site, names, moment):
    room = site.put(rounds.begin_round(with_tournament(entered(8, names, holes=2), seed="seed")))
    number = rounds.table_of_device(room, device(0))
    dealt = table.dealt(room, 1, tournament_in(room).tables[number - 1], number, NOW)
    # Stored with its outbox, which would close it at once.
    there = advance(dealt, lambda room: room.phase == moment)
    return f"/play/{site.put(replace(there, outbox=()) if moment == 'finished' else there).code}"


def results(site, names):
    # A seed of its own, or it would have the address of another scene's results.
    room = site.put(under_way(10, names, over=3, playing=False, seed="results"))
    return f"/tournament/{rounds.results_of(room).id}"


def desk(site, names):
    at_table(site, names, "opening")
    return "/play/KRTV/tournament"


def _page(make, path):
    return lambda site, names: with_tables(site, make(names)) and path


SCENES = {
    "full-lobby": lambda players, names: lobby(8, names),
    "hall-lobby": lambda players, names: entered(players, names),
    "hall-lobby-300": lambda players, names: entered(300, names),
    "hall-playing": lambda players, names: with_big_hole(under_way(22, names), names),
    "hall-draw": lambda players, names: under_way(300, names, playing=False, size=max(players, 3)),
    "hall-finished": lambda players, names: under_way(22, names, over=3, playing=False),
}

PAGES = {
    "tournament-results": results,
    "tournament-desk": desk,
    "tournament-tee": lambda site, names: at_table(site, names, "opening"),
    "tournament-hole": lambda site, names: at_table(site, names, "scored"),
    "tournament-table": lambda site, names: at_table(site, names, "finished"),
    "tournament-phones": _page(lambda names: entered(9, names), "/play/KRTV/tournament/phones"),
}

STOPS = (
    Stop("/play/KRTV", "hall-lobby", who=1),
    Stop("/join/KRTV", "hall-playing", who="stranger"),
    Stop("/scorecard/KRTV", "hall-playing"),
    Stop(lambda room: f"/tournament/{rounds.results_of(room).id}.csv", "hall-finished"),
    Stop("/tv/KRTV/table/1", "hall-draw", who="tv"),
)

ROLE_CASES = {"tournament": ("lobby", {}, {"host"})}

"""The rooms worth looking at, for scripts/screenshots and the tests of the TV's fit."""

import logging
from contextlib import contextmanager
from dataclasses import replace
from threading import Thread

from werkzeug.serving import make_server

from playnine.features.clubhouse.table.choosing import state_of
from playnine.features.clubhouse.table.model import ChosenClub, Guest, with_club
from playnine.moments.moment import STYLES, Size
from playnine.room import play
from playnine.room.model import Cover, Timer
from playnine.room.people import claims, seating
from playnine.rules import HOUSE_RULES, Move, card, price
from playnine.rules.ranking import Result
from tests.support.big_moments import BIG_MOMENTS, STAKES
from tests.support.features import joined
from tests.support.scenes import MOMENTS, NAMES, NOW, advance, device, lobby, scene

PHASES = ("lobby", *MOMENTS)
EVERY_RULE = dict.fromkeys(HOUSE_RULES, True)


def busy(room):
    """Everything that can be going on round a game at once."""
    first, second, *others = (player.id for player in room.players)
    away = {"away_since": NOW, "seated_at": NOW - 600}
    room = room.with_player(first, wins=12).with_player(second, cover=Cover.BY_HOST, wins=1, **away)
    for player, changes in zip(others, (away, {"device": None, "level": "rookie"}), strict=False):
        room = room.with_player(player, **changes)
    room = seating.watch(room, device("watcher"), "Wilhelmina Watchalot")
    room = claims.claim(room, device("claimant"), first, NOW)
    return replace(room, timer=Timer(120, NOW, NOW), hinted=(first,), game_number=14, moved_at=NOW)


def comings_and_goings(moment, players, names=NAMES, **options):
    """One player left after the first hole and another took the chair. With room, one more is waiting."""
    room = scene("scored", players, names, hole=1, **options)
    room = seating.join(room, device("spare"), "Spare", NOW) if players == 2 else room
    room = seating.leave(room, room.players[1], NOW)
    room = seating.join(room, device("late"), "Latecoming Leopold", NOW)
    room = advance(room, lambda room: room.game.number >= 4 and MOMENTS[moment](room))
    return (
        seating.join(room, device("later"), "Ever So Much Later", NOW)
        if players < room.options.max_players
        else room
    )


def all_square(players, names=NAMES, **options):
    """The last hole scored, with every total the same."""
    room = scene("scored", players, names, hole=2, holes=3, **options)
    rows = tuple(replace(row, results=room.game.rows[0].results) for row in room.game.rows)
    hole = replace(room.game.hole, options=replace(room.options, holes=2))
    return replace(room, game=replace(room.game, rows=rows, hole=hole))


def sudden_death(moment, players, names=NAMES):
    """Two players tied for the win, and one extra hole."""
    room = all_square(players, names, sudden_death=True)
    rows = tuple(replace(row, starting_strokes=3 * max(0, row.player - 1)) for row in room.game.rows)
    return advance(play.deal_next(replace(room, game=replace(room.game, rows=rows)), NOW), MOMENTS[moment])


def with_cards(room, texts):
    """Every grid the same, and face up."""
    grid = tuple(map(card, texts.split()))
    hole = replace(room.game.hole, grids=(grid,) * len(room.players))
    return replace(room, game=replace(room.game, hole=hole))


def two_bonuses(players, names=NAMES):
    """The widest figures that a scored grid can have."""
    room = with_cards(scene("scored", players, names, hole=1, match_points=True), "-5 -5 12 12 " * 2)
    best = Result(price(room.game.hole.grids[0]).total, points=5)
    rows = tuple(replace(row, results=(best,)) for row in room.game.rows)
    return replace(room, game=replace(room.game, rows=rows))


def house_faces(players, names=NAMES):
    """Every kind of changed, named and house card that the other scenes may lack."""
    room = scene("scored", players, names, hole=1, action_cards=True, wilds=True, old_edition=True)
    return with_cards(room, "Q J>9 W>-5 12>10 -5>0 * 8>6 K")


def naming_a_wild(players, names=NAMES):
    room = scene("opening", players, names, hole=1, holes=18, wilds=True)
    return advance(room, lambda room: room.game.hole.step == "name")


def mid_lap(players, names=NAMES, **options):
    """Ready golf. The host has a card in hand, and every second player has already thrown one."""
    room = scene("holding", players, names, hole=2, holes=3, ready_golf=True, **options)
    for player in room.game.seated[1::2]:
        for move in ("draw", "discard", None):
            legal = room.game.view().moves(player)
            room = play.move(room, player, Move.parse(move) if move else legal[0], NOW) if legal else room
    return room


def going_out_in_a_lap(players, names=NAMES):
    room = scene("playing", players, names, hole=2, holes=3, ready_golf=True)
    return advance(room, lambda room: any(map(room.game.view().is_going_out, room.game.seated)))


def with_a_guest(players, names=NAMES):
    """The host and the TV have a clubhouse's link, and are asked whether the second player may."""
    room = lobby(players, names)
    tie = ChosenClub("house", "link", names[0], copied_for=state_of(room), holders=(device(0), device("tv")))
    guests = (Guest(device(1), 1, None),)
    return with_club(room, tie=tie, guests=guests)


def _phase(moment, **options):
    return lambda players, names: scene(moment, players, names, **{"hole": 4, **options})


def _house(moment, **options):
    """Going out is left on, so that the last turns come."""
    rules = EVERY_RULE | {"play_out": moment != "last_turns", "holes": 3, "hole": 2} | options
    return lambda players, names: scene(moment, min(players, 6), names, **rules)


def _busy(moment):
    return lambda players, names: busy(scene(moment, players, names, holes=3))


# Each makes a room from a number of players and their names.
GALLERY = {
    **{moment: _phase(moment) for moment in PHASES},
    "guest": with_a_guest,
    "empty": lambda players, names: lobby(0),
    "hidden": lambda players, names: replace(lobby(players, names), code_hidden=True, locked=True),
    **{
        f"busy-{moment}": _busy(moment) for moment in ("lobby", "opening", "last_turns", "scored", "finished")
    },
    **{
        f"house-{moment}": _house(moment)
        for moment in ("lobby", "holding", "last_turns", "scored", "finished")
    },
    **{
        f"ready-{moment}": _phase(moment, ready_golf=True, hole=2)
        for moment in ("lobby", "opening", "playing")
    },
    "ready-lap": mid_lap,
    "ready-tall": lambda players, names: busy(mid_lap(min(players, 6), names, **EVERY_RULE)),
    "ready-out": going_out_in_a_lap,
    "ready-last": _phase("last_turns", ready_golf=True, hole=2),
    "long-scored": _phase("scored", holes=18, hole=17, match_points=True),
    "long-finished": _phase("finished", holes=18),
    "late-holding": lambda players, names: comings_and_goings("holding", players, names),
    "late-scored": lambda players, names: comings_and_goings("scored", players, names),
    "late-long": lambda players, names: comings_and_goings(
        "scored", players, names, holes=18, match_points=True
    ),
    "late-tall": lambda players, names: comings_and_goings(
        "scored", min(players, 6), names, holes=18, match_points=True, three_rows=True
    ),
    "bonuses": two_bonuses,
    "faces": house_faces,
    "naming": naming_a_wild,
    "tied": all_square,
    "extra-holding": lambda players, names: sudden_death("holding", players, names),
    "extra-scored": lambda players, names: all_square(players, names, sudden_death=True),
    "extra-finished": lambda players, names: sudden_death("finished", players, names),
    "abandoned": lambda players, names: play.end_early(scene("playing", players, names, hole=1), NOW),
    **{
        f"moment-{kind}": make
        for kind, make in BIG_MOMENTS.items()
        if STYLES[kind].size is Size.LARGE or kind in ("pair", "hole_in_one", "gift", "new_leader")
    },
    **STAKES,
    **joined("SCENES"),
}


@contextmanager
def serving(site):
    """Serve a `Site` on loopback from a thread, and give its address."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, site.app, threaded=True)
    # Shutting down waits for the server's next look round, which is otherwise half a second away.
    Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()

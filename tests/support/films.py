"""The sequences worth watching. Each gives a first room, and then rooms with the seconds to film them for."""

from dataclasses import replace
from functools import partial
from random import Random

from playnine import bots
from playnine.room import play
from playnine.rules import Move
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.table import table_of
from tests.support.big_moments import BIG_MOMENTS, arranged
from tests.support.scenes import NOW, advance, scene

A_MOVE, A_MOMENT, AFTER_THE_COUNT = 1, 3.5, 3


def shots_of(rooms):
    def seconds(room):
        table = table_of(room)
        if steps := timetable_of(table).steps:
            return sum(step.seconds for step in steps) + AFTER_THE_COUNT
        is_new = any(moment.beat == table.news[-1].beat for moment in table.moments)
        return A_MOMENT if is_new or table.news[-1].kind == "dealt" else A_MOVE

    return rooms[0], [(room, seconds(room)) for room in rooms[1:]]


def played(room, moves):
    """The room, and the room after each of the first player's moves."""
    rooms = [room]
    for move in moves.split():
        rooms.append(play.move(rooms[-1], 0, Move.parse(move), NOW))
    return rooms


def a_turn(players, names):
    rooms = []
    advance(scene("playing", players, names, hole=3), lambda room: rooms.append(room) or len(rooms) > 3)
    return shots_of(rooms)


def a_title(players, names):
    room = scene("scored", players, names, hole=2, holes=3)
    return shots_of([room, play.deal_next(room, NOW)])


def a_moment(kind, players, names):
    make = BIG_MOMENTS[kind]
    cards, moves = make.args
    return shots_of(played(arranged(cards, "", players, names, **make.keywords), moves))


def a_count(players, names, **game):
    """The last turn leaves two cards face down, and the second makes four 2s."""
    room = arranged("0 12 2 2 ?5 3 2 ?2", "", players, names, down=0, held="1", **game)
    return shots_of(played(room, "swap:1"))


def a_last_turn(players, names):
    """Cards are turned up while the next player is already on their own last turn."""
    state = {"last_turns": (0, *range(2, players)), "went_out": 1}
    room = arranged("0 12 2 2 ?5 3 2 ?2", "", players, names, down=2, held="1", **state)
    return room, [(played(room, "swap:1")[-1], 5)]


def two_laps(players, names):
    """Ready golf: everybody plays at once, and the thrown cards pass on."""
    first = room = scene("playing", players, names, hole=2, holes=3, ready_golf=True)
    rng, shots = Random(3), [(first, 0.8)]
    while (lap := room.game.hole.lap) < first.game.hole.lap + 2 and (movers := play.to_move(room)):
        for player in rng.sample(movers, (len(movers) + 1) // 2):
            move = bots.choose("club", room.game.view(), room.game.seated.index(player), rng)
            room = play.move(room, player, move, NOW)
        shots.append((room, 0.5 if room.game.hole.lap == lap else 1.2))
    return first, shots


def a_trailer(players, names):
    """A game that is won on its last card."""
    past = ((12, 11), (20, 20))
    ending = arranged(
        "0 12 2 2 5 3 2 ?9", "", players, names, down=0, deck="3 " * 29 + "2", past=past, holes=3
    )
    first, (drawn, (last, seconds)) = shots_of(played(replace(ending, news=()), "draw swap:7"))
    return first, [(first, 1.5), drawn, (last, seconds - 1)]


FILMS = {
    "turn": a_turn,
    "title": a_title,
    "last-turn": a_last_turn,
    "count": partial(a_count, past=((16, 14), (9, 9), (12, 12))),
    "finale": partial(a_count, past=((16, 14), (9, 9)), holes=3),
    "laps": two_laps,
    "trailer": a_trailer,
    **{f"moment-{kind}": partial(a_moment, kind) for kind in BIG_MOMENTS},
}

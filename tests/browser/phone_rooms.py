"""The phone's screens worth checking. Each makes a room from the players' names, and says whose phone."""

from dataclasses import replace
from functools import partial

from playnine.room import play
from playnine.room.model import Cover, Timer
from playnine.room.people import claims, seating
from playnine.rules import Move
from tests.features.audience.scenes import with_watchers
from tests.support.features import joined
from tests.support.gallery import GALLERY, busy, comings_and_goings
from tests.support.scenes import NOW, advance, device, lobby, scene
from tests.support.tables import PILE, table

TWO_ROWS = "8 ?1 11 ?4 \n 8 6 ?2 ?9"
THREE_ROWS = "8 ?1 11 ?4 \n 8 6 11 ?9 \n 8 ?3 ?7 -5"
ONE_DOWN = "8 3 11 0 \n 8 6 ?2 12"


def at(drawing, names, **state):
    """The first player to move, on this grid."""
    hole = table(drawing, **state)
    rules = dict.fromkeys(hole.options.house_rules, True)
    room = scene("opening", 2, names, hole=1, **rules)
    return replace(room, game=replace(room.game, hole=hole))


def naming(drawing, names):
    return play.move(at(drawing, names, held="W", rules="wilds"), 0, Move.parse("swap:3"), NOW)


def hinted(room):
    return replace(room, hinted=(0,))


def timed(room):
    return replace(room, timer=Timer(120, NOW))


def shared(room):
    return room.with_player(1, device=device(0))


# The first player has a move to make in each of these.
TURNS = {
    "opening": lambda names: scene("opening", 4, names),
    "choosing": lambda names: scene("playing", 4, names),
    "holding": lambda names: timed(scene("holding", 8, names)),
    "ready": lambda names: timed(scene("playing", 8, names, ready_golf=True)),
    "pairing": lambda names: hinted(at(TWO_ROWS, names, held="11")),
    "flipping": lambda names: play.move(at(TWO_ROWS, names, held="9"), 0, Move.parse("discard"), NOW),
    "going-out": lambda names: at(ONE_DOWN, names, held="11"),
    "last-turn": lambda names: shared(timed(at(TWO_ROWS, names, went_out=1, last_turns=(0,)))),
    "strict": lambda names: at(TWO_ROWS, names, held="6", source=PILE, rules="strict_discard"),
    "action": lambda names: hinted(at(TWO_ROWS, names, held="0", rules="action_cards")),
    "naming": lambda names: naming(TWO_ROWS, names),
    "tall": lambda names: hinted(timed(at(THREE_ROWS, names, held="11"))),
    "tall-wild": lambda names: hinted(timed(at(THREE_ROWS, names, held="W", rules="wilds action_cards"))),
    "tall-action": lambda names: hinted(timed(at(THREE_ROWS, names, held="2", rules="action_cards"))),
    "tall-naming": lambda names: timed(naming(THREE_ROWS, names)),
}

SCREENS = {
    **{name: (make, 0) for name, make in TURNS.items()},
    "alone": (lambda names: lobby(1, names), 0),
    "lobby": (lambda names: seating.add_computer(lobby(3, names), "pro", NOW), 0),
    "guest-lobby": (lambda names: GALLERY["house-lobby"](6, names), 1),
    "waiting": (lambda names: scene("holding", 4, names), 2),
    "ready-waiting": (lambda names: GALLERY["ready-lap"](8, names), 1),
    "ready-guest": (lambda names: lobby(3, names, ready_golf=True), 1),
    "away": (lambda names: _away(scene("playing", 3, names)), 0),
    "covered": (lambda names: scene("playing", 4, names).with_player(1, cover=Cover.STEPPED_AWAY), 1),
    "stalled": (lambda names: replace(scene("playing", 4, names), stalled=True), 1),
    "claim": (lambda names: busy(scene("last_turns", 8, names)), 0),
    "claimant": (lambda names: claims.claim(scene("playing", 4, names), device("new"), 1, NOW), "new"),
    "watcher": (lambda names: seating.watch(scene("holding", 4, names), device("new"), "Wil"), "new"),
    "latecomer": (lambda names: comings_and_goings("holding", 4, names), "later"),
    "unrescued": (lambda names: replace(_one_phone(scene("playing", 2, names)), locked=True), 0),
    "scored": (lambda names: scene("scored", 4, names), 0),
    "house-scored": (lambda names: GALLERY["house-scored"](6, names), 1),
    "finished": (lambda names: scene("finished", 4, names, holes=3), 0),
    "crowd": (lambda names: with_watchers(scene("playing", 4, names), 20), 0),
    "abandoned": (lambda names: GALLERY["abandoned"](4, names), 1),
    **{name: (partial(make, 4), 0) for name, make in joined("SCENES").items()},
}


def _away(room):
    return advance(room, lambda room: room.game.hole.turn == 1).with_player(1, away_since=NOW)


def _one_phone(room):
    return replace(shared(room), opener=device(0), opener_sat=True)

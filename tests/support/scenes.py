"""Rooms in any phase, built without HTTP, and an app to show them.

    site = Site(tmp_path)
    room = site.put(scene("playing", players=8, names=LONG_NAMES, wilds=True))

Player 0 is the host. A browser is player N if its cookie `playnine` is `cookie_of(N)`, and the TV
that opened the room if it is `cookie_of("tv")`. Change a room with `playnine.room` or `replace`.
"""

from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import tee
from random import Random

from playnine import bots
from playnine.app import create_app
from playnine.config import Settings
from playnine.room import due, play
from playnine.room.model import Room
from playnine.room.modes import Mode
from playnine.room.people import seating
from playnine.rules import Options
from playnine.service import outbox
from playnine.store.base import Head, Stored
from playnine.store.formats.room import ROOM
from playnine.store.sqlite import SqliteStore
from playnine.web.http.identity import device_of
from tests.support.browser import Browser
from tests.support.scratch_store import ScratchStore

NOW = 1_800_000_000.0
NAMES = ("Ann", "Bo", "Carmen", "Dev", "Emeka", "Femi", "Grandpa", "Hana")
LONG_NAMES = (
    "W" * 20,
    "Maximiliana-Theodora",
    "عبد الرحمن بن إبراهي",
    "👨‍👩‍👧‍👦" * 20,
    "高爾夫球俱樂部冠軍選手高爾夫球俱樂部冠軍",
    "﷽" * 20,
    "Grandpa Bartholomew!",
    "M" * 20,
)


class Clock:
    def __init__(self, now=NOW):
        self.now = now

    def __call__(self):
        return self.now


def cookie_of(player):
    return f"test-{player}-".ljust(32, "x")


def device(player):
    return device_of(cookie_of(player))


def lobby(players=4, names=NAMES, code="KRTV", **options):
    room = Room(code, key="key", opener=device("tv"), active_at=NOW, options=Options(**options))
    for number, name in enumerate(names[:players]):
        room = seating.join(room, device(number), name, NOW)
    return room


def _played_on(room, seed):
    rng = Random(seed)
    while True:
        yield room
        if room.phase == "scored":
            room = play.deal_next(room, NOW)
            continue
        player = play.to_move(room)[0]
        move = bots.choose("club", room.game.view(), room.game.seated.index(player), rng)
        room = play.move(room, player, move, NOW)


def advance(room, until, seed=0):
    """Let `club` play for everybody, and deal, until `until(room)` is true."""
    return next(filter(until, _played_on(room, seed)))


def _mid_hole(room, step):
    hole = room.game.hole
    if hole.lap:
        return hole.step != "over" and hole.turns[0].step == step and (hole.lap > 3 or hole.last_turns)
    return hole.step == step and hole.turn == 0 and (min(hole.turns_taken) >= 3 or hole.last_turns)


# In "playing" and "holding" it is the first seat's turn.
MOMENTS = {
    "opening": lambda room: room.phase == "opening",
    "playing": lambda room: _mid_hole(room, "choose"),
    "holding": lambda room: _mid_hole(room, "drawn"),
    "last_turns": lambda room: room.game.hole.last_turns,
    "scored": lambda room: room.phase == "scored",
    "finished": lambda room: room.phase == "finished",
}


def scene(moment, players=4, names=NAMES, hole=2, seed=0, code="KRTV", **options):
    """`moment` is "lobby" or one of MOMENTS, at its first coming from `hole` on."""
    if moment == "lobby":
        return lobby(players, names, code, **options)
    hole = min(hole, Options(**options).holes)
    game = copy(_game(players, tuple(names), seed, code, **options))
    return next(room for room in game if room.game.number >= hole and MOMENTS[moment](room))


@lru_cache(256)
def _game(players, names, seed, code, **options):
    """A copy of it starts at the deal, and plays only the moves that no copy has. Rooms never change."""
    room = play.start(lobby(players, names, code, **options), f"seed-{seed}", NOW)
    return tee(_played_on(room, seed), 1)[0]


def computer_to_move(level="club"):
    room = play.start(seating.add_computer(lobby(1), level, NOW), "seed", NOW)
    return advance(room, lambda room: room.phase == "playing" and room.game.hole.turn == 1)


class Site:
    """The app on a store of its own, with a clock that stands still until a test moves it.

    Its file is synced and backed up only if `is_durable`.
    """

    def __init__(self, folder, store=None, hold_capacity=0, is_durable=False, **settings):
        self.clock = Clock()
        kind = SqliteStore if is_durable else ScratchStore
        self.store = store or kind(folder / "rooms.sqlite3", clock=self.clock)
        self.settings = Settings(data_dir=folder, **({"pace": 0, "rate_limits": False} | settings))
        self.app = create_app(self.settings, store=self.store, clock=self.clock, hold_capacity=hold_capacity)

    @property
    def renderer(self):
        """The English one."""
        return self.app.extensions["playnine"].renderer({})

    def put(self, room):
        """Store the room, over any that has its code, and archive a game that it has just finished."""
        if room.outbox:
            room = outbox.delivered(self.app.extensions["playnine"].service, room, self.clock.now)
        before = self.store.head(room.code)
        room = replace(room, revision=max(room.revision, before.revision if before else 0) + 1)
        head = Head(
            room.revision, f"put{room.revision}", due.due_at(room, self.settings.pace), room.phase.value
        )
        assert self.store.save(
            room.code, Stored(head, ROOM.encode(room)), replacing=before, lifetime=Mode.lives
        )
        return room

    def room(self, code="KRTV"):
        return ROOM.decode(self.store.load(code).snapshot)

    def browser(self, player=None, at=None):
        """A new browser, or that of a scene's player or "tv", opened at an address."""
        browser = Browser(self.app)
        if player is not None:
            browser.client.set_cookie("playnine", cookie_of(player))
        if at:
            browser.get(at)
        return browser

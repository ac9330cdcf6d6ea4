"""Joins, leaves, timeouts and moves in any form: whoever is still there can always move the game on."""

from contextlib import suppress
from copy import copy

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from playnine.common.refusals import Refused, Stale
from playnine.room import play
from playnine.room.forms import accept
from playnine.room.forms.actions import ACTIONS
from playnine.room.people import claims, seating
from playnine.room.people.presence import CHECK_IN_EVERY, LOBBY_STALLS_AFTER, STALLED_AFTER
from playnine.rules.options import VARIATIONS
from playnine.service.rooms import Service
from playnine.store.formats.room import ROOM
from playnine.web.phone.viewpoint import viewpoint_of
from playnine.web.screens.board import Visit
from playnine.web.screens.table import table_of
from tests.support import scenes
from tests.support.rooms import form_for
from tests.support.scenes import Clock
from tests.support.tiers import examples

WHO = {scenes.device(who): who for who in "abcde"}
DEVICES = st.sampled_from(list(WHO))
PICK = st.integers(0, 1000)


class ForgetfulItems:
    """Takes finished games and keeps none, since nothing here reads them."""

    def load(self, kind, keys):
        return [None] * len(keys)

    def add(self, kind, items, *, lifetime):
        return len(items)

    def renew(self, kind, keys, *, lifetime):
        pass


class OneRoomStore:
    """A store that can be copied, to try a future without living it."""

    def __init__(self):
        self.stored, self.here, self.items = None, {}, ForgetfulItems()

    def load(self, code):
        return self.stored

    def save(self, code, stored, replacing, lifetime):
        self.stored = stored
        return True

    def check_in(self, code, players, now):
        before, self.here = self.here, self.here | dict.fromkeys(players, now)
        return before


class World:
    def __init__(self, store, clock):
        self.store, self.clock = store, clock
        self.service = Service(store, clock, pace=1)

    @property
    def room(self):
        return ROOM.decode(self.store.stored.snapshot)

    def change(self, device, change):
        with suppress(Refused, Stale):
            self.service.change("CODE", device, change)

    def act(self, device, action, **fields):
        form = form_for(self.room, WHO[device], action, confirmed="1", **fields)
        self.change(device, lambda room, now: accept.act(room, form, now))

    def move(self, device, pick):
        """Whatever the phone offers must be accepted."""
        phone = viewpoint_of(Visit(self.room, table_of(self.room), device, self.clock.now, "", "", "", ""))
        if offers := list(phone.moves.values()):
            move = offers[pick % len(offers)].move
            self.service.change(
                "CODE", device, lambda room, now: accept.make_move(room, device, phone.token, move, now)
            )

    def wait(self, seconds, awake):
        for _ in range(0, seconds, CHECK_IN_EVERY):
            self.clock.now += CHECK_IN_EVERY
            for device in awake:
                self.service.look(self.room.code, device)


def progress(room):
    return room.game_number, room.game and (room.game.number, room.game.log)


def move_on_alone(world, device):
    """Everybody else's phone stays awake, which is the worst case, but nobody touches it."""
    awake = {person.device for person in world.room.people}
    for asked in world.room.claims:
        world.act(device, "refuse_claim", target=asked.id)
    world.wait(1, awake)
    if world.room.unhurried:
        # Such a table is meant to wait for everybody, so only its host can hurry it again.
        world.act(world.room.player(world.room.host).device, "play_live")
    world.move(device, 0)
    if not world.room.is_host(device):
        world.act(device, "back")
        world.clock.now += 0 if world.room.game else LOBBY_STALLS_AFTER
        world.wait(STALLED_AFTER + CHECK_IN_EVERY, awake)
        world.act(device, "take_host")
    for player in play.to_move(world.room):
        world.act(device, "cover", target=player)
    if len(world.room.players) < 2:
        world.act(device, "add_bot")
    for action in ("start", "next", "rematch"):
        world.act(device, action)
    world.wait(1, awake)


class Evening(RuleBasedStateMachine):
    @initialize(
        players=st.integers(1, 4), holes=st.integers(1, 3), rules=st.sets(st.sampled_from(VARIATIONS))
    )
    def open_room(self, players, holes, rules):
        self.world = World(OneRoomStore(), Clock())
        self.world.service.open_room("tv")
        for device in list(WHO)[:players]:
            self.join(device)
        self.world.act(scenes.device("a"), "start", holes=holes, **dict.fromkeys(rules, "on"))

    @rule(device=DEVICES)
    def join(self, device):
        self.world.change(device, lambda room, now: seating.join(room, device, f"P{room.next_id}", now))

    @rule(device=DEVICES, pick=PICK)
    def claim(self, device, pick):
        self.world.change(
            device, lambda room, now: claims.claim(room, device, pick % (room.next_id or 1), now)
        )

    @rule(device=DEVICES)
    def leave(self, device):
        self.world.act(device, "leave")

    @precondition(lambda self: self.world.room.people)
    @rule(action=st.sampled_from(sorted(ACTIONS)), by_host=st.booleans(), device=DEVICES, pick=PICK)
    def act(self, action, by_host, device, pick):
        room = self.world.room
        about = [*room.players, *room.claims]
        target = about[pick % len(about)].id if pick % 3 else None
        device = room.player(room.host).device if by_host else device
        self.world.act(device, action, target=target, name=f"N{pick}", timer=15 * (pick % 2), level="rookie")

    @rule(moves=st.sampled_from([1, 5, 60]), pick=PICK)
    def play(self, moves, pick):
        for step in range(moves):
            room = self.world.room
            for player in play.to_move(room)[:1]:
                self.world.move(room.player(player).device, pick + step * step)

    @rule(seconds=st.sampled_from([15, 75, 200]), awake=st.sets(DEVICES | st.none()))
    def wait(self, seconds, awake):
        self.world.wait(seconds, sorted(awake, key=str))

    @invariant()
    def the_room_makes_sense(self):
        room = self.world.room
        assert (room.player(room.host) in room.people) if room.players else room.host is None
        assert set(play.to_move(room)) <= {player.id for player in room.players}
        assert (
            len({player.colour for player in room.players}) == len(room.players) <= room.options.max_players
        )
        if room.phase in ("opening", "playing", "scored"):
            rows = [row.player for row in room.game.rows if not row.left]
            assert len(room.players) >= 2
            assert [player.id for player in room.players if player.id in rows] == rows

    @invariant()
    def anybody_can_move_it_on(self):
        room = self.world.room
        # One person each time, and a different one as the room changes, keeps this quick.
        for person in room.people[room.revision % (len(room.people) or 1) :][:1]:
            future = World(copy(self.world.store), copy(self.world.clock))
            move_on_alone(future, person.device)
            assert progress(future.room) != progress(room)


TestEvening = pytest.mark.slow(Evening.TestCase)
TestEvening.settings = settings(max_examples=examples(25), stateful_step_count=25)

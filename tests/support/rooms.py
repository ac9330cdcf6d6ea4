"""A room and its players with no store and no page, for testing the room's own rules.

    seated = Seated("playing")
    seated.act(ANN, "cover", target=BO)
    seated.wait(60, awake=[ANN])
    assert seated.refusal(BO, "lock") is Refusal.HOST_ONLY

`who` is whatever `scenes.device` takes: a scene's player, "tv", or any other word for another browser.
"""

from dataclasses import replace

import pytest

from playnine.common.refusals import Refused
from playnine.room import due, play
from playnine.room.forms import accept
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.tokens import token_for
from playnine.room.people import claims, presence, seating
from playnine.rules import Move, Verb
from playnine.service.rooms import choose_move
from tests.support.scenes import NOW, device, scene

ANN, BO, CARMEN = range(3)


def token_of(room, who):
    """That of a page which shows this browser's first seat."""
    return token_for(room, *[player.id for player in room.players_on(device(who))][:1])


def form_for(room, who, action, target=None, **fields):
    """What the room is given when a fresh page posts these fields. No other test code builds a form."""
    posted = {name: str(value) for name, value in fields.items()}
    secrets = (f"seed-{room.revision}",)
    return ActionForm(action, device(who), token_of(room, who), target, posted, *secrets)


class Seated:
    """Like a `Party`: Ann is the host, and it is her turn in mid-hole."""

    def __init__(self, moment="lobby", players=3, room=None, pace=0, **options):
        self.room = room or scene(moment, players, **{"holes": 3, **options})
        self.now, self.pace, self.last_here = NOW, pace, {}
        self.phones = list(range(len(self.room.people)))
        for who in self.phones:
            self.look(who)

    def player(self, player):
        return self.room.player(player)

    def seats_of(self, who):
        return [player.name for player in self.room.players_on(device(who))]

    def offers(self, who, action, **fields):
        """Whether their page would have the button."""
        return accept.is_offered(self.room, form_for(self.room, who, action, **fields))

    def act(self, who, action, **fields):
        """Press a button that must be on offer, and say yes if it asks first."""
        self.look(who)
        assert self.offers(who, action, **fields), f"{action} is not offered to {who}"
        self.send(who, action, **fields)

    def send(self, who, action, **fields):
        """Whether or not it is on offer. Raises Refused or Stale."""
        form = form_for(self.room, who, action, confirmed="1", **fields)
        self.change(who, lambda room: accept.act(room, form, self.now))

    def refusal(self, who, action, **fields):
        with pytest.raises(Refused) as refused:
            self.send(who, action, **fields)
        return refused.value.reason

    def move(self, who, move, player=None):
        token = token_of(self.room, who) if player is None else token_for(self.room, player)
        self.change(who, lambda room: accept.make_move(room, device(who), token, Move.parse(move), self.now))

    def join(self, who, name):
        self.change(who, lambda room: seating.join(room, device(who), name, self.now))

    def claim(self, who, player):
        """Ask for a seat from the join page. Returns the claim's id, unless the seat came at once."""
        self.change(who, lambda room: claims.claim(room, device(who), player, self.now))
        asked = self.room.claim_by(device(who))
        return asked and asked.id

    def change(self, who, change):
        changed = change(self.room)
        self.look(who, self.room if changed is self.room else changed.with_activity(self.now))

    def look(self, who, room=None):
        """What any request brings about: a roll call, and the moves that are due."""
        room = presence.roll_call(room or self.room, self.last_here, device(who), self.now)
        self.last_here |= {player.id: self.now for player in room.players_on(device(who))}
        room = due.make_due_moves(room, self.now, self.pace, choose_move)
        if room is not self.room:
            self.room = replace(room, revision=room.revision + 1)

    def wait(self, seconds, awake=None):
        """Let time pass while these screens, or all of the scene's, keep polling."""
        until = self.now + seconds
        while self.now < until:
            self.now = min(until, self.now + presence.CHECK_IN_EVERY)
            for who in [*self.phones, "tv"] if awake is None else awake:
                self.look(who)

    def play_on(self, *phones):
        """To the end of a game, from wherever the room is, with nothing but what these phones are offered."""
        for action in ("rematch", "start"):
            for who in phones:
                if self.offers(who, action):
                    self.act(who, action, holes="1")
        for _ in range(5000):
            if self.room.phase == "finished":
                return
            self._step(phones)
        raise AssertionError("the game went on for ever")

    def _step(self, phones):
        for who in phones:
            for player in self.room.players_on(device(who)):
                if player.id in play.to_move(self.room):
                    return self.move(who, brisk_move_of(self.room.game, player.id), player.id)
        dealers = [who for who in phones if self.offers(who, "next")]
        assert dealers, f"the table is waiting for somebody else: {play.to_move(self.room)}"
        return self.act(dealers[0], "next")


def brisk_move_of(game, player):
    """One that turns a card up whenever it can, so that holes end soon."""
    seat = game.seated.index(player)
    moves, grid = game.view().moves(seat), game.hole.grids[seat]
    onto_hidden = [move for move in moves if move.verb is Verb.SWAP and grid[move.slot] is None]
    return str(next(iter([*onto_hidden, *(move for move in moves if move.verb is Verb.DRAW), *moves])))


def without(room, player):
    return seating.leave(room, room.player(player), NOW)


def strokes(room, player):
    row = next(row for row in room.game.rows if row.player == player)
    return [result and result.strokes for result in row.results]

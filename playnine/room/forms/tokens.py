"""A form names the question it answers, so that a double tap, Back or an old tab changes nothing."""

import re
from dataclasses import replace
from typing import NamedTuple

from playnine.common.refusals import Refusal, Refused
from playnine.room import play
from playnine.room.model import Phase, Room
from playnine.rules import Game, Step

ACTIONS_REMEMBERED = 16
_PHASES, _STEPS = list(Phase), list(Step)
_TOKEN = re.compile(r"\d{1,9}(\.\d{1,9}){6}", re.ASCII)


class Token(NamedTuple):
    game: int
    hole: int
    phase: int
    # The same for everybody throughout the opening, so that simultaneous flips all land. In a lap it is
    # this player's own, so that nobody else's move changes it.
    decision: int
    # 1 while this player has opening flips to make.
    opening: int
    # Which of the browser's seats the page was showing.
    player: int
    revision: int

    @classmethod
    def parse(cls, text: str) -> "Token":
        if not _TOKEN.fullmatch(text):
            raise Refused(Refusal.MALFORMED_FORM)
        return cls(*map(int, text.split(".")))

    def __str__(self) -> str:
        return ".".join(map(str, self))

    @property
    def phase_of_game(self) -> tuple[int, ...]:
        return self.game, self.hole, self.phase

    @property
    def question(self) -> tuple[int, ...]:
        return *self.phase_of_game, self.decision, self.opening


def token_for(room: Room, player: int = 0) -> Token:
    game = room.game
    opening = game is not None and game.hole.step is Step.OPENING and player in play.to_move(room)
    return Token(
        game=room.game_number,
        hole=game.number if game else tally.number if (tally := room.tally) else 0,
        phase=_PHASES.index(room.phase),
        decision=_decision(game, player) if game else 0,
        opening=int(opening),
        player=player,
        revision=room.revision,
    )


def _decision(game: Game, player: int) -> int:
    hole = game.hole
    if not hole.lap:
        return hole.decision
    # A turn never comes back to a step.
    step = hole.turns[game.seated.index(player)].step if player in game.seated else Step.OVER
    return hole.lap * len(_STEPS) + _STEPS.index(step)


def already_done(room: Room, fingerprint: str, token: Token) -> bool:
    """Whether this was done since the form was drawn. A form too old to tell counts as done."""
    return token.revision < room.done.get(fingerprint, room.forgotten)


def remember(room: Room, fingerprint: str) -> Room:
    done = [
        *((each, at) for each, at in room.done.items() if each != fingerprint),
        (fingerprint, room.revision + 1),
    ]
    dropped, kept = done[:-ACTIONS_REMEMBERED], done[-ACTIONS_REMEMBERED:]
    return replace(room, done=dict(kept), forgotten=dropped[-1][1] if dropped else room.forgotten)

"""One game of a match. It depends only on the match and its own number, so any process may play it."""

import sys
import traceback
from contextlib import redirect_stdout
from random import Random
from typing import NamedTuple

from playnine.rules import Game, Move, Options, Step, View, new_game, next_hole, places, play

from .players import Player, find_player
from .position import draw_position


class Match(NamedTuple):
    players: tuple[str, ...]
    options: Options
    seed: str


class Score(NamedTuple):
    # 1 for a win, or a fraction for a shared one.
    win: float
    strokes_a_hole: float


class PlayerFailed(Exception):
    """Holds the whole report as text, so that it can cross from a worker process."""


def play_game(match: Match, number: int) -> list[Score]:
    """The scores, in the order of `match.players`."""
    count, holes = len(match.players), match.options.holes
    players = [find_player(name) for name in match.players]
    rngs = [Random(f"{match.seed}/{number}/player {player}") for player in range(count)]
    order = Random(f"{match.seed}/{number}/order")
    seating = [(seat + number) % count for seat in range(count)]
    game = new_game(match.options, seating, f"{match.seed}/{number}")
    with redirect_stdout(sys.stderr):
        while game.hole.step is not Step.OVER or not game.is_over:
            if game.hole.step is Step.OVER:
                game = next_hole(game)
            view = game.view()
            # In a lap nobody is always last to move, which would show them more cards than the others see.
            seat = order.choice(view.to_move()) if view.lap else view.to_move()[0]
            player = game.seated[seat]
            try:
                move = _ask(players[player], view, seat, rngs[player])
            except PlayerFailed as failure:
                raise PlayerFailed(_report(match, number, game, seat, str(failure))) from None
            game, _ = play(game, player, move)
    winners = [player for player, place in places(match.options, game.rows).items() if place == 1]
    rows = sorted(game.rows, key=lambda row: row.player)
    return [Score((row.player in winners) / len(winners), row.strokes(holes) / holes) for row in rows]


def _ask(player: Player, view: View, seat: int, rng: Random) -> Move:
    try:
        answer = player(view, seat, rng)
    except (Exception, SystemExit) as error:
        theirs = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, theirs)).rstrip()
        raise PlayerFailed(f"raised {type(error).__name__}\n\n{trace}") from None
    if isinstance(answer, Move | str):
        for move in view.moves(seat):
            if answer == (str(move) if isinstance(answer, str) else move):
                return move
    shown = str(answer) if isinstance(answer, Move) else answer
    raise PlayerFailed(f"returned {shown!r}, which is an illegal move")


def _report(match: Match, number: int, game: Game, seat: int, what: str) -> str:
    names = [match.players[player] for player in game.seated]
    where = f"Game {number + 1} with --seed {match.seed}, hole {game.number}, seat {seat} to move:"
    return f"{names[seat]} {what}\n\n{where}\n\n{draw_position(game.view(), seat, names)}"

"""Playing a match. A game depends only on the match and its own number, so any process may play it."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module
from random import Random
from typing import NamedTuple

from playnine.bots import LEVELS, choose
from playnine.rules import COLUMNS, Game, Move, Options, Step, View, new_game, next_hole, places, play

Player = Callable[[View, int, Random], object]
# Games are handed out a few at a time: enough to hide the cost of asking, few enough to stop soon.
LARGEST_BATCH = 8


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


def play_all(match: Match, games: int, jobs: int | None = None) -> Iterator[list[Score]]:
    """In the order of the games, so that neither the result nor the first failure depends on `jobs`."""
    workers = min(jobs or _cores(), games)
    if workers == 1:
        yield from (play_game(match, number) for number in range(games))
        return
    batch = min(1 + games // 200, LARGEST_BATCH)
    pool = ProcessPoolExecutor(workers, initializer=_stop_quietly_on_interrupt)
    try:
        yield from pool.map(play_game, [match] * games, range(games), chunksize=batch)
    except BrokenProcessPool:
        raise PlayerFailed("a worker process died; run with --jobs 1 to see why") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _stop_quietly_on_interrupt() -> None:
    """Ctrl-C ends a worker at once, even in a player's endless loop, and only the parent reports it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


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


class UnknownPlayer(Exception):
    pass


def find_player(name: str) -> Player:
    """By its name on the command line."""
    if name in LEVELS:
        return partial(choose, name)
    module_name, _, function_name = name.partition(":")
    if not module_name or not function_name:
        raise UnknownPlayer(f"{name!r} is not a player: use {', '.join(LEVELS)} or module:function")
    try:
        # Standard output is kept for the result.
        with redirect_stdout(sys.stderr):
            module = import_module(module_name)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}.")
        why = "is it on PYTHONPATH?" if missing else f"{type(error).__name__}: {error}"
        raise UnknownPlayer(f"cannot import {module_name!r} for {name}: {why}") from error
    function: Player | None = getattr(module, function_name, None)
    if not callable(function):
        raise UnknownPlayer(f"{module_name!r} has no function {function_name!r} for {name}")
    return function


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


def draw_position(view: View, seat: int, names: Sequence[str]) -> str:
    """As text, for the author of a player that failed."""
    lines, turn = [], view.turn_of(seat)
    for index, (name, grid) in enumerate(zip(names, view.grids, strict=True)):
        lines.append(f"seat {index}: {name}{' (went out)' * (index in view.all_out)}")
        faces = [f"{card.text if card else '?':>5}" for card in grid]
        lines += ["".join(faces[start : start + COLUMNS]) for start in range(0, len(grid), COLUMNS)]
    lines += [
        f"{'offer' if view.turns else 'discard'}: {turn.offer or 'none'}",
        f"held: {turn.held or 'none'}",
        f"legal moves: {' '.join(map(str, view.moves(seat)))}",
    ]
    return "\n".join(lines)

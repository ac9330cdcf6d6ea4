"""Working out a finished game's luck and skill, in the request that wants it, while other rooms play on.

A process analyses one hole at a time, and pauses after each card or choice. So however many people ask,
a move in another room waits for about as long as one hint takes.
"""

import threading
from collections.abc import Callable, Iterable, Iterator

from playnine.bots.caddie import Cause, Swing, summed_up, swings
from playnine.common.batches import give_way
from playnine.rules.record import DamagedRecord
from playnine.store.per_process import PerProcess

from .model import FinishedGame, HoleLuck, TurningPoint
from .replays import luck_in, replayed, still_to_analyse, with_luck
from .storage import Games

# In seconds. A request begins no hole after this long, however slow its share of a processor is.
WORK_FOR = 2
WAIT_FOR_TURN = 5

_turn = PerProcess(lambda: threading.Lock())


def work_out(games: Games, game: FinishedGame, clock: Callable[[], float]) -> FinishedGame:
    """As much as one request may. Each hole is stored as it is done, so the next request carries on."""
    began = clock()
    for hole in still_to_analyse(game):
        game = work_out_hole(games, game, hole)
        if luck_in(game, hole) is None or abs(clock() - began) >= WORK_FOR:
            break
    return game


def work_out_hole(games: Games, game: FinishedGame, hole: int) -> FinishedGame:
    """The game comes back without it if this process stayed too busy."""
    turn = _turn.get()
    if luck_in(game, hole) or not turn.acquire(timeout=WAIT_FOR_TURN):
        return game
    try:
        # Every phone at a table may ask at once, and the one before may have done it.
        game = games.get(game.id) or game
        if hole not in still_to_analyse(game):
            return game
        record, luck = game.replay_of(hole), _analysed(game, hole)

        def noted(newest: FinishedGame) -> FinishedGame:
            is_wanted = newest.replay_of(hole) == record and hole in still_to_analyse(newest)
            return with_luck(newest, hole, luck) if is_wanted else newest

        return games.amend(game.id, noted) or game
    finally:
        turn.release()


def _analysed(game: FinishedGame, hole: int) -> HoleLuck:
    try:
        record, frames = replayed(game, hole)
    except DamagedRecord:
        return HoleLuck()
    shares, swing = summed_up(frames, _with_pauses(swings(record, frames)))
    return HoleLuck(
        tuple(shares),
        tuple(_tenths(share.luck) for share in shares.values()),
        tuple(_tenths(share.given_away) for share in shares.values()),
        _turning_point(swing) if swing else None,
    )


def _with_pauses(found: Iterable[Swing]) -> Iterator[Swing]:
    for swing in found:
        yield swing
        give_way()


def _turning_point(swing: Swing) -> TurningPoint:
    return TurningPoint(swing.frame, swing.player, _tenths(swing.strokes), swing.cause is Cause.CHOICE)


def _tenths(strokes: float) -> int:
    return round(10 * strokes)

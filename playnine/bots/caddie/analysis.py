"""Luck or skill? A recorded hole, split into what the cards did and what the players chose."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from playnine.bots.pro import best_of, verdicts
from playnine.rules import Card, Move, price
from playnine.rules.record import Frame, Record, replay

from .luck import CardCounter
from .regrets import is_choice


class Cause(StrEnum):
    CARD = "card"
    CHOICE = "choice"


class Swing(NamedTuple):
    # The index in the replay of the frame that first shows it.
    frame: int
    player: int
    cause: Cause
    # What it gained the player against their rivals. A choice is measured from the caddie's, so never gains.
    strokes: float
    # The card that was turned, or the move that the caddie would have made.
    card: Card | None = None
    advised: Move | None = None


class LuckAndSkill(NamedTuple):
    """One player's hole, in strokes."""

    # Saved by the cards turned, against average cards. Bad luck is below 0.
    luck: float
    # Skill: given away against the caddie's choices. 0 is perfect.
    given_away: float


class Analysis(NamedTuple):
    # For each player dealt in. A leaver's counts until they left.
    shares: dict[int, LuckAndSkill]
    # The biggest swing that pushed the hole the way it ended. None if no card was turned.
    turning_point: Swing | None


def analyse(record: Record) -> Analysis:
    """Raises DamagedRecord. To let other work run in between, pass `swings` to `summed_up` yourself."""
    frames = replay(record)
    return summed_up(frames, swings(record, frames))


def swings(record: Record, frames: Sequence[Frame]) -> Iterator[Swing]:
    """One for every choice and every card turned, in order. Each takes about as long as a hint."""
    counter = CardCounter(record)
    for index, (before, after) in enumerate(pairwise(frames), 1):
        assert after.entry
        player, move, _ = after.entry
        seat = before.seated.index(player)
        if move and is_choice(before.view, seat):
            judged = verdicts(before.view, seat)
            best = best_of(judged)
            # Refusing a gamble saves strokes, and is no better play for that.
            strokes = min(judged[best].margin - judged[move].margin, 0)
            yield Swing(index, player, Cause.CHOICE, strokes, advised=best)
        for owner, card, worth in counter.turned(before, after):
            yield Swing(index, owner, Cause.CARD, worth, card)


def summed_up(frames: Sequence[Frame], found: Iterable[Swing]) -> Analysis:
    every = list(found)
    shares = {}
    for player in frames[0].seated:
        own = [swing for swing in every if swing.player == player]
        shares[player] = LuckAndSkill(
            luck=sum(swing.strokes for swing in own if swing.cause is Cause.CARD),
            given_away=abs(sum(swing.strokes for swing in own if swing.cause is Cause.CHOICE)),
        )
    return Analysis(shares, _turning_point(frames[-1], every))


def _turning_point(end: Frame, every: list[Swing]) -> Swing | None:
    scores = {player: price(grid).total for player, grid in zip(end.seated, end.view.grids, strict=True)}
    middle = fmean(scores.values() or [0])

    def weight(swing: Swing) -> tuple[bool, float]:
        lasted = swing.strokes * (middle - scores.get(swing.player, middle)) > 0
        return lasted, abs(swing.strokes)

    return max(every, key=weight, default=None)

"""The costliest decision of a hole, by the measure that the advice uses: the chance of winning."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from playnine.bots.pro import Verdict, best_of, verdicts
from playnine.bots.pro.last_turn import is_endgame
from playnine.rules import Move, Step, View
from playnine.rules.record import Frame

from .advice import Advice
from .hints import advice_from

# The forecast is not sure of anything much finer than a stroke, which on a last hole is about five points of
# the chance to win. The endgame is counted, not forecast.
WORTH_MENTIONING = 1.0
CLEAR_CHANCE, ANY_CHANCE = 0.05, 0.01


class Chances(NamedTuple):
    """Of winning, from 0 to 1."""

    advised: float
    played: float
    # Under match points each hole is played for by itself, until the game's last turn.
    of_the_hole: bool = False


class Regret(NamedTuple):
    view: View
    seat: int
    played: Move
    better: Advice
    # Lost on average against the rivals, gifts to the next player included. Refusing a gamble is below 0.
    strokes: float
    # Given whenever the strokes would not show why this is the costliest. Then they are the figure to tell.
    chances: Chances | None = None


class Review(NamedTuple):
    # The player's own moves that had an alternative, opening flips apart.
    choices: int
    # Whether the caddie made any move for them.
    stood_in: bool
    regret: Regret | None
    # The player in each seat of the regret's view.
    seated: tuple[int, ...] = ()


class _Slip(NamedTuple):
    view: View
    seat: int
    played: Move
    judged: dict[Move, Verdict]
    strokes: float
    chances: Chances

    @property
    def chance_lost(self) -> float:
        return self.chances.advised - self.chances.played


def review(frames: Iterable[Frame], player: int) -> Review:
    """One player's part in a replayed hole."""
    own, stood_in = [], False
    for before, after in pairwise(frames):
        if not (after.entry and after.entry.player == player and after.entry.move):
            continue
        seat = before.seated.index(player)
        stood_in |= after.entry.stand_in
        if not after.entry.stand_in and is_choice(before.view, seat):
            own.append((before, seat, after.entry.move))
    regret = costliest((before.view, seat, move) for before, seat, move in own)
    seated = next((before.seated for before, _, _ in own if regret and before.view is regret.view), ())
    return Review(len(own), stood_in, regret, seated)


def is_choice(view: View, seat: int) -> bool:
    return view.step is not Step.OPENING and len(view.moves(seat)) > 1


def costliest(decisions: Iterable[tuple[View, int, Move]]) -> Regret | None:
    """Each decision is the view before it, the seat and the move. What the cards then did plays no part."""
    slips = list(_slips(decisions))
    if not slips:
        return None
    most_strokes = max(slips, key=lambda slip: slip.strokes)
    worst = max(slips, key=lambda slip: slip.chance_lost)
    chances: Chances | None = worst.chances
    if worst.chance_lost < ANY_CHANCE:
        # With the game as good as settled, the advice goes by strokes too.
        worst, chances = most_strokes, None
    elif worst is most_strokes and worst.strokes >= WORTH_MENTIONING and not _decides_the_game(worst.view):
        chances = None
    better = advice_from(worst.view, worst.seat, worst.judged)
    return Regret(worst.view, worst.seat, worst.played, better, worst.strokes, chances)


def _slips(decisions: Iterable[tuple[View, int, Move]]) -> Iterator[_Slip]:
    for view, seat, played in decisions:
        if not is_choice(view, seat):
            continue
        judged = verdicts(view, seat)
        best, made = judged[best_of(judged)], judged[played]
        exact = is_endgame(view, seat)
        of_the_hole = view.options.match_points and not exact
        chances = Chances(best.chance, made.chance, of_the_hole) if view.race else Chances(0, 0)
        slip = _Slip(view, seat, played, judged, made.margin - best.margin, chances)
        if slip.strokes >= WORTH_MENTIONING or slip.chance_lost >= (ANY_CHANCE if exact else CLEAR_CHANCE):
            yield slip


def _decides_the_game(view: View) -> bool:
    return view.race is not None and not view.race.holes_left

"""One award for everybody, true of their game. It needs only a scorecard, even one that has only strokes."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import groupby, pairwise
from typing import NamedTuple

from playnine.rules import Options, places
from playnine.rules.ranking import Result, Row


class AwardKind(StrEnum):
    """The most notable first. Beside each is what its figure is."""

    BEST_HOLE = "best_hole"  # the lowest score that anybody made
    COMEBACK = "comeback"  # places climbed, from the worst to the last
    TIPSTER = "tipster"  # right predictions
    STREAK = "streak"  # holes taken in a row
    ACES = "aces"  # holes-in-one in finished grids
    BONUS = "bonus"  # strokes saved by bonuses
    HOLES_TAKEN = "holes_taken"
    PAIRS = "pairs"  # matched columns
    WENT_OUT = "went_out"  # times
    BOUNCE_BACK = "bounce_back"  # strokes better than on the hole before
    STRONG_FINISH = "strong_finish"  # the lowest score of the last hole
    FAST_START = "fast_start"  # the lowest score of the first hole
    FRONT_RUNNER = "front_runner"  # holes after which they led
    STEADY = "steady"  # strokes between the best hole and the worst
    BELOW_ZERO = "below_zero"  # holes
    CHAMPION = "champion"  # holes played
    GIANT_KILLER = "giant_killer"  # holes on which they beat the champion
    WARMING_UP = "warming_up"  # strokes better in the second half than in the first
    RUNNER_UP = "runner_up"  # the place, which is second
    SAME_AGAIN = "same_again"  # a score made more than once
    GOOD_COMPANY = "good_company"  # holes on which their score was also somebody else's
    LATE_ARRIVAL = "late_arrival"  # the first hole played
    PERSONAL_BEST = "personal_best"  # their own lowest score
    GOOD_SPORT = "good_sport"  # nothing: they were there at the end


class Award(NamedTuple):
    kind: AwardKind
    player: int
    figure: int


_KIND = AwardKind
_RANKS = {kind: rank for rank, kind in enumerate(AwardKind)}
# The least figure that is worth an award, for the kinds in which more is better.
_AT_LEAST = {
    _KIND.COMEBACK: 2,
    _KIND.TIPSTER: 1,
    _KIND.STREAK: 3,
    _KIND.ACES: 1,
    _KIND.BONUS: 1,
    _KIND.HOLES_TAKEN: 1,
    _KIND.PAIRS: 2,
    _KIND.WENT_OUT: 1,
    _KIND.BOUNCE_BACK: 10,
    _KIND.FRONT_RUNNER: 1,
    _KIND.BELOW_ZERO: 1,
    _KIND.GIANT_KILLER: 1,
    _KIND.WARMING_UP: 5,
    _KIND.GOOD_COMPANY: 1,
}
# Only the best at the table may have these. Any other reason states a player's own figure and claims no more.
_ONLY_THE_BEST = (_KIND.BEST_HOLE, _KIND.TIPSTER)
STEADY_WITHIN = 15


def awards(
    options: Options, rows: Sequence[Row], times_right: Mapping[int, int] | None = None
) -> list[Award]:
    """For everybody who stayed, the most notable first. `times_right` counts predictions, watchers' too."""
    card = _Card(options, rows)
    if not card.played:
        return []
    most = max((times_right or {}).values(), default=0)
    best_predictors = {player: right for player, right in (times_right or {}).items() if right == most}
    earned = [
        Award(kind, player, figure)
        for player in card.results
        for kind, figure in (*card.figures(player), (_KIND.TIPSTER, best_predictors.get(player, 0)))
        if figure >= _AT_LEAST.get(kind, figure)
    ]
    worth = {
        award: _worth(award, earned)
        for award in earned
        if award.kind not in _ONLY_THE_BEST or not _beaten_by(award, earned)
    }
    chosen = _all_different(worth)
    for player in card.results.keys() - {award.player for award in chosen}:
        chosen.append(max((award for award in worth if award.player == player), key=worth.__getitem__))
    return sorted(chosen, key=lambda award: (-worth[award], award.player))


def _beaten_by(award: Award, earned: Iterable[Award]) -> int:
    """How many did better at the same thing."""
    figures = [each.figure for each in earned if each.kind is award.kind]
    if award.kind in _AT_LEAST:
        return sum(figure > award.figure for figure in figures)
    lower_is_better = award.kind in (_KIND.BEST_HOLE, _KIND.STEADY)
    return sum(figure < award.figure for figure in figures) if lower_is_better else 0


def _worth(award: Award, earned: Iterable[Award]) -> int:
    """Squared, so that a rare feat is not traded for two middling ones. It is far less when outdone."""
    standing = len(_RANKS) - _RANKS[award.kind]
    beaten_by = _beaten_by(award, earned)
    return max(1, 10 * standing**2 // (1 + 10 * beaten_by))


def _all_different(worth: Mapping[Award, int]) -> list[Award]:
    """As many players as possible with a kind to themselves, and then the greatest worth."""
    best: dict[frozenset[int], tuple[int, tuple[Award, ...]]] = {frozenset(): (0, ())}
    for kind in AwardKind:
        of_kind = [award for award in worth if award.kind is kind]
        for players, (total, chosen) in list(best.items()):
            for award in of_kind:
                more = players | {award.player}
                if award.player not in players and total + worth[award] > best.get(more, (0,))[0]:
                    best[more] = total + worth[award], (*chosen, award)
    return list(best[max(best, key=lambda players: (len(players), best[players][0]))][1])


def _there_after(rows: Sequence[Row], holes: int) -> list[Row]:
    """Somebody who has left since still held their place then."""
    return [
        replace(row, left=False) if row.results[holes - 1] else row for row in rows if row.first_hole <= holes
    ]


class _Card:
    """The holes that count: no extra hole, and none that a player missed."""

    def __init__(self, options: Options, rows: Sequence[Row]) -> None:
        self.played = min(options.holes, max((len(row.results) for row in rows), default=0))
        everybody = {row.player: self._own_results(row) for row in rows}
        self.results = {row.player: everybody[row.player] for row in rows if not row.left}
        # Hole by hole, with the scores of those who have left since.
        self.scores = [
            {player: results[hole].strokes for player, results in everybody.items() if hole in results}
            for hole in range(self.played)
        ]
        holes = ([own[hole] for own in everybody.values() if hole in own] for hole in range(self.played))
        # In ready golf a whole table can go out together, and then nobody was first.
        self.raced = {hole for hole, each in enumerate(holes) if not all(own.went_out for own in each)}
        self.first_holes = {row.player: row.first_hole for row in rows}
        self.places = places(options, rows)
        self.earlier_places = [
            places(options, _there_after(rows, holes), holes) for holes in range(1, self.played)
        ]

    def _own_results(self, row: Row) -> dict[int, Result]:
        return {
            hole: each for hole, each in enumerate(row.results[: self.played]) if each and not each.missed
        }

    def figures(self, player: int) -> Iterator[tuple[AwardKind, int]]:
        yield _KIND.GOOD_SPORT, 0
        if self.results[player]:
            yield from self._of_cards(self.results[player])
            yield from self._of_strokes({hole: each.strokes for hole, each in self.results[player].items()})
            yield from self._of_holes(player)
            yield from self._of_places(player)

    def _of_cards(self, by_hole: Mapping[int, Result]) -> Iterator[tuple[AwardKind, int]]:
        results = by_hole.values()
        yield _KIND.ACES, sum(result.holes_in_one for result in results)
        yield _KIND.BONUS, -sum(result.bonus for result in results)
        yield _KIND.PAIRS, sum(result.pairs for result in results)
        if any(result.went_out and hole in self.raced for hole, result in by_hole.items()):
            yield _KIND.WENT_OUT, sum(result.went_out for result in results)

    def _of_strokes(self, by_hole: Mapping[int, int]) -> Iterator[tuple[AwardKind, int]]:
        strokes, half = list(by_hole.values()), len(by_hole) // 2
        yield _KIND.PERSONAL_BEST, min(strokes)
        if min(strokes) == min(score for scores in self.scores for score in scores.values()):
            yield _KIND.BEST_HOLE, min(strokes)
        yield _KIND.BELOW_ZERO, sum(score < 0 for score in strokes)
        gains = (by_hole[one] - by_hole[two] for one, two in pairwise(by_hole) if two == one + 1)
        yield _KIND.BOUNCE_BACK, max(gains, default=0)
        if len(strokes) >= 3 and max(strokes) - min(strokes) <= STEADY_WITHIN:
            yield _KIND.STEADY, max(strokes) - min(strokes)
        if half >= 2:
            yield _KIND.WARMING_UP, sum(strokes[:half]) - sum(strokes[-half:])
        if repeated := [score for score in strokes if strokes.count(score) > 1]:
            yield _KIND.SAME_AGAIN, min(repeated)

    def _of_holes(self, player: int) -> Iterator[tuple[AwardKind, int]]:
        took = [player in scores and scores[player] == min(scores.values()) for scores in self.scores]
        there = [scores for scores in self.scores if player in scores]
        yield _KIND.HOLES_TAKEN, sum(took)
        yield _KIND.STREAK, max(sum(run) for _, run in groupby(took))
        yield _KIND.GOOD_COMPANY, sum(list(scores.values()).count(scores[player]) > 1 for scores in there)
        if self.played > 1 and took[0]:
            yield _KIND.FAST_START, self.scores[0][player]
        if self.played > 1 and took[-1]:
            yield _KIND.STRONG_FINISH, self.scores[-1][player]
        champion, *level = (each for each, place in self.places.items() if place == 1)
        if not level:
            yield _KIND.GIANT_KILLER, sum(each[player] < each[champion] for each in there if champion in each)

    def _of_places(self, player: int) -> Iterator[tuple[AwardKind, int]]:
        place = self.places[player]
        earlier = [each[player] for each in self.earlier_places if player in each]
        yield _KIND.COMEBACK, max(earlier, default=place) - place
        yield _KIND.FRONT_RUNNER, [*earlier, place].count(1)
        if place == 1:
            yield _KIND.CHAMPION, len(self.results[player])
        # Second of two is last, and is no compliment.
        if place == 2 and any(other > place for other in self.places.values()):
            yield _KIND.RUNNER_UP, place
        if self.first_holes[player] > 1:
            yield _KIND.LATE_ARRIVAL, self.first_holes[player]

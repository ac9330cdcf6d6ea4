"""Par, the standings against it, and the awards."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from playnine.moments.awards import Award, AwardKind

from .model import Competitor, HoleCard, Results, TableCard

MOST_AWARDS = 4


def par_of(hole: HoleCard) -> int:
    """The table's average, with a half going up.

    >>> par_of(HoleCard((12, 13))), par_of(HoleCard((-2, None, -3)))
    (13, -2)
    """
    strokes = [each for each in hole.strokes if each is not None]
    return (2 * sum(strokes) + len(strokes)) // (2 * len(strokes))


def against_par(card: TableCard, hole: HoleCard) -> dict[int, int]:
    """By player. A hole that they did not play never counts better than par."""
    par = par_of(hole)
    return {
        player: 0 if strokes is None else max(0, strokes - par) if player in hole.by_caddie else strokes - par
        for player, strokes in zip(card.players, hole.strokes, strict=True)
    }


class Position(NamedTuple):
    who: Competitor
    to_par: int
    # None for somebody who has left.
    place: int | None
    # Round by round: the table's number, or None if they were not drawn; and the result.
    tables: tuple[int | None, ...]
    rounds: tuple[int, ...]

    @property
    def table(self) -> int | None:
        return self.tables[-1] if self.tables else None


def standings_of(results: Results) -> list[Position]:
    """The best first, and those who have left last."""
    tables: list[dict[int, int]] = []
    rounds: list[Counter[int]] = []
    for cards in results.rounds:
        tables.append({player: number for number, card in enumerate(cards, 1) for player in card.players})
        rounds.append(Counter())
        for card in cards:
            for hole in card.holes:
                rounds[-1].update(against_par(card, hole))
    totals = {each.id: sum(played[each.id] for played in rounds) for each in results.field}
    in_order = sorted(results.field, key=lambda each: (each.has_left, totals[each.id], each.id))
    staying = [totals[each.id] for each in in_order if not each.has_left]
    places = {total: at for at, total in reversed(list(enumerate(staying, 1)))}
    return [
        Position(
            each,
            totals[each.id],
            None if each.has_left else places[totals[each.id]],
            tuple([drawn.get(each.id) for drawn in tables]),
            tuple([played[each.id] for played in rounds]),
        )
        for each in in_order
    ]


def has_scores(results: Results) -> bool:
    return any(card.holes for cards in results.rounds for card in cards)


def champions_of(results: Results) -> list[Competitor]:
    return [each.who for each in standings_of(results) if each.place == 1] if has_scores(results) else []


def earlier_places(results: Results) -> dict[int, int]:
    """What movers have moved from: the start of the round or, in the first, each table's hole before."""
    rounds = results.rounds[:-1] or tuple(
        tuple(replace(card, holes=card.holes[:-1]) for card in cards) for cards in results.rounds
    )
    return _places(replace(results, rounds=rounds))


def _places(results: Results) -> dict[int, int]:
    return {each.who.id: each.place for each in standings_of(results) if each.place and has_scores(results)}


def awards_of(results: Results) -> list[Award]:
    """Each goes to whoever did most of something, in person. Of equals, to one who has no award yet."""
    places, given = _places(results), list[Award]()
    for kind, figures, sign in _contests(results, places):
        entered = {player: figure for player, figure in figures.items() if player in places}
        best = max((sign * figure for figure in entered.values()), default=None)
        if best is not None and (sign < 0 or best > 0):
            awarded = {award.player for award in given}
            level = (player for player, figure in entered.items() if sign * figure == best)
            given.append(
                Award(kind, min(level, key=lambda each: (each in awarded, places[each])), sign * best)
            )
    return given[:MOST_AWARDS]


def _contests(
    results: Results, places: Mapping[int, int]
) -> Iterator[tuple[AwardKind, Mapping[int, int], int]]:
    """Each kind, everybody's figure, and -1 if lower is better."""
    lowest: dict[int, int] = {}
    taken, below_zero = Counter[int](), Counter[int]()
    for card in (card for cards in results.rounds for card in cards):
        for hole in card.holes:
            best = min(each for each in hole.strokes if each is not None)
            for player, strokes in zip(card.players, hole.strokes, strict=True):
                if strokes is not None and player not in hole.by_caddie:
                    lowest[player] = min(strokes, lowest.get(player, strokes))
                    taken[player] += strokes == best
                    below_zero[player] += strokes < 0
    after_first = _places(replace(results, rounds=results.rounds[:1]))
    yield AwardKind.BEST_HOLE, lowest, -1
    yield AwardKind.COMEBACK, {player: place - places[player] for player, place in after_first.items()}, 1
    # Somebody at every table takes a hole, so one is no distinction.
    yield AwardKind.HOLES_TAKEN, {player: holes for player, holes in taken.items() if holes > 1}, 1
    yield AwardKind.BELOW_ZERO, below_zero, 1

"""The members in order."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from math import inf
from typing import NamedTuple

from .house import Clubhouse, Member
from .tally import League, Scoring, Standing


class Rank(NamedTuple):
    # None for a member with no game that counts.
    place: int | None
    member: Member
    standing: Standing
    # In the group's usual game.
    scoring: Scoring

    @property
    def average(self) -> float | None:
        return self.scoring.strokes / self.scoring.holes if self.scoring.holes else None


class Order(StrEnum):
    WINS = "wins"
    SHARE = "share"
    GAMES = "games"
    AVERAGE = "average"


_KEYS: dict[Order, Callable[[Rank], float]] = {
    Order.WINS: lambda rank: -rank.standing.wins,
    Order.SHARE: lambda rank: -rank.standing.share_won,
    Order.GAMES: lambda rank: -rank.standing.games,
    Order.AVERAGE: lambda rank: inf if rank.average is None else rank.average,
}


def ladder_of(house: Clubhouse) -> list[Rank]:
    """By wins, then by strokes a hole, and then by the share won."""
    tally = house.tally
    usual = next((tally.leagues[name] for name in tally.leagues_in_order()), League())
    ranks = [
        Rank(None, each, tally.standings.get(each.id, Standing()), usual.scoring.get(each.id, Scoring()))
        for each in house.members
    ]
    ranks.sort(key=_merit)
    places: dict[object, int] = {}
    return [
        rank._replace(place=places.setdefault(_merit(rank), place)) if rank.standing.games else rank
        for place, rank in enumerate(ranks, 1)
    ]


def in_order(ranks: Sequence[Rank], order: Order) -> list[Rank]:
    """Each keeps its place, which is by wins."""
    return sorted(ranks, key=lambda rank: (not rank.standing.games, _KEYS[order](rank)))


def _merit(rank: Rank) -> tuple[bool, int, bool, float, float]:
    standing = rank.standing
    return not standing.games, -standing.wins, rank.average is None, rank.average or 0, -standing.share_won

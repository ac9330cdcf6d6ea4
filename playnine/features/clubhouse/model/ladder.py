"""The members in order."""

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


def ladder_of(house: Clubhouse) -> list[Rank]:
    """By wins, and then by strokes a hole."""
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


def _merit(rank: Rank) -> tuple[bool, int, bool, float]:
    return not rank.standing.games, -rank.standing.wins, rank.average is None, rank.average or 0

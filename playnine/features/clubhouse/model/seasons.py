"""A clubhouse, one calendar year at a time."""

from collections.abc import Sequence
from dataclasses import replace

from .entries import Entry
from .house import Clubhouse
from .ladder import Rank, ladder_of
from .tally import Tally


def years_of(house: Clubhouse) -> list[int]:
    """The latest first."""
    return sorted(house.seasons or (), reverse=True)


def season_of(house: Clubhouse, year: int, latest: Sequence[Entry] = ()) -> Clubhouse:
    """As if it had only that year's games and their players. It is for showing, and never for storing."""
    tally = (house.seasons or {}).get(year, Tally())
    members = tuple(each for each in house.members if each.id in tally.standings)
    return replace(house, members=members, spines=(), recent=tuple(latest), tally=tally)


def leaders_in(house: Clubhouse, year: int) -> list[Rank]:
    """Once the year is over, they are its champions."""
    return [rank for rank in ladder_of(season_of(house, year)) if rank.place == 1 and rank.standing.wins]

"""A clubhouse's tallies, for all time and for each calendar year, and the clubhouse one year at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from playnine.common.batches import in_batches

from .entries import Entry
from .house import Clubhouse
from .ladder import Rank, ladder_of
from .tally import Tally


def added_up(house: Clubhouse, entries: Sequence[Entry]) -> Clubhouse:
    years = defaultdict[int, list[Entry]](list)
    for entry in entries:
        if not entry.is_struck_out:
            years[house.day_of(entry).year].append(entry)
    return replace(house, tally=tally_of(entries), seasons={year: tally_of(years[year]) for year in years})


def tally_of(entries: Sequence[Entry]) -> Tally:
    tally = Tally()
    for batch in in_batches(entries, 200):
        for entry in batch:
            tally.add(entry)
    return tally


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

"""A clubhouse's tallies, for all time and for each year, worked out afresh from its entries."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from playnine.common.batches import in_batches

from .entries import Entry
from .house import Clubhouse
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

"""Dates that have no year, in stretches that could each be of one year. The keeper says which."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from .dates import ORDERS, spelt

# It has a 29 February.
_ANY_YEAR = 2000
MOST_STRETCHES = 100


def lacks_a_year(typed: str) -> bool:
    return not re.search(r"\d{4}", typed) and any(spelt(typed, _ANY_YEAR)) and not any(spelt(typed))


def stretches_of(dates: Sequence[str]) -> list[range]:
    """A new one starts wherever the calendar turns back, as from December to January."""
    readings = _readings(dates)
    oldest_first = min((_turns(days) for days in readings), key=len)
    newest_first = min((_turns(days, backwards=True) for days in readings), key=len)
    turns = newest_first if 2 * len(newest_first) + 1 < len(oldest_first) else oldest_first
    return [range(*ends) for ends in pairwise([0, *turns, len(dates)]) if dates]


def passes_new_year(dates: Sequence[str]) -> bool:
    """Whether they are in order, but for steps from late in a year to early in one."""
    days = min(_readings(dates), key=lambda days: len(_turns(days)))
    turns = _turns(days)
    return len(stretches_of(dates)) > 1 and all((days[at - 1] - days[at]).days > 183 for at in turns)


def _readings(dates: Sequence[str]) -> list[list[date]]:
    return [[spelt(each, _ANY_YEAR).read(order) or date.min for each in dates] for order in ORDERS]


def _turns(days: Sequence[date], *, backwards: bool = False) -> list[int]:
    steps = enumerate(pairwise(days), 1)
    return [index for index, (before, day) in steps if (day > before if backwards else day < before)]

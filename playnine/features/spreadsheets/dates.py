"""Dates as people spell them, in any of the game's languages, with their year or without."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from playnine.common.unicode_patterns import pattern
from playnine.features.clubhouse.model.past import FIRST_DAY
from playnine.i18n.catalogues import on_offer

from .headings import folded

_TIME = re.compile(
    r"(?:t|\b)(\d{1,2}):(\d\d)[\d:.]* ?(?:[ap]\.? ?m\b\.?)?(?:z|utc|gmt)?(?: ?[-+]\d\d:?\d\d$)?"
)
_BETWEEN = "st nd rd th of the on at er le de del el am um den o г года r roku uhr 年 月 日 号 م ص"
# A spreadsheet counts days from here, and a cell that has lost its format shows the count.
_DAY_ZERO = date(1899, 12, 30)
_LAST_YEAR = 2099
# The year before the first of each Japanese era.
_ERAS = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988}
_ERA = re.compile(rf"^({'|'.join(_ERAS)}) ?(\d\d?|元)(?=[年./]\d+[月./]\d)")
_LONGEST_DATE_IN_WORDS = 5

ORDERS = ("dmy", "mdy")
# It has a 29 February.
_ANY_YEAR = 2000
MOST_STRETCHES = 100


class Spelt(NamedTuple):
    """What it means with the day first, and with the month first. Either may be nothing."""

    dmy: date | None
    mdy: date | None

    @property
    def is_ambiguous(self) -> bool:
        return bool(self.dmy and self.mdy and self.dmy != self.mdy)

    def read(self, order: str) -> date | None:
        return self.mdy or self.dmy if order == "mdy" else self.dmy or self.mdy


_NONE = Spelt(None, None)


@lru_cache(4096)
def spelt(typed: str, year: int | None = None) -> Spelt:
    """`year` is for a date that has none, as on a sheet that is named for its year."""
    text = _TIME.sub(" ", folded(typed)).strip()
    text = _ERA.sub(lambda era: str(_ERAS[era[1]] + int(era[2].replace("元", "1"))), text)
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):
        day = _DAY_ZERO + timedelta(int(text[:5]))
        return _one_way(day.year, day.month, day.day)
    if re.fullmatch(r"\d{8}", text):
        return _one_way(int(text[:4]), int(text[4:6]), int(text[6:]))
    numbers = re.findall(r"\d{1,5}", text)
    if not numbers or (len(numbers) == 1 and text.lstrip("-+").isdecimal()):
        return _NONE
    words = pattern(r"[年月日号](?!曜)(?<=\d ?.)|\p{L}+(?:-feira)?").findall(text)
    months, others = _names() if words else ({}, set())
    if not all(word in months or word in others for word in words):
        return _NONE
    # "mar" is both a Tuesday and March, and a weekday comes first.
    named = [months[word] for word in words if word in months]
    if named and len(numbers) < 3:
        return _with_month(named[-1], numbers, year)
    if len(numbers) == 2 and year:
        one, other = map(int, numbers)
        return _one_way(year, one, other) if "月" in words else _both_ways(year, one, other)
    if len(numbers) != 3:
        return _NONE
    if len(numbers[0]) == 4 or "年" in words:
        return _one_way(_year(numbers[0]), int(numbers[1]), int(numbers[2]))
    return _both_ways(_year(numbers[2]), int(numbers[0]), int(numbers[1]))


def is_date(typed: str) -> bool:
    """With or without its year. A number with decimals is not taken for one."""
    return any(spelt(typed, 2000)) and not re.fullmatch(r"-?\d{1,4}[.,]\d+", typed)


def date_in(title: str) -> str:
    """As in "Easter at the lake, 3 April 2021". One in figures is found even if there is no such day."""
    if figures := re.search(r"\d+([-./])\d+\1\d+", title):
        return figures[0]
    words = title.split()
    runs = (
        " ".join(words[start : start + length])
        for length in range(_LONGEST_DATE_IN_WORDS, 0, -1)
        for start in range(len(words) - length + 1)
    )
    dates = [run for run in runs if any(map(str.isalpha, run)) and is_date(run)]
    # The 3 of "Game 3 on 1 May" is no part of its date.
    whole = (run for run in dates if year_in(run) and (" " not in run or len(re.findall(r"\d+", run)) == 2))
    return next(whole, "") or next((run for run in dates if len(re.findall(r"\d+", run)) == 1), "")


def year_in(text: str) -> int | None:
    """None if it has several, as "2021-22" has."""
    text = unicodedata.normalize("NFKC", text)
    years = set(re.findall(r"(?<!\d)(?:19|20)\d\d(?!\d)", text))
    spans = re.findall(r"(\d{4}) ?[-–/] ?(\d\d)(?![-–/]?\d)", text)
    if any((int(first) + 1) % 100 == int(last) for first, last in spans):
        return None
    return int(years.pop()) if len(years) == 1 else None


def moved(day: date, typed: str, utc_offset: int) -> date:
    """From UTC, by the time that is written with it."""
    hours, minutes = map(int, found.groups()) if (found := _TIME.search(folded(typed))) else (12, 0)
    return (
        datetime(day.year, day.month, day.day) + timedelta(minutes=60 * hours + minutes + utc_offset)
    ).date()


def lacks_a_year(typed: str) -> bool:
    return not re.search(r"\d{4}", typed) and any(spelt(typed, _ANY_YEAR)) and not any(spelt(typed))


def stretches_of(dates: Sequence[str]) -> list[range]:
    """Each could be of one year. A new one starts wherever the calendar turns back, as after December."""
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


def _with_month(month: int, numbers: list[str], year: int | None) -> Spelt:
    if len(numbers) == 1:
        return _one_way(year, month, int(numbers[0])) if year else _NONE
    day, last = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return _one_way(_year(last), month, int(day))


def _year(digits: str) -> int:
    if len(digits) != 2:
        return int(digits)
    return int(digits) + (1900 if int(digits) >= FIRST_DAY.year % 100 else 2000)


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if FIRST_DAY.year <= year <= _LAST_YEAR else None
    except ValueError:
        return None


def _one_way(year: int, month: int, day: int) -> Spelt:
    return Spelt(found := _date(year, month, day), found)


def _both_ways(year: int, one: int, other: int) -> Spelt:
    return Spelt(_date(year, other, one), _date(year, one, other))


@cache
def _names() -> tuple[dict[str, int], set[str]]:
    """Each month's number by its names, and the other words that a date may have."""
    from babel.dates import get_day_names, get_month_names

    months = {"sept": 9, "mrz": 3}
    others = {folded(word) for word in (*_BETWEEN.split(), "tues", "thur", "thurs")}
    for locale in (tag.replace("-", "_") for tag in on_offer()):
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                for number, name in get_month_names(width, context, locale).items():
                    if (word := folded(name).rstrip(".")).isalpha():
                        months[word] = number
                others |= {
                    folded(name).rstrip(".") for name in get_day_names(width, context, locale).values()
                }
    # Spreadsheets cut a month to three letters, even where that is not the custom.
    starts = {
        word[:3]: {number for name, number in months.items() if name[:3] == word[:3]} for word in months
    }
    return {start: numbers.pop() for start, numbers in starts.items() if len(numbers) == 1} | months, others

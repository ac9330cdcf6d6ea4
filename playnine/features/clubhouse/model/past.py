"""A game that is over, from what somebody wrote down: a keeper's form, or the rows of a spreadsheet."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from playnine.common.batches import paced
from playnine.common.refusals import Refused
from playnine.common.unicode_patterns import pattern
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.games.model import MOST_ROWS, Entrant, FinishedGame
from playnine.room.people.names import likeness
from playnine.rules import Options
from playnine.rules.options import MAX_PLAYERS, MIN_PLAYERS
from playnine.rules.ranking import Result, Row

from .entries import Entry, entry_of
from .members import MemberFinder

FIRST_DAY = date(1970, 1, 1)
# Wide enough for any house rule, and narrow enough to catch two scores run together.
HOLE_SCORES, TOTALS = range(-99, 151), range(-999, 1000)
LONGEST_QUOTED = 40

# A minus may be any dash, before or after, or an accountant's brackets.
_NUMBER = re.compile(r"'?([-+(]?) ?(\d{1,6}(?:[.,]\d+)?(?:[eE][-+]?\d\d?)?)([-)]?)")
_likeness, _result = lru_cache(4096)(likeness), lru_cache(4096)(Result)


class PastScores(NamedTuple):
    """One player's scores. It has holes, a total, or both."""

    name: str
    holes: tuple[int | None, ...] = ()
    total: int | None = None
    # Only our own files, and a scorepad's game, have the rest.
    is_late: bool = False
    left: bool = False
    level: str | None = None
    points: int = 0
    extra_holes: tuple[int, ...] = ()


@lru_cache(4096)
def number_in(typed: str) -> int | None:
    """A whole number, as people and spreadsheets write one."""
    if len(typed) <= 6 and typed.isdecimal():
        return int(typed)
    text = unicodedata.normalize("NFKC", typed[:LONGEST_QUOTED])
    text = pattern(r"[\p{Dash}ー]").sub("-", pattern(r"\p{Default_Ignorable_Code_Point}").sub("", text))
    if (found := _NUMBER.fullmatch(text.strip())) is None:
        return None
    sign = {"": 1, "+": 1, "-": -1, "()": -1}.get(found[1] + found[3])
    number = float(found[2].replace(",", "."))
    # "1,000" may be a thousand.
    is_whole = number.is_integer() and not re.fullmatch(r"\d+[.,]\d{3}", found[2])
    return sign * int(number) if sign and is_whole else None


def score_in(typed: str, name: str, among: range) -> int:
    if (score := number_in(typed)) is None or score not in among:
        raise Refused(ClubRefusal.BAD_SCORE, name=name, value=typed[:LONGEST_QUOTED])
    return score


def past_game(
    day: date, cards: Sequence[PastScores], today: date, holes: int = 0, rules: Sequence[str] = ()
) -> FinishedGame:
    """It has no address yet. `holes` is how many it was meant to have, if anybody said. Raises Refused."""
    if day < FIRST_DAY:
        raise Refused(ClubRefusal.BAD_DATE, value=day.isoformat())
    # The players may have been a time zone ahead.
    if (day - today).days > 1:
        raise Refused(ClubRefusal.FUTURE_DATE)
    if not MIN_PLAYERS <= len(cards) <= MOST_ROWS:
        raise Refused(ClubRefusal.PLAYERS, limit=MOST_ROWS)
    _check_all_differ([_likeness(card.name) for card in cards], [card.name for card in cards])
    played, extra = max(len(card.holes) for card in cards), max(len(card.extra_holes) for card in cards)
    rows = [_row(seat, card, played if card.holes else 0, extra) for seat, card in enumerate(cards)]
    if has_only_totals := not all(card.holes for card in cards):
        rows = [Row(row.player, (_result(row.strokes(played)),), left=row.left) for row in rows]
    return FinishedGame(
        "",
        datetime.combine(day, time(12), UTC).timestamp(),
        Options(1) if has_only_totals else Options(max(holes, played), **dict.fromkeys(rules, True)),
        tuple(Entrant(seat, card.name, seat % MAX_PLAYERS, card.level) for seat, card in enumerate(cards)),
        tuple(rows),
        ended_early=not has_only_totals and played < holes,
        is_scorepad=True,
        day=day,
        totals_of=holes if has_only_totals else None,
    )


def seated(game: FinishedGame, roll: MemberFinder) -> tuple[FinishedGame, dict[int, int | None]]:
    """With each member's own name and character, and which member each player is. Raises Refused."""
    found = {each.id: roll.member(each.name) for each in game.entrants if not each.level}
    members = [member for member in found.values() if member]
    _check_all_differ([member.id for member in members], [member.name for member in members])
    entrants = tuple(
        Entrant(each.id, member.name, member.colour) if (member := found.get(each.id)) else each
        for each in game.entrants
    )
    return replace(game, entrants=entrants), {seat: each.id if each else None for seat, each in found.items()}


def corrected(held: FinishedGame, typed: FinishedGame, day_before: date) -> FinishedGame:
    """The same game if nothing differs."""
    if (day_before, _contents(held)) == (typed.day, _contents(typed)):
        return held
    colours = {each.name: each.colour for each in held.entrants}
    free = [colour for colour in range(MAX_PLAYERS) if colour not in colours.values()]
    entrants = tuple(
        replace(each, colour=colours.get(each.name, free[each.id % len(free)] if free else each.colour))
        for each in typed.entrants
    )
    return replace(
        typed,
        id=held.id,
        finished_at=held.finished_at,
        entrants=entrants,
        edition=held.edition + 1,
        home=held.home,
        is_corrected=True,
        origin=held.origin or origin_of(held, day_before),
    )


def origin_of(game: FinishedGame, day: date) -> str:
    """Equal for games of one day with the same names and totals."""
    totals = sorted(
        (_likeness(each.name), total) for each, total in zip(game.entrants, totals_of(game), strict=True)
    )
    return blake2b(repr((day.isoformat(), totals)).encode(), digest_size=8).hexdigest()


def totals_of(game: FinishedGame) -> list[int]:
    """Seat by seat, as in an entry's scores."""
    holes = game.options.holes
    return [row.points(holes) if game.options.match_points else row.strokes(holes) for row in game.rows]


def listed(games: Iterable[FinishedGame], roll: MemberFinder, batch: str = "") -> list[Entry]:
    return [entry_of(*seated(game, roll), batch=batch) for game in paced(games)]


def _contents(game: FinishedGame) -> object:
    holes = game.options.holes
    cards = [([each and each.strokes for each in row.results], row.strokes(holes)) for row in game.rows]
    return [each.name for each in game.entrants], cards, game.totals_of


def _check_all_differ(keys: Sequence[object], names: Sequence[str]) -> None:
    for index, key in enumerate(keys):
        if key in keys[:index]:
            raise Refused(ClubRefusal.NAME_TWICE, name=names[index])


def _row(seat: int, card: PastScores, played: int, extra: int) -> Row:
    if not played:
        if card.total is None:
            raise Refused(ClubRefusal.NO_SCORE, name=card.name)
        return Row(seat, (), starting_strokes=card.total, left=card.left)
    holes = (*card.holes, *[None] * (played - len(card.holes)))
    first = next(hole for hole, each in enumerate(holes) if each is not None) if card.is_late else 0
    if None in holes[first:] and not card.left:
        raise Refused(ClubRefusal.NO_HOLE, name=card.name, hole=holes.index(None, first) + 1)
    strokes = sum(filter(None, holes))
    if card.total not in (None, strokes) and not first:
        raise Refused(ClubRefusal.WRONG_TOTAL, name=card.name, sum=strokes, total=card.total or 0)
    if first and card.total is None:
        raise Refused(ClubRefusal.NO_HOLE, name=card.name, hole=1)
    every = (*holes, *card.extra_holes, *[None] * (extra - len(card.extra_holes)))
    results = tuple(None if each is None else _result(each) for each in every)
    return Row(seat, results, first + 1, (card.total or 0) - strokes if first else 0, card.points, card.left)

"""From a file's tables to its games, the rows that were left out, and what only the keeper can say."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from playnine.bots import LEVELS
from playnine.common.batches import paced
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.house import MAX_GAMES
from playnine.features.clubhouse.model.past import (
    HOLE_SCORES,
    LONGEST_QUOTED,
    TOTALS,
    PastScores,
    number_in,
    past_game,
    score_in,
)
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.games.model import FinishedGame
from playnine.room.people.names import likeness, tidy_name
from playnine.rules import places
from playnine.rules.options import MAX_HOLES, VARIATIONS

from .cells import Book, Line
from .columns import Column, columns_of, having, is_absent
from .dates import (
    MOST_STRETCHES,
    Spelt,
    is_date,
    lacks_a_year,
    moved,
    passes_new_year,
    spelt,
    stretches_of,
    year_in,
)
from .headings import Role, folded, heading, is_our_own, is_summary, name_in
from .refusals import SheetRefusal
from .tables import SheetTable, tables_on

# Some may be left out, or be in the clubhouse already.
MOST_GAMES = MAX_GAMES + MAX_GAMES // 10
# As many as four players make with a row for each hole. It bounds the memory that a file can take.
SCORES_A_GAME = 4 * 9

# What marks the winner's own row.
_TICKS = {"1", "w", "y", "yes", "true", "won", "winner", "ja", "oui", "si", "sim", "tak", "да", "*", "✓", "✔"}
_BETWEEN_NAMES = re.compile(r"\s*[,;&/+、]\s*| (?:and|und|et|en|[eiyи]) ")

_tidy_name, _likeness = lru_cache(4096)(tidy_name), lru_cache(4096)(likeness)


class LeftOut(NamedTuple):
    sheet: str
    # The first is the one at fault, and the others are of the same game.
    rows: tuple[int, ...]
    why: Refused


class Found(NamedTuple):
    game: FinishedGame
    sheet: str
    rows: tuple[int, ...]


@dataclass
class Reading:
    games: list[Found] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    # By key.
    columns: dict[str, Column] = field(default_factory=dict)
    # A date that can be read both ways, unless the others settle it.
    ambiguous_date: Spelt | None = None
    has_no_dates: bool = False
    has_rows_without_dates: bool = False
    has_unknown_lengths: bool = False
    # The dates that have no year, by the field that asks for it.
    without_years: dict[str, list[str]] = field(default_factory=dict)
    # How often each total comes, where it has no holes to bear it out.
    totals: Counter[int | None] = field(default_factory=Counter)
    scores: int = 0

    @property
    def has_many_zeros(self) -> bool:
        """More than all the ten totals nearest to 0, so it is probably written for whoever was away."""
        return self.totals[0] > max(2, sum(self.totals[each] for each in range(-5, 6) if each))


class Circumstances(NamedTuple):
    # The preview's fields.
    answers: Mapping[str, str]
    today: date
    utc_offset: int = 0
    is_member: Callable[[str], bool] = lambda name: False


class _RowScore(NamedTuple):
    """What one row says of one player."""

    line: Line
    name: str
    # Of the score, or the total.
    column: int | None
    # Which hole the row is, as it is written.
    hole: str = ""
    # The columns that add up to the total.
    halves: tuple[int, ...] = ()

    @property
    def is_filled(self) -> bool:
        return not all(is_absent(self.line.cell(at)) for at in (self.column, *self.halves))

    @property
    def bare_total(self) -> int | None:
        """None where it has halves other than 0 to bear it out."""
        if any(number_in(self.line.cell(at)) for at in self.halves):
            return None
        return 0 if self.column is None else number_in(self.line.cell(self.column))


class _Group(NamedTuple):
    """The marks of one game."""

    date: str
    year: int | None
    scores: list[_RowScore]
    # A row that may belong to it has a date that cannot be read.
    spoilers: list[tuple[Line, str]]


def read(book: Book, context: Circumstances) -> Reading:
    tables = [table for sheet in book.sheets for table in tables_on(sheet)]
    if not tables:
        raise Refused(SheetRefusal.NO_SCORES)
    _check_count(len(tables))
    reading = Reading()
    layouts = [_Layout(table, context, reading) for table in paced(tables, 20)]
    reading.has_no_dates = not any(layout.has_dates for layout in layouts)
    for _sheet, together in groupby(layouts, lambda layout: layout.table.sheet):
        _ask_for_years(list(together), context, reading)
    groups: list[tuple[_Layout, _Group]] = []
    for layout in layouts:
        if reading.has_no_dates or layout.has_dates:
            reading.columns |= {each.key: each for each in layout.columns if each.key not in reading.columns}
            reading.columns |= {each.key: each for each in layout.columns if each.is_asked}
            groups += ((layout, group) for group in layout.groups())
            _check_count(len(groups))
        else:
            # Such as a sheet that adds up the others.
            layout.leave_out(layout.table.lines, Refused(ClubRefusal.NO_DATE))
    order = _order_of([spelt(group.date, group.year) for _layout, group in groups], context, reading)
    for layout, group in paced(groups, 200):
        layout.add_game(group, order)
    sheets = {sheet.name: index for index, sheet in enumerate(book.sheets)}
    reading.left_out.sort(key=lambda each: (sheets[each.sheet], each.rows[0]))
    return reading


def _check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise Refused(ClubRefusal.NO_ROOM_FOR_GAMES, limit=MAX_GAMES)


def _ask_for_years(layouts: Sequence["_Layout"], context: Circumstances, reading: Reading) -> None:
    rows = [(layout, row, typed) for layout in layouts for row, typed in layout.without_years.items()]
    stretches = stretches_of([typed for _layout, _row, typed in rows])
    for stretch in stretches[: MOST_STRETCHES - len(reading.without_years)]:
        asked = f"year_{len(reading.without_years) + 1}"
        reading.without_years[asked] = list(dict.fromkeys(rows[at][2] for at in stretch))
        year = year_in(context.answers.get(asked, ""))
        for layout, row, _typed in (rows[at] for at in stretch):
            layout.years[row] = year


def _order_of(dates: Sequence[Spelt], context: Circumstances, reading: Reading) -> str:
    shown = {"dmy" if each.dmy else "mdy" for each in dates if bool(each.dmy) != bool(each.mdy)}
    if len(shown) == 1:
        return shown.pop()
    reading.ambiguous_date = next((each for each in dates if each.is_ambiguous), None)
    return context.answers.get("date_order", "")


class _Layout:
    """A table whose columns have their roles."""

    def __init__(self, table: SheetTable, context: Circumstances, reading: Reading) -> None:
        self.table, self._context, self._reading = table, context, reading
        self.columns = columns_of(table, context.answers, context.is_member)
        self._first = {each.role: each.index for each in reversed(self.columns) if not each.is_asked}
        self._people, self._names, self._scores, self._games, self._holes, self._extra = (
            having(self.columns, role)
            for role in (Role.PERSON, Role.PLAYER, Role.SCORE, Role.GAME, Role.ON_HOLE, Role.ON_EXTRA_HOLE)
        )
        self._halves = having(self.columns, Role.HALF)
        self._owners = _owners_of(self._people, self._halves)
        self._date = self._first.get(Role.DATE, self._first.get(Role.UTC))
        is_date_asked = any(each.is_asked and each.has_dates for each in self.columns)
        self.has_dates = self._date is not None or bool(table.date) or is_date_asked
        self._is_ours = is_our_own(table.headings)
        self._usual_names = {cell for each in self._names for cell in each.sample}
        self._known_names = {
            _likeness(each) for each in (*self._usual_names, *(own[0] for own in self._owners))
        }
        self._is_a_row_a_game = Role.HOLE not in self._first and len(self._names) != 1
        # What the keeper has said, by row.
        self.years: dict[int, int | None] = {}
        # By row. A title's year will do for them, unless it may be only the first, as in "Since 2019".
        self.without_years, self._year = dict(self._dates_without_years()), None
        if table.year and not passes_new_year(list(self.without_years.values())):
            self.without_years, self._year = {}, table.year

    def _dates_without_years(self) -> Iterator[tuple[int, str]]:
        for row, line in paced(enumerate(self.table.lines)):
            typed = self._date_in(line) if self._date is not None else self.table.date
            if lacks_a_year(typed) and not year_in(self._cell(line, Role.YEAR)):
                yield row, typed

    def leave_out(self, lines: Sequence[Line], why: Refused) -> None:
        self._reading.left_out.append(LeftOut(self.table.sheet, tuple(each.number for each in lines), why))

    def groups(self) -> Iterator[_Group]:
        """A name that comes again, with the same date and game, starts the next game."""
        runs: dict[object, _Group] = {}
        when, game, before = "", [""] * len(self._games), None
        told: int | None = None
        for row, line in paced(enumerate(self.table.lines)):
            told = self.years.get(row, None if line.cell(self._date) else told)
            if not (scores := self._scores_in(line)):
                continue
            self._reading.scores += len(scores)
            _check_count(max(len(runs), self._reading.scores // SCORES_A_GAME))
            if own := self._date_in(line):
                game = game if own == when else [""] * len(game)
                when = own
            elif self._is_a_row_a_game and self._date is not None:
                self._reading.has_rows_without_dates = True
                when = when if self._context.answers.get("date_above") else ""
            game = [line.cell(each.index) or above for each, above in zip(self._games, game, strict=True)]
            year = year_in(self._cell(line, Role.YEAR)) or self._year or told
            day = spelt(when, year)
            for score in scores:
                # "Game 1" and "Game 2" may be side by side.
                apart = row if self._is_a_row_a_game else score.column if len(self._names) == 1 else None
                key = (day if any(day) else when, *game, apart)
                run = runs.setdefault(key, _Group(when or self._default_date(), year, [], []))
                if before and before is not run and not self._is_a_row_a_game:
                    self._spoil(before, run, score)
                run.scores.append(score)
                before = run
        for run in runs.values():
            yield from (run._replace(scores=scores) for scores in self._split(run.scores))

    def add_game(self, group: _Group, order: str) -> None:
        rows = tuple(dict.fromkeys(score.line.number for score in group.scores))
        at_fault = rows[0]
        try:
            day, cards = self._day_of(group, order), dict[str, PastScores]()
            for score in group.scores:
                at_fault = score.line.row_of(score.column or 0)
                self._add_to(cards, score)
            at_fault = rows[0]
            for line, typed in group.spoilers:
                is_beside = line.number - 1 in rows or line.number + 1 in rows
                if is_beside and _likeness(self._cell(line, Role.PLAYER)) not in cards:
                    raise Refused(ClubRefusal.BAD_DATE, value=typed[:LONGEST_QUOTED])
            game = self._game_of(day, list(cards.values()), group.scores)
        except Refused as refused:
            named = (
                score
                for score in group.scores
                if at_fault == rows[0] and score.name == refused.details.get("name")
            )
            at_fault = next((score.line.row_of(score.column or 0) for score in named), at_fault)
            others = (row for row in rows if row != at_fault and not group.scores[0].line.numbers)
            self._reading.left_out.append(
                LeftOut(self.table.sheet, (at_fault, *others), refused.with_traceback(None))
            )
        else:
            self._reading.games.append(Found(game, self.table.sheet, rows))

    def _cell(self, line: Line, role: Role) -> str:
        return line.cell(self._first.get(role))

    def _name_in(self, line: Line, column: Column) -> str:
        """Without a stray full stop, but with the one in "Al Jr."."""
        name = line.cell(column.index)
        return bare if (bare := name.rstrip(".,;:")) in self._usual_names else name

    def _default_date(self) -> str:
        if self._reading.has_no_dates:
            return self._context.answers.get("date", "")
        return self.table.date if self._date is None else ""

    def _date_in(self, line: Line) -> str:
        typed, month = line.cell(self._date), self._cell(line, Role.MONTH)
        if month and typed.isdecimal():
            return f"{month}月{typed}日" if month.isdecimal() else f"{typed} {month}"
        return typed

    def _scores_in(self, line: Line) -> list[_RowScore]:
        """Empty for a row that is no part of a game, which is noted as left out."""
        hole = self._cell(line, Role.HOLE)
        if len(self._names) > 1:
            pairs = [
                (self._name_in(line, one), other.index)
                for one, other in zip(self._names, self._scores, strict=False)
            ]
            scores = [_RowScore(line, name, at, hole) for name, at in pairs if name or line.cell(at)]
        elif self._names:
            name = self._name_in(line, self._names[0])
            has_holes = any(line.cell(each.index) for each in self._holes)
            scored = [each.index for each in self._scores] if self._scores else [None]
            halves = tuple(each.index for each in self._halves)
            scores = [_RowScore(line, name, at, hole, halves) for at in scored]
            scores = [score for score in scores if has_holes or score.is_filled]
        else:
            scores = [_RowScore(line, name, at, hole, halves) for name, at, halves in self._owners]
            scores = [score for score in scores if score.is_filled]
        labels = line.cell(self._date), self._cell(line, Role.PLAYER), hole
        is_undated, first = not is_date(labels[0]), next(filter(None, line.cells), "")
        is_labelled = any(is_summary(each) and not self._context.is_member(each) for each in labels)
        if is_labelled or (is_undated and (is_summary(first) or self._adds_up(line))):
            self.leave_out([line], Refused(SheetRefusal.A_SUMMARY))
        elif scores := self._without_zeros(scores, line):
            return scores
        elif not any(each.is_asked for each in self.columns):
            self.leave_out([line], Refused(SheetRefusal.NO_SCORES_IN_ROW))
        return []

    def _without_zeros(self, scores: list[_RowScore], line: Line) -> list[_RowScore]:
        """If the keeper says that a total of 0 is somebody who did not play."""
        if self._is_ours or Role.HOLE in self._first or any(line.cell(each.index) for each in self._holes):
            return scores
        self._reading.totals.update(score.bare_total for score in scores)
        if self._context.answers.get("zero") != "absent":
            return scores
        return [score for score in scores if score.bare_total != 0]

    def _adds_up(self, line: Line) -> bool:
        """Whether it is a last row of totals that has no label."""
        *above, last = self.table.lines[-3:]
        if line is not last or len(above) < 2 or self._cell(line, Role.PLAYER):
            return False
        return all(
            sum(number_in(each.cell(column.index)) or 0 for each in self.table.lines[:-1])
            == number_in(line.cell(column.index))
            for column in (*self._people, *self._scores, *self._halves) or self.columns
        )

    def _spoil(self, before: _Group, run: _Group, score: _RowScore) -> None:
        """A player's row with a mistyped date may belong to the game before it, or to the one after."""
        if run.date and not any(spelt(run.date, run.year)):
            before.spoilers.append((score.line, run.date))
        if before.date and not any(spelt(before.date, before.year)):
            run.spoilers.append((before.scores[-1].line, before.date))

    def _split(self, scores: list[_RowScore]) -> list[list[_RowScore]]:
        if self._is_a_row_a_game:
            return [scores]
        keys = [(_likeness(score.name), score.hole) for score in scores]
        games, seen = list[list[_RowScore]]([[]]), set[object]()
        for key, score in zip(keys, scores, strict=True):
            is_a_new_row = bool(seen) and games[-1][-1].line is not score.line
            if key in seen or (is_a_new_row and not self._names and _hole_of(score.hole) == 1):
                games.append([])
                seen.clear()
            seen.add(key)
            games[-1].append(score)
        counts = set(Counter(keys).values())
        if len(counts) == 1 and len(games) > (each := counts.pop()):
            # Sorted by name, so each one's first row is of the first game.
            games, turns = [[] for _ in range(each)], Counter[object]()
            for key, score in zip(keys, scores, strict=True):
                games[turns[key]].append(score)
                turns[key] += 1
        return games

    def _day_of(self, group: _Group, order: str) -> date:
        if not group.date:
            if self._reading.has_no_dates:
                # The preview asks, and shows no date until it is told.
                return self._context.today
            raise Refused(ClubRefusal.NO_DATE)
        if (day := spelt(group.date, group.year).read(order)) is None:
            is_asked = group.year is None and lacks_a_year(group.date)
            raise Refused(
                SheetRefusal.NO_YEAR if is_asked else ClubRefusal.BAD_DATE, value=group.date[:LONGEST_QUOTED]
            )
        is_utc = (Role.UTC in self._first and Role.DATE not in self._first) or group.date.endswith("Z")
        return moved(day, group.date, self._context.utc_offset) if is_utc else day

    def _add_to(self, cards: dict[str, PastScores], score: _RowScore) -> None:
        if not score.name:
            raise Refused(ClubRefusal.NO_NAME)
        name, line, typed = _tidy_name(score.name), score.line, score.line.cell(score.column)
        card = cards.get(key := _likeness(name))
        if Role.HOLE in self._first:
            if (hole := _hole_of(score.hole)) is None:
                raise Refused(SheetRefusal.BAD_HOLE, value=score.hole[:LONGEST_QUOTED])
            holes = _with(card.holes if card else (), hole, score_in(typed, name, HOLE_SCORES))
            cards[key] = (card or PastScores(name))._replace(holes=holes)
            return
        if card:
            raise Refused(ClubRefusal.NAME_TWICE, name=name)
        holes = ()
        for each in self._holes:
            if not is_absent(cell := line.cell(each.index)):
                holes = _with(holes, each.number or 1, score_in(cell, name, HOLE_SCORES))
        card = PastScores(name, holes, _total_of(score, name))
        cards[key] = self._with_our_own_columns(card, line) if self._is_ours else card

    def _with_our_own_columns(self, card: PastScores, line: Line) -> PastScores:
        extra = (
            *self._cell(line, Role.EXTRA_HOLES).split(),
            *(line.cell(each.index) for each in self._extra),
        )
        level = self._cell(line, Role.COMPUTER).lower()
        return card._replace(
            is_late=card.holes[:1] == (None,),
            left=bool(self._holes) and not self._cell(line, Role.PLACE),
            level=level if level in LEVELS else None,
            points=number_in(self._cell(line, Role.POINTS)) or 0,
            extra_holes=tuple(score_in(each, card.name, HOLE_SCORES) for each in extra if each),
        )

    def _game_of(self, day: date, cards: list[PastScores], scores: Sequence[_RowScore]) -> FinishedGame:
        line = scores[0].line
        rules = {rule for rule in self._cell(line, Role.RULES).lower().split() if rule in VARIATIONS}
        rules |= {"match_points"} if any(card.points for card in cards) and self._holes else set()
        rules |= {"sudden_death"} if any(card.extra_holes for card in cards) else set()
        holes = number_in(self._cell(line, Role.HOLES)) or 0
        if not holes and not all(card.holes for card in cards):
            self._reading.has_unknown_lengths = True
            holes = number_in(self._context.answers.get("holes", "")) or 0
        game = past_game(
            day, cards, self._context.today, holes if 0 < holes <= MAX_HOLES else 0, sorted(rules)
        )
        if Role.WINNER in self._first:
            self._check_winner(game, scores)
        if len(self._names) == 1 and len(scores) == len(cards) and Role.PLACE in self._first:
            said = {
                seat
                for seat, score in enumerate(scores)
                if number_in(self._cell(score.line, Role.PLACE)) == 1
            }
            won = {seat for seat, place in places(game.options, game.rows).items() if place == 1}
            if not said <= won or ("sudden_death" in rules and said != won):
                raise Refused(SheetRefusal.WRONG_PLACES)
        was_dealt = Role.UTC in self._first and not self._cell(line, Role.REAL_CARDS)
        return replace(game, is_scorepad=False) if was_dealt or game.options.match_points else game

    def _check_winner(self, game: FinishedGame, scores: Sequence[_RowScore]) -> None:
        """Not where it may be the winner of one hole, or of several games side by side."""
        if Role.HOLE in self._first or (len(self._names) == 1 and len(self._scores) > 1):
            return
        ranks = places(game.options, game.rows)
        won = {_likeness(each.name) for each in game.entrants if ranks.get(each.id) == 1}
        known = self._known_names | {_likeness(each.name) for each in game.entrants}
        for score in scores:
            cell = self._cell(score.line, Role.WINNER)
            if len(self._names) == 1 and folded(cell) in _TICKS:
                cell = score.name
            for name in [cell] if _likeness(cell) in known else _BETWEEN_NAMES.split(cell):
                if name and _likeness(name) in known and _likeness(name) not in won:
                    raise Refused(SheetRefusal.WRONG_WINNER, name=name)


def _owners_of(
    people: Sequence[Column], halves: Sequence[Column]
) -> list[tuple[str, int | None, tuple[int, ...]]]:
    """Where players have columns of their own: each one's name, and the columns of their total and halves."""
    theirs: dict[str, tuple[int, ...]] = {}
    for each in halves:
        theirs[each.owner] = (*theirs.get(each.owner, ()), each.index)
    totals = [(name := name_in(each.heading), each.index, theirs.pop(name, ())) for each in people]
    return [*totals, *((name, None, columns) for name, columns in theirs.items())]


def _total_of(score: _RowScore, name: str) -> int | None:
    typed, cells = score.line.cell(score.column), [score.line.cell(at) for at in score.halves]
    total = None if is_absent(typed) else score_in(typed, name, TOTALS)
    if all(map(is_absent, cells)) or (total is not None and any(map(is_absent, cells))):
        return total
    if any(map(is_absent, cells)):
        raise Refused(ClubRefusal.NO_SCORE, name=name)
    added = sum(score_in(cell, name, TOTALS) for cell in cells)
    if total not in (None, added):
        raise Refused(SheetRefusal.WRONG_HALVES, name=name, sum=added, total=total or 0)
    return score_in(str(added), name, TOTALS)


def _hole_of(typed: str) -> int | None:
    return number if 1 <= (number := heading(typed).number or 0) <= MAX_HOLES else None


def _with(holes: tuple[int | None, ...], hole: int, strokes: int) -> tuple[int | None, ...]:
    return (*holes[: hole - 1], *[None] * (hole - 1 - len(holes)), strokes, *holes[hole:])

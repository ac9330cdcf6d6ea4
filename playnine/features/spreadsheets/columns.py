"""Which column of a table is what, from its heading and its cells. Where that is not sure, it has no role."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from zlib import crc32

from playnine.features.clubhouse.model.past import number_in
from playnine.rules.options import MAX_HOLES

from .cells import Line
from .dates import is_date
from .headings import (
    Role,
    folded,
    heading,
    is_of_winners,
    is_our_own,
    is_summary,
    name_in,
    own_heading,
    owner_of_half,
)
from .tables import SheetTable, is_score

SAMPLED = 300
_COUNTS = (Role.DATE, Role.MONTH, Role.YEAR, Role.HOLE, Role.GAME, Role.ROUND)
# What people write for somebody who did not play.
_ABSENT = {"", "-", "--", "---", "x", "/", ".", "n/a", "na", "dnp", "absent", "null", "none", "nan"}


@dataclass
class Column:
    index: int
    heading: str
    # Some of its cells that are not empty.
    sample: list[str]
    role: Role | None = None
    number: int | None = None
    is_answered: bool = False
    # The keeper has to say.
    is_asked: bool = False

    @property
    def key(self) -> str:
        """Of its field in the preview. Columns with one heading, on any sheet, have one answer."""
        return f"column_{crc32((folded(self.heading) or str(self.index)).encode()):x}"

    @property
    def owner(self) -> str:
        return owner_of_half(self.heading)

    def share(self, test: Callable[[str], bool]) -> float:
        return sum(map(test, self.sample)) / max(1, len(self.sample))

    @property
    def has_scores(self) -> bool:
        return self.share(_looks_like_a_score) >= 0.5

    @property
    def has_dates(self) -> bool:
        return self.share(is_date) >= 0.5

    @property
    def counts_up(self) -> bool:
        numbers = [number for cell in self.sample if (number := number_in(cell)) is not None]
        steps = [after - before for before, after in pairwise(numbers) if after != 1 or before == 0]
        return len(steps) > 1 and set(steps) == {1} and numbers[0] in (0, 1)


def is_absent(cell: str) -> bool:
    return not cell or (len(cell) < 7 and number_in(cell) is None and folded(cell) in _ABSENT)


def columns_of(
    table: SheetTable, answers: Mapping[str, str], is_member: Callable[[str], bool]
) -> list[Column]:
    lines = [line for line in table.lines if not is_summary(next(filter(None, line.cells), ""))]
    samples: dict[int, list[str]] = {}
    for line in lines:
        for index, cell in enumerate(line.cells):
            if not is_absent(cell) and len(sample := samples.setdefault(index, [])) < SAMPLED:
                sample.append(cell)
    headings = Line(0, table.headings)
    columns = [Column(index, headings.cell(index), samples[index]) for index in sorted(samples)]
    is_ours = is_our_own(table.headings)
    for column in columns:
        if (answer := answers.get(column.key)) in list(Role):
            column.role, column.is_answered = Role(answer), True
            column.number = heading(column.heading).number
        elif not (column.has_scores and column.heading and is_member(column.heading)):
            _read_heading(column, is_ours=is_ours)
    _find_halves(columns)
    _find_dates(columns)
    _settle_rounds(columns, lines[:SAMPLED])
    people = [each for each in having(columns, None) if each.has_scores] + having(columns, Role.PERSON)
    owners = {each.owner for each in having(columns, Role.HALF)} - {""}
    has_text = any(not each.has_scores for each in having(columns, None))
    if (
        len(people) + len(owners) > 1
        and len(having(columns, Role.PLAYER)) == 1
        and _has_a_row_a_day(columns, lines[:SAMPLED])
    ):
        # Then those names are of something else, such as a summary at the side.
        _give(having(columns, Role.PLAYER), Role.IGNORED)
    if having(columns, Role.PLAYER, Role.ON_HOLE) or (has_text and len(people) + len(owners) < 2):
        _a_row_a_player(columns)
    else:
        _a_column_a_player(columns, lines[:SAMPLED])
    _give([each for each in having(columns, Role.IGNORED) if is_of_winners(each.heading)], Role.WINNER)
    return columns


def having(columns: Sequence[Column], *roles: Role | None) -> list[Column]:
    return [column for column in columns if column.role in roles and not column.is_asked]


def _looks_like_a_score(cell: str) -> bool:
    """A mistyped one too, which must spoil its game and not hide its column."""
    return is_score(cell) or (
        len(cell) < 6 and any(map(str.isdigit, cell)) and not is_date(cell) and number_in(cell) is None
    )


def _starts_as_a_score(cell: str) -> bool:
    """Such as "88 pts"."""
    return is_score(cell.split()[0])


def _varies_as_totals_do(column: Column) -> bool:
    numbers = [number for cell in column.sample if (number := number_in(cell)) is not None]
    is_in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
    return not is_in_order and 2 * sum(not 0 <= each <= 31 for each in numbers) > len(numbers)


def _read_heading(column: Column, *, is_ours: bool) -> None:
    said = heading(column.heading)
    if said.role is None and is_ours:
        said = own_heading(column.heading) or said
    column.role, column.number = said.role, said.number
    could_be_a_name = column.role in _COUNTS or folded(column.heading) in ("par", "won")
    if could_be_a_name and not column.number and column.has_scores and _varies_as_totals_do(column):
        # Ronda, Dag and Pär are also names.
        column.role, column.is_asked = None, True
    elif column.role is Role.PLAYER and column.has_scores:
        # "Player 1" may be all the name that somebody has.
        column.role = Role.PERSON if column.number else Role.GAME if column.counts_up else Role.IGNORED
    elif column.role is Role.GAME and column.number and column.has_scores:
        column.role = Role.SCORE
    elif column.role is Role.PLACE and not column.has_scores:
        column.role = Role.IGNORED
    elif column.role is Role.ON_HOLE and not 1 <= (column.number or 0) <= MAX_HOLES:
        column.role, column.is_asked = None, True


def _ask(columns: Sequence[Column]) -> None:
    for column in columns:
        column.is_asked = not column.is_answered


def _give(columns: Sequence[Column], role: Role) -> None:
    for column in columns:
        if not column.is_answered:
            column.role = role


def _give_or_ask(columns: Sequence[Column], role: Role) -> None:
    if len(columns) > 1:
        _ask(columns)
    else:
        _give(columns, role)


def _find_halves(columns: Sequence[Column]) -> None:
    """They come in twos. "Out" alone may be who went out, and beside holes they would add nothing."""
    owned = defaultdict[str, list[Column]](list)
    for column in having(columns, Role.HALF, None):
        if Role.HALF in heading(column.heading).hints and column.has_scores:
            owned[column.owner].append(column)
    _give(having(columns, Role.HALF), Role.IGNORED)
    for halves in owned.values():
        if len(halves) == 2 and not having(columns, Role.ON_HOLE, Role.HOLE):
            _give(halves, Role.HALF)


def _find_dates(columns: Sequence[Column]) -> None:
    titled = having(columns, Role.DATE)
    if titled and having(columns, Role.MONTH):
        return
    dated = [each for each in titled if each.is_answered or each.share(is_date)]
    untitled = [each for each in having(columns, None, Role.GAME, Role.IGNORED) if each.has_dates]
    if not (dated or having(columns, Role.UTC)):
        # One whose dates are all unreadable is still the column of dates.
        dated = untitled or [each for each in titled if not each.has_scores][:1]
    _give([each for each in (*titled, *untitled) if each not in dated], Role.IGNORED)
    _give_or_ask(dated, Role.DATE)


def _has_a_row_a_day(columns: Sequence[Column], lines: Sequence[Line]) -> bool:
    days = {line.cell(each.index) for each in having(columns, Role.DATE) for line in lines}
    return 2 * len(days - {""}) > len(lines)


def _settle_rounds(columns: Sequence[Column], lines: Sequence[Line]) -> None:
    """Three or more to a day may be the holes of one game."""
    for column in having(columns, Role.ROUND):
        days = {line.cell(each.index) for each in having(columns, Role.DATE) for line in lines}
        rounds = {
            (line.cell(column.index), *(line.cell(each.index) for each in having(columns, Role.DATE)))
            for line in lines
        }
        if having(columns, Role.HOLE, Role.ON_HOLE) or len(rounds) < 3 * max(1, len(days - {""})):
            column.role = Role.GAME
        else:
            column.is_asked = True


def _a_row_a_player(columns: Sequence[Column]) -> None:
    if not having(columns, Role.PLAYER):
        _give_or_ask([each for each in having(columns, None) if not each.has_scores], Role.PLAYER)
    if not having(columns, Role.SCORE):
        _give(having(columns, Role.POINTS), Role.SCORE)
    names, scores = having(columns, Role.PLAYER), having(columns, Role.SCORE)
    unknown = [each for each in having(columns, None) if each.has_scores]
    if len(names) > 1:
        # Side by side: each name has the score that follows it.
        _give(unknown if len(unknown) == len(names) and not scores else (), Role.SCORE)
        if len(having(columns, Role.SCORE)) != len(names):
            _ask([*names, *scores, *unknown])
    elif not (scores or having(columns, Role.ON_HOLE, Role.HALF)):
        _give_or_ask(unknown, Role.SCORE)
    elif any(each.number for each in scores):
        _give([each for each in scores if not each.number], Role.IGNORED)
    elif len(scores) > 1:
        _ask(scores)
    if len(names) > 1 or len(having(columns, Role.SCORE)) > 1:
        # Nothing says which total they are of.
        _give(having(columns, Role.HALF), Role.IGNORED)
    _give(having(columns, None), Role.IGNORED)


def _a_column_a_player(columns: Sequence[Column], lines: Sequence[Line]) -> None:
    _give(having(columns, Role.SCORE, Role.POINTS, Role.PLACE), Role.IGNORED)
    _give([each for each in having(columns, Role.HALF) if not each.owner], Role.IGNORED)
    figures = [each for each in having(columns, None, Role.PERSON) if each.has_scores]
    winners = next((each for each in columns if is_of_winners(each.heading)), None)
    for column in having(columns, None):
        hints = heading(column.heading).hints - {Role.SCORE, Role.POINTS}
        is_row_number = (
            column.counts_up
            and not column.heading
            and (column.sample[0] == "0" or _has_a_row_a_day(columns, lines))
        )
        has_figures = column.has_scores or column.share(is_score) or column.share(_starts_as_a_score) >= 0.5
        if is_row_number or not has_figures:
            column.role = Role.IGNORED
        elif (
            not (column.has_scores and column.heading)
            or (column.counts_up and len(figures) > 2)
            or (hints and " " in column.heading)
            or (not having(columns, Role.HOLE) and _is_a_small_count(column, figures))
            or _beats_the_winner(column, figures, winners, lines)
        ):
            column.is_asked = True
        else:
            column.role, column.is_asked = Role.PERSON, _is_worked_out(column, figures, lines)


def _is_a_small_count(column: Column, figures: Sequence[Column]) -> bool:
    """Such as of bottles or guests, which would win nearly every game."""
    if len(column.sample) < 4 or not all(len(cell) == 1 for cell in column.sample):
        return False
    others = [number_in(cell) or 0 for each in figures if each is not column for cell in each.sample]
    return len(figures) > 2 and median(others) >= 20


def _beats_the_winner(
    column: Column, figures: Sequence[Column], winners: Column | None, lines: Sequence[Line]
) -> bool:
    """Whether it is never named as the winner, yet is mostly lower than whoever is."""
    if winners is None or folded(name_in(column.heading)) in map(folded, winners.sample):
        return False
    named = {folded(name_in(each.heading)): each.index for each in figures if each.heading}
    pairs = (
        (
            number_in(line.cell(column.index)),
            number_in(line.cell(named.get(folded(line.cell(winners.index))))),
        )
        for line in lines
    )
    is_lower = [own < best for own, best in pairs if own is not None and best is not None]
    return 2 * sum(is_lower) > len(is_lower)


def _is_worked_out(column: Column, figures: Sequence[Column], lines: Sequence[Line]) -> bool:
    """Whether it is always the sum, the lowest or the highest of the others."""
    others = [each.index for each in figures if each is not column]
    if not 2 <= len(others) <= 50 or len(lines) < 2:
        return False

    def always(figure: Callable[[list[int]], int]) -> bool:
        rows = ([each for at in others if (each := number_in(line.cell(at))) is not None] for line in lines)
        return all(
            row and figure(row) == number_in(line.cell(column.index))
            for row, line in zip(rows, lines, strict=True)
        )

    return always(sum) or always(min) or always(max)

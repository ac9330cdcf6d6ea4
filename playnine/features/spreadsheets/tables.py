"""Finding the tables on a sheet: each is a row of headings, and the rows under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from playnine.common.batches import paced
from playnine.features.clubhouse.model.past import TOTALS, number_in

from .cells import MAX_CELLS, Line, Sheet, is_wide, too_many_cells, too_wide
from .dates import date_in, is_date, year_in
from .headings import Role, heading, is_summary

_LEADING = (Role.DATE, Role.UTC, Role.PLAYER, Role.HOLE, Role.GAME, Role.ROUND)
_OF_A_PERSON = (Role.SCORE, Role.POINTS, Role.HALF, Role.PLACE, Role.IGNORED)
# A few figures above the headings are part of the title, as in "Players, 4".
_LONGEST_TITLE = 3


@dataclass
class SheetTable:
    sheet: str
    # Empty if it has none.
    headings: Sequence[str]
    # From a title or the sheet's name, for rows that do not give their own.
    date: str = ""
    year: int | None = None
    lines: list[Line] = field(default_factory=list)
    # Its date was picked out of a longer title.
    is_date_mentioned: bool = False


def is_score(cell: str) -> bool:
    return (number := number_in(cell)) is not None and number in TOTALS


def tables_on(sheet: Sheet) -> list[SheetTable]:
    tables: list[SheetTable] = []
    # What has come since the last row of scores.
    above: list[Line] = []
    for line in paced(_upright(sheet.lines)):
        if is_wide(line.cells):
            raise too_wide()
        if _could_be_headings(line) or not any(map(is_score, line.cells)):
            above.append(line)
            continue
        if above or not tables:
            _go_on(tables, above, sheet.name)
            above = []
        tables[-1].lines.append(line)
    if tables:
        tables[-1].lines += above
    if len(tables) > 1 and len(tables[0].lines) <= _LONGEST_TITLE and not _is_a_table(tables[0]):
        del tables[0]
    if len({each.date for each in tables}) == 1 and tables[0].is_date_mentioned:
        # Over a whole sheet, it may as well be "Scores since 1 May 2019".
        for each in tables:
            each.date = ""
    return tables


def _go_on(tables: list[SheetTable], between: list[Line], sheet: str) -> None:
    """With a new table if the rows between call for one, and otherwise with the last."""
    last = tables[-1] if tables else None
    candidates = (each for each in reversed(between) if _could_be_headings(each))
    header = max(
        (each for each in candidates if not last or _starts_anew(each, last)), key=_likelihood, default=None
    )
    split = between.index(header) if header else len(between)
    above, under = between[:split], between[split + 1 :]
    headings = header.cells if header else last.headings if last else ()
    if header and under and (both := _combined(header, under[0], is_upper_sure=True)):
        headings, under = both, under[1:]
    elif header and above and (both := _combined(above[-1], header, is_upper_sure=False)):
        headings, above = both, above[:-1]
    under = [line for line in under if not _is_years(line) or len(_filled(line)) > 1]
    texts = [
        cell
        for line in reversed(between)
        if len(_filled(line)) <= 2 and line is not header
        for cell in _filled(line)
    ]
    date = next((text for text in map(_unlabelled, texts) if is_date(text) and not text.isdecimal()), "")
    mentioned = next(filter(None, map(date_in, texts)), "") if header and not date else ""
    # Without new headings, only a year on its own starts a year: a note may mention one.
    year = year_in(" ".join(text for text in texts if header or not last or text.isdecimal()))
    if last is None:
        date = date or (sheet if is_date(sheet) else "")
        tables.append(SheetTable(sheet, headings, date or mentioned, year_in(sheet) or year, under, not date))
    elif header or year or (date and not _has_dates(last)):
        last.lines += (line for line in above if len(_filled(line)) > 1)
        tables.append(SheetTable(sheet, headings, date or mentioned or last.date, year or last.year, under))
    else:
        last.lines += between


def _combined(upper: Line, lower: Line, *, is_upper_sure: bool) -> list[str] | None:
    """Headings over two rows, where one above spans several below. Unless sure, the upper may be a title."""
    if lower.number != upper.number + 1 or not (_could_be_headings(upper) and _could_be_headings(lower)):
        return None
    width = max(len(upper.cells), len(lower.cells))
    starts = [at for at, cell in enumerate(upper.cells) if cell]
    spans = [range(*ends) for ends in pairwise([*starts, width])]
    if not any(len(span) > 1 and lower.cell(span[0]) and lower.cell(span[1]) for span in spans):
        return None
    headings = [
        lower.cell(at) or (upper.cell(at) if is_upper_sure or heading(upper.cell(at)).role else "")
        for at in range(width)
    ]
    roles = [heading(each).role if each else Role.IGNORED for each in headings]
    scored = Role.SCORE if Role.SCORE in roles else Role.POINTS
    # As with "Ann" over "Score, Place", and "Bo" over the same.
    people = [
        span
        for span in spans
        if not heading(upper.cell(span[0])).role and all(roles[at] in _OF_A_PERSON for at in span)
    ]
    if len(people) > 1 and Role.PLAYER not in roles:
        for span in people:
            for at in span:
                if roles[at] in (scored, Role.HALF):
                    headings[at] = f"{upper.cell(span[0])} {headings[at]}"
    return headings


def _is_years(line: Line) -> bool:
    return all(len(cell) == 4 and year_in(cell) for cell in _filled(line))


def _has_dates(table: SheetTable) -> bool:
    first = next(line for line in table.lines if any(map(is_score, line.cells)))
    return any(map(is_date, first.cells))


def _filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell]


def _unlabelled(text: str) -> str:
    label, _colon, rest = text.partition(":")
    return rest.strip() if heading(label).role is Role.DATE else text


def _could_be_headings(line: Line) -> bool:
    """Its only numbers may be those of holes."""
    cells, numbers = _filled(line), []
    for cell in cells:
        if is_score(cell):
            numbers.append(number_in(cell))
            if numbers[-1] != len(numbers):
                return False
    if len(cells) < 2 or any(map(is_date, cells)):
        return False
    words = [cell for cell in cells if not is_score(cell)]
    # Ann may score 1 and 2, but no more of a run than that.
    return (
        not numbers
        or len(numbers) > 4
        or (bool(words) and all(heading(each).role for each in words) and _leads(words))
    )


def _leads(cells: Sequence[str]) -> bool:
    return any(heading(cell).role in _LEADING for cell in cells if cell)


def _starts_anew(line: Line, last: SheetTable) -> bool:
    if is_summary(_filled(line)[0]):
        return False
    is_like_the_last = line.cells[0] == (*last.headings, None)[0] and len(_filled(line)) > 1
    names = all(cell[:1].isalnum() and len(cell) > 1 for cell in _filled(line))
    return (
        line.cells == last.headings
        or _leads(line.cells)
        or (is_like_the_last and names)
        or not _is_a_table(last)
    )


def _is_a_table(table: SheetTable) -> bool:
    return _leads(table.headings) or any(
        sum(map(is_score, line.cells)) > 1 or len(_filled(line)) > 2
        for line in table.lines[: _LONGEST_TITLE + 1]
    )


def _likelihood(line: Line) -> tuple[bool, int]:
    return _leads(line.cells), len(_filled(line))


def _upright(lines: list[Line]) -> Iterator[Line] | list[Line]:
    """A sheet with its dates across the top, and a row for each player, is turned on its side."""
    for index, line in enumerate(lines[:20]):
        if any(map(is_score, line.cells)):
            break
        dates = [column for column, cell in enumerate(line.cells) if is_date(cell)]
        below = lines[index + 1 :]
        has_scores_under = dates and all(
            any(is_score(each.cell(at)) for each in below[:50]) for at in dates[:2]
        )
        is_headed = bool(below) and _leads(below[0].cells) and not any(map(is_score, below[0].cells))
        if not has_scores_under or is_headed or not dates[0] or _could_be_headings(below[0]):
            continue
        if len(dates) > 1 or _leads(line.cells):
            if len(line.cells) * len(below) > MAX_CELLS:
                raise too_many_cells()
            return _turned(lines[:index], [line, *below], dates[0] - 1)
    return lines


def _turned(titles: list[Line], lines: list[Line], names: int) -> Iterator[Line]:
    years = titles[-1] if titles and _is_years(titles[-1]) and len(_filled(titles[-1])) > 1 else None
    yield from (line for line in titles if line is not years)
    lines = [lines[0], *(line for line in lines[1:] if line.cell(names))]
    numbers = [line.number for line in lines]
    headings, year = ["Date", *(line.cell(names) for line in lines[1:])], ""
    yield Line(numbers[0], [*headings, "Year"] if years else headings, numbers)
    for column in range(names + 1, len(lines[0].cells)):
        # A year above the dates holds until the next.
        year = (years.cell(column) or year) if years else ""
        yield Line(numbers[0], [*(line.cell(column) for line in lines), year], numbers)

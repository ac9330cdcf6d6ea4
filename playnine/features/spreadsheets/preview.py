"""The form that takes a spreadsheet, and the preview of what it would add."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from zlib import crc32

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused, why_refused
from playnine.features.clubhouse.model.house import Batch, Clubhouse
from playnine.features.clubhouse.model.ladder import ladder_of
from playnine.features.clubhouse.model.members import member_named
from playnine.features.clubhouse.model.past import FIRST_DAY
from playnine.features.clubhouse.pages.games import GameLine, game_list
from playnine.features.clubhouse.pages.keepers import KeeperQuestion
from playnine.features.clubhouse.pages.seasons import PlainLadder, plain_ladder
from playnine.features.clubhouse.pages.shared import day_in, path_of, way_home
from playnine.i18n import Dated, Joined, Listed, Message, Name, Styled, Words, _, ngettext, pgettext
from playnine.room.people.names import likeness
from playnine.rules.options import MAX_HOLES
from playnine.web.pages.common import Day, Link, tab_title
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.parts import Page
from playnine.web.words.game import length

from .cells import Book
from .columns import Column
from .dates import ORDERS, spelt
from .headings import Role
from .plan import Plan
from .reading import LeftOut, Reading

GAMES_SHOWN = 100
ROWS_SHOWN = 1000
# Of the names, and of the columns.
MOST_CHOICES = 100

UNDO = KeeperQuestion(
    _("Undo this import?"),
    _("Its games go, with any corrections to them, and so do members who have no other game."),
    _("Yes, undo it"),
    is_grave=True,
)
_ROLES = {
    Role.PERSON: _("This player’s scores"),
    Role.DATE: pgettext("what a column holds", "Dates"),
    Role.PLAYER: pgettext("what a column holds", "Names"),
    Role.SCORE: pgettext("what a column holds", "Scores"),
    Role.HALF: _("Half of a total"),
    Role.WINNER: _("Who won"),
    Role.GAME: _("Which game it is"),
    Role.HOLE: _("Which hole it is"),
    Role.HOLES: _("How many holes"),
    Role.IGNORED: _("Nothing to import"),
}
_TITLE = tab_title(_("Import a spreadsheet"))


class ImportPage(Page):
    template = "features/spreadsheets/import.html"
    home: Link
    alert: Alert | None
    path: str
    limit: Message
    # Each one's id, day and size, the latest first.
    earlier: tuple[tuple[str, Day, Message], ...]
    title: Words = _TITLE


class Choice(Frozen):
    field: str
    label: Words
    # Each value with its words.
    options: tuple[tuple[str, Words], ...]
    chosen: str = ""


class ImportPreviewPage(Page):
    template = "features/spreadsheets/preview.html"
    home: Link
    alert: Alert | None
    path: str
    # The file itself, since nothing is stored until the keeper agrees.
    carried: str
    count: int
    summary: Joined
    date_order: Choice | None
    # As it was typed, if the file has no dates.
    date: str | None
    questions: tuple[Choice, ...]
    years: tuple[Joined, ...]
    members: Listed | None
    new_names: tuple[Choice, ...]
    left_out: tuple[Joined, ...]
    more_left_out: Message | None
    ladder: PlainLadder
    columns: tuple[Choice, ...]
    games: tuple[GameLine, ...]
    shows_dates: bool
    more_games: Message | None
    title: Words = _TITLE


def import_page(house: Clubhouse, megabytes: int, refused: Refused | None = None) -> ImportPage:
    return ImportPage(
        way_home(house),
        alert_of(refused),
        path_of(house, "/import"),
        _("The file may be up to {limit} MB.", limit=megabytes),
        tuple(
            (each.id, day_in(house, each.at, None), ngettext("{n} game", "{n} games", each.games))
            for each in reversed(house.batches)
        ),
    )


def games_going(batch: Batch) -> Message:
    return _("Games to remove: {number}.", number=batch.games)


def names_in(reading: Reading) -> list[str]:
    """Each once, as it is first spelt."""
    spellings = dict.fromkeys(
        each.name for found in reading.games for each in found.game.entrants if not each.level
    )
    return list({likeness(name): name for name in reversed(spellings)}.values())[::-1]


def pointed_in(house: Clubhouse, names: Sequence[str], answers: Mapping[str, str]) -> dict[str, int]:
    """The member that each name is pointed at: in this preview or, until it says, in an earlier import."""
    earlier = {
        likeness(name): str(member) for batch in house.batches for name, member in batch.pointed.items()
    }
    ids = {str(member.id): member.id for member in house.members}
    chosen = {name: answers.get(_field_of(name), earlier.get(likeness(name), "")) for name in names}
    return {
        name: ids[chosen[name]] for name in names if chosen[name] in ids and not member_named(house, name)
    }


def is_answered(reading: Reading, answers: Mapping[str, str]) -> bool:
    if reading.has_many_zeros and not answers.get("zero"):
        return False
    if not reading.games and not all(map(answers.get, reading.without_years)):
        return False
    return _has_dates(reading, answers) and not any(each.is_asked for each in reading.columns.values())


def preview_page(
    house: Clubhouse,
    book: Book,
    reading: Reading,
    plan: Plan,
    answers: Mapping[str, str],
    carried: str,
    refused: Refused | None,
    this_year: int,
) -> ImportPreviewPage:
    names, count, left_out = names_in(reading), len(plan.games), [*reading.left_out, *plan.left_out]
    known = [name for name in names if member_named(house, name)][:MOST_CHOICES]
    years, tally = Counter(house.day_of(entry).year for entry in plan.entries), deepcopy(house.tally)
    for entry in plan.entries:
        tally.add(entry)
    asked = [each for each in reading.columns.values() if each.is_asked][:MOST_CHOICES]
    others = [each for each in reading.columns.values() if not each.is_asked and each.role in _ROLES]
    shows_years = not reading.has_no_dates or _has_dates(reading, answers)
    return ImportPreviewPage(
        home=way_home(house),
        alert=alert_of(refused),
        path=path_of(house, "/import"),
        carried=carried,
        count=count,
        summary=_summary(plan, left_out),
        date_order=_date_order(reading, answers),
        date=answers.get("date", "") if reading.has_no_dates else None,
        questions=(
            *map(_column, asked),
            *_years(reading, answers, this_year),
            *_zero(reading, answers),
            *_optional_questions(book, reading, answers),
        ),
        years=tuple(
            Joined((year, ngettext("{n} game", "{n} games", years[year])), " · ")
            for year in sorted(years)
            if shows_years
        ),
        members=Listed(tuple(Name(name, whole=True) for name in known)) if known else None,
        new_names=_new_names(house, names, answers),
        left_out=tuple(map(_left_out, left_out[:ROWS_SHOWN])),
        more_left_out=_more(len(left_out) - ROWS_SHOWN),
        ladder=plain_ladder(ladder_of(replace(plan.house, tally=tally))),
        columns=tuple(map(_column, others[:MOST_CHOICES])),
        games=game_list(plan.house, plan.entries[-GAMES_SHOWN:]).lines,
        shows_dates=_has_dates(reading, answers),
        more_games=_more(count - GAMES_SHOWN),
    )


def _has_dates(reading: Reading, answers: Mapping[str, str]) -> bool:
    if reading.ambiguous_date and answers.get("date_order") not in ORDERS:
        return False
    return not reading.has_no_dates or any(spelt(answers.get("date", "")))


def _summary(plan: Plan, left_out: Sequence[LeftOut]) -> Joined:
    rows = sum(len(each.rows) for each in left_out)
    known = _("Games that the clubhouse has already: {number}.", number=plan.known)
    sentences = (known, plan.known), (_("Rows left out: {number}.", number=rows), rows)
    return Joined(
        (_("Games to add: {number}.", number=len(plan.games)), *(words for words, any_ in sentences if any_))
    )


def _more(number: int) -> Message | None:
    return _("Not shown here: {number}.", number=number) if number > 0 else None


def _date_order(reading: Reading, answers: Mapping[str, str]) -> Choice | None:
    if not ((example := reading.ambiguous_date) and example.dmy and example.mdy):
        return None
    options = (
        ("dmy", _("The day, as in {date}", date=Dated(example.dmy))),
        ("mdy", _("The month, as in {date}", date=Dated(example.mdy))),
    )
    return Choice(
        "date_order", _("Which comes first in these dates?"), options, answers.get("date_order", "")
    )


def _years(reading: Reading, answers: Mapping[str, str], this_year: int) -> Iterator[Choice]:
    years = range(this_year, FIRST_DAY.year - 1, -1)
    options: tuple[tuple[str, Words], ...] = (("", "…"), *((str(year), year) for year in years))
    for field, dates in reading.without_years.items():
        ends = dict.fromkeys((dates[0], dates[-1]))
        shown = Joined(tuple(Name(each[:20], whole=True) for each in ends), " – ")
        # Translators: {dates} is one date with no year, or the first and the last of several.
        yield Choice(field, _("Which year was this? {dates}", dates=shown), options, answers.get(field, ""))


def _zero(reading: Reading, answers: Mapping[str, str]) -> Iterator[Choice]:
    if reading.totals[0]:
        options = ("score", _("It is a real score")), ("absent", _("That player did not play"))
        unsaid = (("", "…"),) if reading.has_many_zeros else ()
        yield Choice("zero", _("What does a total of 0 mean?"), (*unsaid, *options), answers.get("zero", ""))


def _optional_questions(book: Book, reading: Reading, answers: Mapping[str, str]) -> list[Choice]:
    """Left alone, none of them adds anything that the file does not say."""
    choices = []
    if book.spellings:
        spellings = tuple((encoding, Name(words, whole=True)) for encoding, words in book.spellings)
        choices.append(Choice("encoding", _("Which spelling is right?"), spellings, book.spellings[0][0]))
    if reading.has_rows_without_dates:
        options = ("", _("Leave it out")), ("on", _("It has the date above it"))
        choices.append(
            Choice("date_above", _("What about a row with no date?"), options, answers.get("date_above", ""))
        )
    if reading.has_unknown_lengths:
        lengths = (("", _("Not known")), *((str(holes), length(holes)) for holes in range(1, MAX_HOLES + 1)))
        label = _("How long were the games that have only totals?")
        choices.append(Choice("holes", label, lengths, answers.get("holes", "")))
    return choices


def _column(column: Column) -> Choice:
    cells = Joined(
        tuple(Name(cell[:20], whole=True) for cell in (column.heading, *column.sample[:3]) if cell), " · "
    )
    options = tuple((role.value, words) for role, words in _ROLES.items())
    if column.is_asked:
        return Choice(column.key, _("What is in this column? {cells}", cells=cells), (("", "…"), *options))
    # One that was worked out is sent as no answer, so that it follows the answers about the others.
    chosen = column.role.value if column.role and column.is_answered else ""
    return Choice(
        column.key,
        cells,
        tuple((chosen if role == column.role else role, words) for role, words in options),
        chosen,
    )


def _new_names(house: Clubhouse, names: Sequence[str], answers: Mapping[str, str]) -> tuple[Choice, ...]:
    pointed = pointed_in(house, names, answers)
    members = sorted(house.members, key=lambda each: each.name.casefold())
    options = (("", _("A new member")), *((str(each.id), Name(each.name, whole=True)) for each in members))
    new = [name for name in names if not member_named(house, name)][:MOST_CHOICES]
    return tuple(
        Choice(_field_of(name), Name(name, whole=True), options, str(pointed.get(name, ""))) for name in new
    )


def _field_of(name: str) -> str:
    return f"member_{crc32(likeness(name).encode()):x}"


def _left_out(each: LeftOut) -> Joined:
    where: Words = _("Row {number}", number=each.rows[0])
    if each.sheet:
        where = Joined((Name(each.sheet, whole=True), where), " · ")
    others = each.rows[1:]
    listed = Listed(others) if len(others) < 10 else Joined((min(others), max(others)), "–")
    also = [_("Rows left out with it: {rows}.", rows=listed)] if others else []
    return Joined((Styled(where, "where"), why_refused(each.why), *also))

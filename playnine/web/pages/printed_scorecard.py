"""The scorecard to keep: a page to print, and the rows of a spreadsheet."""

from playnine.i18n import Joined, Listed, Message, Name, Words, _, ngettext, npgettext, pgettext
from playnine.room.model import Phase
from playnine.rules import Options
from playnine.web.screens.parts import Page
from playnine.web.screens.scorecard import Line, Scorecard, ScoreTable, score_key, score_table
from playnine.web.screens.table import Table
from playnine.web.words.game import RULE_NAMES, length
from playnine.web.words.places import no_winner_line

from .common import Link, as_tv, how_to_play, tab_title

# More lines than this are set smaller, to keep to one sheet.
_ROOMY_LINES = 10


class ScorecardPage(Page):
    template = "pages/printed_scorecard.html"
    way_back: Link
    download: Link
    is_crowded: bool
    # The game's length and house rules.
    about: Words
    verdict: Words
    scores: ScoreTable
    key: Words | None
    remarks: Words
    links: tuple[Link, ...]
    title: Words = tab_title(_("Scorecard"))
    # The path of the frame that keeps this browser's seats present, if it has any.
    pulse: str | None = None


def scorecard_page(table: Table, csv: str, *, is_seated: bool = False) -> ScorecardPage:
    card, options = table.scorecard, table.options
    rules = (RULE_NAMES[rule] for rule in options.variations)
    return ScorecardPage(
        way_back=Link(_("Back to the game"), f"/play/{table.code}"),
        download=Link(_("Download CSV"), csv),
        is_crowded=len(card.lines) > _ROOMY_LINES,
        about=Joined((length(options.holes, ended_early=table.ended_early), *rules), " · "),
        verdict=_verdict(card, options, is_over=table.phase is Phase.FINISHED),
        scores=score_table(card, options, just_scored=table.phase is Phase.SCORED),
        key=score_key(card, options) if card.played else None,
        remarks=Joined(tuple(filter(None, map(_remark, card.lines)))),
        links=(how_to_play(table.code), as_tv(table.code)),
        pulse=f"/play/{table.code}/pulse" if is_seated else None,
    )


def spreadsheet_rows(card: Scorecard, options: Options) -> list[list[Words | None]]:
    """The headings, then a row for each player. A plain string is a name, and None is an empty cell."""
    holes = [_hole_heading(number, options) for number in range(1, card.played + 1)]
    totals = [_("Total"), _("Points")] if options.match_points else [_("Total")]
    # Translators: a column's heading, for the score that a latecomer was given to begin with.
    start = _("Started on")
    rows: list[list[Words | None]] = [
        [pgettext("rank in a game", "Place"), _("Player"), *holes, start, *totals, pgettext("remark", "Note")]
    ]
    for line in card.lines:
        rows.append(
            [
                line.place if card.played else None,
                line.name,
                *(cell.strokes if cell else None for cell in line.cells[: card.played]),
                line.starting_strokes if line.first_hole > 1 else None,
                *((line.total, line.points) if options.match_points else (line.total,)),
                _notes(line),
            ]
        )
    return rows


def _verdict(card: Scorecard, options: Options, *, is_over: bool) -> Message:
    if not (leaders := card.leaders):
        if card.played:
            return no_winner_line(card.played)
        return _("No hole was scored.") if is_over else _("No hole has been scored yet.")
    # A message has one plural, and some of these sentences have two counts.
    if options.match_points:
        # Translators: {score} in "Ann wins on {score}." and its like, and nowhere else.
        score = npgettext("score, after 'on'", "{n} point", "{n} points", leaders[0].points)
    else:
        # Translators: {score} in "Ann wins on {score}." and its like, and nowhere else.
        score = npgettext("score, after 'on'", "{n} stroke", "{n} strokes", leaders[0].total)
    early, plain, extra = _verdicts(card.played, is_over=is_over, is_shared=len(leaders) > 1)
    sentence = early if card.played < options.holes else extra if card.played > options.holes else plain
    names = Listed(tuple(Name(line.name, whole=True) for line in leaders))
    return sentence.filled(name=names, names=names, score=score)


def _verdicts(played: int, *, is_over: bool, is_shared: bool) -> tuple[Message, Message, Message]:
    """Before the last hole, on it, and past it."""
    if is_over and is_shared:
        return (
            ngettext(
                "{names} share the win on {score} after {n} hole.",
                "{names} share the win on {score} after {n} holes.",
                played,
            ),
            _("{names} share the win on {score}."),
            _("{names} share the win on {score}, after sudden death."),
        )
    if is_over:
        return (
            ngettext(
                "{name} wins on {score} after {n} hole.", "{name} wins on {score} after {n} holes.", played
            ),
            _("{name} wins on {score}."),
            _("{name} wins on {score}, after sudden death."),
        )
    if is_shared:
        return (
            ngettext(
                "{names} share the lead on {score} after {n} hole.",
                "{names} share the lead on {score} after {n} holes.",
                played,
            ),
            _("{names} share the lead on {score}."),
            _("{names} share the lead on {score}, in sudden death."),
        )
    return (
        ngettext(
            "{name} leads on {score} after {n} hole.", "{name} leads on {score} after {n} holes.", played
        ),
        _("{name} leads on {score}."),
        _("{name} leads on {score}, in sudden death."),
    )


def _remark(line: Line) -> Message | None:
    name, hole = Name(line.name, whole=True), line.first_hole
    if hole > 1 and line.left:
        return _("{name} joined at hole {hole} and left before the end.", name=name, hole=hole)
    if hole > 1:
        return _("{name} joined at hole {hole}.", name=name, hole=hole)
    return _("{name} left before the end.", name=name) if line.left else None


def _hole_heading(number: int, options: Options) -> Message:
    if number > options.holes:
        return _("Extra hole {hole}", hole=number - options.holes)
    return _("Hole {hole}", hole=number)


def _notes(line: Line) -> Words | None:
    if not line.missed:
        return _note(line)
    missed = ngettext(
        "Missed {n} hole, counted as the table’s worst: {holes}",
        "Missed {n} holes, each counted as the table’s worst: {holes}",
        len(line.missed),
        holes=Listed(line.missed),
    )
    return Joined(tuple(filter(None, (_note(line), missed))), " · ")


def _note(line: Line) -> Message | None:
    if line.first_hole > 1 and line.left:
        return _("Joined at hole {hole} on the average and left", hole=line.first_hole)
    if line.first_hole > 1:
        # Translators: a latecomer begins with the average of the others' totals.
        return _("Joined at hole {hole} on the average", hole=line.first_hole)
    return pgettext("a player who has gone", "Left") if line.left else None

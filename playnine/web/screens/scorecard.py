"""The scorecard, best first, and as a table for a phone, the TV or paper."""

from collections.abc import Mapping
from typing import NamedTuple

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Message, Name, Words, _, pgettext
from playnine.i18n.language import figure
from playnine.room.model import Player
from playnine.rules import Game, Options, places
from playnine.rules.ranking import Result, Row
from playnine.rules.tally import Tally

from .cards import Avatar, classes
from .parts import Piece

_BRIEF, _LONG = 3, 10


class Line(NamedTuple):
    id: int
    name: str
    colour: int
    # None for somebody who left. `place_before` is the place a hole ago.
    place: int | None
    place_before: int | None
    # One for each of `Scorecard.holes`; None where the player has no score.
    cells: tuple[Result | None, ...]
    total: int
    points: int
    # Above 1 for a latecomer, who began on the table's average.
    first_hole: int
    starting_strokes: int
    starting_points: int
    left: bool
    row: Row

    @property
    def missed(self) -> tuple[int, ...]:
        """The numbers of the holes that count as the table's worst, because the player was not there."""
        return tuple(hole for hole, cell in enumerate(self.cells, 1) if cell and cell.missed)


class Scorecard(NamedTuple):
    lines: tuple[Line, ...] = ()
    # Columns to draw, and how many are filled in. Both count extra holes, which change no total.
    holes: int = 0
    played: int = 0
    # The lowest score of each hole played.
    best: tuple[int | None, ...] = ()

    @property
    def leaders(self) -> list[Line]:
        return [line for line in self.lines if line.place == 1] if self.played else []


def scorecard_of(game: Game | Tally, players: Mapping[int, Player]) -> Scorecard:
    options, played = game.options, game.holes_scored
    holes = max(options.holes, played)
    now = places(options, game.rows)
    before = places(options, game.rows, played - 1) if played > 1 else {}
    lines = [
        Line(
            id=row.player,
            name=players[row.player].name,
            colour=players[row.player].colour,
            place=now.get(row.player),
            place_before=before.get(row.player),
            cells=row.results + (None,) * (holes - len(row.results)),
            total=row.strokes(options.holes),
            points=row.points(options.holes),
            first_hole=row.first_hole,
            starting_strokes=row.starting_strokes,
            starting_points=row.starting_points,
            left=row.left,
            row=row,
        )
        for row in game.rows
        if not row.left or any(row.results)
    ]
    lines.sort(key=lambda line: (line.left, line.place or 0))
    columns = zip(*(row.results for row in game.rows), strict=True)
    best = tuple(min((result.strokes for result in column if result), default=None) for column in columns)
    return Scorecard(tuple(lines), holes, played, best)


class Cell(Frozen):
    words: Words
    is_latest: bool
    points: int = 0


class ScoreRow(Frozen):
    look: str
    place: Words
    # A hole ago, for a screen that shows the rows changing places.
    place_before: int | None
    avatar: Avatar
    name: Name
    tag: Message | None
    cells: tuple[Cell, ...]
    # Beside the total, where that is in points.
    strokes: int | None
    total: int


class ScoreTable(Piece):
    template = "screens/scorecard.html"
    classes: str
    holes: tuple[Words, ...]
    in_points: bool
    rows: tuple[ScoreRow, ...]


def score_table(
    card: Scorecard,
    options: Options,
    *,
    just_scored: bool = False,
    most: int | None = None,
    own: tuple[int, ...] = (),
) -> ScoreTable:
    """`most` cuts the list, beginning with those who left. The rows of `own` players are marked."""
    return ScoreTable(
        classes(
            "scorecard",
            card.holes > _LONG and "long",
            card.holes <= _BRIEF and "brief",
            options.match_points and "points",
        ),
        tuple(_heading(hole, options) for hole in range(1, card.holes + 1)),
        options.match_points,
        tuple(_row(line, card, options, just_scored, line.id in own) for line in card.lines[:most]),
    )


def score_key(card: Scorecard, options: Options) -> Joined:
    """What the scorecard's marks mean: only those that are on it."""
    notes = [_("Ringed: best of the hole.")]
    if options.match_points:
        notes.append(_("A plus marks points won."))
    if any(line.first_hole > 1 for line in card.lines):
        notes.append(_("In brackets: a late start, on the table’s average."))
    if any(line.missed for line in card.lines):
        notes.append(_("A star marks a missed hole, which counts as the table’s worst."))
    if card.holes > options.holes:
        notes.append(_("Extra holes change no total."))
    return Joined(tuple(notes))


def _heading(hole: int, options: Options) -> Words:
    return (
        _("<unseen>Extra hole </unseen>+{hole}", hole=hole - options.holes) if hole > options.holes else hole
    )


def _row(line: Line, card: Scorecard, options: Options, just_scored: bool, is_own: bool) -> ScoreRow:
    place = line.place if card.played else None
    you = pgettext("beside a name", "you") if is_own else None
    late = pgettext("a player who joined late", "late") if line.first_hole > 1 else None
    return ScoreRow(
        look=classes("gone" if line.left else place == 1 and "leads", is_own and "yours"),
        place=place or "–",
        place_before=line.place_before if just_scored else None,
        avatar=Avatar(line.colour),
        name=Name(line.name),
        tag=pgettext("a player who has gone", "left") if line.left else you or late,
        cells=tuple(_cell(line, hole, card, options) for hole in range(1, len(line.cells) + 1)),
        strokes=line.total if options.match_points else None,
        total=line.points if options.match_points else line.total,
    )


def _cell(line: Line, hole: int, card: Scorecard, options: Options) -> Cell:
    result, is_latest = line.cells[hole - 1], hole == card.played
    has_points = options.match_points and hole <= options.holes
    if result and result.missed:
        return Cell(_("{strokes}*<unseen> (missed)</unseen>", strokes=result.strokes), is_latest)
    if result:
        best = _("<b>{strokes}<unseen> (best)</unseen></b>", strokes=result.strokes)
        words = best if result.strokes == card.best[hole - 1] else figure(result.strokes)
        return Cell(words, is_latest, result.points if has_points else 0)
    if hole == line.first_hole - 1:
        start = line.starting_points if has_points else line.starting_strokes
        return Cell(_("<unseen>started on </unseen>({total})", total=start), is_latest)
    return Cell("–" if hole <= card.played else "", is_latest)

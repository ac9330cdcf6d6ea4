"""The end of a game: who won, the podium, and everybody's place and award."""

from collections.abc import Mapping

from playnine.common.frozen import Frozen
from playnine.i18n import Message, Name, Ordinal, _, ngettext
from playnine.moments import Mood, When
from playnine.moments.awards import awards
from playnine.rules import Options
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.scorecard import Line, Scorecard
from playnine.web.screens.table import Table
from playnine.web.words.awards import award_reason, award_title
from playnine.web.words.game import standing
from playnine.web.words.places import no_winner_line, who_won

from .chart import RaceChart, chart_of
from .staging import Commentary, commentary_on

STEPS = ("first", "second", "third")
_ROOMY_STEPS = 4
_MOST_ACROSS = 4


class Encore(Piece):
    template = "tv/encore.html"
    # From the second game on: each winner's character, name and number of wins.
    tally: tuple[tuple[Avatar, str, int], ...]
    question: Message | None


class Finisher(Frozen):
    # The class of their step, or "" below the podium.
    step: str
    place: Ordinal
    avatar: Avatar
    name: Name
    # Strokes or points: the bare figure, and with its unit.
    figure: int
    score: Message


class Podium(Piece):
    template = "tv/podium.html"
    heading: Message
    is_shared: bool
    summary: Message
    # The first three places, however many share them, and then everybody else who finished.
    steps: tuple[Finisher, ...]
    is_packed: bool
    rest: tuple[Finisher, ...]


class AwardLine(Frozen):
    place: Ordinal
    avatar: Avatar
    name: Name
    # Strokes or points.
    figure: int
    title: Message
    reason: Message


class AwardBoard(Piece):
    template = "tv/awards.html"
    honours: tuple[AwardLine, ...]
    # How many stand side by side, so that two rows come out even.
    across: int


class Finale(Part):
    template = "tv/finale.html"
    podium: Podium | None
    # In its place.
    no_winner: Message
    chart: RaceChart | None
    honours: AwardBoard
    commentary: Commentary | None
    encore: Encore


def finale_of(table: Table) -> Finale:
    card, options = table.scorecard, table.options
    return Finale(
        podium_of(card, options, with_rest=False),
        no_winner_line(card.played),
        chart_of(card, options),
        honours_of(card, options, table.predictors.times_right),
        commentary_on([moment for moment in table.moments if moment.when is When.STANDINGS]),
        _encore(table),
    )


def _encore(table: Table) -> Encore:
    winners = [seat for seat in table.seats if seat.wins] if table.game_number > 1 else []
    winners.sort(key=lambda seat: -seat.wins)
    return Encore(
        tuple((Avatar(seat.colour), seat.name, seat.wins) for seat in winners),
        _("Play again? {name} decides.", name=Name(table.host.name)) if table.host else None,
    )


def podium_of(card: Scorecard, options: Options, *, with_rest: bool = True) -> Podium | None:
    """None when no hole was finished. `with_rest` lists those below the third place."""
    winners = card.leaders
    if not winners:
        return None
    finishers = [_finisher(line, line.place, options) for line in card.lines if line.place]
    steps = tuple(each for each in finishers if each.step)
    return Podium(
        heading=who_won([Name(line.name) for line in winners]),
        is_shared=len(winners) > 1,
        summary=_summary(_figure(winners[0], options), card.played, options),
        steps=steps,
        is_packed=len(steps) > _ROOMY_STEPS,
        rest=tuple(each for each in finishers if with_rest and not each.step),
    )


def _figure(line: Line, options: Options) -> int:
    return line.points if options.match_points else line.total


def _finisher(line: Line, place: int, options: Options) -> Finisher:
    step, figure = STEPS[place - 1] if place <= len(STEPS) else "", _figure(line, options)
    mood = Mood.WINNING if place == 1 else Mood.DELIGHT if step else None
    return Finisher(
        step, Ordinal(place), Avatar(line.colour, mood), Name(line.name), figure, standing(figure, options)
    )


def _summary(figure: int, played: int, options: Options) -> Message:
    score = standing(figure, options)
    if played > options.holes:
        # Translators: {score} is a label, such as "31 strokes" or "12 points".
        return _("{score}, then sudden death", score=score)
    if played < options.holes:
        # Translators: {score} is a label, such as "31 strokes". The game was ended early.
        words = ngettext("{score} over {n} hole of {holes}", "{score} over {n} holes of {holes}", played)
        return words.filled(score=score, holes=options.holes)
    # Translators: {score} is a label, such as "31 strokes" or "12 points".
    return ngettext("{score} over {n} hole", "{score} over {n} holes", played, score=score)


def honours_of(card: Scorecard, options: Options, times_right: Mapping[int, int] | None = None) -> AwardBoard:
    """`times_right` is each player's right predictions."""
    rows = [line.row for line in card.lines]
    earned = {award.player: award for award in awards(options, rows, times_right)} if card.leaders else {}
    honours = tuple(
        AwardLine(
            Ordinal(line.place),
            Avatar(line.colour),
            Name(line.name),
            line.points if options.match_points else line.total,
            award_title(earned[line.id]),
            award_reason(earned[line.id]),
        )
        for line in card.lines
        if line.place and line.id in earned
    )
    return AwardBoard(honours, len(honours) if len(honours) <= _MOST_ACROSS else (len(honours) + 1) // 2)

"""Everybody's scores: a page that prints, and the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.tournament.model import HoleCard, Results, TableCard
from playnine.features.tournament.standings import (
    Position,
    against_par,
    awards_of,
    champions_of,
    has_scores,
    par_of,
    standings_of,
)
from playnine.i18n import Joined, Message, Name, Verbatim, Words, _, pgettext
from playnine.room.model import Room
from playnine.web.pages.common import Day, Link, tab_title
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.words.awards import award_reason, award_title

from . import words
from .leaderboard import place_of


class WaitingPage(Page):
    """For a screen that follows one table, while that has no game."""

    template = "features/tournament/waiting.html"
    heading: Message
    leaderboard: str


class ResultLine(Frozen):
    position: Position
    place: Words
    avatar: Avatar
    name: Name
    # For each round: the id of their table's card on the page, if they were drawn, and the result.
    rounds: tuple[tuple[str | None, Verbatim], ...]
    to_par: Verbatim
    tone: str


class CardLine(Frozen):
    name: Name
    # Each hole's strokes, and whether it counted as par at best.
    holes: tuple[tuple[Words, bool], ...]
    to_par: Verbatim


class ShownCard(Frozen):
    id: str
    label: Message
    pars: tuple[int, ...]
    lines: tuple[CardLine, ...]
    game: str | None


class ResultsHome(Piece):
    template = "features/tournament/home.html"
    alert: Alert | None
    # Only for a browser that has its link.
    clubhouse: Link | None
    # For the organiser, until it is kept: where the forms go, and each clubhouse's link and button.
    address: str | None
    choices: tuple[tuple[str, Message], ...]
    # None once a clubhouse has been chosen.
    typed_name: str | None


def home_of(
    results: Results,
    home: Clubhouse | None,
    own: Sequence[Clubhouse],
    typed_name: str,
    refused: Refused | None,
    *,
    may_keep: bool,
) -> ResultsHome | None:
    """`own` are the clubhouses whose links this browser has."""
    named = [
        (house.link, _("Clubhouse: {name}", name=Name(house.name)))
        for house in own
        if home is None or house.id == home.id
    ]
    if may_keep:
        address = f"/tournament/{results.id}"
        return ResultsHome(alert_of(refused), None, address, tuple(named), None if home else typed_name)
    link = Link(named[0][1], f"/clubhouse/{named[0][0]}") if home and named else None
    return ResultsHome(alert_of(refused), link, None, (), None) if link or refused else None


class ResultsPage(Page):
    template = "features/tournament/results.html"
    title: Words
    ways: tuple[Link, ...]
    home: ResultsHome | None
    day: Day | None
    about: Joined
    verdict: Message | None
    awards: tuple[Joined, ...]
    lines: tuple[ResultLine, ...]
    rounds: tuple[tuple[Message, tuple[ShownCard, ...]], ...]
    # The frame that keeps a seat present, for a browser that has one.
    pulse: str | None = None
    par: Message = words.PAR


def results_page(
    results: Results,
    hall: Room | None = None,
    home: ResultsHome | None = None,
    pulse: str | None = None,
    *,
    leads_back: bool = False,
) -> ResultsPage:
    """`hall` is for the page that is reached by the code."""
    standings, is_scored = standings_of(results), has_scores(results)
    is_over = results.finished_at is not None
    names = {each.id: Name(each.name) for each in results.field}
    path = f"/scorecard/{hall.code}" if hall else f"/tournament/{results.id}"
    back = (Link(_("Back to the tournament"), f"/play/{results.code}"),) if hall or leads_back else ()
    about = words.entered(len(standings)), *words.length_of(results.rounds_planned, results.options.holes)
    return ResultsPage(
        tab_title(words.TOURNAMENT),
        (*back, Link(_("Download CSV"), f"{path}.csv")),
        home,
        None if results.finished_at is None else Day(results.finished_at),
        Joined(about, " · "),
        words.who_won(champions_of(results)) if is_over else None,
        tuple(
            Joined((award_title(award), names[award.player], award_reason(award)), " · ")
            for award in (awards_of(results) if is_over else ())
        ),
        tuple(_line(each, is_scored) for each in standings),
        tuple(
            (
                words.round_label(number),
                tuple(_card(card, number, at, names) for at, card in enumerate(cards, 1)),
            )
            for number, cards in enumerate(results.rounds, 1)
        ),
        pulse,
    )


def _card_id(round_number: int, table: int) -> str:
    return f"round-{round_number}-table-{table}"


def _line(each: Position, is_scored: bool) -> ResultLine:
    rounds = (
        (_card_id(number, table) if table else None, words.signed(result))
        for number, (table, result) in enumerate(zip(each.tables, each.rounds, strict=True), 1)
    )
    return ResultLine(
        each,
        place_of(each, is_scored),
        Avatar(each.who.colour),
        Name(each.who.name),
        tuple(rounds),
        words.signed(each.to_par),
        words.tone_of(each.to_par),
    )


def _card(card: TableCard, round_number: int, table: int, names: dict[int, Name]) -> ShownCard:
    results = [against_par(card, hole) for hole in card.holes]
    lines = (
        CardLine(
            names[player],
            tuple(
                ("–" if (strokes := hole.strokes[seat]) is None else strokes, player in hole.by_caddie)
                for hole in card.holes
            ),
            words.signed(sum(each[player] for each in results)),
        )
        for seat, player in enumerate(card.players)
    )
    pars, game = tuple(map(par_of, card.holes)), card.game and f"/game/{card.game}"
    return ShownCard(_card_id(round_number, table), words.table_label(table), pars, tuple(lines), game)


def spreadsheet_rows(results: Results) -> Iterator[list[Words | None]]:
    """A hole that somebody missed has no strokes. One that is still to be played has no row."""
    player, table, par = _("Player"), pgettext("in a tournament", "Table"), _("Par")
    yield [
        player,
        _("Round"),
        table,
        _("Hole"),
        _("Strokes"),
        par,
        _("To par"),
        _("Caddie"),
        _("Total"),
        pgettext("rank in a game", "Place"),
    ]
    for each in standings_of(results):
        for number, (cards, at) in enumerate(zip(results.rounds, each.tables, strict=True), 1):
            card = cards[at - 1] if at else None
            is_over = card.is_over if card else all(other.is_over for other in cards)
            holes = card.holes if card else ()
            for hole in range(results.options.holes if is_over else len(holes)):
                scores = _scores(card, holes[hole], each.who.id) if card and hole < len(holes) else _MISSED
                yield [each.who.name, number, at, hole + 1, *scores, each.to_par, each.place]


_MISSED = (None, None, 0, 0)


def _scores(card: TableCard, hole: HoleCard, player: int) -> tuple[int | None, ...]:
    strokes = hole.strokes[card.players.index(player)]
    return strokes, par_of(hole), against_par(card, hole)[player], int(player in hole.by_caddie)

"""A finished game's own page."""

from typing import NamedTuple

from msgspec.structs import replace

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Message, Name, Words, _, pgettext
from playnine.room.model import Player
from playnine.rules.tally import Tally
from playnine.web.pages.common import Day, Link, tab_title
from playnine.web.screens import slots
from playnine.web.screens.cards import Avatar, Slot, rows_of
from playnine.web.screens.parts import Page
from playnine.web.screens.scorecard import Scorecard, ScoreTable, score_key, score_table, scorecard_of
from playnine.web.screens.sharing import Share
from playnine.web.tv.chart import RaceChart, chart_of
from playnine.web.tv.finale import AwardBoard, Podium, honours_of, podium_of
from playnine.web.words.game import RULE_NAMES, length
from playnine.web.words.places import no_winner_line

from .luck_page import LuckOrSkill, luck_or_skill
from .model import FinishedGame


class Finish(Frozen):
    """What scripts read of one player."""

    seat: int
    name: str
    total: int
    points: int | None
    place: int | None


class LastGrid(Frozen):
    avatar: Avatar
    name: Name
    rows: tuple[tuple[Slot, ...], ...]


class GamePage(Page):
    template = "features/games/game.html"
    title: Words
    day: Day
    about: Words
    home: Link | None
    is_struck_out: bool
    is_corrected: bool
    correct: Link | None
    finishes: tuple[Finish, ...]
    podium: Podium | None
    no_winner: Message
    chart: RaceChart | None
    honours: AwardBoard | None
    scores: ScoreTable
    key: Words | None
    replays: tuple[Link, ...]
    # Why there are none.
    no_replays: Message | None
    luck: LuckOrSkill | None
    last_cards: tuple[LastGrid, ...]
    download: Link
    share: Share
    lasts: Message


class Home(NamedTuple):
    """Where a game is kept."""

    # For a browser that may go there.
    link: Link | None
    is_struck_out: bool
    # For a keeper, if it can be corrected.
    correct: Link | None = None


HOMES: slots.FeatureSlot[FinishedGame, Home] = slots.FeatureSlot()


def card_of(game: FinishedGame) -> Scorecard:
    players = {each.id: Player(each.id, each.name, each.colour, level=each.level) for each in game.entrants}
    return scorecard_of(Tally(game.options, game.rows), players)


def game_page(game: FinishedGame, site: str, now: float) -> GamePage:
    home = HOMES.first(game) or Home(None, False)
    card, options, is_shut = card_of(game), game.options, now < game.cards_shut_until
    podium, here = podium_of(card, options), f"/game/{game.id}"
    holes = [hole for hole in range(1, game.holes_scored + 1) if game.replay_of(hole) and not is_shut]
    page = GamePage(
        title=tab_title(podium.heading if podium else _("Rained off")),
        day=Day(game.finished_at, game.day),
        about=_about(game),
        home=home.link,
        is_struck_out=home.is_struck_out,
        is_corrected=game.is_corrected,
        correct=home.correct,
        finishes=_finishes(game, card),
        podium=podium,
        no_winner=no_winner_line(card.played),
        chart=chart_of(card, options),
        honours=honours_of(card, options, {each.id: each.tips for each in game.entrants}),
        scores=score_table(card, options),
        key=score_key(card, options) if card.played else None,
        replays=tuple(Link(_replay_label(hole, options.holes), f"{here}/{hole}") for hole in holes),
        no_replays=_("The replays open once this daily course has closed everywhere.") if is_shut else None,
        luck=None if is_shut else luck_or_skill(game, card),
        last_cards=() if is_shut else _last_cards(game),
        download=Link(_("Download CSV"), f"{here}.csv"),
        share=Share(site + here, shows_address=False),
        lasts=_("This page lasts as long as its clubhouse.")
        if game.home
        else _("This page lasts for 90 days after the game."),
    )
    return page if game.totals_of is None else _with_no_holes(page)


def rows_of_totals(card: Scorecard) -> list[list[Words | None]]:
    rows: list[list[Words | None]] = [[line.place, line.name, line.total] for line in card.lines]
    return [[pgettext("rank in a game", "Place"), _("Player"), _("Total")], *rows]


def about_totals(holes: int) -> tuple[Words, ...]:
    return (length(holes), _("Totals only")) if holes else (_("Totals only"),)


def _with_no_holes(page: GamePage) -> GamePage:
    scores = replace(page.scores, holes=(), rows=tuple(replace(row, cells=()) for row in page.scores.rows))
    podium = page.podium and replace(page.podium, summary=page.podium.steps[0].score)
    return replace(page, podium=podium, chart=None, honours=None, scores=scores, key=None)


def _about(game: FinishedGame) -> Joined:
    if game.totals_of is not None:
        return Joined(about_totals(game.totals_of), " · ")
    facts = [length(game.options.holes, ended_early=game.holes_scored < game.options.holes)]
    facts += [_("Real cards")] if game.is_scorepad else []
    return Joined((*facts, *(RULE_NAMES[rule] for rule in game.options.variations)), " · ")


def _finishes(game: FinishedGame, card: Scorecard) -> tuple[Finish, ...]:
    lines = {line.id: line for line in card.lines}
    in_seat_order = (lines[row.player] for row in game.rows if row.player in lines)
    return tuple(
        Finish(
            seat,
            line.name,
            line.total,
            line.points if game.options.match_points else None,
            line.place if card.played else None,
        )
        for seat, line in enumerate(in_seat_order)
    )


def _replay_label(hole: int, holes: int) -> Message:
    if hole > holes:
        return _("<unseen>Extra hole </unseen>+{hole}", hole=hole - holes)
    return _("<unseen>Hole </unseen>{hole}", hole=hole)


def _last_cards(game: FinishedGame) -> tuple[LastGrid, ...]:
    who = {each.id: each for each in game.entrants}
    return tuple(
        LastGrid(Avatar(who[player].colour), Name(who[player].name), rows_of(grid, game.options, scored=True))
        for player, grid in game.last_cards
    )

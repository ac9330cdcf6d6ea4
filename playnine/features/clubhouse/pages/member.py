"""One member's page: their form, records, rivals and games."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import Clubhouse, Member
from playnine.features.clubhouse.model.ladder import ladder_of
from playnine.i18n import Message, Name, Ordinal, Percent, Rounded, Words, _, ngettext, pgettext
from playnine.moments import Mood
from playnine.web.pages.common import Day, Link, tab_title
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece

from .games import GameList, game_list
from .records import HonoursBoard, boards_of
from .rivalries import Rivalries, rivalries_of
from .shared import day_in, league_name, path_of, way_home

LATEST_GAMES = 10
RIVALS = 30
MOST_POINTS = 30
# The plot's edges, in the units of the viewBox in templates/features/clubhouse/form.html.
LEFT, RIGHT, TOP, BOTTOM = 44, 506, 14, 186
_RULED_GAPS = 4


class MemberTools(Frozen):
    path: str
    member: int
    typed_name: str
    # Each other member's id and name.
    others: tuple[tuple[int, str], ...]


class Point(Frozen):
    x: int
    y: int
    day: Day
    average: Rounded


class FormChart(Piece):
    template = "features/clubhouse/form.html"
    colour: int
    caption: Message
    # The height of each ruled line, and its figure.
    rules: tuple[tuple[int, int], ...]
    points: tuple[Point, ...]


class MemberPage(Page):
    template = "features/clubhouse/member.html"
    title: Words
    home: Link
    alert: Alert | None
    avatar: Avatar
    name: Name
    figures: tuple[tuple[Words, Message], ...]
    form: FormChart | None
    usual: Words | None
    boards: tuple[HonoursBoard, ...]
    rivalries: Rivalries | None
    games: GameList
    tools: MemberTools | None


def member_page(
    house: Clubhouse,
    member: Member,
    entries: Sequence[Entry],
    *,
    is_keeper: bool,
    refused: Refused | None,
    typed: Mapping[str, str],
) -> MemberPage:
    rank = next(rank for rank in ladder_of(house) if rank.member == member)
    usual = next(iter(house.tally.leagues_in_order()), None)
    own = [
        (each, score) for each in entries if not each.is_struck_out and (score := each.score_of(member.id))
    ]
    rounds = [
        Round(day_in(house, each.at, each.day), score.strokes, score.holes)
        for each, score in own
        if each.league == usual
    ]
    others = sorted((each for each in house.members if each != member), key=lambda each: each.name.casefold())
    tools = MemberTools(
        path_of(house, "/keepers"),
        member.id,
        typed.get("name", member.name),
        tuple((each.id, each.name) for each in others),
    )
    return MemberPage(
        tab_title(Name(member.name)),
        way_home(house),
        alert_of(refused),
        Avatar(member.colour, Mood.WINNING if rank.place == 1 else Mood.DELIGHT),
        Name(member.name, whole=True),
        (
            (Ordinal(rank.place) if rank.place else "–", _("On the ladder")),
            (rank.standing.games, pgettext("how many were played", "Games")),
            (rank.standing.wins, pgettext("how many games were won", "Wins")),
            (Percent(rank.standing.share_won), _("Share won")),
            ("–" if rank.average is None else Rounded(rank.average), _("Strokes a hole")),
            (rank.standing.best_streak, _("Most wins in a row")),
        ),
        form_chart([each for each in rounds if each.holes], member.colour),
        None if usual is None else league_name(usual),
        boards_of(house, member.id),
        rivalries_of(house, RIVALS, member.id),
        game_list(house, [entry for entry, score in own[-LATEST_GAMES:]]),
        tools if is_keeper else None,
    )


class Round(NamedTuple):
    day: Day
    strokes: int
    holes: int


def sparkline(averages: Sequence[float]) -> str:
    if len(averages) < 2:
        return ""
    best, spread, step = min(averages), max(averages) - min(averages), 56 / (len(averages) - 1)
    heights = (2 + 16 * (each - best) / spread if spread else 10 for each in averages)
    return " ".join(f"{2 + step * index:.0f},{y:.0f}" for index, y in enumerate(heights))


def form_chart(rounds: Sequence[Round], colour: int) -> FormChart | None:
    """None until there are two games to join."""
    if len(rounds) < 2:
        return None
    each = ceil(len(rounds) / MOST_POINTS)
    # From the newest back, so that only the oldest point can be of fewer games.
    groups = [rounds[max(0, end - each) : end] for end in range(len(rounds), 0, -each)][::-1]
    averages = [sum(one.strokes for one in group) / sum(one.holes for one in group) for group in groups]
    lowest = floor(min(averages))
    step = max(1, ceil((max(averages) - lowest) / _RULED_GAPS))

    def y(average: float) -> int:
        return round(TOP + (BOTTOM - TOP) * (average - lowest) / (step * _RULED_GAPS))

    return FormChart(
        colour,
        _("Strokes a hole, game by game. A higher point is a better game.")
        if each == 1
        else ngettext(
            "Strokes a hole, with up to {n} game to a point. A higher point is better.",
            "Strokes a hole, with up to {n} games to a point. A higher point is better.",
            each,
        ),
        tuple((y(figure), figure) for figure in range(lowest, lowest + step * _RULED_GAPS + 1, step)),
        tuple(
            Point(LEFT + (RIGHT - LEFT) * index // (len(groups) - 1), y(mean), group[-1].day, Rounded(mean))
            for index, (group, mean) in enumerate(zip(groups, averages, strict=True))
        ),
    )

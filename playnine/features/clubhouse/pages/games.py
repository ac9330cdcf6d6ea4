"""The list of games: on the clubhouse's page, page by page, and as the rows of a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from msgspec import structs

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model.entries import Entry, Score
from playnine.features.clubhouse.model.house import Clubhouse, Member
from playnine.features.games.model import FinishedGame, PartOf
from playnine.features.games.page import about_totals
from playnine.i18n import Joined, Message, Name, Words, _, ngettext, pgettext
from playnine.rules.options import MAX_HOLES
from playnine.web.pages.common import Day, Link, tab_title
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.words.game import length
from playnine.web.words.places import who_won

from .shared import day_in, departures_in, path_of, way_home

GAMES_A_PAGE = 50


class ListedPlace(Frozen):
    has_won: bool
    avatar: Avatar
    name: Name
    total: Words


class EventLine(Frozen):
    path: str
    day: Day
    about: Joined
    champions: Message | None


class GameLine(Frozen):
    id: str
    day: Day
    about: Joined
    placings: tuple[ListedPlace, ...]
    is_struck_out: bool
    is_corrected: bool
    # For a keeper, if it was played with real cards.
    correct: str | None
    # The tournament to list above it, and whether that stands for it.
    event: EventLine | None = None
    is_folded: bool = False


class GameList(Piece):
    template = "features/clubhouse/game_list.html"
    # The newest first.
    lines: tuple[GameLine, ...]
    # Where a keeper's forms go. None for anybody else.
    tools: str | None = None


class GamesPage(Page):
    template = "features/clubhouse/games.html"
    title: Words
    home: Link
    position: Message | None
    games: GameList
    newer: Link | None
    older: Link | None


def game_list(house: Clubhouse, entries: Sequence[Entry], *, with_tools: bool = False) -> GameList:
    members = {member.id: member for member in house.members}
    lines = tuple(
        GameLine(
            entry.game,
            day_in(house, entry.at, entry.day),
            _about(entry),
            tuple(_placing(score, members.get(score.member or 0)) for score in entry.scores),
            entry.is_struck_out,
            entry.is_corrected,
            path_of(house, f"/correct/{entry.game}") if with_tools and entry.is_scorepad else None,
        )
        for entry in reversed(entries)
    )
    return GameList(lines, path_of(house, "/keepers") if with_tools else None)


def with_events(house: Clubhouse, entries: Sequence[Entry], *, with_tools: bool = False) -> GameList:
    """A tournament is one line. Its games are listed too for a keeper, or if it has no page to list them."""
    listed, lines, seen = game_list(house, entries, with_tools=with_tools), [], set[PartOf]()
    for line, entry in zip(listed.lines, reversed(entries), strict=True):
        event = entry.part_of
        is_folded = bool(event and event.path) and not with_tools
        if event and event not in seen:
            seen.add(event)
            lines.append(structs.replace(line, event=_event_line(house, event), is_folded=is_folded))
        elif not is_folded:
            lines.append(line)
    return GameList(tuple(lines), listed.tools)


def latest_games(house: Clubhouse, most: int) -> GameList:
    return GameList(
        with_events(house, [each for each in house.recent if not each.is_struck_out]).lines[:most]
    )


def _event_line(house: Clubhouse, event: PartOf) -> EventLine:
    about = _("Tournament"), ngettext("{n} entrant", "{n} entrants", event.entrants)
    champions = who_won([Name(name) for name in event.champions]) if event.champions else None
    return EventLine(event.path, day_in(house, event.finished_at, None), Joined(about, " · "), champions)


def pages_in(house: Clubhouse) -> int:
    return max(1, ceil(house.size / GAMES_A_PAGE))


def games_page(house: Clubhouse, entries: Sequence[Entry], page: int, *, is_keeper: bool) -> GamesPage:
    pages, here = pages_in(house), path_of(house, "/games")
    return GamesPage(
        tab_title(_("Every game")),
        way_home(house),
        _("Page {page} of {pages}", page=page, pages=pages) if pages > 1 else None,
        with_events(house, entries, with_tools=is_keeper),
        Link(_("Newer games"), f"{here}?page={page - 1}") if page > 1 else None,
        Link(_("Older games"), f"{here}?page={page + 1}") if page < pages else None,
    )


def spreadsheet_rows(
    house: Clubhouse, games: Iterable[tuple[Entry, FinishedGame]]
) -> Iterator[list[Words | None]]:
    """The headings, then a row for each player of each game that counts. Programs read it: it is English."""
    holes = [f"Hole {hole}" for hole in range(1, MAX_HOLES + 1)]
    about = ["Game", "Finished (UTC)", "Holes", "Holes played", "House rules", "Real cards"]
    yield [*about, "Place", "Player", "Computer", "Total", "Points", *holes, "Date", "Extra holes"]
    names = {member.id: member.name for member in house.members}
    number, missing = 0, house.size
    for entry, game in games:
        missing -= 1
        if entry.is_struck_out:
            continue
        number += 1
        options, rows = game.options, {row.player: row for row in game.rows}
        finished = Day(entry.at).stamp.replace("T", " ").removesuffix("Z")
        rules, cards = " ".join(options.variations), "yes" if game.is_scorepad else None
        for score in entry.scores:
            row = rows[score.player]
            strokes = [each.strokes if each else None for each in row.results[: options.holes]]
            extra = " ".join(str(each.strokes) for each in row.results[options.holes :] if each)
            if entry.has_only_totals:
                strokes = []
            yield [
                *(number, finished, entry.holes or None, entry.played or None, rules or None, cards),
                *(score.place, names.get(score.member or 0, score.name), score.level),
                row.strokes(options.holes),
                row.points(options.holes) if options.match_points else None,
                *strokes,
                *[None] * (MAX_HOLES - len(strokes)),
                house.day_of(entry).isoformat(),
                extra or None,
            ]
    if missing:
        yield [f"Games missing from this server: {missing} of {house.size}."]


def _about(entry: Entry) -> Joined:
    if entry.has_only_totals:
        return Joined(about_totals(entry.holes), " · ")
    cards = (_("Real cards"),) if entry.is_scorepad else ()
    holes = length(entry.holes, ended_early=not entry.is_played_out)
    return Joined((holes, *cards, *departures_in(entry.league)), " · ")


def _placing(score: Score, member: Member | None) -> ListedPlace:
    total = score.total if score.place else pgettext("a player who has gone", "left")
    who = member or score
    return ListedPlace(score.place == 1, Avatar(who.colour), Name(who.name), total)

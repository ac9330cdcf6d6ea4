"""The years: the way to each, the board of their champions, and a year's review."""

from collections.abc import Sequence

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.model.ladder import Order, Rank, ladder_of
from playnine.features.clubhouse.model.seasons import leaders_in, season_of, years_of
from playnine.features.games.model import address_from
from playnine.i18n import Joined, Listed, Message, Name, Ordinal, Percent, Words, _, ngettext
from playnine.moments import Mood
from playnine.web.pages.common import Link, tab_title
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.screens.sharing import Share

from .records import boards_of
from .rivalries import rivalries_of
from .shared import Person, Tab, path_showing, person_of

# What fits on one sheet of paper.
PLACES_REVIEWED = 10
RECORDS_REVIEWED = 4
NAMES_REVIEWED = 3


class Champion(Frozen):
    year: Link
    people: tuple[tuple[Person, Message], ...]


class Champions(Piece):
    template = "features/clubhouse/champions.html"
    years: tuple[Champion, ...]


class PlainPlace(Frozen):
    place: int
    avatar: Avatar
    name: Name
    games: int
    wins: int
    share: Percent


class PlainLadder(Piece):
    """It has no links."""

    template = "features/clubhouse/plain_ladder.html"
    places: tuple[PlainPlace, ...]


class SeasonFact(Frozen):
    figure: Words
    title: Message
    who: Words


class SeasonReviewPage(Page):
    template = "features/clubhouse/review.html"
    title: Words
    name: Name
    facts: Joined
    champions: tuple[Avatar, ...]
    verdict: Message | None
    ladder: PlainLadder
    highlights: tuple[SeasonFact, ...]
    share: Share


def season_tabs(house: Clubhouse, season: int | None, order: Order) -> tuple[Tab, ...]:
    if not (years := years_of(house)):
        return ()
    choices = (None, *years)
    return tuple(
        Tab(each or _("All time"), path_showing(house, each, order), each == season) for each in choices
    )


def champions_of(house: Clubhouse, this_year: int) -> Champions | None:
    years = tuple(
        Champion(
            Link(year, path_showing(house, year)),
            tuple((person_of(house, rank.member), _record(rank)) for rank in leaders),
        )
        for year in years_of(house)
        if year < this_year and (leaders := leaders_in(house, year))
    )
    return Champions(years) if years else None


def review_key(house: Clubhouse, year: int) -> str:
    """It tells nothing of the link, and changes with it."""
    return address_from(house.link, f"review {year}")


def review_link(house: Clubhouse, year: int) -> Link:
    return Link(_heading(year), f"/clubhouses/review/{house.id}/{year}/{review_key(house, year)}")


def review_page(house: Clubhouse, year: int, this_year: int) -> SeasonReviewPage:
    season, leaders = season_of(house, year), leaders_in(house, year)
    ranks, name = ladder_of(season)[:PLACES_REVIEWED], Name(house.name, whole=True)
    facts = Joined((_heading(year), ngettext("{n} game", "{n} games", season.tally.games)), " · ")
    who = Listed(tuple(Name(rank.member.name, whole=True) for rank in leaders))
    verdict = _("Champion: {names}", names=who) if year < this_year else _("In the lead: {names}", names=who)
    highlights = _highlights(season)
    lines: list[Words] = [name, facts, *([verdict] if leaders else [])]
    lines += [
        Joined((Ordinal(each.place or 0), Name(each.member.name), _record(each)), " · ") for each in ranks
    ]
    lines += [Joined((each.title, each.figure, each.who), " · ") for each in highlights]
    return SeasonReviewPage(
        tab_title(Joined((name, _heading(year)), " · ")),
        name,
        facts,
        tuple(Avatar(rank.member.colour, Mood.WINNING) for rank in leaders[:NAMES_REVIEWED]),
        verdict if leaders else None,
        plain_ladder(ranks),
        highlights,
        Share("", tuple(lines)),
    )


def plain_ladder(ranks: Sequence[Rank]) -> PlainLadder:
    return PlainLadder(tuple(_place(rank) for rank in ranks if rank.place))


def _heading(year: int) -> Message:
    return _("{year} in review", year=year)


def _record(rank: Rank) -> Message:
    return ngettext(
        "Won {wins} of {n} game", "Won {wins} of {n} games", rank.standing.games, wins=rank.standing.wins
    )


def _place(rank: Rank) -> PlainPlace:
    member, standing = rank.member, rank.standing
    share = Percent(standing.share_won)
    return PlainPlace(
        rank.place or 0, Avatar(member.colour), Name(member.name), standing.games, standing.wins, share
    )


def _highlights(season: Clubhouse) -> tuple[SeasonFact, ...]:
    found = [
        SeasonFact(plaque.figure, plaque.title, _some([each.person.name for each in plaque.holders]))
        for board in boards_of(season)[:1]
        for plaque in board.plaques[:RECORDS_REVIEWED]
    ]
    streaks = {Name(each.name): season.tally.standings[each.id].best_streak for each in season.members}
    if (longest := max(streaks.values(), default=0)) > 1:
        holders = [name for name in streaks if streaks[name] == longest]
        found.append(SeasonFact(longest, _("Most wins in a row"), _some(holders)))
    if rivalries := rivalries_of(season, 1):
        duel = rivalries.duels[0]
        pair = Joined((duel.one.name, duel.other.name), " – ")
        found.append(SeasonFact(Joined((duel.ahead, duel.behind), " – "), _("Head to head"), pair))
    return tuple(found)


def _some(names: list[Name]) -> Words:
    return (
        Listed(tuple(names))
        if len(names) <= NAMES_REVIEWED
        else Joined((*names[:NAMES_REVIEWED], "…"), " · ")
    )

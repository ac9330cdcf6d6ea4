"""What a clubhouse's pages share: its addresses, a member, a league's name, and the ways in."""

from collections.abc import Sequence
from datetime import date

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model.feats import WITH_COMPUTERS
from playnine.features.clubhouse.model.house import Clubhouse, Member
from playnine.features.clubhouse.model.ladder import Order
from playnine.features.games.model import day_at
from playnine.i18n import Joined, Name, Words, _
from playnine.moments import Mood
from playnine.web.pages.common import Day, Link, tab_title
from playnine.web.screens.board import Alert
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.words.game import RULE_NAMES


class Person(Frozen):
    avatar: Avatar
    name: Name
    path: str


class Tab(Frozen):
    """One of a row of links, each to another view of the same page."""

    words: Words
    path: str
    is_current: bool


def path_showing(house: Clubhouse, season: int | None, order: Order = Order.WINS) -> str:
    chosen = {"season": season, "sort": order is not Order.WINS and order}
    query = "&".join(f"{name}={value}" for name, value in chosen.items() if value)
    return path_of(house, f"?{query}" if query else "")


def path_of(house: Clubhouse, page: str = "") -> str:
    return f"/clubhouse/{house.link}{page}"


def way_home(house: Clubhouse) -> Link:
    return Link(Name(house.name), path_of(house))


def person_of(house: Clubhouse, member: Member, mood: Mood | None = None) -> Person:
    return Person(Avatar(member.colour, mood), Name(member.name), path_of(house, f"/member/{member.id}"))


def day_in(house: Clubhouse, at: float, day: date | None) -> Day:
    """The day that a game counts on, once there is more than UTC to go by."""
    return Day(at, day if day or house.utc_offset is None else day_at(at, house.utc_offset))


def departures_in(league: str) -> tuple[Words, ...]:
    """From the standard game among people."""
    return tuple(
        _("With computer players") if word == WITH_COMPUTERS else RULE_NAMES[word] for word in league.split()
    )


def league_name(league: str) -> Joined:
    return Joined(departures_in(league) or (_("Standard rules"),), " · ")


class OwnClubhouses(Piece):
    template = "features/clubhouse/own.html"
    links: tuple[Link, ...]


class RestorePage(Page):
    template = "features/clubhouse/restore.html"
    alert: Alert | None
    megabytes: int
    attempt: str
    title: Words = tab_title(_("Restore a clubhouse"))


class FoundingPage(Page):
    template = "features/clubhouse/new.html"
    alert: Alert | None
    attempt: str
    typed_name: str
    title: Words = tab_title(_("Start a clubhouse"))


def own_clubhouses_piece(houses: Sequence[Clubhouse]) -> OwnClubhouses | None:
    links = (Link(_("Clubhouse: {name}", name=Name(house.name)), path_of(house)) for house in houses)
    return OwnClubhouses(tuple(links)) if houses else None


def keeper_link_path(house: Clubhouse, secret: str) -> str:
    """It names the clubhouse by its id, so that it outlasts a replaced link."""
    return f"/clubhouses/keeper/{house.id}/{secret}"

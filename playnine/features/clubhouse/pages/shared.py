"""What a clubhouse's pages share: its addresses, a member, a league's name, and the ways in."""

from collections.abc import Sequence

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.feats import WITH_COMPUTERS
from playnine.features.clubhouse.model.house import Clubhouse, Member
from playnine.i18n import Joined, Message, Name, Words, _
from playnine.moments import Mood
from playnine.web.pages.still import Link, tab_title
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.words.game import RULE_NAMES


class Person(Frozen):
    avatar: Avatar
    name: Name
    path: str


def path_of(house: Clubhouse, page: str = "") -> str:
    return f"/clubhouse/{house.link}{page}"


def way_home(house: Clubhouse) -> Link:
    return Link(Name(house.name), path_of(house))


def person_of(house: Clubhouse, member: Member, mood: Mood | None = None) -> Person:
    return Person(Avatar(member.colour, mood), Name(member.name), path_of(house, f"/member/{member.id}"))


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
    limit: Message
    attempt: str
    title: Words = tab_title(_("Restore a clubhouse"))


def restore_page(megabytes: int, attempt: str, refused: Refused | None) -> RestorePage:
    return RestorePage(alert_of(refused), _("The file may be up to {limit} MB.", limit=megabytes), attempt)


def own_clubhouses_piece(houses: Sequence[Clubhouse]) -> OwnClubhouses | None:
    links = (Link(_("Clubhouse: {name}", name=Name(house.name)), path_of(house)) for house in houses)
    return OwnClubhouses(tuple(links)) if houses else None

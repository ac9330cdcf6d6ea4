"""The ways into a clubhouse: from the front page, from a table, and from a file."""

from collections.abc import Sequence

from playnine.clubhouse.model import Clubhouse
from playnine.i18n import Message, Name, Words, _
from playnine.refusals import Refused
from playnine.web.present.board import Alert, alert_of
from playnine.web.present.parts import Page, Piece
from playnine.web.present.still import Link, tab_title

from .people import path_of


class OwnClubhouses(Piece):
    template = "clubhouse/own.html"
    links: tuple[Link, ...]


class RestorePage(Page):
    template = "clubhouse/restore.html"
    alert: Alert | None
    limit: Message
    attempt: str
    title: Words = tab_title(_("Restore a clubhouse"))


def restore_page(megabytes: int, attempt: str, refused: Refused | None) -> RestorePage:
    return RestorePage(alert_of(refused), _("The file may be up to {limit} MB.", limit=megabytes), attempt)


def own_clubhouses_piece(houses: Sequence[Clubhouse]) -> OwnClubhouses | None:
    links = (Link(_("Clubhouse: {name}", name=Name(house.name)), path_of(house)) for house in houses)
    return OwnClubhouses(tuple(links)) if houses else None

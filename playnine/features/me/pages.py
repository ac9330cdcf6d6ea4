"""/me, the page that a move link opens, and telling a phone that needs one."""

from markupsafe import Markup

from playnine.i18n import Message, Name, Verbatim, Words, _
from playnine.room.people.claims import is_only_screen
from playnine.web.http.golfer import Golfer
from playnine.web.pages.common import tab_title
from playnine.web.pages.front import OwnTables
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Part, Piece
from playnine.web.screens.sharing import Share, qr_svg


class HasMoved(Piece):
    template = "features/me/has_moved.html"


class OnlyScreen(Part):
    template = "features/me/only_screen.html"


class OwnLink(Piece):
    template = "features/me/link.html"
    address: Verbatim
    qr: Markup
    share: Share


class OwnPage(Page):
    template = "features/me/page.html"
    has_moved: HasMoved | None
    has_arrived: bool
    name: Name | None
    avatar: Avatar | None
    tables: OwnTables | None
    sections: tuple[Piece, ...]
    link: OwnLink | None
    title: Words = tab_title(_("Your things"))


class ArrivalPage(Page):
    template = "features/me/arrival.html"
    heading: Message
    path: str
    title: Words = tab_title(_("A private link"))


def only_screen(phone: Viewpoint) -> OnlyScreen | None:
    return OnlyScreen() if is_only_screen(phone.visit.room, phone.visit.device) else None


def own_page(
    you: Golfer,
    tables: OwnTables | None,
    sections: tuple[Piece, ...],
    address: str | None,
    *,
    has_moved: bool,
    has_arrived: bool,
) -> OwnPage:
    share = Share(address or "", shows_address=False, button=_("Send it to yourself"))
    return OwnPage(
        HasMoved() if has_moved else None,
        has_arrived,
        Name(you.name, whole=True) if you.name else None,
        None if you.character is None else Avatar(you.character),
        tables,
        sections,
        OwnLink(Verbatim(address), qr_svg(address), share) if address else None,
    )


def arrival_page(who: Golfer, path: str) -> ArrivalPage:
    named = _("Move {name}’s things to this device?", name=Name(who.name, whole=True))
    return ArrivalPage(named if who.name else _("Move everything to this device?"), path)

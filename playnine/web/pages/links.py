"""The pages that a link opens: to watch, to rescue a seat, and for a chat app's preview."""

from playnine.common.refusals import Refused
from playnine.i18n import Message, Name, Words, _
from playnine.room.model import Player, Room
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page

from .common import Link, as_tv, how_to_play, tab_title

_HEADINGS = {
    "join": _("Join the table"),
    "play": _("Back to the table"),
    "tv": _("Watch the table"),
    "watch": _("Watch the table"),
    "game": _("See the scorecard"),
    "clubhouse": _("A private link"),
    "clubhouses": _("A private link"),
    "rules": _("How to play"),
    "scorecard": _("See the scorecard"),
    "rescue": _("A private link"),
    "me": _("A private link"),
}


class WatchPage(Page):
    template = "pages/watch.html"
    title: Words
    heading: Message
    path: str
    alert: Alert | None
    advice: Message
    name: str
    company: tuple[tuple[Avatar, Name], ...]
    links: tuple[Link, ...]


def watch_page(room: Room, device: str, name: str, refused: Refused | None) -> WatchPage:
    """`room` is the public view, whose code is the link."""
    heading = _("Watch this table")
    if device in room.farewells:
        advice = _("The host removed you from this table.")
    elif room.reactions:
        advice = _("Type a name to follow the game, react, and predict who takes each hole.")
    else:
        advice = _("Type a name to follow the game, and predict who takes each hole.")
    return WatchPage(
        tab_title(heading),
        heading,
        f"/watch/{room.code}",
        alert_of(refused),
        advice,
        name,
        tuple((Avatar(player.colour), Name(player.name)) for player in room.players),
        (as_tv(room.code), how_to_play(room.code)),
    )


class RescuePage(Page):
    template = "pages/rescue.html"
    title: Words
    heading: Words
    avatar: Avatar
    button: Words
    # Where its form posts: the link itself.
    path: str


def rescue_page(seat: Player, path: str) -> RescuePage:
    heading = _("Get your seat back")
    button = _("I am {name}", name=Name(seat.name, whole=True))
    return RescuePage(tab_title(heading), heading, Avatar(seat.colour), button, path)


class PreviewPage(Page):
    template = "pages/preview.html"
    title: Words
    heading: Message


def preview_page(screen: str) -> PreviewPage:
    """`screen` is the first word of the link's path."""
    heading = _HEADINGS.get(screen, _HEADINGS["play"])
    return PreviewPage(tab_title(heading), heading)

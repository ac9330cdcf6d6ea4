"""The page that a watch-only link opens."""

from playnine.i18n import Message, Name, Words, _
from playnine.refusals import Refused
from playnine.room.model import Room

from .board import Alert, alert_of
from .cards import Avatar
from .parts import Page
from .still import Link, as_tv, how_to_play, tab_title


class WatchPage(Page):
    template = "watch.html"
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

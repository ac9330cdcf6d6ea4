"""The front page."""

from collections.abc import Iterable

from playnine.frozen import Frozen
from playnine.i18n import Message
from playnine.refusals import Refused
from playnine.room.model import Room
from playnine.rules.options import MAX_PLAYERS

from . import slots
from .board import Alert, alert_of
from .cards import Avatar
from .own_tables import OwnTables, own_tables
from .parts import Page, Piece
from .still import Fan, Link, fan_of


class Door(Frozen):
    """A button that posts this `mode` to /rooms."""

    mode: str
    words: Message


class FrontPage(Page):
    template = "front.html"
    alert: Alert | None
    tables: OwnTables | None
    # With no table to go back to, starting or joining stands out instead.
    doors_stand_out: bool
    # The other ways to play, which are folded away so that a first-time guest need not read them.
    doors: tuple[Door, ...]
    # Whatever else this browser has been given, under its tables. A first-time guest has none.
    belongings: tuple[Piece, ...] = ()
    pages: tuple[Link, ...] = ()
    fans: tuple[Fan, ...] = (fan_of(3, 0, -5), fan_of(7, 10, 1))
    cast: tuple[Avatar, ...] = tuple(map(Avatar, range(MAX_PLAYERS)))


def front_page(
    seated_in: Iterable[Room],
    device: str,
    refused: Refused | None,
    doors: tuple[Door, ...],
    belongings: tuple[Piece, ...] = (),
) -> FrontPage:
    tables = own_tables(seated_in, device)
    return FrontPage(
        alert_of(refused),
        tables,
        not (tables and tables.shown[0].is_gold),
        doors,
        slots.BELONGINGS(device),
        slots.FRONT_LINKS(device),
    )

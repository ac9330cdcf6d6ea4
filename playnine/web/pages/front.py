"""The front page, with the way back to each table where this browser sits."""

from collections.abc import Iterable

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.i18n import Joined, Listed, Message, Name, Verbatim, Words, _, pgettext
from playnine.room import play
from playnine.room.model import Phase, Player, Room
from playnine.room.people import claims
from playnine.rules.options import MAX_PLAYERS
from playnine.web.screens import slots
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.screens.slots import screens_of

from .common import Fan, Link, fan_of

# With more, the rest are folded away, so that Join stays in sight. One that is waiting never is.
SHOWN = 2
OTHERS_NAMED = 2


class Door(Frozen):
    """A button that posts this `mode` to /rooms."""

    mode: str
    words: Message


class WayBack(Piece):
    template = "pages/way_back.html"
    code: str
    words: Message
    about: Joined
    is_your_turn: bool
    is_gold: bool


class OwnTables(Piece):
    template = "pages/own_tables.html"
    shown: tuple[WayBack, ...]
    folded: tuple[WayBack, ...]


class FrontPage(Page):
    template = "pages/front.html"
    alert: Alert | None
    tables: OwnTables | None
    # With no table to go back to, starting or joining stands out instead.
    doors_stand_out: bool
    # The other ways to play, which are folded away so that a first-time guest need not read them.
    doors: tuple[Door, ...]
    # Whatever else this browser has been given, under its tables. A first-time guest has none.
    belongings: tuple[Piece, ...]
    pages: tuple[Link, ...]
    fans: tuple[Fan, ...] = (fan_of(3, 0, -5), fan_of(7, 10, 1))
    cast: tuple[Avatar, ...] = tuple(map(Avatar, range(MAX_PLAYERS)))


def front_page(
    seated_in: Iterable[Room], device: str, refused: Refused | None, doors: tuple[Door, ...]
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


def own_tables(rooms: Iterable[Room], device: str) -> OwnTables | None:
    """`rooms` come newest first, and equals stay in that order."""
    ordered = sorted(rooms, key=lambda room: (not _is_turn_of(room, device), room.phase is Phase.FINISHED))
    ways = tuple(_way_back(room, device, is_first=room is ordered[0]) for room in ordered)
    shown = max(SHOWN, sum(way.is_your_turn for way in ways))
    return OwnTables(ways[:shown], ways[shown:]) if ways else None


def _is_turn_of(room: Room, device: str) -> bool:
    return any(person.device == device for person in play.awaited(room))


def _way_back(room: Room, device: str, *, is_first: bool) -> WayBack:
    names = _few(room.players_on(device), 1)
    if room.code_hidden:
        # Translators: {names} is the player's own name, and "+2" if two more share the phone.
        words = _("Back to your seat: {names}", names=names)
    else:
        # Translators: {code} is the table's code. {names} is the player's own name, and perhaps "+2".
        words = _("Back to your seat at {code}: {names}", code=Verbatim(room.code), names=names)
    about, is_your_turn = [_state(room, device)], _is_turn_of(room, device)
    if any(claims.may_settle(room, device, asked) for asked in room.claims):
        about.append(_("<b>Somebody asks for a seat</b>"))
    if others := [player for player in room.players if player.device != device]:
        # Translators: who else is at a table: "Ann and Bo", or "Ann and Bo +3".
        about.append(_("With {names}", names=_few(others, OTHERS_NAMED)))
    is_gold = is_your_turn or (is_first and room.phase is not Phase.FINISHED)
    return WayBack(room.code, words, Joined(tuple(about), " · "), is_your_turn, is_gold)


def _state(room: Room, device: str) -> Message:
    if room.phase is Phase.FINISHED:
        return pgettext("a game", "Finished")
    if room.game is None:
        return screens_of(room).not_started
    if room.phase is Phase.SCORED:
        return _("Hole {hole} is over", hole=room.game.number)
    if _is_turn_of(room, device):
        return _("<b>Your turn!</b>")
    if len(awaited := play.awaited(room)) == 1:
        return _("Waiting for {name}", name=Name(awaited[0].name))
    return _("Hole {hole}", hole=room.game.number)


def _few(players: list[Player], most: int) -> Words:
    names = tuple(Name(player.name) for player in players[:most])
    named = Listed(names) if len(names) > 1 else names[0]
    return Joined((named, f"+{len(players) - most}")) if len(players) > most else named

"""What each rival did since this player's last turn: for quick computers, slow tables and wandering eyes."""

from playnine.i18n import Joined, Styled, Words
from playnine.room.model import TURN_ENDINGS, Notice
from playnine.web.screens.parts import Part, once_a_table
from playnine.web.screens.table import NewsItem, Table
from playnine.web.words.news import turn_line

from .viewpoint import Viewpoint

_FEW_LINES = 3


class Recap(Part):
    template = "phone/recap.html"
    # A "recent" one shows only its latest lines, and a "long" one runs them together.
    look: str
    # In the order of play.
    lines: tuple[Words, ...]


def recap_of(phone: Viewpoint, *, is_brief: bool = False) -> Recap:
    lines = tuple([_line(phone.table, item) for item in since_your_turn(phone)])
    return Recap("recent" if is_brief else "long" if len(lines) > _FEW_LINES else "", lines)


def since_your_turn(phone: Viewpoint) -> list[NewsItem]:
    """How each rival's turn ended, oldest first. For somebody with no cards, each player's latest."""
    endings = turn_endings(phone.table)
    own = endings.get(phone.you.id) if phone.you else None
    turns = list(endings.values())
    return turns[turns.index(own) + 1 :] if own else turns


@once_a_table
def turn_endings(table: Table) -> dict[int | None, NewsItem]:
    """How each player's last turn of this hole ended, oldest first."""
    if not (table.movers and table.view):
        return {}
    endings: dict[int | None, NewsItem] = {}
    for item in table.news:
        if item.kind == Notice.DEALT:
            endings.clear()
        elif item.kind in TURN_ENDINGS:
            endings.pop(item.id, None)
            endings[item.id] = item
    # The flips of the opening are not turns.
    turns = zip(table.dealt_in, table.view.turns_taken, strict=True)
    have_played = {seat.id for seat, taken in turns if seat and taken}
    return {player: item for player, item in endings.items() if player in have_played}


@once_a_table
def _line(table: Table, item: NewsItem) -> Joined:
    # The move that ends a lap may be when somebody else goes out.
    own = (each for each in table.moments if (each.beat, each.id) == (item.beat, item.id))
    cheers = (Styled(each.headline, "loud") for each in own)
    return Joined((turn_line(item, table.news, table.options, is_cramped=True), *cheers))

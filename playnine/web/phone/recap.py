"""What each rival did since this player's last turn: for quick computers, slow tables and wandering eyes."""

from playnine.i18n import Joined, Styled, Words
from playnine.room.model import TURN_ENDINGS, Notice
from playnine.web.screens.parts import Part, once_a_table
from playnine.web.screens.table import NewsItem, Table
from playnine.web.words.news import turn_line

from .viewpoint import Viewpoint


class Recap(Part):
    template = "phone/recap.html"
    # Room is kept for this many lines, so that the cards above do not change size as they come.
    most: int
    # In the order of play.
    lines: tuple[Words, ...]


def recap_of(phone: Viewpoint) -> Recap | None:
    if not (phone.you and phone.you.grid):
        return None
    rivals = sum(seat.grid is not None for seat in phone.others)
    return Recap(rivals, tuple([_line(phone.table, item) for item in since_your_turn(phone)]))


def since_your_turn(phone: Viewpoint) -> list[NewsItem]:
    """How each rival's turn ended, oldest first. For somebody with no cards, each player's latest."""
    endings = _last_turns(phone.table)
    own = endings.get(phone.you.id) if phone.you else None
    turns = list(endings.values())
    return turns[turns.index(own) + 1 :] if own else turns


@once_a_table
def _last_turns(table: Table) -> dict[int | None, NewsItem]:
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

"""How the players stand, on any screen."""

from playnine.common.frozen import Frozen
from playnine.i18n import Message, Name, _, ngettext
from playnine.web.screens.board import SeatData, seat_data
from playnine.web.screens.cards import Avatar
from playnine.web.screens.table import Table


class Total(Frozen):
    player: int
    data: SeatData
    avatar: Avatar
    name: Name
    # None until a hole is scored.
    strokes: int | None


def totals_of(table: Table) -> tuple[Total, ...]:
    return tuple(
        Total(
            seat.id,
            seat_data(seat, table),
            Avatar(seat.colour),
            Name(seat.name),
            seat.total if table.scorecard.played else None,
        )
        for seat in table.seats
    )


def who_leads(table: Table) -> Message:
    leaders = table.scorecard.leaders
    if not leaders:
        return _("Deal the cards. The lowest total wins.")
    best = leaders[0]
    if len(leaders) == 1:
        words = ngettext("{name} leads on {n} stroke.", "{name} leads on {n} strokes.", best.total)
        return words.filled(name=Name(best.name))
    words = ngettext(
        "{players} share the lead on {n} stroke.", "{players} share the lead on {n} strokes.", best.total
    )
    return words.filled(players=len(leaders))

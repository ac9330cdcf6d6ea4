"""The end of a game."""

from playnine.i18n import Message, Name, _
from playnine.moments import When
from playnine.web.present.cards import Avatar
from playnine.web.present.parts import Part, Piece
from playnine.web.present.table import Table
from playnine.web.words.places import no_winner_line

from .chart import RaceChart, chart_of
from .honours import Honours, honours_of
from .podium import Podium, podium_of
from .staging import Commentary, commentary_on


class Encore(Piece):
    template = "tv/encore.html"
    # From the second game on: each winner's character, name and number of wins.
    tally: tuple[tuple[Avatar, str, int], ...]
    question: Message | None


class Finale(Part):
    template = "tv/finale.html"
    podium: Podium | None
    # In its place.
    no_winner: Message
    chart: RaceChart | None
    honours: Honours
    commentary: Commentary | None
    encore: Encore


def finale_of(table: Table) -> Finale:
    card, options = table.scorecard, table.options
    return Finale(
        podium_of(card, options, with_rest=False),
        no_winner_line(card.played),
        chart_of(card, options),
        honours_of(card, options, table.tipsters.tips),
        commentary_on([moment for moment in table.moments if moment.when is When.STANDINGS]),
        _encore(table),
    )


def _encore(table: Table) -> Encore:
    winners = [seat for seat in table.seats if seat.wins] if table.game_number > 1 else []
    winners.sort(key=lambda seat: -seat.wins)
    return Encore(
        tuple((Avatar(seat.colour), seat.name, seat.wins) for seat in winners),
        _("Play again? {name} decides.", name=Name(table.host.name)) if table.host else None,
    )

"""The ladder."""

from collections.abc import Sequence

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.model.ladder import Order, Rank, in_order
from playnine.i18n import Message, Percent, Rounded, Words, _, ngettext, pgettext
from playnine.moments import Mood
from playnine.web.screens.cards import classes
from playnine.web.screens.parts import Piece

from .member import sparkline
from .shared import Person, Tab, league_name, path_showing, person_of

_STREAK_FROM = 2
_ORDERS = {
    Order.WINS: pgettext("how many games were won", "Wins"),
    # Translators: the percentage of their games that somebody won.
    Order.SHARE: _("Share won"),
    Order.GAMES: pgettext("how many were played", "Games"),
    Order.AVERAGE: _("Strokes a hole"),
}


class Rung(Frozen):
    look: str
    member: int
    place: Words
    person: Person
    games: int
    wins: int
    share: Percent | None
    average: Words
    streak: Message | None
    # The points of a line, in a box 60 by 20.
    form: str


class Ladder(Piece):
    template = "features/clubhouse/ladder.html"
    rungs: tuple[Rung, ...]
    # The rules of the games that the strokes a hole come from, unless all were played under them.
    usual: Words | None
    orders: tuple[Tab, ...]


def ladder_piece(
    house: Clubhouse,
    ranks: Sequence[Rank],
    you: int | None,
    season: int | None = None,
    order: Order = Order.WINS,
) -> Ladder:
    leagues = house.tally.leagues_in_order()
    return Ladder(
        tuple(_rung(house, rank, you) for rank in in_order(ranks, order)),
        league_name(leagues[0]) if len(leagues) > 1 else None,
        tuple(
            Tab(words, path_showing(house, season, each) + "#ladder", each is order)
            for each, words in _ORDERS.items()
        ),
    )


def _rung(house: Clubhouse, rank: Rank, you: int | None) -> Rung:
    standing = rank.standing
    leads = rank.place == 1 and standing.wins > 0
    streak = ngettext("{n} win in a row", "{n} wins in a row", standing.streak)
    return Rung(
        classes(leads and "leads", rank.member.id == you and "you"),
        rank.member.id,
        rank.place or "–",
        person_of(house, rank.member, Mood.WINNING if leads else None),
        standing.games,
        standing.wins,
        Percent(standing.share_won) if standing.games else None,
        "–" if rank.average is None else Rounded(rank.average),
        streak if standing.streak >= _STREAK_FROM else None,
        sparkline([strokes / holes for strokes, holes in rank.scoring.form]),
    )

"""Head-to-heads."""

from heapq import nlargest

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.model.tally import Rivalry
from playnine.i18n import Message, _, ngettext
from playnine.web.screens.parts import Piece

from .shared import Person, person_of


class Duel(Frozen):
    one: Person
    other: Person
    ahead: int
    behind: int
    # How much of the bar is each one's, out of 100.
    shares: tuple[int, int]
    # For a screen reader.
    verdict: Message
    level: Message | None


class Rivalries(Piece):
    template = "features/clubhouse/rivalries.html"
    duels: tuple[Duel, ...]


def rivalries_of(house: Clubhouse, most: int, member: int | None = None) -> Rivalries | None:
    """The pairs who have met most: all of one member's, or each pair once with its leader first."""
    members = {each.id: each for each in house.members}
    pairs = (
        (one, other, rivalry)
        for one, standing in house.tally.standings.items()
        for other, rivalry in standing.rivals.items()
        if one in members and other in members and rivalry.games
        if one == member or (member is None and (rivalry.ahead, other) > (rivalry.behind, one))
    )
    duels = tuple(
        _duel(person_of(house, members[one]), person_of(house, members[other]), rivalry)
        for one, other, rivalry in nlargest(most, pairs, key=lambda pair: pair[2].games)
    )
    return Rivalries(duels) if duels else None


def _duel(one: Person, other: Person, rivalry: Rivalry) -> Duel:
    ahead, behind = rivalry.ahead, rivalry.behind
    return Duel(
        one,
        other,
        ahead,
        behind,
        (100 * ahead // rivalry.games, 100 * behind // rivalry.games),
        # Translators: for a screen reader, between two names: how often each finished ahead of the other.
        _("{ahead} to {behind} against", ahead=ahead, behind=behind),
        ngettext("{n} level", "{n} level", rivalry.level) if rivalry.level else None,
    )

"""The standings as every screen of a hall shows them. They are worked out once for each revision."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import cast

from playnine.common.frozen import Frozen
from playnine.features.tournament import rounds
from playnine.features.tournament.model import Competitor, Round, tournament_in
from playnine.features.tournament.standings import (
    Position,
    awards_of,
    champions_of,
    earlier_places,
    has_scores,
    standings_of,
)
from playnine.i18n import Message, Name, Verbatim, Words, _, ngettext, pgettext
from playnine.moments.awards import Award
from playnine.room.model import Phase, Room
from playnine.web.screens.board import Visit
from playnine.web.screens.cards import Avatar, classes
from playnine.web.screens.parts import Part
from playnine.web.screens.table import with_names_told_apart

from .words import signed, tone_of


class Outlook:
    def __init__(self, hall: Room) -> None:
        self.hall, self.held, self.results = hall, tournament_in(hall), rounds.results_of(hall)
        self.has_scores = has_scores(self.results)

    @cached_property
    def standings(self) -> list[Position]:
        return standings_of(self.results)

    @cached_property
    def index(self) -> Mapping[int, int]:
        """Into the standings, by player."""
        return {each.who.id: at for at, each in enumerate(self.standings)}

    @cached_property
    def earlier(self) -> Mapping[int, int]:
        return earlier_places(self.results)

    @cached_property
    def coming(self) -> Round:
        """The next round's draw, between rounds."""
        is_due = self.hall.phase is Phase.SCORED and len(rounds.entrants_of(self.hall)) > 1
        return rounds.next_draw(self.hall) if is_due else ()

    @cached_property
    def in_play(self) -> list[int]:
        """The numbers of the tables that are still playing, the furthest behind first."""
        playing = ((len(card.holes), at) for at, card in enumerate(self.held.tables, 1) if not card.is_over)
        return [number for _holes, number in sorted(playing)]

    @cached_property
    def champions(self) -> list[Competitor]:
        return champions_of(self.results)

    @cached_property
    def awards(self) -> list[Award]:
        return awards_of(self.results)

    @cached_property
    def minutes(self) -> int:
        return rounds.minutes_of(self.hall)

    def position(self, player: int) -> Position:
        return self.standings[self.index[player]]


def outlook_of(visit: Visit) -> Outlook:
    memo = visit.table.worked_out
    if Outlook not in memo:
        memo[Outlook] = Outlook(with_names_told_apart(visit.room))
    return cast(Outlook, memo[Outlook])


class LeaderLine(Frozen):
    look: str
    place: Words
    # "up" or "down", by how many places, and that in words.
    move: tuple[str, int, Message] | None
    avatar: Avatar
    name: Name
    table: int | None
    # The holes that they have played in this round.
    played: int | None
    to_par: Verbatim
    tone: str


class Leaders(Part):
    template = "features/tournament/leaders.html"
    lines: tuple[LeaderLine, ...]
    page: Message | None
    shows_tables: bool


def leaders_of(
    outlook: Outlook, shown: Iterable[int], own: Collection[int] = (), page: Message | None = None
) -> Leaders:
    """`shown` are indexes into the standings, in order."""
    lines, last = [], -1
    for at in shown:
        each = outlook.standings[at]
        look = classes(each.place == 1 and outlook.has_scores and "top", each.who.id in own and "yours")
        lines.append(_line(outlook, each, classes(look, at > last + 1 and "gap")))
        last = at
    return Leaders(tuple(lines), page, outlook.hall.phase is Phase.PLAYING)


def place_of(position: Position, is_scored: bool) -> Words:
    if position.place is None:
        return pgettext("a player who has gone", "left")
    return position.place if is_scored else "–"


def _line(outlook: Outlook, each: Position, look: str) -> LeaderLine:
    before = outlook.earlier.get(each.who.id)
    climbed = before - each.place if before and each.place else 0
    up = ngettext("Up {n} place", "Up {n} places", climbed)
    down = ngettext("Down {n} place", "Down {n} places", -climbed)
    return LeaderLine(
        look,
        place_of(each, outlook.has_scores),
        (("up", climbed, up) if climbed > 0 else ("down", -climbed, down)) if climbed else None,
        Avatar(each.who.colour),
        Name(each.who.name),
        each.table,
        len(outlook.held.tables[each.table - 1].holes) if each.table else None,
        signed(each.to_par),
        tone_of(each.to_par),
    )


def state_of_round(outlook: Outlook) -> Message:
    if playing := len(outlook.in_play):
        return ngettext("{n} table is still playing.", "{n} tables are still playing.", playing)
    host = outlook.hall.player(outlook.hall.host)
    if host is None or host.away_since is not None:
        return _("The organiser is away, so anybody can start the next round.")
    return _("{name} starts the next round.", name=Name(host.name))

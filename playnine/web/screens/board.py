"""What the TV's board and a phone's have in common, and the page round either."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from operator import itemgetter
from typing import ClassVar, NamedTuple, TypeVar

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused, why_refused
from playnine.i18n import Words
from playnine.room.codes import main_code
from playnine.room.crowd import Crowd
from playnine.room.forms.tokens import Token
from playnine.room.model import Phase, Room
from playnine.web.words.news import news_line

from .learner import Learner
from .parts import Page, Part, Piece, once_a_table
from .sharing import Invitation
from .table import Seat, Table

T = TypeVar("T")


class WithoutPlay(NamedTuple):
    """A room with the play of its hole taken out, and its table. It lasts for many moves."""

    room: Room
    table: Table


class Visit(Frozen):
    """One browser's look at a room: all that a board is made from."""

    room: Room
    table: Table
    device: str
    now: float
    # The prefix of our addresses, this screen's own address, and its poll's.
    root: str
    here: str
    poll: str
    # The address of the site that phones should use.
    base: str
    # After a refusal: why, and the form's fields, so that nothing typed is lost.
    refused: Refused | None = None
    typed: Mapping[str, str] = {}
    learner: Learner = Learner()
    crowd: Crowd = Crowd()
    without_play: WithoutPlay | None = None
    # Reads another room, by its code.
    look_at: Callable[[str], Table | None] = lambda code: None
    # What features have read from the store: see `web.hooks.SHOWING`.
    looked_up: Sequence[object] = ()

    @property
    def table_without_play(self) -> Table:
        """For a presenter that shows no card, turn or clock. What is worked out for it lasts many moves."""
        return self.without_play.table if self.without_play else self.table

    def found(self, kind: type[T]) -> T | None:
        return next((each for each in self.looked_up if isinstance(each, kind)), None)

    @property
    def invitation(self) -> Invitation | None:
        return None if self.room.code_hidden else Invitation(self.base, main_code(self.room.code))


class PollPart(Part):
    """First inside a board. It holds whatever changes with every write, so that the other parts need not."""

    template = "screens/poll.html"
    is_fleeting = True
    late_fields = ("address", "token")
    address: str
    token: str
    # The latest, each with its beat, for a screen reader to hear once.
    news: tuple[tuple[int, Words], ...]


class Alert(Piece):
    template = "screens/alert.html"
    words: Words


class Countdown(Part):
    """The turn timer's figure, which a script counts down unless it is paused."""

    template = "screens/countdown.html"
    seconds: int
    is_paused: bool
    # Tells one turn's 30 from the last turn's, which the page has counted down since.
    began: int


class SeatData(Piece):
    """The attributes of a `[data-seat]`, as docs/interface.md promises them."""

    template = "screens/seat_data.html"
    position: int
    name: str
    total: int
    points: int | None
    has_turn: bool
    hole_score: int | None
    place: int | None
    is_leader: bool = False


class Board(Part):
    """A live screen's outermost part. Its template opens with the macro `board_attributes`."""

    is_fleeting = True
    # A style sheet and a script that its page needs besides the screen's own.
    styles: ClassVar[str | None] = None
    script: ClassVar[str | None] = None
    phase: Phase
    hole: int
    # Of the browser's tab.
    title: Words
    poll: PollPart
    alert: Alert | None


def poll_of(visit: Visit, token: Token, thinking: int | None = None) -> PollPart:
    """A player who is `thinking` in a lap is not read everybody else's moves meanwhile."""
    return PollPart(
        visit.poll, str(token), _announcements(visit.table, thinking if visit.table.lap else None)
    )


@once_a_table
def _announcements(table: Table, thinking: int | None) -> tuple[tuple[int, Words], ...]:
    news = (item for item in table.recent if thinking in (None, item.id) or item.card is None)
    return tuple((item.beat, news_line(item, table.options)) for item in news)


def alert_of(refused: Refused | None) -> Alert | None:
    return Alert(why_refused(refused)) if refused else None


def countdown_of(visit: Visit, player: int | None = None) -> Countdown | None:
    """For a player who is to move, or else for whoever has the longest left."""
    timer = visit.table.timer
    if not visit.table.is_timed:
        return None
    if player is None and timer.waited:
        player = max(timer.waited, key=itemgetter(1))[0]
    began = timer.started_at + timer.seconds_for(player) - timer.seconds
    return Countdown(ceil(timer.left(visit.now, player)), timer.paused_at is not None, round(1000 * began))


def seat_data(seat: Seat, table: Table) -> SeatData:
    return SeatData(
        seat.position,
        seat.name,
        seat.total,
        points=seat.points if table.options.match_points else None,
        has_turn=seat.has_turn,
        hole_score=seat.result.strokes if seat.result else None,
        place=seat.place if table.phase is Phase.FINISHED else None,
        is_leader=is_leader(seat, table),
    )


def is_leader(seat: Seat, table: Table) -> bool:
    """Nobody leads until a hole is scored."""
    return seat.place == 1 and table.scorecard.played > 0


class Reloading(NamedTuple):
    """How a page keeps current with no script."""

    # Reload mode: for a browser whose JavaScript is on but cannot run ours. The page gets no scripts.
    forced: bool
    # Seconds until the page reloads itself, or None while it holds still.
    after: int | None
    # The query to reload with.
    query: str
    # `?reload=hold`: somebody asked it to hold still, to read it or to use the menu.
    holding: bool
    forgotten: bool


class LivePage(Page):
    """Its template extends live_page.html."""

    board: Board
    here: str
    reloading: Reloading

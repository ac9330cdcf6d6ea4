"""The table as everybody may see it. One value serves every screen for a whole revision."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from msgspec import structs

from playnine.common.frozen import Frozen
from playnine.common.unicode_patterns import characters_of
from playnine.i18n import Message
from playnine.i18n.messages import AlikeText
from playnine.moments import Mood, Stakes, position_of, stakes_of
from playnine.room import due
from playnine.room.model import Cover, News, Phase, Player, Room, Timer
from playnine.room.people import seating
from playnine.rules import Card, Grid, Options, Pricing, Step, Turn, View, price
from playnine.rules.ranking import Result
from playnine.rules.tally import Tally
from playnine.web.words.places import stakes_line

from . import slots
from .moments import Highlight, highlights_of, moods_of
from .parts import Memo, once_a_table
from .scorecard import Line, Scorecard, scorecard_of

# No screen cuts a name shorter than this many characters.
_ALWAYS_SHOWN = 2


class Seat(Frozen):
    position: int
    id: int
    name: str
    colour: int
    # Of a computer player.
    level: str | None
    is_host: bool
    away: bool
    cover: Cover | None
    wins: int
    # Kept a stalled table waiting, and has done nothing since.
    idle: bool = False
    # The caddie is finishing this turn.
    timed_out: bool = False
    # A latecomer, or somebody who is back after leaving, who has not been dealt in yet.
    waiting: bool = False
    # None in the lobby, and for anybody not dealt into this hole. `pricing` is of what shows.
    grid: Grid | None = None
    pricing: Pricing | None = None
    # Has a move to make, as several do in the opening or a lap. `has_turn` is the same, after the opening.
    to_move: bool = False
    has_turn: bool = False
    flips_left: int = 0
    went_out: bool = False
    has_last_turn: bool = False
    hinted: bool = False
    total: int = 0
    points: int = 0
    place: int | None = None
    # This hole, once it is scored.
    result: Result | None = None
    # Its step, the card that it may take, its card in hand and, in a lap, the card that it has thrown.
    turn: Turn = Turn()
    # In a lap: will have gone out when it ends.
    is_going_out: bool = False

    @property
    def is_played_for(self) -> bool:
        """The caddie is making this person's moves."""
        return self.cover is not None or self.timed_out


class NewsItem(Frozen):
    """A piece of news. `kind` is a `Happened` or a `Notice`; `id` and `name` are its player's."""

    kind: str
    beat: int
    id: int | None
    name: str | None
    slot: int | None
    card: Card | None
    other: Card | None
    by_caddie: bool = False


class Onlooker(NamedTuple):
    id: int
    name: str


class SeatClaim(NamedTuple):
    id: int
    seat: Seat
    # Shown to the claimant as well, to tell two claims for one seat apart.
    number: int


class Predictors(NamedTuple):
    # Early in a hole, while a prediction can be made.
    invitation: Message | None = None
    # Once the hole is scored. A screen holds it back until its count has ended.
    verdict: Message | None = None
    # Once the game is over. This may be a watcher, who gets no award on the scorecard.
    best: Message | None = None
    # Of their predictions in this game, by player or watcher.
    times_right: Mapping[int, int] = {}


@dataclass(frozen=True)
class Table:
    code: str
    phase: Phase
    options: Options
    seats: tuple[Seat, ...]
    host: Seat | None
    watchers: tuple[Onlooker, ...]
    claims: tuple[SeatClaim, ...]
    # Oldest first.
    news: tuple[NewsItem, ...]
    timer: Timer
    hints: bool
    locked: bool
    code_hidden: bool
    full: bool
    stalled: bool
    has_scorecard: bool
    game_number: int
    pace: float
    # From 1; past `options.holes` in a sudden death.
    hole: int = 1
    view: View | None = None
    # The seat of each of the view's grids; None for somebody who left after the hole was over.
    dealt_in: tuple[Seat | None, ...] = ()
    # In ready golf, from 1 while playing. Then there is no one mover, held card or discard: ask the seats.
    lap: int = 0
    mover: Seat | None = None
    step: Step | None = None
    held: Card | None = None
    discard: Card | None = None
    deck_size: int = 0
    # Who still has a last turn, the player to move first.
    last_turns: tuple[Seat, ...] = ()
    # The first, if several did.
    went_out: Seat | None = None
    ended_early: bool = False
    has_podium: bool = False
    scorecard: Scorecard = Scorecard()  # noqa: RUF009 (it is immutable)
    # Of the last few moves, oldest first; or, until the next deal, of the hole's end.
    moments: tuple[Highlight, ...] = ()
    stakes: Stakes | None = None
    predictors: Predictors = Predictors()  # noqa: RUF009 (it is immutable)
    # What presenters have worked out for this revision.
    worked_out: Memo = field(default_factory=dict, init=False, compare=False, repr=False)

    @cached_property
    def movers(self) -> tuple[Seat, ...]:
        """Everybody who is in the middle of a turn, in either order of play."""
        return tuple(seat for seat in self.seats if seat.has_turn)

    @property
    def stakes_line(self) -> Message | None:
        return stakes_line(self.stakes) if self.stakes else None

    @once_a_table
    def moods(self, *, counted: bool = True) -> dict[int, Mood]:
        """The face of each player who has one: once the hole has been counted, or until then."""
        told = (moment for moment in self.moments if counted or not moment.is_scoring)
        return moods_of(told, thinking=[seat.id for seat in self.movers])

    @cached_property
    def latest(self) -> tuple[NewsItem, ...]:
        """What the last move or notice made happen."""
        return tuple([item for item in self.news if item.beat == self.news[-1].beat])

    @property
    def recent(self) -> tuple[NewsItem, ...]:
        """Enough for a screen that missed a move or two. In the opening, everybody moves at once."""
        since = self.news[-1].beat - 2 if self.news and self.phase is not Phase.OPENING else 0
        return tuple(item for item in self.news if item.beat >= since)

    @property
    def is_extra_hole(self) -> bool:
        return self.hole > self.options.holes

    @cached_property
    def is_in_play(self) -> bool:
        return self.phase in (Phase.OPENING, Phase.PLAYING)

    @property
    def is_timed(self) -> bool:
        return bool(self.timer.seconds) and self.is_in_play


def table_of(room: Room, pace: float = 1, card: Scorecard | None = None) -> Table:
    """`card` saves working its scorecard out again."""
    room = with_names_told_apart(room)
    game, phase = room.game, room.phase
    everybody = {player.id: player for player in (*room.departed, *room.players)}
    view = game.view() if game else None
    card = card or (scorecard_of(game, everybody) if game else Scorecard())
    lines = {line.id: line for line in card.lines}
    seats = {
        player.id: _seat(room, phase, index, player, view, lines.get(player.id))
        for index, player in enumerate(room.players)
    }
    table = partial(
        Table,
        code=room.code,
        phase=phase,
        options=game.options if game else room.options,
        seats=tuple(seats.values()),
        host=None if room.host is None else seats[room.host],
        watchers=tuple(Onlooker(watcher.id, watcher.name) for watcher in room.watchers),
        claims=tuple(
            SeatClaim(claim.id, seats[claim.player], claim_number(claim.id)) for claim in room.claims
        ),
        news=tuple(
            _item(news, everybody) for news in room.news if news.player is None or news.player in everybody
        ),
        timer=room.timer,
        hints=room.hints,
        locked=room.locked,
        code_hidden=room.code_hidden,
        full=seating.why_no_seat(room) is not None,
        stalled=room.stalled,
        has_scorecard=bool(game or room.previous_game),
        game_number=room.game_number,
        has_podium=phase is Phase.FINISHED and slots.screens_of(room).has_podium,
        pace=pace * due.count_share(room),
    )
    if tally := room.tally:
        return _with_tally(table(), tally, everybody)
    if game is None or view is None:
        return table()
    playing = phase is Phase.PLAYING
    return table(
        hole=game.number,
        view=view,
        dealt_in=tuple(seats.get(player) for player in game.seated),
        lap=view.lap if playing else 0,
        mover=seats[game.seated[view.turn]] if playing and not view.lap else None,
        step=view.step,
        held=view.held if playing else None,
        discard=view.discards[-1] if view.discards and not view.turns else None,
        deck_size=view.deck_size,
        last_turns=tuple(seats[game.seated[seat]] for seat in view.last_turns) if playing else (),
        went_out=None if view.went_out is None else seats.get(game.seated[view.went_out]),
        ended_early=game.ended_early,
        scorecard=card,
        predictors=slots.PREDICTORS.first(room) or Predictors(),
        moments=highlights_of(room.story, game.options, {seat.id: seat.name for seat in seats.values()}),
        stakes=stakes_of(position_of(game)) if playing and view.last_turns else None,
    )


def table_of_last_game(room: Room) -> Table | None:
    """The game in progress or, in the lobby after a rematch, the one before."""
    if room.tally and room.tally.rows:
        return table_of(room)
    game = room.game or room.previous_game
    return table_of(replace(room, game=game)) if game else None


def claim_number(claim_id: int) -> int:
    """Two digits that differ for any 90 claims in a row, and do not look like a count."""
    return 10 + (claim_id * 37 + 17) % 90


def _with_tally(table: Table, pad: Tally, everybody: dict[int, Player]) -> Table:
    if not pad.rows:
        return table
    card = scorecard_of(pad, everybody)
    lines = {line.id: line for line in card.lines}
    seats = tuple(
        structs.replace(seat, total=line.total, place=line.place, result=line.cells[pad.number - 1])
        if (line := lines.get(seat.id))
        else structs.replace(seat, waiting=True)
        for seat in table.seats
    )
    return replace(
        table,
        seats=seats,
        hole=pad.number,
        has_scorecard=True,
        ended_early=pad.ended_early,
        scorecard=card,
    )


def _item(news: News, everybody: dict[int, Player]) -> NewsItem:
    name = None if news.player is None else everybody[news.player].name
    return NewsItem(news.kind, news.beat, news.player, name, news.slot, news.card, news.other, news.by_caddie)


def _seat(room: Room, phase: Phase, index: int, player: Player, view: View | None, line: Line | None) -> Seat:
    away = player.away_since is not None
    seat = Seat(
        index,
        player.id,
        player.name,
        player.colour,
        player.level,
        player.id == room.host,
        away,
        player.cover,
        player.wins,
        player.idle,
        player.id in room.timed_out,
    )
    game = room.game
    if game is None or view is None:
        return seat
    if line is None:
        return structs.replace(seat, waiting=True)
    if player.id not in game.seated:
        waiting = game.number <= game.options.holes and phase is not Phase.FINISHED
        return structs.replace(seat, waiting=waiting, total=line.total, points=line.points, place=line.place)
    at = game.seated.index(player.id)
    to_move = phase is not Phase.FINISHED and at in view.to_move()
    return structs.replace(
        seat,
        grid=view.grids[at],
        pricing=price(view.grids[at]),
        to_move=to_move,
        has_turn=to_move and phase is Phase.PLAYING,
        flips_left=view.flips_left(at) if to_move else 0,
        went_out=at in view.all_out,
        turn=view.turn_of(at) if phase in (Phase.OPENING, Phase.PLAYING) else Turn(),
        is_going_out=phase is Phase.PLAYING and view.is_going_out(at),
        has_last_turn=phase is Phase.PLAYING and at in view.last_turns,
        hinted=room.hints and to_move and player.id in room.hinted,
        total=line.total,
        points=line.points,
        place=line.place,
        result=line.cells[game.number - 1] if view.step is Step.OVER else None,
    )


def with_names_told_apart(room: Room) -> Room:
    """Its names are equal to what they were, and any `Name` that is made of one keeps its telling letter."""
    alike = _alike(tuple(player.name for player in (*room.players, *room.departed)))
    if not alike:
        return room
    players, departed = (
        tuple(replace(player, name=alike.get(player.name, player.name)) for player in group)
        for group in (room.players, room.departed)
    )
    return replace(room, players=players, departed=departed)


@lru_cache(maxsize=1024)
def _alike(names: tuple[str, ...]) -> dict[str, AlikeText]:
    if len({name.casefold()[:1] for name in names}) == len(names):
        return {}
    spellings = {name: characters_of(name) for name in names}
    folded = {name: [each.casefold() for each in letters] for name, letters in spellings.items()}
    found, in_order = {}, sorted(folded, key=folded.__getitem__)
    for index, name in enumerate(in_order):
        # No name shares more of its beginning than a neighbour does.
        letters, neighbours = spellings[name], in_order[max(index - 1, 0) : index + 2]
        shared = max(
            (_shared(folded[name], folded[other]) for other in neighbours if other != name), default=0
        )
        shared += letters[shared : shared + 1] == [" "]
        if _ALWAYS_SHOWN <= shared < len(letters):
            start = sum(map(len, letters[:shared]))
            found[name] = AlikeText(name, (start, start + len(letters[shared])))
    return found


def _shared(one: list[str], other: list[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((index for index, (mine, theirs) in enumerate(pairs) if mine != theirs), len(pairs))

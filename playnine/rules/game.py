"""A game: holes one after another, and their scorecard.

Players are numbers chosen by the caller, and keep them. Seats belong to one hole.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from .cards import HOLE_IN_ONE
from .engine import apply, deal, withdraw
from .events import Event
from .log import Entry, entries_in, follow
from .moves import IllegalMove, Move
from .options import MIN_PLAYERS, Options
from .ranking import Result, Row, cut_short, latecomer, match_points, playing_on, with_missed_holes
from .scoring import price
from .state import Hole, Step
from .view import Race, View, view_of


@dataclass(frozen=True, slots=True)
class Game:
    seed: str
    # In seat order.
    rows: tuple[Row, ...]
    # Of the hole, from 1.
    number: int
    hole: Hole
    opener: int
    # The players dealt into the hole, and those still in it: `seated[seat]` is a player.
    dealt: tuple[int, ...]
    seated: tuple[int, ...]
    # The hole so far, as `log.py` writes it.
    log: str = ""
    ended_early: bool = False

    @property
    def options(self) -> Options:
        return self.hole.options

    @property
    def holes_scored(self) -> int:
        return self.number if self.hole.step is Step.OVER else self.number - 1

    @property
    def is_over(self) -> bool:
        if self.ended_early:
            return True
        return self.hole.step is Step.OVER and not playing_on(self.options, self.rows, self.number)

    def view(self) -> View:
        return view_of(self.hole, race_before(self, self.seated))


def new_game(options: Options, players: Sequence[int], seed: str) -> Game:
    if not MIN_PLAYERS <= len(players) <= options.max_players:
        raise ValueError(f"these rules seat {MIN_PLAYERS} to {options.max_players}, not {len(players)}")
    return _deal(options, seed, tuple(Row(player) for player in players), 1, tuple(players), players[0])


def play(game: Game, player: int, move: Move, *, stand_in: bool = False) -> tuple[Game, list[Event]]:
    """Raises IllegalMove. The events name seats: `game.seated` has their players."""
    if game.ended_early:
        raise IllegalMove("hole_over")
    if player not in game.seated:
        raise IllegalMove("not_dealt_in")
    hole, events = apply(game.hole, game.seated.index(player), move)
    log = f"{game.log}{Entry(player, move, stand_in)}"
    return _scored_if_over(replace(game, hole=hole, log=log)), events


def next_hole(game: Game, latecomers: Sequence[int] = ()) -> Game:
    """Deal the next hole. Latecomers start on the table's average, and play no extra hole."""
    if game.hole.step is not Step.OVER or game.is_over:
        raise ValueError("there is no next hole to deal")
    rows = game.rows
    if game.number < game.options.holes:
        rows += tuple(latecomer(game.rows, player, game.number) for player in latecomers)
    players = tuple(playing_on(game.options, rows, game.number))
    order = [row.player for row in rows]
    after = order.index(game.opener) + 1 if game.options.rotate else 0
    opener = next(player for player in order[after:] + order[:after] if player in players)
    return _deal(game.options, game.seed, rows, game.number + 1, players, opener)


def leave(game: Game, player: int) -> tuple[Game, list[Event]]:
    """The player's finished holes stay on the card, without a place. A finished game stands."""
    if game.is_over:
        return game, []
    game = _marked(game, player, left=True)
    if player not in game.seated or game.hole.step is Step.OVER:
        return game, []
    hole, events = withdraw(game.hole, game.seated.index(player))
    seated = tuple(other for other in game.seated if other != player)
    return _scored_if_over(
        replace(game, hole=hole, seated=seated, log=f"{game.log}{Entry(player, None)}")
    ), events


def would_leave_one(game: Game, player: int, latecomers: int = 0) -> bool:
    """Whether the hole in play, or else the next one, would have one player or none without this one."""
    if game.is_over:
        return False
    if game.hole.step is not Step.OVER:
        return len(set(game.seated) - {player}) < MIN_PLAYERS
    staying = len(playing_on(game.options, _marked(game, player, left=True).rows, game.number))
    # Latecomers start on the average of those who stay, so somebody must.
    return not staying or staying + latecomers < MIN_PLAYERS


def abandon(game: Game, player: int) -> Game:
    """The player leaves and the game ends with it, before their going could finish the hole."""
    return game if game.is_over else _marked(end_early(game), player, left=True)


def rejoin(game: Game, player: int) -> Game:
    """Give somebody who left their own row back. They play from the next hole. A finished game stands."""
    if game.is_over:
        return game
    return replace(game, rows=with_missed_holes(game.options, _marked(game, player, left=False).rows))


def end_early(game: Game) -> Game:
    """The holes scored so far decide it. An unfinished hole counts for nobody."""
    return (
        game
        if game.is_over
        else replace(game, rows=cut_short(game.rows, game.holes_scored), ended_early=True)
    )


def was_last_played_for(game: Game, player: int) -> bool:
    """Whether somebody else made this player's latest move of the hole."""
    log = f",{game.log}"
    return log.rfind(f",{player}* ") > log.rfind(f",{player} ")


class Decision(NamedTuple):
    view: View
    seat: int
    move: Move
    # The player in each of the view's seats.
    seated: tuple[int, ...]


def decisions(game: Game, player: int) -> Iterator[Decision]:
    """Replay the hole, for each move that the player made in person. A log that does not replay has none."""
    try:
        return iter(list(_replayed(game, player)))
    except (IllegalMove, LookupError, ValueError):
        return iter(())


def _replayed(game: Game, player: int) -> Iterator[Decision]:
    seated = game.dealt
    hole = deal(game.options, len(seated), game.hole.seed, seated.index(game.opener))
    for entry in entries_in(game.log):
        if entry.player == player and entry.move and not entry.stand_in:
            yield Decision(view_of(hole, race_before(game, seated)), seated.index(player), entry.move, seated)
        hole, seated, _ = follow(hole, seated, entry)


def _marked(game: Game, player: int, *, left: bool) -> Game:
    rows = (replace(row, left=left) if row.player == player else row for row in game.rows)
    return replace(game, rows=tuple(rows))


def _deal(
    options: Options, seed: str, rows: tuple[Row, ...], number: int, players: tuple[int, ...], opener: int
) -> Game:
    hole = deal(options, len(players), f"{seed}/{number}", players.index(opener))
    return Game(seed, rows, number, hole, opener, dealt=players, seated=players)


def race_before(game: Game, players: Sequence[int]) -> Race:
    """How those players stood before the hole."""
    return _race(game.rows, tuple(players), game.number, game.options.holes)


@lru_cache(maxsize=1024)
def _race(rows: tuple[Row, ...], players: tuple[int, ...], number: int, holes: int) -> Race:
    if number > holes:
        return Race((0,) * len(players), (0,) * len(players), 0)
    row_of = {row.player: row for row in rows}
    return Race(
        tuple(row_of[player].strokes(number - 1) for player in players),
        tuple(row_of[player].points(number - 1) for player in players),
        holes - number,
    )


def _scored_if_over(game: Game) -> Game:
    if game.hole.step is not Step.OVER:
        return game
    pricings = [price(grid) for grid in game.hole.grids]
    awards = match_points([pricing.total for pricing in pricings])
    results = {
        player: Result(
            strokes=pricing.total,
            points=awards[seat] if game.options.match_points else 0,
            pairs=sum(column.matched is not None for column in pricing.columns),
            holes_in_one=sum(shown.printed == HOLE_IN_ONE for shown in game.hole.grids[seat] if shown),
            bonus=sum(bonus.strokes for bonus in pricing.bonuses),
            went_out=seat == game.hole.went_out or seat in game.hole.gone_out,
        )
        for seat, (player, pricing) in enumerate(zip(game.seated, pricings, strict=True))
    }
    rows = [replace(row, results=(*row.results, results.get(row.player))) for row in game.rows]
    return replace(game, rows=with_missed_holes(game.options, rows))

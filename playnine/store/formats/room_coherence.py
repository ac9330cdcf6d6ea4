"""Damage that still parses: a value that nothing writes, or a room whose parts do not fit together.

A release that writes a new value raises the format, so an unknown value in a known format is damage.
"""

from playnine.bots import LEVELS
from playnine.moments import Moment
from playnine.room.model import News, Notice, Player, Room
from playnine.room.modes import MODES
from playnine.room.people.watch_link import is_link
from playnine.rules import Game, Grid, Happened, Hole, Options, Step, Turn
from playnine.rules.options import MAX_HOLES, MAX_PLAYERS
from playnine.rules.placement import ACTIONS
from playnine.rules.ranking import Row

# Seconds since the epoch, in the year 5138.
END_OF_TIME = 10**11
# A form's token has nine digits for each count.
COUNTS = range(10**9)
SCORES = range(-(10**6), 10**6)
_NEWS_KINDS = frozenset((*Happened, *Notice))
_NEWS_WITH_TWO_CARDS = frozenset((Happened.SWAPPED, Happened.PLAYED))
_NEWS_WITH_A_SLOT = _NEWS_WITH_TWO_CARDS | {Happened.FLIPPED, Happened.NAMED, Happened.PAIRED}
_NEWS_WITH_A_CARD = _NEWS_WITH_A_SLOT | {Happened.DREW, Happened.TOOK, Happened.DISCARDED, Happened.SKIPPED}
_MOST_SLOTS = Options(three_rows=True).slots


def is_coherent(room: Room) -> bool:
    seated = {player.id for player in room.players}
    everybody = seated | {player.id for player in room.departed}
    games = [game for game in (room.game, room.previous_game) if game]
    timer = room.timer
    times: tuple[float, ...] = (
        room.active_at,
        room.moved_at,
        room.resumed_at,
        timer.started_at,
        timer.paused_at or 0,
    )
    times += tuple(seconds for _, seconds in timer.waited)
    return (
        (room.host in seated if seated and room.mode.has_host else room.host is None)
        and all(count in COUNTS for count in (room.revision, room.next_id, room.game_number, timer.seconds))
        and all(abs(time) < END_OF_TIME for time in times)
        and 1 <= room.options.holes <= MAX_HOLES
        and all(map(_is_known_player, (*room.players, *room.departed)))
        and all(count in COUNTS for count in room.tips.values())
        and (not room.watch_link or is_link(room.watch_link))
        and all(map(_can_be_told, room.news))
        and all(map(_can_be_staged, room.story.moments))
        and all(count in COUNTS for count in room.story.remarks.values())
        and all(claim.player in seated and abs(claim.made_at) < END_OF_TIME for claim in room.claims)
        and all(row.player in everybody for game in games for row in game.rows)
        and sum(mode.applies_to(room) for mode in MODES) <= 1
        and room.mode.is_coherent(room)
        and all(each.failures in COUNTS and abs(each.retry_at) < END_OF_TIME for each in room.outbox)
        and all(map(_is_playable, games))
        and (room.game is None or room.game.is_over or _has_its_players(room.game, seated))
    )


def _is_known_player(player: Player) -> bool:
    return (
        player.id in COUNTS
        and 0 <= player.colour < MAX_PLAYERS
        and (player.level is None or player.level in LEVELS)
    )


def _can_be_told(news: News) -> bool:
    kind = news.kind
    if kind not in _NEWS_WITH_A_CARD:
        return kind in _NEWS_KINDS
    return (
        news.player is not None
        and news.card is not None
        and (news.other is not None or kind not in _NEWS_WITH_TWO_CARDS)
        and (kind not in _NEWS_WITH_A_SLOT or (news.slot is not None and 0 <= news.slot < _MOST_SLOTS))
        and (kind != Happened.PLAYED or news.card.value in ACTIONS)
    )


def _can_be_staged(moment: Moment) -> bool:
    return moment.figure in SCORES and (moment.slot is None or 0 <= moment.slot < _MOST_SLOTS)


def _has_its_players(game: Game, seated: set[int]) -> bool:
    playing = {row.player for row in game.rows if not row.left}
    return playing <= seated and (game.hole.step is Step.OVER or playing.issuperset(game.seated))


def _is_playable(game: Game) -> bool:
    on_card = {row.player for row in game.rows}
    return (
        len(game.seated) == len(game.hole.grids)
        and on_card.issuperset(game.dealt)
        and on_card.issuperset(game.seated)
        and game.opener in on_card
        and game.number >= 1
        and all(is_filled_in(row, game.holes_scored) for row in game.rows)
        and _is_whole(game.hole)
    )


def is_filled_in(row: Row, holes: int) -> bool:
    return (
        len(row.results) == holes
        and 1 <= row.first_hole <= MAX_HOLES
        and row.starting_strokes in SCORES
        and row.starting_points in SCORES
        and all(result.strokes in SCORES and result.points in SCORES for result in row.results if result)
    )


def _is_whole(hole: Hole) -> bool:
    seats, slots = range(len(hole.grids)), hole.options.slots
    return (
        len(seats) == len(hole.hidden) == len(hole.turns_taken)
        and 1 <= hole.options.holes <= MAX_HOLES
        and all(count in COUNTS for count in (hole.decision, *hole.turns_taken))
        and all(
            len(up) == len(down) == slots and up.count(None) + down.count(None) <= slots
            for up, down in zip(hole.grids, hole.hidden, strict=True)
        )
        and (hole.went_out is None or hole.went_out in seats)
        and _has_its_laps(hole, seats)
        and (hole.step is Step.OVER or _has_a_next_move(hole, seats))
    )


def _has_its_laps(hole: Hole, seats: range) -> bool:
    if not hole.options.ready_golf:
        return not (hole.turns or hole.lap or hole.gone_out or hole.is_last_lap)
    if len(hole.turns) != len(seats) or hole.lap not in COUNTS or not set(hole.gone_out) <= set(seats):
        return False
    if hole.step is Step.OVER:
        return True
    steps = [turn.step for turn in hole.turns]
    if not all(map(_can_go_on, hole.turns, hole.grids)):
        return False
    if hole.step is Step.OPENING:
        return set(steps) == {Step.OPENING} and not (hole.lap or hole.last_turns)
    moving = tuple(seat for seat in seats if steps[seat] is not Step.OVER)
    in_a_lap = hole.step is Step.CHOOSE and hole.lap > 0 and Step.OPENING not in steps
    return in_a_lap and bool(moving) and hole.last_turns == (moving if hole.is_last_lap else ())


def _has_a_next_move(hole: Hole, seats: range) -> bool:
    if not all(seat in seats for seat in (hole.turn, *hole.last_turns)):
        return False
    untouched = hole.options.slots - hole.options.opening_flips
    if hole.step is Step.OPENING and any(each.count(None) < untouched for each in hole.grids):
        return False
    return _can_go_on(hole, hole.grids[hole.turn])


def _can_go_on(turn: Hole | Turn, grid: Grid) -> bool:
    if (turn.held is not None) != (turn.step in (Step.DRAWN, Step.TAKEN)):
        return False
    if turn.step is Step.NAME:
        return turn.naming is not None and 0 <= turn.naming < len(grid) and grid[turn.naming] is not None
    return turn.naming is None and (turn.step is not Step.FLIP or None in grid)

"""What happens by itself, and when. Nothing runs it: the request that notices does."""

from collections.abc import Callable
from dataclasses import replace

from playnine.rules import Move, View

from . import claims, play, speeds
from .model import News, Notice, Pending, Player, Room
from .modes import ORDINARY

EMPTY_LOBBY_LIVES = 6 * 3600

Chooser = Callable[[Player, View, int], Move]


def due_at(room: Room, pace: float) -> float | None:
    times = [*_due_times(room, pace).values(), claims.next_grant_at(room)]
    times += [each.retry_at for each in next_events(room)]
    return min((at for at in times if at is not None), default=None)


def next_events(room: Room) -> list[Pending]:
    """The first of each kind in the outbox. One that has failed holds up only those of its kind."""
    return list({each.kind: each for each in reversed(room.outbox)}.values())


def make_due_moves(room: Room, now: float, pace: float, choose: Chooser) -> Room:
    """Each pause counts from the move before, so a room that nobody visits plays one round at most."""
    while due := {player: at for player, at in _due_times(room, pace).items() if at <= now}:
        for player, at in due.items():
            assert room.game is not None
            view, seat = room.game.view(), room.game.seated.index(player.id)
            if player.device and not player.cover and player.id not in room.timed_out:
                room = replace(room, timed_out=(*room.timed_out, player.id))
                room = room.telling(News(Notice.TIMED_OUT, player.id))
            on_time = min(max(at, room.moved_at), now)
            room = play.move(room, player.id, choose(player, view, seat), now, stand_in=True)
            if player.level and speeds.catches_up(room):
                room = replace(room, moved_at=on_time)
        room = room.with_activity(now)
    return room


def lifetime(room: Room, now: float) -> float:
    """Seconds until the room expires."""
    is_empty = not (room.players or room.game or room.previous_game or room.outbox)
    lives = (room.mode if room.players else ORDINARY).lives
    return max(1, room.active_at + (EMPTY_LOBBY_LIVES if is_empty else lives) - now)


def _due_times(room: Room, pace: float) -> dict[Player, float]:
    timer = room.timer
    timing = timer.seconds and timer.paused_at is None
    played_for = room.timed_out or any(player.level or player.cover for player in room.players)
    if room.game is None or not (timing or played_for):
        return {}
    watched = any(person.away_since is None for person in room.people)
    movers, timed, times = play.to_move(room), play.on_the_clock(room) if timing else (), {}
    for player in room.players:
        if player.id not in movers:
            continue
        pause = pace * speeds.pause_before(room, player)
        # With no pause, a move is due whatever the clock of the server that made the last one said.
        ready = room.moved_at + pause if pause else 0
        if player.level or (watched and (player.cover or player.id in room.timed_out)):
            times[player] = ready
        elif watched and player.id in timed:
            times[player] = max(ready, timer.started_at + timer.seconds_for(player.id))
    return times

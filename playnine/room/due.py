"""What happens by itself, and when: pauses, timeouts and a room's end. The request that notices does it."""

from collections.abc import Callable
from dataclasses import replace

from playnine.rules import Move, Step, View

from . import play
from .model import News, Notice, Pending, Player, Room, Speed
from .modes import ORDINARY
from .people import claims

EMPTY_LOBBY_LIVES = 6 * 3600

Chooser = Callable[[Player, View, int], Move]
# All in seconds, before the pace setting. The caddie is always relaxed, so that its player can cut in.
PAUSE = 1.1
PAUSE_WITH_CARD_IN_HAND = 1.5
# A quick computer player pauses once, and then plays its whole turn.
QUICK_TURN = 0.35
# Of the count's usual length, for somebody who has nobody to share the suspense with.
_COUNT_ALONE = {Speed.RELAXED: 1.0, Speed.QUICK: 0.25, Speed.INSTANT: 0.0}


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
            if player.level and catches_up(room):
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
        pause = pace * pause_before(room, player)
        # With no pause, a move is due whatever the clock of the server that made the last one said.
        ready = pause_began(room, player) + pause if pause else 0
        if player.level or (watched and (player.cover or player.id in room.timed_out)):
            times[player] = ready
        elif watched and player.id in timed:
            times[player] = max(ready, timer.started_at + timer.seconds_for(player.id))
    return times


def pause_began(room: Room, player: Player) -> float:
    """At the move before or, so that other people's moves hold no computer up, at the start of the lap."""
    return room.timer.started_at if _counts_from_the_lap(room, player) else room.moved_at


def pause_before(room: Room, player: Player) -> float:
    assert room.game is not None
    hole = room.game.hole
    turn = hole.turns[room.game.seated.index(player.id)] if hole.lap else hole
    in_person = (person.id in room.game.seated and not person.cover for person in room.people)
    if not room.mode.is_live and any(in_person):
        # Nobody stays to watch, so the request that makes a move must bring the turn round to a person.
        return 0
    if player.level is None or room.speed is Speed.RELAXED:
        pause = PAUSE_WITH_CARD_IN_HAND if turn.held else PAUSE
        if turn.step is Step.CHOOSE or not _counts_from_the_lap(room, player):
            return pause
        return PAUSE + PAUSE_WITH_CARD_IN_HAND + (0 if turn.held else pause)
    if turn.step is not Step.CHOOSE or (room.speed is Speed.INSTANT and _has_a_person_in_play(room)):
        return 0
    return QUICK_TURN


def catches_up(room: Room) -> bool:
    """Whether the computer to move may make up for a request that came late.

    Only as far as a person's turn, so that no request plays more than one round.
    """
    if room.game is None or room.speed is Speed.RELAXED or room.game.hole.step is Step.OVER:
        return False
    mover = None if room.game.hole.lap else room.player(room.game.seated[room.game.hole.turn])
    return bool(mover and mover.level) and _has_a_person_in_play(room)


def count_share(room: Room) -> float:
    return _COUNT_ALONE[room.speed] if len(room.people) == 1 else 1


def _counts_from_the_lap(room: Room, player: Player) -> bool:
    return room.game is not None and room.game.hole.lap > 0 and player.id not in room.timed_out


def _has_a_person_in_play(room: Room) -> bool:
    return room.game is not None and any(person.id in room.game.seated for person in room.people)

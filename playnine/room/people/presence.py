"""Who is here, and what follows when somebody is not."""

from collections.abc import Mapping
from dataclasses import replace

from playnine.common.refusals import Refusal, Refused
from playnine.room import play
from playnine.room.clocks import is_timing
from playnine.room.model import Cover, News, Notice, Player, Room

from . import claims, hosting

# All in seconds. A screen checks in often enough to miss one and not be called away.
CHECK_IN_EVERY = 15
AWAY_AFTER = 45
HOST_PASSES_AFTER = 60
STALLED_AFTER = 3 * 60
# A lobby is meant to be quiet, while the guests arrive.
LOBBY_STALLS_AFTER = 60 * 60
# The longest that a screen waits between tries, once an outage has gone on for a while.
FOUND_AGAIN_WITHIN = 20


def roll_call(room: Room, last_here: Mapping[int, float], device: str | None, now: float) -> Room:
    """Bring the room up to date with who has checked in. `device` is the browser asking now."""
    if not room.mode.is_live:
        here = {**last_here, **{player.id: now for player in room.players_on(device)}}
        return claims.settle_unanswered(room.mode.roll_call(room, here, now), now)
    lapsed = {person.id for person in room.people if _has_lapsed(person, last_here, now)}
    if room.timer.seconds and len(lapsed) == len(room.people) and room.players_on(device):
        # The first person back in a deserted room has not been keeping anybody waiting.
        room = replace(room, timer=room.timer.restarted(now))
    # After an outage, everybody who was here before it has time to find the game again.
    if lapsed and now - room.resumed_at <= AWAY_AFTER:
        awaited = [person for person in room.people if person.id in lapsed and person.away_since is None]
        lapsed -= {person.id for person in awaited}
        long_unheard = [person for person in awaited if _has_lapsed(person, last_here, room.resumed_at)]
        room = _waiting_for(room, long_unheard, device, now)
    for person in room.people:
        away = person.id in lapsed and person.device != device
        if away and person.away_since is None:
            room = room.with_player(person.id, away_since=now)
        elif not away and person.away_since is not None:
            room = room.with_player(person.id, away_since=None)
            room = come_back(room, person) if person.cover is Cover.BY_HOST else room
    room = _with_a_present_host(_stalled_if_quiet(room, now), now)
    return claims.settle_unanswered(room, now)


def cover(room: Room, player: Player, why: Cover, now: float) -> Room:
    if player.device is None:
        raise Refused(Refusal.NOT_A_PERSON, name=player.name)
    if player.cover:
        return room
    room = room.with_player(player.id, cover=why).telling(News(Notice.COVERED, player.id))
    return _with_a_present_host(room, now) if room.mode.is_live else room


def come_back(room: Room, player: Player) -> Room:
    if not player.cover:
        return room
    return room.with_player(player.id, cover=None).telling(News(Notice.BACK, player.id))


def _has_lapsed(person: Player, last_here: Mapping[int, float], now: float) -> bool:
    here_at = max(last_here.get(person.id, 0), person.seated_at)
    # An old check-in looks recent once the clock has been set back, but brings nobody back.
    return now - here_at > AWAY_AFTER or (person.away_since is not None and here_at <= person.away_since)


def _waiting_for(room: Room, awaited: list[Player], device: str | None, now: float) -> Room:
    """A turn does not run out on somebody whose phone is still finding its way back."""
    movers = play.to_move(room) if is_timing(room) else []
    ran_out_too_soon = not room.timer.left(now) and now - room.resumed_at <= FOUND_AGAIN_WITHIN
    if any(each.id in movers and (each.device == device or ran_out_too_soon) for each in awaited):
        return replace(room, timer=room.timer.restarted(now))
    return room


def _stalled_if_quiet(room: Room, now: float) -> Room:
    limit = STALLED_AFTER if room.game else LOBBY_STALLS_AFTER
    if room.stalled or len(room.people) < 2 or now - max(room.active_at, room.resumed_at) <= limit:
        return room
    # Any action ends the stall, so remember who it was waiting for.
    for player in play.to_move(room):
        room = room.with_player(player, idle=True)
    return replace(room, stalled=True)


def _with_a_present_host(room: Room, now: float) -> Room:
    room = hosting.give_back(room)
    host = room.player(room.host)
    if host and host.cover:
        return hosting.pass_on(room)
    if host and host.away_since is not None and now - host.away_since >= HOST_PASSES_AFTER:
        return hosting.lend(room)
    return room

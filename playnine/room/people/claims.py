"""Moving a seat to another browser. A name alone never does it: somebody must agree, if anybody can."""

from dataclasses import replace

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import Claim, Farewell, News, Notice, Player, Room

from . import hosting
from .seating import CLAIM_ENDINGS, bid_farewell, end_claims, welcome

MAX_CLAIMS = 8
GRANTED_AFTER = 2 * 60
FORMER_DEVICES_KEPT = 4


def claim(room: Room, device: str, player_id: int | None, now: float) -> Room:
    player = room.player(player_id)
    if player is None or player.device is None:
        raise Refused(Refusal.NO_SUCH_SEAT)
    if device in player.taken_from:
        return _take_back(room, device, now)
    earlier = room.claim_by(device)
    if player.device == device or (earlier and earlier.player == player.id):
        return room
    claims = (*(each for each in room.claims if each != earlier), Claim(room.next_id, player.id, device, now))
    farewells = {gone: why for gone, why in room.farewells.items() if gone != device}
    room = replace(room, claims=claims, farewells=farewells, next_id=room.next_id + 1)
    if len(claims) > MAX_CLAIMS:
        # The oldest makes way, so that a pile of claims cannot shut the true one out.
        room = drop(room, claims[0], Farewell.CLAIM_LAPSED)
    return room.telling(News(Notice.CLAIMED, player.id))


def may_settle(room: Room, device: str | None, asked: Claim) -> bool:
    own = room.players_on(device)
    if any(player.id in (room.host, asked.player) for player in own):
        return True
    another_player = any(room.mode.trusts(room, each) for each in own) and device != asked.device
    return asked.player == room.host and (another_player or device == room.opener)


def confirm(room: Room, asked: Claim, now: float) -> Room:
    if room.rescue and room.rescue.player == asked.player:
        # The seat may have gone to somebody else for good.
        room = replace(room, rescue=None)
    return _give(room, _seat_of(room, asked), asked.device, now)


def give_unasked(room: Room, player: Player, device: str, now: float) -> Room:
    """Move a seat that nobody agreed to move. The browser that held it can take it straight back."""
    assert player.device is not None
    if device in player.taken_from:
        return _give(room.with_player(player.id, taken_from=_before(player, device)), player, device, now)
    former = (*player.taken_from, player.device)[:FORMER_DEVICES_KEPT]
    return _give(room.with_player(player.id, taken_from=former), player, device, now)


def give_all(room: Room, old: str, new: str, now: float) -> Room:
    """Every seat of one browser, whose owner has shown that the other is theirs too."""
    for player in room.players_on(old):
        if room.rescue and room.rescue.player == player.id:
            room = replace(room, rescue=None)
        room = _give(room, player, new, now)
    return room


def drop(room: Room, asked: Claim, why: Farewell | None = None) -> Room:
    room = replace(room, claims=tuple(each for each in room.claims if each != asked))
    return bid_farewell(room, asked.device, why) if why else room


def ending_for(room: Room, device: str | None) -> Farewell | None:
    """Why this browser's last claim came to nothing, until it has read that."""
    why = room.farewells.get(device or "")
    return why if why in CLAIM_ENDINGS else None


def other_screens(room: Room, player: Player) -> set[str]:
    """The browsers, besides its own, that could be asked about this seat."""
    screens = {person.device for person in room.players if person.device}
    if player.id == room.host and not room.opener_sat:
        screens.add(room.opener)
    return screens - {player.device}


def is_only_screen(room: Room, device: str) -> bool:
    """Whether this browser hosts a locked table that would have no screen left without it."""
    host = room.player(room.host)
    return bool(host and room.locked and host.device == device and not other_screens(room, host))


def granted_at(room: Room, asked: Claim) -> float | None:
    """When it is granted if nobody answers. Only at a live, open table with no screen to ask."""
    gone_since = {person.device: person.away_since for person in room.people if person.away_since is not None}
    others = other_screens(room, _seat_of(room, asked))
    if room.locked or not room.mode.is_live or not others <= gone_since.keys():
        return None
    return max([asked.made_at, *(gone_since[each] for each in others)]) + GRANTED_AFTER


def with_time_to_answer(before: Room, room: Room, now: float) -> Room:
    """A claim that has just lost its last screen to ask starts its two minutes, however old it is."""
    waiting = [asked for asked in before.claims if granted_at(before, asked) is None]
    fresh = (
        replace(asked, made_at=now) if asked in waiting and granted_at(room, asked) is not None else asked
        for asked in room.claims
    )
    return replace(room, claims=tuple(fresh))


def next_grant_at(room: Room) -> float | None:
    return min((at for asked in room.claims if (at := granted_at(room, asked)) is not None), default=None)


def settle_unanswered(room: Room, now: float) -> Room:
    for asked in room.claims:
        if asked not in room.claims:
            continue
        if now - asked.made_at > room.mode.claim_lasts:
            room = drop(room, asked, Farewell.CLAIM_LAPSED)
        elif (at := granted_at(room, asked)) is not None and at <= now:
            room = give_unasked(room, _seat_of(room, asked), asked.device, now)
    return room


def _seat_of(room: Room, asked: Claim) -> Player:
    player = room.player(asked.player)
    assert player is not None, "a seat's claims go when it does"
    return player


def _before(player: Player, device: str) -> tuple[str, ...]:
    """Whoever had the seat after this browser has no right to it, so it cannot go back and forth."""
    return player.taken_from[: player.taken_from.index(device)]


def _take_back(room: Room, device: str, now: float) -> Room:
    """Every seat that this browser lost without anybody agreeing."""
    for each in room.players:
        if device in each.taken_from:
            room = room.mode.taken_back(give_unasked(room, each, device, now), each)
    return room


def _give(room: Room, player: Player, device: str, now: float) -> Room:
    room = end_claims(welcome(room, device), player, Farewell.SEAT_GIVEN)
    room = room.with_player(player.id, device=device, seated_at=now, away_since=None, cover=None, idle=False)
    room = bid_farewell(room, player.device, Farewell.SEAT_MOVED).telling(News(Notice.BACK, player.id))
    return hosting.give_back(room)

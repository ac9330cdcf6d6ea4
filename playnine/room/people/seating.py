"""Coming and going: seats, watchers and computer players."""

from collections import Counter
from dataclasses import replace
from itertools import chain, count

from playnine.common.refusals import Refusal, Refused
from playnine.room import play
from playnine.room.model import Farewell, News, Notice, Phase, Player, Room, Watcher
from playnine.rules import Options
from playnine.rules.options import MAX_PLAYERS

from .hosting import pass_on
from .names import are_alike, tidy_name

MAX_WATCHERS = 100
# Everybody who has had a seat during one game, which bounds the scorecard.
MAX_ON_CARD = 24
FAREWELLS_KEPT = 8
# These are told even to a browser that still has a place.
CLAIM_ENDINGS = (Farewell.CLAIM_REFUSED, Farewell.CLAIM_LAPSED, Farewell.SEAT_GIVEN, Farewell.SEAT_GONE)
COMPUTER_NAMES = ("Chip", "Divot", "Sandy", "Mashie", "Niblick", "Bogey", "Wedge", "Dimple")


def join(room: Room, device: str, typed_name: str, now: float, *, is_back: bool | None = False) -> Room:
    """A seat for a browser that has none. During a game, it is dealt in on the next hole.

    `is_back` says whether a new name is the person who left on this browser. None asks, where it matters.
    """
    if room.players_on(device):
        return room
    leaver, is_named = leaver_on(room, device), _returning(room, tidy_name(typed_name))
    if leaver and is_back is None and not (is_named or room.locked):
        raise Refused(Refusal.WHO_IS_IT, name=leaver.name)
    return add_person(room, device, typed_name, now, leaver if is_back else None)


def add_person(room: Room, device: str, typed_name: str, now: float, leaver: Player | None = None) -> Room:
    """A seat on this browser, beside any that it holds. Somebody who left gets their own row back."""
    if room.locked and not room.is_host(device):
        raise Refused(Refusal.LOCKED)
    if room.game and not room.players:
        room = play.back_to_lobby(room)
    room = welcome(room, device)
    name = _free_name(room, typed_name)
    if returning := _returning(room, name) or leaver:
        room = seat_again(room, returning, name, device, now)
    else:
        room = _seat(room, name, now, device=device)
    return room if room.host is not None else replace(room, host=room.players[-1].id)


def leaver_on(room: Room, device: str) -> Player | None:
    """Whoever last left the game in progress on this browser."""
    is_running = _has_begun(room) and room.phase is not Phase.FINISHED
    return next((each for each in reversed(room.departed) if is_running and each.device == device), None)


def add_computer(room: Room, level: str, now: float) -> Room:
    numbered = (f"{COMPUTER_NAMES[0]} {number}" for number in count(2))
    name = next(name for name in chain(COMPUTER_NAMES, numbered) if not _holder_of(room, name))
    return _seat(room, name, now, level=level)


def watch(room: Room, device: str, typed_name: str, gone: Watcher | None = None) -> Room:
    """`gone` is a watcher who makes way if there is no other place."""
    if room.players_on(device) or room.watcher_on(device):
        return room
    if room.locked:
        raise Refused(Refusal.LOCKED)
    if gone and is_full_of_watchers(room):
        room = _without_watcher(room, gone)
    watcher = Watcher(room.next_id, _free_name(room, typed_name), device)
    if is_full_of_watchers(room):
        raise Refused(Refusal.TOO_MANY_WATCHERS, limit=MAX_WATCHERS)
    return replace(welcome(room, device), watchers=(*room.watchers, watcher), next_id=room.next_id + 1)


def is_full_of_watchers(room: Room) -> bool:
    return len(room.watchers) >= MAX_WATCHERS


def welcome(room: Room, device: str) -> Room:
    """Clear whatever else a browser was here, now that it is being given a place."""
    return replace(
        forget_request(room, device),
        opener_sat=room.opener_sat or device == room.opener,
        watchers=tuple(watcher for watcher in room.watchers if watcher.device != device),
    )


def forget_request(room: Room, device: str | None) -> Room:
    """Drop this browser's claim, and whatever it was to be told."""
    return replace(
        room,
        claims=tuple(claim for claim in room.claims if claim.device != device),
        farewells={gone: why for gone, why in room.farewells.items() if gone != device},
    )


def bid_farewell(room: Room, device: str | None, why: Farewell) -> Room:
    if device is None or (room.players_on(device) and why not in CLAIM_ENDINGS):
        return room
    kept = [*room.farewells.items(), (device, why)][-FAREWELLS_KEPT:]
    return replace(room, farewells=dict(kept))


def end_claims(room: Room, seat: Player, why: Farewell) -> Room:
    for claim in room.claims:
        if claim.player == seat.id:
            room = bid_farewell(room, claim.device, why)
    return replace(room, claims=tuple(claim for claim in room.claims if claim.player != seat.id))


def leave(room: Room, leaving: Player | Watcher, now: float) -> Room:
    if isinstance(leaving, Watcher):
        return _without_watcher(room, leaving)
    room = replace(
        end_claims(room, leaving, Farewell.SEAT_GONE),
        players=tuple(player for player in room.players if player != leaving),
        departed=(*room.departed, leaving) if _is_on_card(room, leaving) else room.departed,
        napping_host=None if room.napping_host == leaving.id else room.napping_host,
        rescue=None if room.rescue and room.rescue.player == leaving.id else room.rescue,
    )
    if not room.players_on(leaving.device):
        room = forget_request(room, leaving.device)
    room = play.withdraw(room.telling(News(Notice.LEFT, leaving.id)), leaving.id, now)
    if not room.people:
        return _emptied(room)
    return pass_on(room) if room.host == leaving.id else room


def rename(room: Room, who: Player | Watcher, typed_name: str) -> Room:
    name = _free_name(room, typed_name, besides=who.id)
    if isinstance(who, Watcher):
        renamed = (replace(each, name=name) if each == who else each for each in room.watchers)
        return replace(room, watchers=tuple(renamed))
    _check_against_leavers(room, name)
    return room.with_player(who.id, name=name)


def move_up(room: Room, player: Player) -> Room:
    """One seat earlier; from the first seat, round to the last."""
    players = list(room.players)
    position = players.index(player)
    del players[position]
    players.insert(position - 1 if position else len(players), player)
    return replace(room, players=tuple(players))


def set_options(room: Room, options: Options) -> Room:
    if len(room.players) > options.max_players:
        raise Refused(Refusal.TOO_MANY_FOR_RULES, limit=options.max_players, players=len(room.players))
    return replace(room, options=options)


def why_no_seat(room: Room) -> Refused | None:
    if refused := room.mode.why_no_seat(room):
        return refused
    if len(room.players) >= room.mode.seats(room):
        by_rule = room.options.max_players < MAX_PLAYERS
        return Refused(Refusal.FULL_FOR_RULES if by_rule else Refusal.FULL, limit=room.options.max_players)
    if room.game and len(room.players) + len(room.departed) >= MAX_ON_CARD:
        return Refused(Refusal.SCORECARD_FULL, limit=MAX_ON_CARD)
    return None


def _without_watcher(room: Room, watcher: Watcher) -> Room:
    staying = tuple(each for each in room.watchers if each != watcher)
    return replace(forget_request(room, watcher.device), watchers=staying)


def _has_begun(room: Room) -> bool:
    return room.phase is not Phase.LOBBY and not room.tally


def _is_on_card(room: Room, player: Player) -> bool:
    if room.mode.has_row(room, player):
        return True
    games = (game for game in (room.game, room.previous_game) if game)
    return any(row.player == player.id for game in games for row in game.rows)


def _emptied(room: Room) -> Room:
    """A scorecard stays on show. Whoever comes next finds an open lobby, and is its host."""
    if room.game and not room.game.holes_scored:
        room = replace(play.back_to_lobby(room), previous_game=None)
    departed = tuple(player for player in (*room.departed, *room.players) if _is_on_card(room, player))
    return replace(room, players=(), departed=departed, host=None, locked=False, stalled=False)


def _returning(room: Room, name: str) -> Player | None:
    """The person who had this name before they left."""
    people = (player for player in reversed(room.departed) if player.level is None)
    return next((player for player in people if are_alike(player.name, name)), None)


def seat_again(room: Room, before: Player, name: str, device: str, now: float) -> Room:
    room = replace(room, departed=tuple(player for player in room.departed if player != before))
    if refusal := why_no_seat(room):
        raise refusal
    colour = before.colour if room.mode.has_row(room, before) else free_colour(room, before.colour)
    players = [*room.players, Player(before.id, name, colour, device, seated_at=now, wins=before.wins)]
    if room.game:
        # Turns go round in the order of the scorecard's rows.
        order = {row.player: index for index, row in enumerate(room.game.rows)}
        players.sort(key=lambda player: order.get(player.id, len(order)))
    room = replace(room, players=tuple(players)).telling(News(Notice.BACK, before.id))
    return play.rejoin(room, before.id, now)


def _seat(room: Room, name: str, now: float, device: str | None = None, level: str | None = None) -> Room:
    if refusal := why_no_seat(room):
        raise refusal
    _check_against_leavers(room, name)
    player = Player(room.next_id, name, free_colour(room), device, level, seated_at=now)
    room = replace(room, players=(*room.players, player), next_id=room.next_id + 1)
    return room.telling(News(Notice.JOINED, player.id))


def _check_against_leavers(room: Room, name: str) -> None:
    """Their rows stay on the scorecard."""
    gone = next((each for each in room.departed if are_alike(each.name, name)), None)
    if gone and _has_begun(room):
        raise Refused(Refusal.NAME_ON_CARD, name=gone.name)


def free_colour(room: Room, wanted: int | None = None) -> int:
    """In a room with more people than there are characters, one that the fewest have."""
    seated, gone = (Counter(player.colour for player in group) for group in (room.players, room.departed))
    return min(range(MAX_PLAYERS), key=lambda free: (seated[free], free != wanted, free in gone, free))


def _holder_of(room: Room, name: str, besides: int | None = None) -> Player | Watcher | None:
    here: list[Player | Watcher] = [*room.players, *room.watchers]
    return next((each for each in here if each.id != besides and are_alike(each.name, name)), None)


def _free_name(room: Room, typed: str, besides: int | None = None) -> str:
    name = tidy_name(typed)
    if holder := _holder_of(room, name, besides):
        raise Refused(Refusal.NAME_TAKEN, name=holder.name)
    return name

"""A room's side of keeping games: each hole's replay, and the event that stores a finished game."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from playnine.room.forms.action_form import ActionForm
from playnine.room.hooks import Hook
from playnine.room.model import Room
from playnine.rules import Game, Step, record_text
from playnine.rules.ranking import Row
from playnine.rules.record import DamagedRecord, Record, record_of
from playnine.service.rooms import Service
from playnine.store.formats.in_room import Attachment, EventKind
from playnine.store.items import DamagedItem

from .model import MOST_REPLAY_BYTES, Entrant, FinishedGame, address_from, day_at, is_coherent
from .storage import Games


@dataclass(frozen=True, slots=True)
class Played:
    # Of the game in progress: each scored hole's record.
    replays: tuple[str, ...] = ()
    # The last game to finish: its address, and its number at this table.
    last_game: str | None = None
    last_number: int = 0
    # Whether it has a scored hole, and whether there is anything at its address yet.
    can_count: bool = False
    is_stored: bool = False
    # In minutes, of the last player to act whose browser said, or else of whoever opened the table.
    utc_offset: int | None = None


@dataclass(frozen=True, slots=True)
class Finished:
    game: FinishedGame
    # The browser that wrote its scores, if it was played with real cards.
    by: str | None = None


PLAYED = Attachment(
    "games", Played, released=1, public=lambda played: replace(played, replays=(), utc_offset=None)
)
FINISHED = EventKind("finished_game", Finished, released=1, is_coherent=lambda event: is_coherent(event.game))
# Just before a game is handed in.
HANDING_IN: Hook[[Finished]] = Hook()
# Each says whether a stored game may be replaced by this edition of it.
MAY_REPLACE: list[Callable[[Service, Finished], bool]] = []
_NONE = Played()


def played_at(room: Room) -> Played:
    return PLAYED.of(room) or _NONE


def last_game_of(room: Room) -> tuple[int, str] | None:
    played = played_at(room)
    return (
        (played.last_number, f"/game/{played.last_game}") if played.last_game and played.is_stored else None
    )


def with_utc_offset(room: Room, utc_offset: int | None) -> Room:
    played = played_at(room)
    if utc_offset in (None, played.utc_offset):
        return room
    return PLAYED.put(room, replace(played, utc_offset=utc_offset))


def with_senders_utc_offset(room: Room, form: ActionForm) -> Room:
    return with_utc_offset(room, form.utc_offset) if room.players_on(form.device) else room


def with_replay(room: Room, before: Game | None, now: float) -> Room:
    """Of a hole that has just been scored."""
    if (game := room.game) is None or before is None or game.holes_scored <= before.holes_scored:
        return room
    earlier = played_at(room).replays[: game.number - 1]
    with suppress(DamagedRecord):
        replays = (*earlier, *[""] * (game.number - 1 - len(earlier)), record_text.encode(record_of(game)))
        if sum(map(len, replays)) <= MOST_REPLAY_BYTES:
            return PLAYED.put(room, replace(played_at(room), replays=replays))
    return room


def hole_before(room: Room) -> Record | None:
    replays = played_at(room).replays
    with suppress(DamagedRecord):
        if room.game and 0 < room.game.number - 1 <= len(replays):
            return record_text.decode(replays[room.game.number - 2])
    return None


def game_id_of(room: Room, secret: str, number: int | None = None) -> str:
    """`secret` is known to no browser, as a game's seed is. Several rooms may share it."""
    return address_from(secret, f"game {room.code} {room.key} {number or room.game_number}")


def entrants_of(room: Room, rows: Sequence[Row]) -> tuple[Entrant, ...]:
    everybody = {player.id: player for player in (*room.departed, *room.players)}
    most_right = max(room.tips.values(), default=0)
    helped = [_played_by_the_caddie(text) for text in played_at(room).replays]
    return tuple(
        Entrant(
            player.id,
            player.name,
            player.colour,
            player.level,
            most_right if room.tips.get(player.id) == most_right else 0,
            caddie_holes=tuple(
                hole for hole, players in enumerate(helped, 1) if player.id in players and not player.level
            ),
        )
        for player in (everybody[row.player] for row in rows)
    )


def finished_game(room: Room, game: Game, now: float, number: int | None = None) -> FinishedGame:
    replays = played_at(room).replays
    shows_cards = game.hole.step is Step.OVER and len(replays) < game.number
    return FinishedGame(
        game_id_of(room, game.seed, number),
        now,
        game.options,
        entrants_of(room, game.rows),
        game.rows,
        ended_early=game.ended_early,
        cards_shut_until=room.mode.cards_shut_until(room),
        replays=replays,
        last_cards=tuple(zip(game.seated, game.hole.grids, strict=True)) if shows_cards else (),
    )


def with_tally(room: Room, device: str, secret: str, now: float) -> Room:
    """This browser has just written scores of real cards. `secret` is fresh, and makes the address."""
    if (pad := room.tally) is None or not (pad.rows and pad.is_over):
        return room
    known = played_at(room).last_game if played_at(room).last_number == room.game_number else None
    game_id, entrants = known or game_id_of(room, secret), entrants_of(room, pad.rows)
    game = FinishedGame(game_id, now, pad.options, entrants, pad.rows, pad.ended_early, is_scorepad=True)
    return finish(room, game, by=device)


def finish(room: Room, game: FinishedGame, number: int | None = None, *, by: str | None = None) -> Room:
    """Hand a game in. A scorepad does so again, with the same id, after each correction."""
    offset = played_at(room).utc_offset
    day = None if offset is None else day_at(game.finished_at, offset)
    event = Finished(replace(game, edition=room.revision, day=day), by)
    room = HANDING_IN(FINISHED.post(room, event), event)
    played = Played((), game.id, number or room.game_number, game.holes_scored > 0, utc_offset=offset)
    return PLAYED.put(room, played)


def store(service: Service, room: Room, event: Finished) -> Room:
    # Waiting would not mend a damaged one, and would hold up the games behind it.
    with suppress(DamagedItem):
        if not event.game.is_scorepad or all(may(service, event) for may in MAY_REPLACE):
            games = Games(service.store, service.clock)
            games.put(event.game)
            if event.game.is_scorepad:
                games.amend(event.game.id, lambda game: game)
    played = played_at(room)
    return PLAYED.put(room, replace(played, is_stored=True)) if played.last_game == event.game.id else room


def with_older_game(room: Room) -> Room:
    """Hand in a game that finished under format 1, which had no archive."""
    if older := _older_game(room):
        game, number = older
        return finish(room, finished_game(room, game, room.moved_at or room.active_at, number), number)
    return room


def _older_game(room: Room) -> tuple[Game, int] | None:
    game, number = (room.game, room.game_number) if room.game else (room.previous_game, room.game_number - 1)
    return (game, number) if game and number > played_at(room).last_number and game.is_over else None


def _played_by_the_caddie(replay: str) -> set[int]:
    balance = Counter[int]()
    with suppress(DamagedRecord):
        for entry in record_text.decode(replay).entries:
            balance[entry.player] += 1 if entry.stand_in else -1
    return set(+balance)

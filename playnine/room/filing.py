"""A room's side of archiving: a finished game waits in the room until `archive/clerk.py` has stored it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from playnine.records.game import Entrant, FinishedGame, address_from
from playnine.rules import Game, Step, record_text
from playnine.rules.ranking import Row
from playnine.rules.record import DamagedRecord, record_of

from . import hands
from .model import Phase, Player, Room
from .paperwork import Filing

# Eighteen holes for eight take about a third of this. It keeps endless play inside a snapshot's limit.
MOST_REPLAY_BYTES = 48_000
FIRST_RETRY, LONGEST_RETRY = 2, 300


def with_paperwork(room: Room, **changes: Any) -> Room:
    return replace(room, paperwork=replace(room.paperwork, **changes))


def begin(room: Room) -> Room:
    """A game starts."""
    dealt = hands.dealt(room)
    company = room.paperwork.company or tuple(dealt)
    return with_paperwork(room, replays=(), hands=dealt, screens=(), company=company)


def with_replay(room: Room, game: Game) -> Room:
    """The game has just scored a hole."""
    earlier = room.paperwork.replays[: game.number - 1]
    with suppress(DamagedRecord):
        replays = (*earlier, *[""] * (game.number - 1 - len(earlier)), record_text.encode(record_of(game)))
        if sum(map(len, replays)) <= MOST_REPLAY_BYTES:
            return with_paperwork(room, replays=replays)
    return room


def game_id_of(room: Room, secret: str, number: int | None = None) -> str:
    """`secret` is known to no browser, as a game's seed is. Several rooms may share it."""
    return address_from(secret, f"game {room.code} {room.key} {number or room.game_number}")


def entrants_of(room: Room, rows: Sequence[Row]) -> tuple[Entrant, ...]:
    everybody = {player.id: player for player in (*room.departed, *room.players)}
    helped = [_played_by_the_caddie(text) for text in room.paperwork.replays]
    return tuple(
        Entrant(
            player.id,
            player.name,
            player.colour,
            player.level,
            room.tips.get(player.id, 0),
            caddie_holes=tuple(
                hole for hole, players in enumerate(helped, 1) if player.id in players and not player.level
            ),
        )
        for player in (everybody[row.player] for row in rows)
    )


def finished_game(room: Room, game: Game, now: float, number: int | None = None) -> FinishedGame:
    replays = room.paperwork.replays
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


def with_scorepad(room: Room, device: str, secret: str, now: float) -> Room:
    """This browser has just changed the room's scorepad. `secret` is fresh, and makes the address."""
    pad, papers = room.tally, room.paperwork
    if pad is None or not pad.rows:
        return room
    room = hands.played_in_person(room, device)
    if not pad.is_over:
        return room
    known = papers.last_game if papers.last_number == room.game_number else None
    game_id, entrants = known or game_id_of(room, secret), entrants_of(room, pad.rows)
    game = FinishedGame(game_id, now, pad.options, entrants, pad.rows, pad.ended_early, is_scorepad=True)
    return finish(room, game, by=device)


def finish(room: Room, game: FinishedGame, number: int | None = None, *, by: str | None = None) -> Room:
    """Hand a game in. A scorepad does so again, with the same id, after each correction."""
    papers = room.paperwork
    played = [device for device, hand in papers.hands.items() if hand.last_move]
    filing = Filing(
        game.id,
        replace(game, edition=room.revision),
        papers.tie.link if papers.tie and not room.mode.why_no_guests() else None,
        papers.hands,
        phones_of(room, game.rows),
        by,
        papers.screens if is_same_company(room, played) else (),
    )
    return with_paperwork(
        room,
        replays=(),
        unfiled=(*papers.unfiled, filing),
        last_game=game.id,
        last_number=number or room.game_number,
        is_counted=papers.is_counted and papers.last_game == game.id,
        can_count=game.holes_scored > 0,
    )


def is_same_company(room: Room, devices: Iterable[str | None]) -> bool:
    """A TV that was left on does not speak for whoever finds the table after its players have gone."""
    company = room.paperwork.company
    return not company or any(device in company for device in devices)


def phones_of(room: Room, rows: Sequence[Row]) -> dict[str, int]:
    """The browsers that a clubhouse may give its link to, each with its first player."""
    played = {row.player for row in rows if any(row.results)}
    seats = (each for each in reversed(room.players) if each.id in played and _took_part(room, each))
    return {each.device: each.id for each in seats if each.device}


def with_older_game(room: Room) -> Room:
    """Hand in a game that finished under format 1, which had no archive."""
    if older := _older_game(room):
        game, number = older
        return finish(room, finished_game(room, game, room.moved_at or room.active_at, number), number)
    return room


def due_at(room: Room) -> float | None:
    """When the clerk has work to do here."""
    papers = room.paperwork
    is_behind = papers.tie is not None and papers.tie.copied_for != mark_of(room)
    return papers.retry_at if papers.unfiled or is_behind else None


def is_due(room: Room, now: float) -> bool:
    if (at := due_at(room)) is None:
        return _older_game(room) is not None
    # A time too far ahead means that the clock has been set back.
    return not now < at <= now + LONGEST_RETRY


def postponed(room: Room, now: float) -> Room:
    failures = room.paperwork.failures
    wait = min(LONGEST_RETRY, FIRST_RETRY * 2 ** min(failures, 10))
    return with_paperwork(room, failures=failures + 1, retry_at=now + wait)


def mark_of(room: Room) -> str:
    """Changes whenever the room's copy of its clubhouse should be made again."""
    people = [(player.id, player.name, player.device) for player in room.players]
    stage = room.game_number, room.phase is Phase.LOBBY
    return blake2b(repr((*stage, people)).encode(), digest_size=6).hexdigest()


def _took_part(room: Room, player: Player) -> bool:
    """A guessed code is enough to sit idle, to take a seat that nobody answers for, or a leaver's row."""
    noted = room.paperwork.hands
    if player.taken_from:
        return False
    if not any(hand.last_move for hand in noted.values()):
        # Format 1 did not note who moved.
        return player.seated_at <= room.moved_at
    hand = noted.get(player.device or "")
    # One phone writes a scorepad for everybody.
    return hand is not None and (hand.last_move > 0 or room.tally is not None)


def _older_game(room: Room) -> tuple[Game, int] | None:
    game, number = (room.game, room.game_number) if room.game else (room.previous_game, room.game_number - 1)
    return (game, number) if game and number > room.paperwork.last_number and game.is_over else None


def _played_by_the_caddie(replay: str) -> set[int]:
    balance = Counter[int]()
    with suppress(DamagedRecord):
        for entry in record_text.decode(replay).entries:
            balance[entry.player] += 1 if entry.stand_in else -1
    return set(+balance)

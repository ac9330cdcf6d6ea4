"""The game inside a room: starting it, moving it on, and telling the table."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from playnine import rules
from playnine.common.refusals import Refusal, Refused
from playnine.moments import Story, position_of
from playnine.rules import Event, Game, Hole, IllegalMove, Move, Options, Step
from playnine.rules import game as games
from playnine.rules.options import MIN_PLAYERS
from playnine.rules.view import seats_to_move

from . import hooks
from .model import News, Notice, Phase, Player, Room, Timer


def start(room: Room, seed: str, now: float) -> Room:
    if len(room.players) < MIN_PLAYERS:
        raise Refused(Refusal.TOO_FEW_PLAYERS)
    room = hooks.BEFORE_GAME(room)
    game = rules.new_game(room.options, [player.id for player in room.players], seed)
    room = replace(room, departed=(), previous_game=None, timer=replace(room.timer, paused_at=None))
    return _advance(room, game, [News(Notice.DEALT)], now)


def deal_next(room: Room, now: float) -> Room:
    return _advance(room, rules.next_hole(_game(room), _latecomers(room)), [News(Notice.DEALT)], now)


def move(room: Room, player: int, made: Move, now: float, *, stand_in: bool = False) -> Room:
    before = _game(room)
    try:
        game, events = rules.play(before, player, made, stand_in=stand_in)
    except IllegalMove as illegal:
        mover = room.player(next(iter(to_move(room)), None))
        raise Refused(Refusal[illegal.reason.upper()], name=mover.name if mover else "") from None
    news = _news(game, events)
    if stand_in and (absent := room.player(player)) and absent.device:
        news = [replace(item, by_caddie=item.player == player) for item in news]
    return _advance(room, game, news, now, events)


def ends_without(room: Room, player: int) -> bool:
    """Whether the game in progress would end if this player left: it needs two players, one a person."""
    if room.game is None or room.game.is_over or any(each.id == player for each in room.watchers):
        return False
    latecomers = [each for each in _latecomers(room) if each != player]
    no_people = all(person.id == player for person in room.people)
    return no_people or games.would_leave_one(room.game, player, len(latecomers))


def withdraw(room: Room, player: int, now: float) -> Room:
    """Take somebody who has just left the room out of its game."""
    if room.game is None:
        return room
    if ends_without(room, player):
        return _advance(room, games.abandon(room.game, player), [], now)
    game, events = games.leave(room.game, player)
    return _advance(room, game, _news(game, events), now, events)


def rejoin(room: Room, player: int, now: float) -> Room:
    return room if room.game is None else _advance(room, games.rejoin(room.game, player), [], now)


def end_early(room: Room, now: float) -> Room:
    return _advance(room, games.end_early(_game(room)), [], now)


def back_to_lobby(room: Room) -> Room:
    room = replace(room, story=Story())
    return replace(
        room, game=None, previous_game=room.game, game_number=room.game_number + 1, news=room.news[-1:]
    )


def to_move(room: Room) -> list[int]:
    """The players who have a move to make."""
    if room.game is None or room.game.ended_early:
        return []
    return [room.game.seated[seat] for seat in seats_to_move(room.game.hole)]


def awaited(room: Room) -> list[Player]:
    """The people who have a move to make, and no caddie to make it."""
    movers = to_move(room)
    return [person for person in room.people if person.id in movers and not person.cover]


def on_the_clock(room: Room) -> list[int]:
    """Of the people who have a move to make in person, the first on each phone."""
    first: dict[str | None, int] = {}
    for person in awaited(room):
        if person.id not in room.timed_out:
            first.setdefault(person.device, person.id)
    return list(first.values())


def without_play(room: Room) -> Room | None:
    """The room with its hole not yet begun, so that an ordinary move leaves it equal. None between holes."""
    game, timer = room.game, room.timer
    if game is None or room.phase not in (Phase.OPENING, Phase.PLAYING):
        return None
    return hooks.WITHOUT_PLAY(room).with_fields(
        game=replace(game, hole=_any_deal(game.options, len(game.seated)), log=""),
        timer=Timer(timer.seconds, paused_at=timer.paused_at and 1),
        revision=0,
        active_at=0,
        moved_at=0,
        news=(),
        story=Story(),
        hinted=(),
        timed_out=(),
    )


@lru_cache(maxsize=64)
def _any_deal(options: Options, players: int) -> Hole:
    return rules.deal(options, players, "any")


def _game(room: Room) -> Game:
    if room.game is None:
        raise Refused(Refusal.NOT_STARTED)
    return room.game


def _latecomers(room: Room) -> list[int]:
    on_card = {row.player for row in _game(room).rows}
    return [player.id for player in room.players if player.id not in on_card]


def _news(game: Game, events: Iterable[Event]) -> list[News]:
    return [
        News(
            event.kind,
            None if event.seat is None else game.seated[event.seat],
            event.slot,
            event.card,
            event.other,
        )
        for event in events
    ]


def _advance(room: Room, game: Game, news: list[News], now: float, events: Sequence[Event] = ()) -> Room:
    before, was_finished = room.game, room.phase is Phase.FINISHED
    if game.hole.step is Step.OVER and len(room.players) < MIN_PLAYERS:
        game = games.end_early(game)
    has_ended = game.is_over and not was_finished
    if has_ended:
        room, news = _with_wins(room, game), [*news, News(Notice.GAME_OVER)]
    told = room.news_with(*news)
    if before is None:
        story = Story(order=int(now) + room.game_number)
    else:
        beat = told[-1].beat if told else 0
        story = room.story.following(position_of(before), position_of(game), events, beat)
    is_new_turn = before is None or _turn(game) != _turn(before)
    afresh: dict[str, Any] = {"timer": room.timer.restarted(now), "hinted": (), "timed_out": ()}
    room = room.with_fields(game=game, moved_at=now, news=told, story=story, **afresh if is_new_turn else {})
    room = _with_seats_shown(room, now)
    room = hooks.AFTER_PLAY(room, before, now)
    return hooks.AFTER_GAME(room, game, now) if has_ended else room


def _with_seats_shown(room: Room, now: float) -> Room:
    """Each seat of a shared phone gets the whole time, from when it is shown."""
    timer = room.timer
    if not timer.seconds or len({person.device for person in room.people}) == len(room.people):
        return room
    shown = dict.fromkeys(on_the_clock(room), max(0, timer.spent(now))) | dict(timer.waited)
    return replace(room, timer=replace(timer, waited=tuple(shown.items())))


def _turn(game: Game) -> tuple[object, ...]:
    """Changes exactly when a new turn begins. The opening is one turn for everybody, and so is a lap."""
    hole = game.hole
    if hole.step in (Step.OPENING, Step.OVER):
        return game.number, hole.step is Step.OVER
    if hole.lap:
        return game.number, "lap", hole.lap
    return game.number, game.seated[hole.turn], hole.turns_taken[hole.turn]


def _with_wins(room: Room, game: Game) -> Room:
    places = rules.places(game.options, game.rows) if game.holes_scored else {}
    players = (replace(player, wins=player.wins + (places.get(player.id) == 1)) for player in room.players)
    return replace(room, players=tuple(players))

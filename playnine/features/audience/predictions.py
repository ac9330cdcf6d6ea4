"""Saying who will take a hole. A prediction is made in the crowd, copied into the room, and settled there."""

from dataclasses import replace

from playnine.common.refusals import Refusal, Refused
from playnine.room.crowd import Crowd
from playnine.room.model import Phase, Room
from playnine.rules import Game

# Predictions close once everybody has had this many turns.
OPEN_FOR_TURNS = 2


def are_open(room: Room) -> bool:
    if room.game is None or room.phase not in (Phase.OPENING, Phase.PLAYING):
        return False
    hole = room.game.hole
    return hole.went_out is None and min(hole.turns_taken) < OPEN_FOR_TURNS


def made(room: Room, crowd: Crowd) -> dict[int, int]:
    """This hole's, whether or not the room has copied them yet."""
    is_in_play = room.phase in (Phase.OPENING, Phase.PLAYING)
    return crowd.predictions | room.predictions if is_in_play and _is_about(crowd, room) else room.predictions


def predict(room: Room, crowd: Crowd, voter: int, player: int, now: float) -> Crowd:
    """A prediction stands, so a second changes nothing. Nor does one that comes too late."""
    so_far = made(room, crowd)
    if room.game is None or not are_open(room) or voter in so_far:
        return crowd
    if player not in room.game.seated:
        raise Refused(Refusal.NO_SUCH_SEAT)
    return replace(
        crowd,
        mark=crowd.next_mark(now),
        game_number=room.game_number,
        hole=room.game.number,
        predictions=_of_those_here(room, so_far | {voter: player}),
    )


def copied(room: Room, crowd: Crowd) -> Room:
    so_far = made(room, crowd)
    return room if so_far == room.predictions else replace(room, predictions=_of_those_here(room, so_far))


def following(room: Room, before: Game | None, now: float) -> Room:
    """For a room whose game has just moved on from `before`."""
    game = room.game
    if game is None or before is None:
        return replace(room, predictions={}, tips={})
    if game.number != before.number:
        return replace(room, predictions={})
    if game.holes_scored == before.holes_scored:
        return room
    on_card = {row.player for row in game.rows}
    kept = {each: tips for each, tips in room.tips.items() if each in on_card or each in room.ids}
    return replace(room, tips=kept | {voter: kept.get(voter, 0) + 1 for voter in right(room)})


def right(room: Room) -> list[int]:
    """Who called the hole that has just been scored. In a shared hole, any of its takers is right."""
    game = room.game
    if game is None or game.holes_scored < game.number:
        return []
    results = {row.player: row.results[game.number - 1] for row in game.rows}
    strokes = {player: result.strokes for player, result in results.items() if result and not result.missed}
    takers = {player for player in strokes if strokes[player] == min(strokes.values())}
    return [voter for voter in room.ids if room.predictions.get(voter) in takers]


def _is_about(crowd: Crowd, room: Room) -> bool:
    return room.game is not None and (crowd.game_number, crowd.hole) == (room.game_number, room.game.number)


def _of_those_here(room: Room, predictions: dict[int, int]) -> dict[int, int]:
    """So that people who come and go cannot make the list grow."""
    here = set(room.ids)
    return {voter: player for voter, player in predictions.items() if voter in here}

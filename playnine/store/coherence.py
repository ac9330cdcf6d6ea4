"""Damage that still parses: a room whose parts do not fit together."""

from playnine.room.model import Room
from playnine.rules import Game, Step


def is_coherent(room: Room) -> bool:
    seated = {player.id for player in room.players}
    everybody = seated | {player.id for player in room.departed}
    games = [game for game in (room.game, room.previous_game) if game]
    return (
        (room.host in seated if seated else room.host is None)
        and all(claim.player in seated for claim in room.claims)
        and all(row.player in everybody for game in games for row in game.rows)
        and all(map(_is_playable, games))
    )


def _is_playable(game: Game) -> bool:
    hole, seats = game.hole, range(len(game.seated))
    return (
        len(seats) == len(hole.grids) == len(hole.hidden) == len(hole.turns_taken)
        and set(game.seated) <= {row.player for row in game.rows}
        and all(len(grid) == hole.options.slots for grid in (*hole.grids, *hole.hidden))
        and (hole.step is Step.OVER or all(seat in seats for seat in (hole.turn, *hole.last_turns)))
        and (hole.held is not None or hole.step not in (Step.DRAWN, Step.TAKEN))
    )

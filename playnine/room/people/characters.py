"""Choosing a character. `Player.colour` says which, and no two seats have the same."""

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import Phase, Player, Room
from playnine.rules.options import MAX_PLAYERS

CHARACTERS = range(MAX_PLAYERS)


def choose(room: Room, player: Player, character: int | None) -> Room:
    """A computer player, or another seat on the same phone, gives way and takes the old one."""
    if character is None or character not in CHARACTERS:
        raise Refused(Refusal.MALFORMED_FORM)
    if holder := keeper_of(room, player, character):
        raise Refused(Refusal.CHARACTER_TAKEN, name=holder.name)
    for other in room.players:
        if other.colour == character:
            room = room.with_player(other.id, colour=player.colour)
    return room.with_player(player.id, colour=character)


def keeper_of(room: Room, player: Player, character: int) -> Player | None:
    """Whoever has this character and will not give it up to this player."""
    rivals = (other for other in room.people if other.device != player.device)
    return next((other for other in rivals if other.colour == character), None)


def prefer(room: Room, device: str, character: int | None) -> Room:
    """For a browser that has just sat down: its usual character, if that can be had."""
    own = room.players_on(device)
    if not own or character is None or character not in CHARACTERS or keeper_of(room, own[-1], character):
        return room
    # Once play has begun, the table knows everybody on its scorecard by their character.
    if room.mode.has_row(room, own[-1]):
        return room
    has_begun = room.game is not None and (room.phase is not Phase.OPENING or room.game.number > 1)
    if has_begun and room.game:
        is_known = any(row.player == own[-1].id for row in room.game.rows)
        if is_known or any(other.colour == character for other in (*room.players, *room.departed)):
            return room
    return choose(room, own[-1], character)

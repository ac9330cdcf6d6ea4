"""How long the table is given to follow a move that no person made."""

from playnine.rules import Step

from .model import Player, Room, Speed

# All in seconds, before the pace setting. The caddie is always relaxed, so that its player can cut in.
PAUSE = 1.1
PAUSE_WITH_CARD_IN_HAND = 1.5
# A quick computer player pauses once, and then plays its whole turn.
QUICK_TURN = 0.35
# Of the count's usual length, for somebody who has nobody to share the suspense with.
_COUNT_ALONE = {Speed.RELAXED: 1.0, Speed.QUICK: 0.25, Speed.INSTANT: 0.0}


def pause_before(room: Room, player: Player) -> float:
    assert room.game is not None
    hole = room.game.hole
    in_person = (person.id in room.game.seated and not person.cover for person in room.people)
    if not room.mode.is_live and any(in_person):
        # Nobody stays to watch, so the request that makes a move must bring the turn round to a person.
        return 0
    if player.level is None or room.speed is Speed.RELAXED:
        return PAUSE_WITH_CARD_IN_HAND if hole.held else PAUSE
    if hole.step is not Step.CHOOSE or (room.speed is Speed.INSTANT and _has_a_person_in_play(room)):
        return 0
    return QUICK_TURN


def catches_up(room: Room) -> bool:
    """Whether the computer to move may make up for a request that came late.

    Only as far as a person's turn, so that no request plays more than one round.
    """
    if room.game is None or room.speed is Speed.RELAXED or room.game.hole.step is Step.OVER:
        return False
    mover = room.player(room.game.seated[room.game.hole.turn])
    return bool(mover and mover.level) and _has_a_person_in_play(room)


def count_share(room: Room) -> float:
    return _COUNT_ALONE[room.speed] if len(room.people) == 1 else 1


def _has_a_person_in_play(room: Room) -> bool:
    return room.game is not None and any(person.id in room.game.seated for person in room.people)

"""Who the host is."""

from dataclasses import replace

from playnine.common.refusals import Refusal, Refused
from playnine.room.model import News, Notice, Player, Room


def hand_over(room: Room, player: Player) -> Room:
    if player.device is None:
        raise Refused(Refusal.NOT_A_PERSON, name=player.name)
    if player.id == room.host:
        return room
    napping = None if room.napping_host == player.id else room.napping_host
    return replace(room, host=player.id, napping_host=napping).telling(News(Notice.NEW_HOST, player.id))


def pass_on(room: Room) -> Room:
    """To the first person who is present. Failing that, a host who is still seated keeps the role."""
    present = [person for person in room.people if person.is_present]
    if present:
        return hand_over(room, present[0])
    return room if room.player(room.host) else hand_over(room, room.people[0])


def lend(room: Room) -> Room:
    """Pass the role on until a host whose phone has gone quiet is back."""
    lent = pass_on(room)
    if lent.host == room.host or room.napping_host is not None:
        return lent
    return replace(lent, napping_host=room.host)


def give_back(room: Room) -> Room:
    napper = room.player(room.napping_host)
    return hand_over(room, napper) if napper and napper.is_present else room


def take_over(room: Room, player: Player) -> Room:
    """For a host whose phone is awake on the table while they are not."""
    if not room.stalled:
        raise Refused(Refusal.HOST_IS_HERE)
    if room.host is not None and room.host != player.id:
        room = room.with_player(room.host, idle=True)
    return hand_over(room, player)

"""Who had a hand in a game.

A room's code can be guessed, and an idle table taken over. So a game is its regulars', who were seated
when it began, and whatever anybody else does to it stands only if one of them plays on afterwards.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from playnine.room.forms.action_form import ActionForm
from playnine.room.model import Phase, Room

from .model import Hand, club_at, with_club

MOST_HANDS = 32
_NAMING = ("rename", "add_seat")


def dealt(room: Room) -> dict[str, Hand]:
    return {player.device: Hand(1) for player in room.players if player.device}


def played_in_person(room: Room, device: str, *, steers: bool = False) -> Room:
    hands = dict(club_at(room).hands) or dealt(room)
    move = 1 + max([1, *(hand.last_move for hand in hands.values())])
    for player in room.players:
        if player.device and player.device not in hands and len(hands) < MOST_HANDS:
            hands[player.device] = Hand(move)
    if hand := hands.get(device):
        if hand.last_move == move - 1 and not steers and hands == club_at(room).hands:
            # Only their order matters, and it has not changed.
            return room
        hands[device] = Hand(hand.seated_for, move, move if steers else hand.last_steer)
    return with_club(room, hands=hands)


def acted(room: Room, form: ActionForm) -> Room:
    """Before the action is carried out, since it may end the game."""
    device, action = form.device, form.action
    is_open = room.phase is not Phase.LOBBY and (room.phase is not Phase.FINISHED or room.tally)
    if not (is_open and room.players_on(device)):
        return room
    runs_the_table = room.is_host(device) or room.tally is not None
    steers = action in _NAMING or (runs_the_table and not is_regular(room, device))
    return played_in_person(room, device, steers=steers)


def passed_on(room: Room, before: Room, form: ActionForm) -> Room:
    """After this browser's action. A regular's seat that it agreed to move is a regular's still."""
    hands, holders = club_at(room).hands, {player.id: player.device for player in before.players}
    moved = {
        player.device: replace(hands.get(player.device, Hand(1)), seated_for=1)
        for player in room.players
        if player.device and player.device != holders.get(player.id, player.device)
    }
    may_agree = form.device == room.opener or is_regular(before, form.device)
    if not (moved and hands and may_agree) or len(hands) >= MOST_HANDS:
        return room
    return with_club(room, hands=hands | moved)


def without_play(room: Room) -> Room:
    hands = {device: Hand(hand.seated_for) for device, hand in club_at(room).hands.items()}
    return with_club(room, hands=hands)


def is_regular(room: Room, device: str | None) -> bool:
    """Of the game in progress, or else the last. Where nothing was noted, anybody seated by its last move."""
    if hands := club_at(room).hands:
        return device in hands and hands[device].is_regular
    return any(not room.game or each.seated_at <= room.moved_at for each in room.players_on(device))


def is_as_they_left_it(hands: Mapping[str, Hand], holders: Collection[str]) -> bool:
    """Whether regulars, or browsers that have the link, saw all that anybody else did to the game."""
    trusted = {device: hand for device, hand in hands.items() if hand.is_regular or device in holders}

    def was_seen(device: str, hand: Hand) -> bool:
        seen_until = max([1, *(other.last_move for each, other in trusted.items() if each != device)])
        return max(hand.seated_for, hand.last_steer) <= seen_until

    return all(
        was_seen(device, hand) for device, hand in hands.items() if hand.last_move and device not in holders
    )

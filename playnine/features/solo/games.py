"""Games against the computer, which deal at once with no lobby."""

from dataclasses import replace

from playnine.common.refusals import RefusalKind, Refused
from playnine.i18n import _
from playnine.room import play
from playnine.room.forms.actions import Action
from playnine.room.model import Phase, Room, Speed
from playnine.room.people import seating
from playnine.rules import Options

SOLO_OPPONENTS = ("rookie", "club")
SOLO_HOLES = 3
_HARDER = {"rookie": "club", "club": "pro"}


class SoloRefusal(RefusalKind):
    NOTHING_HARDER = 409, _("No computer player here has a harder level.")


def solo(room: Room, device: str, typed_name: str, seed: str, now: float) -> Room:
    """A short game against the computer, in a room that has just been opened."""
    room = against(SOLO_OPPONENTS, room, device, typed_name, now)
    return play.start(seating.set_options(room, Options(holes=SOLO_HOLES)), seed, now)


def is_against_computers(room: Room) -> bool:
    return len(room.people) == 1 and any(player.level for player in room.players)


def can_be_harder(room: Room) -> bool:
    return is_against_computers(room) and any(player.level in _HARDER for player in room.players)


def again(room: Room, seed: str, now: float) -> Room:
    """Another game like the one that has just finished."""
    return play.start(play.back_to_lobby(room), seed, now)


def harder(room: Room, seed: str, now: float) -> Room:
    """The same, with each computer player one level up."""
    raised = [player for player in room.players if player.level in _HARDER]
    if not raised:
        raise Refused(SoloRefusal.NOTHING_HARDER)
    for player in raised:
        room = room.with_player(player.id, level=_HARDER[player.level or ""])
    return again(room, seed, now)


def against(levels: tuple[str, ...], room: Room, device: str, typed_name: str, now: float) -> Room:
    room = seating.join(room, device, typed_name, now)
    for level in levels:
        room = seating.add_computer(room, level, now)
    return replace(room, speed=Speed.QUICK)


ACTIONS = {
    "again": Action(
        lambda room, form, now: again(room, form.seed, now),
        phases=(Phase.FINISHED,),
        offered=lambda room, form: is_against_computers(room),
    ),
    "harder": Action(
        lambda room, form, now: harder(room, form.seed, now),
        phases=(Phase.FINISHED,),
        offered=lambda room, form: can_be_harder(room),
    ),
}

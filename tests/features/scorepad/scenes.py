"""Scorepads for the gallery."""

from playnine.features.scorepad import scores
from playnine.room.model import Room
from playnine.room.people import seating
from tests.support.features import Stop
from tests.support.scenes import NAMES, NOW, device


def scorepad(players=4, names=NAMES, *, scored=None, holes=9):
    """The first player's phone keeps it. With nothing `scored`, not even 0 holes, it has not started."""
    room = scores.opened(Room("KRTV", key="key", opener=device(0), active_at=NOW))
    for name in names[:players]:
        room = seating.add_person(room, device(0), name, NOW)
    if scored is None:
        return room
    room = seating.watch(scores.start(room, holes), device("watcher"), "Wilhelmina")
    for hole in range(1, scored + 1):
        room = scores.score(
            room, hole, [str((7 * hole + 5 * seat * hole + seat) % 31 - 6) for seat in range(8)]
        )
    return room


SCENES = {
    "pad-names": scorepad,
    "pad-playing": lambda players, names: scorepad(players, names, scored=4),
    "pad-finished": lambda players, names: scorepad(players, names, scored=9),
}


STOPS = (
    Stop("/play/KRTV/hole/2", "pad-playing"),
    Stop("/play/KRTV/hole/2?was=&score_0=1", "pad-playing"),
    Stop("/play/KRTV/hole/5?cards_for=0&cards=7", "pad-playing"),
    Stop("/play/KRTV/hole/5?cards_for=0&cards=7_7_1_2_7_7_3_4", "pad-playing"),
    Stop("/play/KRTV", "pad-playing", form={"action": "score", "score_0": "1000"}),
)

"""Scenes with watchers and predictions, for the gallery."""

from dataclasses import replace

from playnine.room.people import seating
from tests.support.features import Stop
from tests.support.scenes import MOMENTS, NOW, advance, device, scene

LINK = "0123456789abcdef0123"


def with_watchers(room, count):
    for number in range(count):
        room = seating.watch(room, device(f"w{number}"), f"№{number}")
    return room


def predicted(moment, players, names, watchers):
    """One hole, about which everybody made a prediction."""
    room = with_watchers(
        scene("opening", players, names, holes=1 if moment == "finished" else 3, hole=1), watchers
    )
    room = replace(room, predictions={voter: voter % players for voter in room.ids}, watch_link=LINK)
    return advance(room, MOMENTS[moment])


SCENES = {
    "predicted": lambda players, names: predicted("opening", players, names, 2),
    "called-it": lambda players, names: predicted("scored", players, names, 16),
    "best-tipster": lambda players, names: predicted("finished", players, names, 0),
}


def _slow(room):
    return replace(room, moved_at=NOW - 30)


STOPS = (
    Stop(f"/watch/{LINK}", "predicted", "stranger"),
    Stop(f"/watch/{LINK}", "predicted", "stranger", form={"name": ""}),
    Stop("/watch/nothing"),
    Stop("/play/KRTV", "holding", 1, change=_slow),
    Stop("/play/KRTV", "holding", 1, form={"nudge": "0"}, change=_slow),
    Stop("/play/KRTV", "holding", 1, form={"reaction": "wow"}, change=_slow),
    Stop("/play/KRTV", "holding", change=_slow),
)

"""Rooms for somebody who is learning, playing the computer, or on the daily course."""

from dataclasses import replace
from datetime import UTC, datetime

from playnine.features.daily.mode import daily_course
from playnine.features.solo import games
from playnine.room.model import Daily
from playnine.rules import card
from tests.support.scenes import MOMENTS, NAMES, NOW, advance, device, lobby, scene

TODAY = datetime.fromtimestamp(NOW, UTC).date()


def solo(moment, names=NAMES, seed="seed"):
    return advance(games.solo(lobby(0), device(0), names[0], seed, NOW), MOMENTS[moment])


def daily(moment, names=NAMES, counts=True):
    attempt = Daily(TODAY, (9, 14, 21), counts, streak_before=11)
    return advance(daily_course(lobby(0), device(0), names[0], "seed", attempt, NOW), MOMENTS[moment])


def position(own, held=None, rival="3 1 . . 3 . . .", names=NAMES, **options):
    """Ann's turn. A dot is a face-down card."""
    room = scene("holding" if held else "playing", 2, names, hole=1, **options)
    grids = tuple(
        tuple(None if text == "." else card(text) for text in each.split()) for each in (own, rival)
    )
    hidden = tuple(tuple(None if up else card("4") for up in grid) for grid in grids)
    hole = replace(
        room.game.hole,
        grids=grids,
        hidden=hidden,
        held=card(held) if held else None,
        discards=(card("11"),),
        last_turns=(),
        went_out=None,
    )
    return replace(room, game=replace(room.game, hole=hole))


ALONE = {
    "solo-finished": lambda players, names: solo("finished", names),
    "daily-opening": lambda players, names: daily("opening", names),
    "daily-finished": lambda players, names: daily("finished", names),
    "daily-practice": lambda players, names: daily("finished", names, counts=False),
}

"""Somebody on the daily course."""

from datetime import UTC, datetime

from playnine.features.daily.mode import daily_course
from playnine.room.model import Daily
from tests.support.scenes import MOMENTS, NAMES, NOW, advance, device, lobby

TODAY = datetime.fromtimestamp(NOW, UTC).date()


def daily(moment, names=NAMES, counts=True):
    attempt = Daily(TODAY, (9, 14, 21), counts, streak_before=11)
    return advance(daily_course(lobby(0), device(0), names[0], "seed", attempt, NOW), MOMENTS[moment])


SCENES = {
    "daily-opening": lambda players, names: daily("opening", names),
    "daily-finished": lambda players, names: daily("finished", names),
    "daily-practice": lambda players, names: daily("finished", names, counts=False),
}

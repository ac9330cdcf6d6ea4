"""The daily course: the same cards for everybody, once a day. See docs/playing-alone.md."""

from playnine.i18n import _
from playnine.room.modes import MODES
from playnine.store.formats import KINDS
from playnine.web.hooks import STARTS, Start
from playnine.web.screens.slots import SCREENS

from .courses import COURSE, FIRST_ATTEMPT
from .mode import DailyMode
from .phone import DailyScreens
from .start import open_daily_course

MODES.append(DailyMode())
SCREENS[DailyMode] = DailyScreens()
KINDS.extend((COURSE, FIRST_ATTEMPT))
STARTS["daily"] = Start(
    lambda: f"/play/{open_daily_course()}",
    _("Daily course<unseen>:</unseen> <small>The same cards for everybody</small>"),
)

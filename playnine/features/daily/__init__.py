"""The daily course: the same cards for everybody, once a day. See docs/playing-alone.md."""

from playnine.features.me import hooks as me
from playnine.i18n import _
from playnine.room.hooks import AFTER_GAME
from playnine.room.modes import MODES
from playnine.service import outbox
from playnine.store.formats import KINDS
from playnine.web.hooks import SHOWING, STARTS, Start
from playnine.web.screens.slots import SCREENS

from . import own, results
from .courses import COURSE, FIRST_ATTEMPT
from .mode import DailyMode
from .phone import DailyScreens
from .start import open_daily_course

MODES.append(DailyMode())
SCREENS[DailyMode] = DailyScreens()
KINDS.extend((COURSE, FIRST_ATTEMPT, results.HISTORY, results.FIELD))
AFTER_GAME.add(lambda room, game, now: results.announced(room))
outbox.listen(results.PLAYED_OUT, results.record)
SHOWING.append(results.standing_in)
me.SECTIONS.add(own.section)
me.MOVING.append(own.move)
STARTS["daily"] = Start(
    lambda: f"/play/{open_daily_course()}",
    _("Daily course<unseen>:</unseen> <small>The same cards for everybody</small>"),
)

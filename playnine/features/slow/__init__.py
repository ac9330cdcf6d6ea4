"""A "take your time" table, for a turn now and then. See docs/hosting-a-game.md."""

from playnine.i18n import _
from playnine.room.forms.actions import ACTIONS
from playnine.room.modes import MODES
from playnine.web.hooks import STARTS, Start
from playnine.web.http.finding import new_room
from playnine.web.screens import slots

from . import mode, screens

MODES.append(mode.SlowMode())
ACTIONS.update(mode.ACTIONS)
STARTS["slow"] = Start(
    lambda: f"/join/{new_room(mode.opened).room.code}",
    _("Take your time<unseen>:</unseen> <small>A turn now and then, from anywhere</small>"),
)
slots.SCREENS[mode.SlowMode] = screens.SlowScreens()
slots.BELOW_WELCOME.add(screens.suggestion_of)
slots.HOST_TABLE.add(screens.switch_of)

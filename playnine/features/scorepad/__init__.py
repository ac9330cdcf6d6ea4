"""The scorepad, for a game with real cards. See docs/clubhouses.md."""

from playnine.i18n import _
from playnine.room.modes import MODES
from playnine.web import hooks
from playnine.web.http.finding import new_room
from playnine.web.render.assets import BUNDLES
from playnine.web.screens.slots import SCREENS

from . import routes, scores
from .mode import PadMode
from .phone import PadScreens

MODES.append(PadMode())
SCREENS[PadMode] = PadScreens()
hooks.BLUEPRINTS.append(routes.blueprint)
hooks.FORMS["cards_for"] = routes.open_keypad
hooks.FORMS["earlier_hole"] = routes.open_correction
hooks.PHONE_PAGES[PadMode] = routes.show_pad
hooks.STARTS["pad"] = hooks.Start(
    lambda: f"/play/{new_room(lambda room, now: scores.opened(room)).room.code}",
    _("Keep score<unseen>:</unseen> <small>For a game with real cards</small>"),
)


BUNDLES["js/pad-page.js"] = ("js/pad.js", "js/pad-drafts.js")

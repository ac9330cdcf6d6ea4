"""Playing the computer: one tap from the front page, and one more for each game after."""

from playnine.room.forms.actions import ACTIONS
from playnine.web.hooks import STARTS, Start
from playnine.web.screens import slots

from . import games, phone

ACTIONS.update(games.ACTIONS)
STARTS["solo"] = Start(phone.open_game)
slots.ONWARD.add(phone.again_of)

"""Starting a game against the computer, and the buttons at its end."""

from flask import request

from playnine.i18n import _, pgettext
from playnine.room.model import Room
from playnine.room.people import characters
from playnine.web.http import forms, golfer, identity
from playnine.web.http.finding import new_room
from playnine.web.phone.controls import GOLD, ActionButton, button, those_there
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.parts import Part

from . import games

_QUIET = "button button-quiet"


class Again(Part):
    """It takes the place of `Onward`."""

    template = "features/solo/again.html"
    buttons: tuple[ActionButton, ...]


def open_game() -> str:
    device, usual = identity.device(), golfer.recalled()
    name = usual.name or request.form.get("solo_name", "")

    def dealt(room: Room, now: float) -> Room:
        room = games.solo(room, device, name, forms.new_seed(), now)
        return characters.prefer(room, device, usual.character)

    return f"/play/{new_room(dealt).room.code}"


def again_of(phone: Viewpoint) -> Again | None:
    if not phone.may("again"):
        return None
    return Again(
        those_there(
            button(phone, "again", _("Play again"), look=GOLD),
            button(
                phone, "harder", pgettext("play again, against better computers", "Harder"), look="button"
            ),
            button(phone, "rematch", pgettext("the next game’s players and rules", "Set up"), look=_QUIET),
        )
    )

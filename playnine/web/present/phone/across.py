"""The far side of the table. It takes the height that a turn leaves, so nothing in it moves a card."""

from playnine.web.present import slots
from playnine.web.present.parts import Part
from playnine.web.present.slots import screens_of

from .controls import those_there
from .grids import rivals_of
from .notices import notices_of, offers_to_cover
from .recap import recap_of
from .tips import tip_of
from .viewpoint import Viewpoint


class Across(Part):
    template = "phone/across.html"
    parts: tuple[Part, ...]


def across_of(phone: Viewpoint) -> Across:
    # With no move to make, the notices come first on the page instead.
    notices = notices_of(phone) if phone.moves else offers_to_cover(phone)
    return Across(
        those_there(
            tip_of(phone),
            *screens_of(phone.visit.room).during_hole(phone),
            *notices,
            *slots.ABOVE_RIVALS(phone),
            rivals_of(phone),
            *slots.BELOW_RIVALS(phone),
            recap_of(phone),
        )
    )

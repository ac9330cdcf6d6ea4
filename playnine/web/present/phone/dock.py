"""The strip along the bottom, under the thumb. It keeps its place from turn to turn."""

from playnine.web.present.bursts import bursts_of
from playnine.web.present.parts import Part

from .controls import those_there
from .nudges import nudged_of
from .reactions import reactions_of
from .viewpoint import Viewpoint


class Dock(Part):
    template = "phone/dock.html"
    parts: tuple[Part, ...]


def dock_of(phone: Viewpoint, *first: Part) -> Dock:
    """`first` is the button that goes on, between holes."""
    buttons = phone.between_moves(reactions_of)
    return Dock(those_there(*first, buttons, bursts_of(phone.visit), nudged_of(phone.visit)))

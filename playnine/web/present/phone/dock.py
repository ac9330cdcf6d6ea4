"""The strip along the bottom, under the thumb. It keeps its place from turn to turn."""

from playnine.web.present import slots
from playnine.web.present.parts import Part

from .viewpoint import Viewpoint


class Dock(Part):
    template = "phone/dock.html"
    parts: tuple[Part, ...]


def dock_of(phone: Viewpoint, *first: Part) -> Dock:
    """`first` is the button that goes on, between holes."""
    return Dock((*first, *slots.DOCK(phone)))

"""Where other features show what a browser holds of theirs, and move it."""

from collections.abc import Callable

from playnine.web.screens.parts import Piece
from playnine.web.screens.slots import FeatureSlot

# Of /me, for the browser that is given.
SECTIONS: FeatureSlot[str, Piece] = FeatureSlot()
# From one browser to another, which keeps what it had. A move that is cut short is run again.
MOVING: list[Callable[[str, str], None]] = []

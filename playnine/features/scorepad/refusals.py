"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class PadRefusal(RefusalKind):
    TOO_FEW_NAMES = 409, _("A game needs at least two players. Add another name.")
    NAMES_ARE_FIXED = (
        409,
        _(
            "This scorepad’s game has started. Whoever keeps the score can add a name, but none can "
            "be taken off."
        ),
    )
    NO_HOLE_TO_SCORE = 409, _("That hole has not been played in this game, so it cannot be scored.")
    SCORED_MEANWHILE = (
        409,
        _("Other scores were saved for hole {hole} meanwhile. Yours are below: save them to replace those."),
    )
    SCORE_EMPTY = 400, _("{name} has no score yet. Type one, even if it is 0.")
    SCORE_NOT_WHOLE = (
        400,
        _("The score for {name} is not a whole number. Type one such as 12 or −5, or a sum such as 5+3."),
    )
    SCORE_OUT_OF_RANGE = 400, _("The score for {name} is out of range: a hole is {lowest} to {highest}.")

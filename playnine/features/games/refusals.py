"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class GameRefusal(RefusalKind):
    HOLE_NOT_SCORED = 404, _("This game has no score for that hole, so there is nothing to replay.")
    NO_REPLAY = 404, _("The moves of that hole are not kept, so it has no replay.")
    NO_REPLAY_OF_PAD = 404, _("This game was played with real cards, so it has no replay.")
    NO_SUCH_STEP = 404, _("This replay has no such step: they go from 0 to {limit}.")
    DAMAGED_REPLAY = 410, _("The record of that hole is damaged. The game’s scores are not affected.")
    CARDS_ARE_SHUT = 403, _("The replays open once this daily course has closed everywhere.")
    CADDIE_IS_BUSY = 429, _("The caddie is going through other games. Try again in a moment.")

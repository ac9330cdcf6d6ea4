"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class SoloRefusal(RefusalKind):
    NOTHING_HARDER = 409, _("No computer player here has a harder level.")

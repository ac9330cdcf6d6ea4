"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class MoveRefusal(RefusalKind):
    NO_SUCH_MOVE_LINK = (
        404,
        _("That link does not work. Check that all of it was copied. A newer link may have replaced it."),
    )
    MOVE_LINK_USED = (
        410,
        _("That link has been used, and it works only once. Make a new one on the device that used it."),
    )
    TOO_MANY_MOVE_LINKS = 429, _("Too many links have been made from your network today. Try again tomorrow.")

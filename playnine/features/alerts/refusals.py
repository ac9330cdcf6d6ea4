"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class AlertRefusal(RefusalKind):
    NO_SUBSCRIPTION = 400, _("Alerts need JavaScript.")
    BAD_SUBSCRIPTION = 400, _("This browser’s subscription to alerts could not be read.")
    UNKNOWN_PUSH_SERVICE = (
        400,
        _("Alerts go only to the browsers’ own push services, over HTTPS, and {where} is not one."),
    )
    REMINDED_ALREADY = 429, _("You have sent a reminder. You can send one a day.")
    NOBODY_TO_REMIND = 409, _("You are not waiting for anybody who has alerts on.")

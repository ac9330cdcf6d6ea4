"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class DailyRefusal(RefusalKind):
    DAILY_IS_ALONE = (
        403,
        _("This is somebody’s daily course, which is played alone. Yours is on the front page."),
    )
    BAD_DATE = 400, _("The daily course needs a date such as 2027-01-31, or none.")
    COURSE_HAS_GONE = (
        410,
        _("That day’s course can no longer be practised. Today’s is under More ways to play."),
    )

"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class TournamentRefusal(RefusalKind):
    FIELD_FULL = 409, _("This tournament is full: the most entrants is {limit}. You can still watch.")
    SERVER_FULL = (
        409,
        _("This tournament is full: the most that this server can carry is {limit}. You can still watch."),
    )
    TOO_FEW_ENTRANTS = 409, _("A tournament needs at least four entrants.")
    TOO_FEW_FOR_A_ROUND = 409, _("A round needs at least two entrants.")
    BAD_PLAN = 400, _("A tournament has 1 to 6 rounds of 1 to 9 holes, at tables of 3 to 8.")
    RULE_NOT_ALLOWED = 400, _("A tournament cannot have match points or sudden death.")
    PHONE_FULL = 409, _("In a tournament, five players at most can share a phone.")
    ORGANISER_ONLY = 403, _("Only the organiser can do that.")
    ONLY_WATCHING = 409, _("{name} is only watching, and must enter first.")
    DRAWN_TABLE = 409, _("This table is part of a tournament, and its players are drawn.")
    CLUBHOUSE_FULL = 409, _("{name} is full, so no more games count there.")
    NO_SUCH_TABLE = 404, _("This tournament has no table with that number.")
    NO_SUCH_RESULTS = (
        404,
        _(
            "There is no tournament at this address. Check that all of it was copied. Its page lasts 90 "
            "days, or as long as its clubhouse."
        ),
    )

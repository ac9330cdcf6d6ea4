"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class SheetRefusal(RefusalKind):
    NO_SHEET = 400, _("Choose a file or paste some cells. Nothing came, or it was empty.")
    SHEET_TOO_LARGE = 413, _("That file is too large to import: the most is {limit} MB.")
    UNPACKS_TOO_LARGE = 413, _("That workbook is too large once it is unpacked: the most is {limit} MB.")
    TOO_MANY_CELLS = (
        413,
        _("That spreadsheet is too large. The most rows is {limit}, and the most cells is {cells}."),
    )
    TOO_WIDE = 413, _("That spreadsheet has too many columns: the most is {limit}.")
    NOT_A_SHEET = (
        400,
        _(
            "That file is damaged, has a password, or is not a spreadsheet. Save it as CSV, xlsx or ods, "
            "and try again."
        ),
    )
    A_CLUBHOUSE_FILE = 400, _("That is a whole clubhouse. Use “Restore a clubhouse” on the front page.")
    NO_SCORES = 400, _("No scores were found. It takes a row of headings, with rows of scores under it.")
    TOO_MANY_IMPORTS = 429, _("Too many imports from your network. Try again later.")
    UNANSWERED = 400, _("Answer the questions first. Nothing has been added.")
    # Why a row is left out.
    A_SUMMARY = 400, _("It is a summary, and not a game.")
    NO_SCORES_IN_ROW = 400, _("It has no scores.")
    NO_YEAR = 400, _("“{value}” has no year.")
    BAD_HOLE = 400, _("“{value}” cannot be the number of a hole.")
    WRONG_HALVES = 400, _("{name}: the halves add up to {sum}, but the total says {total}.")
    WRONG_WINNER = 400, _("It says that {name} won, but the lowest total wins.")
    WRONG_PLACES = 400, _("The places do not follow from the scores.")

"""What this feature refuses, with each status and sentence."""

from playnine.common.refusals import RefusalKind
from playnine.i18n import _


class ClubRefusal(RefusalKind):
    NO_SUCH_CLUBHOUSE = (
        404,
        _(
            "There is no clubhouse at this link. Check that all of it was copied. If it was, a keeper may "
            "have replaced the link or deleted the clubhouse."
        ),
    )
    CLUBHOUSE_UNNAMED = 400, _("Type a name for the clubhouse.")
    ALREADY_KEPT = 409, _("This game already counts in a clubhouse.")
    NOTHING_TO_KEEP = 409, _("No hole was scored, so there is nothing to keep.")
    NEEDS_THE_LINK = (
        403,
        _(
            "That would change what counts in a clubhouse, so it takes a phone or TV that has opened "
            "its link."
        ),
    )
    REGULARS_ONLY = 403, _("Only somebody who was at the table when the game began can choose its clubhouse.")
    KEEPERS_ONLY = 403, _("Only a keeper of this clubhouse can do that, and this browser is not one.")
    OLD_LAPTOP_LINK = (
        404,
        _("That link does not work. Play Nine prints a new one in its window each time that it starts."),
    )
    BAD_KEEPER_LINK = (
        404,
        _(
            "That keeper’s link does not work. Check that all of it was copied. Each works once, and an "
            "invitation lasts a week."
        ),
    )
    NO_SUCH_KEEPER = 409, _("That keeper has already been removed.")
    LAST_KEEPER = 409, _("A clubhouse needs a keeper. Make another one first.")
    TOO_MANY_KEEPERS = 409, _("This clubhouse has all the keepers that it can: the most is {limit}.")
    NO_SUCH_MEMBER = 404, _("This clubhouse has no such member. They may have been merged or removed.")
    MEMBER_NAME_TAKEN = 409, _("{name} is already a member. If they are the same person, merge the two.")
    MERGE_WITH_SELF = 409, _("Choose two different members to merge.")
    MERGE_OF_RIVALS = (
        409,
        _(
            "Those two finished a game against each other, so they cannot be one person. If that game was a "
            "mistake, strike it out first."
        ),
    )
    TOO_MANY_CLUBHOUSES = 429, _("Too many new clubhouses from your network today. Try again tomorrow.")
    TOO_MANY_FILES = 429, _("Too many imports from your network. Try again later.")
    FILE_MISSING = 400, _("No file came, or it was empty. Choose the file that the clubhouse gave you.")
    FILE_TOO_LARGE = 413, _("That file is too large for a clubhouse: the most is {limit} MB.")
    FILE_FOREIGN = (
        400,
        _(
            "That is not a Play Nine clubhouse. The file that you need ends in .json.gz or .json, "
            "and comes from "
            "Download on the clubhouse’s page."
        ),
    )
    FILE_NEWER = 400, _("That file comes from a newer version of Play Nine than this server has.")
    FILE_UNREADABLE = 400, _("That file is damaged at line {number}, so nothing was restored.")
    FILE_NOT_UNICODE = 400, _("That file has a letter that is not in UTF-8. Save it as UTF-8 and try again.")
    FILE_BADLY_PACKED = 400, _("That file is damaged, so nothing was restored. Copy or download it again.")
    FILE_DOES_NOT_FIT = (
        413,
        _("This server has too little room left for that clubhouse, so nothing was restored."),
    )
    TOO_LARGE_TO_SEND = (
        413,
        _(
            "This clubhouse is too large for this server to send as one file. The server’s owner can make "
            "a backup."
        ),
    )
    FILE_CUT_SHORT = 400, _("That file is cut short, so nothing was restored. Copy or download it again.")
    FILE_BAD_VALUE = (
        400,
        # Translators: {where} is a place in a file, such as games[3].options.
        _("That file is damaged: a value at {where} is missing or wrong. Nothing was restored."),
    )
    FILE_BAD_GAME = (
        400,
        _("That file is damaged: the parts of game {number} do not fit together. Nothing was restored."),
    )
    FILE_TOO_FULL = (
        400,
        _(
            "That file holds more than a clubhouse can. The most games is {limit}, and the most members is "
            "{members}."
        ),
    )
    NO_SUCH_SEASON = 404, _("A season is a year, such as 2025.")
    NOT_REAL_CARDS = 409, _("Only a game that was played with real cards can be corrected.")
    CORRECTED_BY_KEEPER = 409, _("A keeper has corrected this game, so only a keeper can change it now.")
    CORRECTED_MEANWHILE = 409, _("This game was changed meanwhile. Save again to replace that change.")
    NO_ROOM_FOR_GAMES = 409, _("This clubhouse has no room for that: the most games is {limit}.")
    STORE_TOO_FULL = 413, _("This server has too little room left, so nothing was added.")
    # Why a past game cannot be counted, whether it was typed or imported.
    NO_DATE = 400, _("The date is missing.")
    BAD_DATE = 400, _("“{value}” cannot be read as a date.")
    FUTURE_DATE = 400, _("That date is in the future.")
    NO_NAME = 400, _("A score has no name beside it.")
    NAME_TWICE = 400, _("{name} is in this game twice.")
    PLAYERS = 400, _("A game needs at least two players, and the most is {limit}.")
    NO_SCORE = 400, _("{name}: the score is missing.")
    BAD_SCORE = 400, _("{name}: “{value}” cannot be a score.")
    NO_HOLE = 400, _("{name}: the score for hole {hole} is missing.")
    WRONG_TOTAL = 400, _("{name}: the holes add up to {sum}, but the total says {total}.")
    STORE_WILL_NOT_LAST = (
        409,
        _(
            "This server’s storage will not last, so a clubhouse would be lost here. "
            "Its log tells its owner what to do."
        ),
    )

"""Why something about a finished game, a clubhouse or its file was refused."""

from playnine.i18n import _
from playnine.refusals import Refusal

SENTENCES = {
    Refusal.NO_SUCH_GAME: _(
        "There is no game at this address. Check that all of it was copied. A game lasts 90 days, or as "
        "long as its clubhouse."
    ),
    Refusal.NO_SUCH_CLUBHOUSE: _(
        "There is no clubhouse at this link. Check that all of it was copied. If it was, a keeper may "
        "have replaced the link or deleted the clubhouse."
    ),
    Refusal.CLUBHOUSE_UNNAMED: _("Type a name for the clubhouse."),
    Refusal.ALREADY_KEPT: _("This game already counts in a clubhouse."),
    Refusal.NOTHING_TO_KEEP: _("No hole was scored, so there is nothing to keep."),
    Refusal.NEEDS_THE_LINK: _(
        "That would change what counts in a clubhouse, so it takes a phone or TV that has opened its link."
    ),
    Refusal.REGULARS_ONLY: _(
        "Only somebody who was at the table when the game began can choose its clubhouse."
    ),
    Refusal.KEEPERS_ONLY: _("Only a keeper of this clubhouse can do that, and this browser is not one."),
    Refusal.BAD_KEEPER_LINK: _(
        "That keeper’s link does not work. Check that all of it was copied. Each works once, and an "
        "invitation lasts a week."
    ),
    Refusal.NO_SUCH_KEEPER: _("That keeper has already been removed."),
    Refusal.LAST_KEEPER: _("A clubhouse needs a keeper. Make another one first."),
    Refusal.TOO_MANY_KEEPERS: _("This clubhouse has all the keepers that it can: the most is {limit}."),
    Refusal.NO_SUCH_MEMBER: _("This clubhouse has no such member. They may have been merged or removed."),
    Refusal.MEMBER_NAME_TAKEN: _("{name} is already a member. If they are the same person, merge the two."),
    Refusal.MERGE_WITH_SELF: _("Choose two different members to merge."),
    Refusal.MERGE_OF_RIVALS: _(
        "Those two finished a game against each other, so they cannot be one person. If that game was a "
        "mistake, strike it out first."
    ),
    Refusal.DAMAGED_ITEM: _("What was saved for this page is damaged and cannot be opened."),
    Refusal.NEWER_ITEM: _("This was saved by a newer version of Play Nine. Try again in a moment."),
    Refusal.TOO_MANY_CLUBHOUSES: _("Too many new clubhouses from your network today. Try again tomorrow."),
    Refusal.FILE_MISSING: _("No file came, or it was empty. Choose the file that the clubhouse gave you."),
    Refusal.FILE_TOO_LARGE: _("That file is too large for a clubhouse: the most is {limit} MB."),
    Refusal.FILE_FOREIGN: _(
        "That is not a Play Nine clubhouse. The file that you need ends in .json.gz or .json, and comes from "
        "Download on the clubhouse’s page."
    ),
    Refusal.FILE_NEWER: _("That file comes from a newer version of Play Nine than this server has."),
    Refusal.FILE_UNREADABLE: _("That file is damaged at line {number}, so nothing was restored."),
    Refusal.FILE_NOT_UNICODE: _(
        "That file has a letter that is not in UTF-8. Save it as UTF-8 and try again."
    ),
    Refusal.FILE_BADLY_PACKED: _("That file is damaged, so nothing was restored. Copy or download it again."),
    Refusal.FILE_DOES_NOT_FIT: _(
        "This server has too little room left for that clubhouse, so nothing was restored."
    ),
    Refusal.TOO_LARGE_TO_SEND: _(
        "This clubhouse is too large for this server to send as one file. The server’s owner can make "
        "a backup."
    ),
    Refusal.FILE_CUT_SHORT: _("That file is cut short, so nothing was restored. Copy or download it again."),
    # Translators: {where} is a place in a file, such as games[3].options.
    Refusal.FILE_BAD_VALUE: _(
        "That file is damaged: a value at {where} is missing or wrong. Nothing was restored."
    ),
    Refusal.FILE_BAD_GAME: _(
        "That file is damaged: the parts of game {number} do not fit together. Nothing was restored."
    ),
    Refusal.FILE_TOO_FULL: _(
        "That file holds more than a clubhouse can. The most games is {limit}, and the most members is "
        "{members}."
    ),
}

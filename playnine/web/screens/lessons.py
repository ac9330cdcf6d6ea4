"""The game in three pictures, for the TV's lobby and a phone's first game."""

from playnine.common.frozen import Frozen
from playnine.i18n import Message, _
from playnine.rules import Options

from .parts import Piece


class LessonPicture(Frozen):
    heading: Message
    words: Message


class Lessons(Piece):
    template = "screens/lessons.html"
    rows: int
    is_ready_golf: bool
    matching: LessonPicture
    winning: LessonPicture


def lessons_of(options: Options) -> Lessons:
    if options.three_rows:
        matching = LessonPicture(_("Triples cancel"), _("Three of a kind in a column score nothing."))
    else:
        matching = LessonPicture(_("Pairs cancel"), _("Two of a kind in a column score nothing."))
    if options.match_points:
        winning = LessonPicture(_("Go low"), _("Low holes earn points, and most points wins."))
    elif options.play_out:
        winning = LessonPicture(_("Lowest wins"), _("The hole ends when every card is face up."))
    else:
        winning = LessonPicture(_("Lowest wins"), _("Turn all your cards up to end the hole."))
    return Lessons(options.rows, options.ready_golf, matching, winning)

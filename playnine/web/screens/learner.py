"""What a browser has still to be taught. A cookie keeps it, so that it follows the player between tables.

A tip is worked out from the cookie and the position, which a poll can do too. It counts as read when the move
that it was about is posted, so only a POST ever changes the cookie.
"""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from playnine.common.frozen import Frozen
from playnine.i18n import Message, _
from playnine.room.model import Room
from playnine.rules import Options

from .parts import Piece

COOKIE = "playnine_tips"


class Lesson(StrEnum):
    GOAL = "goal"
    CHOICE = "choice"
    SWAP = "swap"
    PAIR = "pair"
    ACES = "aces"
    ROW = "row"
    BONUS = "bonus"
    LAST_CARD = "last_card"
    SKIP = "skip"
    LAST_TURN = "last_turn"
    LAPS = "laps"


# Whoever has read any of these has been to the end of a hole.
_ENDINGS = frozenset((Lesson.LAST_CARD, Lesson.SKIP, Lesson.LAST_TURN))


class Learner(NamedTuple):
    """The default has tips off."""

    to_learn: frozenset[Lesson] = frozenset()
    # The last game in which they moved while learning.
    game: str = ""

    def is_learning_in(self, room: Room) -> bool:
        """Learning lasts to the end of the first game in which they reach the end of a hole."""
        return self.game == _name_of_game(room) or self.to_learn >= _ENDINGS

    def having_read(self, *lessons: str) -> "Learner":
        return self._replace(to_learn=frozenset(each for each in self.to_learn if each not in lessons))

    def having_moved(self, room: Room, tip: str) -> "Learner":
        """`tip` is the lesson that their page showed, if any. To move is also to be done with the goal."""
        game = _name_of_game(room) if self.is_learning_in(room) else self.game
        return self._replace(game=game).having_read(Lesson.GOAL, tip)

    @property
    def cookie(self) -> str:
        return f"{'.'.join(sorted(self.to_learn))}~{self.game}" if any(self) else ""


NEWCOMER = Learner(frozenset(Lesson))


@lru_cache(maxsize=1024)
def learner_of(cookie: str) -> Learner:
    lessons, _, game = cookie.partition("~")
    return Learner(frozenset(lesson for lesson in Lesson if lesson in lessons.split(".")), game[:14])


def _name_of_game(room: Room) -> str:
    return f"{room.code}{room.game_number}"


class LessonPicture(Frozen):
    heading: Message
    words: Message


class GameInPictures(Piece):
    """The game in three pictures, for the TV's lobby and a phone's first game."""

    template = "screens/lessons.html"
    rows: int
    is_ready_golf: bool
    matching: LessonPicture
    winning: LessonPicture


def game_in_pictures(options: Options) -> GameInPictures:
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
    return GameInPictures(options.rows, options.ready_golf, matching, winning)

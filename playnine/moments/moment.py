"""A moment, and how big each kind is. Kinds are stored: after adding one, run `./scripts/write-shapes`."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple


class MomentKind(StrEnum):
    """Beside each is what `figure` holds, and then who `others` are."""

    PAIR = "pair"  # the number matched
    DODGED = "dodged"  # the big card that a blind swap threw out
    HOLE_IN_ONE = "hole_in_one"  # drawn or turned up
    GIFT = "gift"  # the number taken and matched; who threw it
    THREW_MATCH = "threw_match"  # the number that a blind swap threw out of its own match
    BONUS = "bonus"  # what two columns pay
    BIG_BONUS = "big_bonus"  # what three or four pay
    MATCHED_ACES = "matched_aces"  # what the column of −5s scores
    THREW_ACE = "threw_ace"  # by a blind swap; who moves next, if anybody does
    WENT_OUT = "went_out"  # the score; who has a last turn
    BOLD_OUT = "bold_out"  # the same
    RASH_OUT = "rash_out"  # the score; the rival who looks best
    TOOK_HOLE = "took_hole"  # the score
    SHARED_HOLE = "shared_hole"  # the score; who else made it
    PIPPED = "pipped"  # the score; who went out, and lost
    GREAT_HOLE = "great_hole"  # the score
    STREAK = "streak"  # holes taken in a row
    LAST_CARD_HOLE = "last_card_hole"  # the score; who had the best until then
    NEW_LEADER = "new_leader"  # the lead; who led before
    COMEBACK = "comeback"  # how far behind the new leader has been; who led before
    PLAY_OFF = "play_off"  # who else plays the extra hole
    WON_GAME = "won_game"
    SHARED_GAME = "shared_game"  # who else won
    LAST_CARD_GAME = "last_card_game"  # who came second
    RECORD_HOLE = "record_hole"  # the score, which is the lowest in the clubhouse; who else made it
    RECORD_GAME = "record_game"  # the same, for a total


GOING_OUT = (MomentKind.WENT_OUT, MomentKind.BOLD_OUT, MomentKind.RASH_OUT)


class Size(IntEnum):
    SMALL = 1  # a face and a sparkle
    MEDIUM = 2  # a caption and a sound
    LARGE = 3  # the whole screen


class Mood(StrEnum):
    THINKING = "thinking"
    DELIGHT = "delight"
    HORROR = "horror"
    WINNING = "winning"


class When(StrEnum):
    """When a screen may tell it without giving anything away. In the order in which they come."""

    MOVE = "move"
    REVEAL = "reveal"  # once the rest of the grid has been turned up
    HOLE = "hole"  # once the hole has been counted
    STANDINGS = "standings"  # once the totals have been added up


class Style(NamedTuple):
    size: Size
    mood: Mood
    others_mood: Mood | None = None


STYLES = {
    MomentKind.PAIR: Style(Size.SMALL, Mood.DELIGHT),
    MomentKind.DODGED: Style(Size.SMALL, Mood.DELIGHT),
    MomentKind.HOLE_IN_ONE: Style(Size.MEDIUM, Mood.DELIGHT),
    MomentKind.GIFT: Style(Size.MEDIUM, Mood.DELIGHT, Mood.HORROR),
    MomentKind.THREW_MATCH: Style(Size.MEDIUM, Mood.HORROR),
    MomentKind.BONUS: Style(Size.MEDIUM, Mood.DELIGHT),
    MomentKind.BIG_BONUS: Style(Size.LARGE, Mood.DELIGHT),
    MomentKind.MATCHED_ACES: Style(Size.LARGE, Mood.DELIGHT),
    MomentKind.THREW_ACE: Style(Size.LARGE, Mood.HORROR, Mood.DELIGHT),
    MomentKind.WENT_OUT: Style(Size.MEDIUM, Mood.DELIGHT, Mood.THINKING),
    MomentKind.BOLD_OUT: Style(Size.LARGE, Mood.DELIGHT, Mood.HORROR),
    MomentKind.RASH_OUT: Style(Size.MEDIUM, Mood.THINKING, Mood.DELIGHT),
    MomentKind.TOOK_HOLE: Style(Size.MEDIUM, Mood.WINNING),
    MomentKind.SHARED_HOLE: Style(Size.MEDIUM, Mood.WINNING, Mood.WINNING),
    MomentKind.PIPPED: Style(Size.MEDIUM, Mood.WINNING, Mood.HORROR),
    MomentKind.GREAT_HOLE: Style(Size.LARGE, Mood.WINNING),
    MomentKind.STREAK: Style(Size.LARGE, Mood.WINNING),
    MomentKind.LAST_CARD_HOLE: Style(Size.LARGE, Mood.WINNING, Mood.HORROR),
    MomentKind.NEW_LEADER: Style(Size.MEDIUM, Mood.WINNING, Mood.THINKING),
    MomentKind.COMEBACK: Style(Size.LARGE, Mood.WINNING, Mood.HORROR),
    MomentKind.RECORD_HOLE: Style(Size.LARGE, Mood.WINNING, Mood.WINNING),
    MomentKind.RECORD_GAME: Style(Size.LARGE, Mood.WINNING, Mood.WINNING),
    MomentKind.PLAY_OFF: Style(Size.LARGE, Mood.THINKING, Mood.THINKING),
    MomentKind.WON_GAME: Style(Size.LARGE, Mood.WINNING),
    MomentKind.SHARED_GAME: Style(Size.LARGE, Mood.WINNING, Mood.WINNING),
    MomentKind.LAST_CARD_GAME: Style(Size.LARGE, Mood.WINNING, Mood.HORROR),
}


@dataclass(frozen=True, slots=True)
class Moment:
    kind: MomentKind
    # Players, not seats.
    subject: int
    figure: int = 0
    others: tuple[int, ...] = ()
    # Where in the subject's grid to look. None for a card in hand, or for the whole grid.
    slot: int | None = None
    when: When = When.MOVE
    # That of the news of the same move.
    beat: int = 0
    # How many remarks of this kind the commentator has made in the game before. None if it gets no remark.
    remark: int | None = None

    @property
    def size(self) -> Size:
        return STYLES[self.kind].size

    @property
    def is_scoring(self) -> bool:
        """Whether a screen holds it back until the count ends."""
        return self.when in (When.HOLE, When.STANDINGS)

    @property
    def moods(self) -> tuple[tuple[int, Mood], ...]:
        """Each player involved and their face, the subject first."""
        _, mood, others_mood = STYLES[self.kind]
        return ((self.subject, mood), *((other, others_mood) for other in self.others if others_mood))

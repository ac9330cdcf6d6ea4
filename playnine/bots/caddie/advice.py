"""What the caddie says: a move, and a code for the reason. The words are in web/words/caddie.py."""

from enum import StrEnum
from typing import NamedTuple

from playnine.rules import Move


class Reason(StrEnum):
    """`card` and `rival` are the advice's fields, and are None unless the comment names them.

    A reason for taking the discard is about the move that is meant to follow.
    """

    OPENING = "opening"  # an opening flip, in a column that shows nothing yet
    GAMBLE = "gamble"  # a last turn: costs strokes on average, and stakes the win on unseen cards
    PLAY_SAFE = "play_safe"  # a last turn: costs strokes on average, but leaves less to chance
    ONLY_DRAW = "only_draw"  # the discard pile is empty, or its card has nowhere to go
    DRAW_BETTER = "draw_better"  # the deck is a better bet than the discard
    TAKE_WILD = "take_wild"  # the discard is a wild
    TAKE_ACTION = "take_action"  # the discard, `card`, can be played as an action card
    TAKE_LOW = "take_low"  # the discard, `card`, is lower than the card that it will replace
    TAKE_BEAT_HIDDEN = "take_beat_hidden"  # the discard, `card`, is lower than most unseen cards
    BONUS = "bonus"  # this matches one more column of `card`s: a bonus
    MATCH = "match"  # this matches a column, whose other cards show `card`
    MATCH_WILD = "match_wild"  # this matches a column, with the help of a wild that has no name
    GO_OUT = "go_out"  # this goes out, with a grid that looks better than every other
    CATCH_OUT = "catch_out"  # this goes out, while `rival` has at least two cards face down
    END_HOLE = "end_hole"  # this goes out, so everybody else has just one more turn
    LAST_LAP = "last_lap"  # ready golf: this is the first to go out, so no lap follows the next
    ACTION = "action"  # playing the action card lowers a `card`
    WILD = "wild"  # the wild goes here, and is named next
    NAME_LOW = "name_low"  # the wild is named `card`, the lowest there is
    CHASE = "chase"  # a `card` shows in another column, and there are turns and cards enough for a bonus
    BUILD = "build"  # three rows: this puts a second `card` in the column, and a third can still come
    REPLACE_HIGH = "replace_high"  # this throws out a `card`, which is higher than the card in hand
    BEAT_HIDDEN = "beat_hidden"  # most unseen cards are higher than the `card` in hand
    START_COLUMN = "start_column"  # `card` goes in a column that shows nothing, and a twin can still come
    MORE_TWINS = "more_twins"  # more `card`s are unseen than twins of the card that it replaces
    SAME_NUMBER = "same_number"  # this swaps a number for the same number
    KEEP_FROM_RIVAL = "keep_from_rival"  # keep this `card`: `rival` is next and would gain by matching it
    RIVAL_NEEDS = "rival_needs"  # keep your highest loose card, `card`: `rival` is next and needs it
    STAY_IN = "stay_in"  # skip rather than go out: `rival`'s grid looks better than yours
    WAIT = "wait"  # throw it away, with turns to come for a better card
    NO_USE = "no_use"  # discard: the `card` in hand matches none of your columns
    NO_GAIN = "no_gain"  # discard: at a glance, no use of the card in hand saves a stroke
    FLIP_TWIN = "flip_twin"  # flip in a column that shows a `card`: its twin may be there
    FLIP_FRESH = "flip_fresh"  # flip in a column that shows nothing yet
    FLIP_ONLY = "flip_only"  # flip the only card that is face down
    FLIP_ANY = "flip_any"  # a last turn: the other cards turn up as well
    FLIP_FINISH = "flip_finish"  # flip the only card of its column that is face down
    # These say why a move is better than one that saves more at once, and so has a better tag.
    NOT_OUT = "not_out"  # that one would go out, and this does not
    MAY_MATCH = "may_match"  # that one throws out a `card`, whose column could still be matched with it
    HIDDEN_TWIN = "hidden_twin"  # that one throws out a face-down card, which may match a `card`
    TURNS_CARD = "turns_card"  # that one leaves as many cards face down, and this leaves one fewer
    NO_GIFT = "no_gift"  # that one throws out a `card`, which would help `rival` more than this discard does
    PAYS_LATER = "pays_later"  # there are turns to come, and nothing simpler is true
    UNSEEN = "unseen"  # no turn is to come, and this scores less when the unseen cards are counted
    BEST_ODDS = "best_odds"  # nothing simpler is true: this move has the best outlook


class Advice(NamedTuple):
    move: Move
    reason: Reason
    card: int | None = None
    # A seat of the view.
    rival: int | None = None

"""The sound for what has just happened, for a phone that has its sound on. See static/js/phone/sounds.js."""

from playnine.moments import Mood, Size
from playnine.room.model import Notice, Phase
from playnine.rules import Happened

from .viewpoint import Viewpoint

# Of a move's news, the first that is listed here is heard.
_SOUNDS = {
    Happened.WENT_OUT: "out",
    Happened.PAIRED: "pair",
    Happened.SWAPPED: "place",
    Happened.PLAYED: "place",
    Happened.FLIPPED: "flip",
    Happened.DREW: "draw",
    Happened.TOOK: "draw",
    Notice.DEALT: "deal",
}


def cue_of(phone: Viewpoint) -> str:
    """The sound's name, and then a number that tells one occasion from the next: "pair 31"."""
    table = phone.table
    if table.phase is Phase.FINISHED:
        return f"{'win' if table.scorecard.leaders else 'groan'} {table.hole}"
    if table.phase is Phase.SCORED:
        return f"applause {table.hole}"
    latest = table.latest
    for moment in table.moments:
        if latest and moment.beat == latest[0].beat and moment.size > Size.SMALL:
            is_bad = (moment.id, Mood.HORROR) in moment.moods
            return (
                f"{'groan' if is_bad else 'cheer' if moment.size is Size.LARGE else 'applause'} {moment.beat}"
            )
    kinds = {item.kind for item in latest}
    return next((f"{sound} {latest[0].beat}" for kind, sound in _SOUNDS.items() if kind in kinds), "")

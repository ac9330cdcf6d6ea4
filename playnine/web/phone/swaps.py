"""For somebody who is learning: what each swap would do to the score, and whether going out is unwise."""

from typing import NamedTuple

from playnine.bots.caddie.tags import after, guess, tag
from playnine.i18n import Message, _
from playnine.rules import Move
from playnine.web.screens.table import Seat

from .viewpoint import Viewpoint

_WELL_BEHIND = 8


class Change(NamedTuple):
    look: str
    words: Message


class Deficit(NamedTuple):
    """Guesses at the hole's scores, with every face-down card an average one."""

    own: int
    rival: Seat
    theirs: int


def change_from(phone: Viewpoint, move: Move) -> Change | None:
    grid, held = phone.you.grid if phone.you else None, phone.turn.held
    if not (phone.is_learning and grid and held) or move.slot is None:
        return None
    change = tag(grid, held, move)
    if grid[move.slot] is None:
        # Translators: on a face-down card, a guess at what a swap does to the score. "?" marks the guess.
        adds = _("+{strokes}?<unseen> to your score, as a guess</unseen>", strokes=change)
        saves = _("{strokes}?<unseen> on your score, as a guess</unseen>", strokes=change)
        return Change("better", saves) if change < 0 else Change("worse" if change else "unknown", adds)
    if change < 0:
        # Translators: on a card, what a swap does to the score. {strokes} is negative, and has its sign.
        return Change("better", _("{strokes}<unseen> on your score</unseen>", strokes=change))
    return Change(
        "worse" if change else "unknown", _("+{strokes}<unseen> to your score</unseen>", strokes=change)
    )


def deficit_if_going_out(phone: Viewpoint) -> Deficit | None:
    """None unless every way of going out with the card in hand leaves the player well behind."""
    grid, held = phone.you.grid if phone.you else None, phone.turn.held
    ways_out = [move for move, offer in phone.moves.items() if offer.goes_out]
    rivals = [(guess(seat.grid), seat) for seat in phone.others if seat.grid]
    if not (grid and held and ways_out and rivals):
        return None
    own = min(guess(after(grid, held, move)) for move in ways_out)
    theirs, rival = min(rivals, key=lambda guessed: guessed[0])
    return Deficit(own, rival, theirs) if own - theirs >= _WELL_BEHIND else None

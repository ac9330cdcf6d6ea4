"""Why a move that is not legal is not. Legality itself is settled by `View.moves`."""

from .moves import Move, Verb
from .placement import why_not_swap
from .state import Step
from .view import View

_FIRST = {
    Step.OPENING: "opening_first",
    Step.CHOOSE: "draw_first",
    Step.DRAWN: "already_holding",
    Step.TAKEN: "must_swap",
    Step.FLIP: "flip_first",
    Step.NAME: "name_first",
}


def objection(view: View, seat: int, move: Move) -> str:
    if view.step is Step.OVER:
        return "hole_over"
    if seat not in view.to_move():
        return "opening_done" if view.step is Step.OPENING else "not_your_turn"
    if move.slot is not None and move.slot >= view.options.slots:
        return "no_such_slot"
    turn = view.turn_of(seat)
    match turn.step, move.verb:
        case Step.OPENING | Step.FLIP, Verb.FLIP:
            return "already_up"
        case Step.CHOOSE, Verb.TAKE:
            return "nowhere_to_put" if turn.offer else "nothing_to_take"
        case Step.DRAWN, Verb.SKIP:
            return "no_skip_rule" if view.options.play_out else "cannot_skip"
        case Step.DRAWN | Step.TAKEN, Verb.PLAY:
            return "cannot_play"
        case Step.NAME, Verb.NAME:
            return "no_such_value"
        case _, Verb.SWAP if turn.held and move.slot is not None:
            taken = turn.step is Step.TAKEN
            return (
                why_not_swap(view.options, view.grids[seat], turn.held, move.slot, taken=taken) or "malformed"
            )
    return _FIRST[turn.step]

"""The moments that a room keeps, and which of them the commentator remarks on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from playnine.rules import Event, Happened, Step

from .moment import GOING_OUT, Moment, MomentKind, When
from .of_play import of_move, of_reveal
from .of_scoring import of_scoring
from .position import Position

# A moment stays this long, so that it can be read after the next player has moved.
BEATS_KEPT = 3
# Remarks on the commonest kinds are spread over the game: so many for each hole, and so many to start with.
RATIONS = {
    MomentKind.PAIR: (1, 0),
    MomentKind.DODGED: (0.5, 0.5),
    MomentKind.HOLE_IN_ONE: (2, 2),
    MomentKind.GIFT: (0.75, 3.25),
}
_THROWS = (Happened.SWAPPED, Happened.DISCARDED, Happened.SKIPPED)


@dataclass(frozen=True, slots=True)
class Story:
    """Of one game."""

    # Settles the order of the commentator's lines. It has nothing to do with the deal.
    order: int = 0
    # Oldest first, and within a beat in the order of `When`, the biggest first.
    moments: tuple[Moment, ...] = ()
    # How many remarks each kind has had.
    remarks: dict[MomentKind, int] = field(default_factory=dict)
    # Who threw the top card of the discard pile, while that is certain.
    thrower: int | None = None
    # In ready golf, the `Size` of the biggest moment of the lap so far.
    best_of_lap: int = 0

    def following(self, before: Position, after: Position, events: Sequence[Event], beat: int) -> "Story":
        """After a move, a deal, somebody's leaving or an early end."""
        if after.number != before.number:
            return replace(self, moments=(), thrower=None, best_of_lap=0)
        is_move = bool(events) and before.seated == after.seated
        lap = before.view.lap
        giver = _neighbour(before, events[0]) if lap and is_move else self.thrower
        found = [
            *(of_move(before, after, events, giver) if is_move else ()),
            *of_reveal(before, after, events),
        ]
        best = 0
        if lap and after.view.step is not Step.OVER:
            found = _standing_out(found, self.best_of_lap)
            best = (
                max([self.best_of_lap, *(int(each.size) for each in found)]) if after.view.lap == lap else 0
            )
        thrower = _thrower(self.thrower, after, events) if is_move and not lap else None
        kept = tuple(moment for moment in self.moments if _stays(moment, before, after, beat))
        story = replace(self, moments=kept, thrower=thrower, best_of_lap=best)
        return story.telling([*found, *of_scoring(before, after, events)], beat, after.number)

    def telling(self, found: Iterable[Moment], beat: int, hole: int) -> "Story":
        """Add moments that came together. Of those told at the same time, only one gets a remark."""
        remarks, remarked, told = dict(self.remarks), set[When](), []
        for moment in sorted(found, key=lambda moment: (list(When).index(moment.when), -moment.size)):
            made = remarks.get(moment.kind, 0)
            gets_remark = moment.when not in remarked and _within_ration(moment.kind, made, hole)
            if gets_remark:
                remarked.add(moment.when)
                remarks[moment.kind] = made + 1
            told.append(replace(moment, beat=beat, remark=made if gets_remark else None))
        return replace(self, moments=(*self.moments, *told), remarks=remarks)

    def led_by(self, found: Sequence[Moment], beat: int, hole: int) -> "Story":
        """Add moments that outrank, and take the remark from, those already told at the same time."""
        if not found:
            return self
        times = {(beat, moment.when) for moment in found}
        story = replace(self, moments=()).telling(found, beat, hole)
        others = (
            replace(each, remark=None) if (each.beat, each.when) in times else each for each in self.moments
        )
        moments = sorted((*story.moments, *others), key=lambda each: (each.beat, list(When).index(each.when)))
        return replace(story, moments=tuple(moments))


def _within_ration(kind: MomentKind, made: int, hole: int) -> bool:
    if kind not in RATIONS:
        return True
    each_hole, to_start = RATIONS[kind]
    return made + 1 <= each_hole * hole + to_start


def _stays(moment: Moment, before: Position, after: Position, beat: int) -> bool:
    if before.view.step is Step.OVER:
        # Somebody has left or come back, or the host has ended the game: the standings may have changed.
        return moment.when is not When.STANDINGS or before == after
    if after.view.step is Step.OVER or after.is_over:
        return False
    # In the opening everybody moves at once, and beats pass quickly.
    movers = len(after.seated) if after.view.lap else 1
    return after.view.step is Step.OPENING or moment.beat > beat - BEATS_KEPT * movers


def _standing_out(found: Sequence[Moment], to_beat: int) -> list[Moment]:
    """A whole table moves in a lap, so only what outdoes the lap so far is told. Going out always is."""
    best = max(found, key=lambda moment: moment.size, default=None)
    return [each for each in found if each.kind in GOING_OUT or (each is best and each.size > to_beat)]


def _neighbour(before: Position, move: Event) -> int | None:
    """Who threw the mover's offer. The first is dealt, and once somebody has left it is not certain."""
    is_certain = before.view.lap > 1 and len(before.seated) == before.dealt
    return before.seated[move.seat - 1] if is_certain and move.seat is not None else None


def _thrower(thrower: int | None, after: Position, events: Sequence[Event]) -> int | None:
    move = events[0]
    if move.kind in _THROWS and move.seat is not None:
        return after.seated[move.seat]
    return None if move.kind is Happened.PLAYED else thrower

"""The one public view of a hole, and the legal moves, which depend on nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card, Grid
from .ending import may_go_out, may_skip
from .moves import DISCARD, DRAW, SKIP, TAKE, Move, Verb
from .options import Options
from .placement import placements
from .scoring import names_best_first
from .state import Hole, Step, Turn


class Race(NamedTuple):
    """How the game stood before this hole, seat by seat."""

    strokes: tuple[int, ...]
    points: tuple[int, ...]
    # Holes still to come after this one. An extra hole has none, and everybody starts level.
    holes_left: int


@dataclass(frozen=True, slots=True)
class View:
    """What the TV shows. The fields mean what they do in `Hole`."""

    options: Options
    grids: tuple[Grid, ...]
    discards: tuple[Card, ...]
    deck_size: int
    turn: int
    step: Step
    held: Card | None
    naming: int | None
    went_out: int | None
    last_turns: tuple[int, ...]
    turns_taken: tuple[int, ...]
    # None for a hole looked at by itself.
    race: Race | None = None
    turns: tuple[Turn, ...] = ()
    lap: int = 0
    gone_out: tuple[int, ...] = ()

    @property
    def all_out(self) -> tuple[int, ...]:
        """The seats that went out, in either order of play."""
        return self.gone_out or (() if self.went_out is None else (self.went_out,))

    @property
    def loose_cards(self) -> tuple[Card, ...]:
        """Every card that shows outside the grids."""
        in_play = (card for turn in self.turns for card in (turn.offer, turn.held, turn.thrown))
        return (*self.discards, *filter(None, (self.held, *in_play)))

    def turn_of(self, seat: int) -> Turn:
        """In either order of play."""
        if self.turns:
            return self.turns[seat]
        offer = self.discards[-1] if self.discards else None
        if seat == self.turn or self.step is Step.OPENING:
            return Turn(self.step, offer, self.held, self.naming)
        return Turn(Step.OVER, offer)

    def offered_to(self, seat: int) -> int | None:
        """Who may take what this seat throws now: nobody, if the next seat is sure to have no more turns."""
        following = (seat + 1) % len(self.grids)
        if not self.turns:
            return None if len(self.last_turns) == 1 else following
        return None if self.last_turns or self.is_going_out(following) else following

    def is_going_out(self, seat: int) -> bool:
        """In ready golf, whether nothing can stop this seat from going out when the lap ends."""
        if not (self.turns and self.step is Step.CHOOSE and may_go_out(self.options, self.last_turns)):
            return False
        return self.grids[seat].count(None) == (self.turns[seat].step is Step.FLIP)

    def to_move(self) -> list[int]:
        """The seats that have a move: several during the opening or a lap, and otherwise one."""
        return seats_to_move(self)

    def flips_left(self, seat: int) -> int:
        return _flips_left(self, seat)

    def moves(self, seat: int) -> list[Move]:
        if seat not in self.to_move():
            return []
        grid, turn = self.grids[seat], self.turn_of(seat)
        if turn.held:
            uses = placements(self.options, grid, turn.held, taken=turn.step is Step.TAKEN)
            if turn.step is Step.TAKEN:
                return uses
            return [*uses, DISCARD, SKIP] if may_skip(self.options, grid) else [*uses, DISCARD]
        if turn.naming is not None:
            return [Move(Verb.NAME, value=value) for value in names_best_first(grid, turn.naming)]
        if turn.step is Step.CHOOSE:
            usable = turn.offer and placements(self.options, grid, turn.offer, taken=True)
            return [DRAW, TAKE] if usable else [DRAW]
        return [Move(Verb.FLIP, slot) for slot, shown in enumerate(grid) if shown is None]

    def goes_out(self, seat: int, move: Move) -> bool:
        """Whether this legal move commits the player to going out."""
        grid = self.grids[seat]
        if grid.count(None) != 1 or not may_go_out(self.options, self.last_turns):
            return False
        return move == DISCARD or move.slot == grid.index(None)


def seats_to_move(hole: Hole | View) -> list[int]:
    if hole.step is Step.OPENING:
        return [seat for seat in range(len(hole.grids)) if _flips_left(hole, seat)]
    if hole.turns:
        return [seat for seat, turn in enumerate(hole.turns) if turn.step is not Step.OVER]
    return [] if hole.step is Step.OVER else [hole.turn]


def _flips_left(hole: Hole | View, seat: int) -> int:
    if hole.step is not Step.OPENING:
        return 0
    return hole.options.opening_flips - (hole.options.slots - hole.grids[seat].count(None))


def view_of(hole: Hole, race: Race | None = None) -> View:
    """Built field by field, so that a new secret in `Hole` stays out unless somebody adds it here."""
    return View(
        options=hole.options,
        grids=hole.grids,
        discards=hole.discards,
        deck_size=len(hole.deck),
        turn=hole.turn,
        step=hole.step,
        held=hole.held,
        naming=hole.naming,
        went_out=hole.went_out,
        last_turns=hole.last_turns,
        turns_taken=hole.turns_taken,
        race=race,
        turns=hole.turns,
        lap=hole.lap,
        gone_out=hole.gone_out,
    )

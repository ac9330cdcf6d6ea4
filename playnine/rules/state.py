"""A hole, secrets included. Only the engine and the store may look at one."""

from dataclasses import dataclass
from enum import StrEnum

from .cards import Card, Grid
from .options import Options


class Step(StrEnum):
    OPENING = "opening"  # everybody turns cards up
    CHOOSE = "choose"  # draw or take
    DRAWN = "drawn"  # holding a card from the deck
    TAKEN = "taken"  # holding a card from the discard pile
    FLIP = "flip"  # discarded, and must turn one up
    NAME = "name"  # swapped a wild in, and must name it
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Turn:
    """Where one seat's turn stands. It is all public."""

    # OVER for a seat that has no move to make.
    step: Step = Step.OVER
    # The card that `take` would take.
    offer: Card | None = None
    held: Card | None = None
    naming: int | None = None
    # In ready golf, the next seat's offer in the next lap.
    thrown: Card | None = None


@dataclass(frozen=True, slots=True)
class Hole:
    """Seats count from 0 over the players who are in the hole. Piles have their top card last."""

    options: Options
    seed: str
    deck: tuple[Card, ...]
    # The face-down cards: each slot is filled here or in `grids`, never both.
    hidden: tuple[Grid, ...]
    grids: tuple[Grid, ...]
    discards: tuple[Card, ...]
    turns_taken: tuple[int, ...]
    # The seat to move; during the opening, the seat that will move first.
    turn: int = 0
    step: Step = Step.OPENING
    held: Card | None = None
    naming: int | None = None
    went_out: int | None = None
    # Who still has a last turn, the player to move first. Empty until the hole is closing.
    last_turns: tuple[int, ...] = ()
    # Played action cards, and the grids of players who left.
    aside: tuple[Card, ...] = ()
    # Counts up whenever the choice in front of the player to move changes.
    decision: int = 0
    # Ready golf has a turn for each seat, in place of `turn`, `held` and `naming`. Between its opening and
    # its end `step` is CHOOSE, `discards` are the spent cards, and `went_out` is the first of `gone_out`.
    turns: tuple[Turn, ...] = ()
    # From 1, once the opening is over.
    lap: int = 0
    gone_out: tuple[int, ...] = ()
    is_last_lap: bool = False

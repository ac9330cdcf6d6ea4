"""The table from one browser's side: its seats, and the moves and actions that are open to it."""

from collections.abc import Callable, Mapping
from typing import TypeVar, cast

from playnine.common.frozen import Frozen
from playnine.room.forms import accept
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.tokens import Token, token_for
from playnine.room.model import Watcher
from playnine.rules import Move, Options, Turn, Verb, View
from playnine.rules.placement import after_action
from playnine.rules.scoring import makes_match
from playnine.web.screens.board import Visit
from playnine.web.screens.parts import MOST_REMEMBERED
from playnine.web.screens.table import Seat, Table

T = TypeVar("T")


class LegalMove(Frozen):
    """A move, and what a player would want to know before making it."""

    move: Move
    pairs: bool
    goes_out: bool
    # What an action card would turn its target into.
    makes: int | None = None


class Viewpoint(Frozen):
    """What every presenter of a phone starts from. No template sees it."""

    visit: Visit
    table: Table
    options: Options
    # The browser's seats. `you` is the one being shown: whichever has to move, or will next.
    seats: tuple[Seat, ...]
    you: Seat | None
    # Everybody else, starting with whoever is offered `you`'s discards.
    others: tuple[Seat, ...]
    is_host: bool
    watching: Watcher | None
    token: Token
    # In the rules' order. Empty while the caddie is playing for them.
    moves: Mapping[Move, LegalMove]

    @property
    def turn(self) -> Turn:
        """The one that this phone shows: the mover's or, when everybody moves at once, that of `you`."""
        whose = self.table.mover or self.you
        return whose.turn if whose and whose.grid else Turn(offer=self.table.discard)

    @property
    def is_shared(self) -> bool:
        return len(self.seats) > 1

    @property
    def is_alone(self) -> bool:
        """Playing a game against computers only."""
        return bool(self.you and self.visit.room.game) and all(seat.level for seat in self.others)

    @property
    def is_learning(self) -> bool:
        return self.visit.learner.is_learning_in(self.visit.room)

    @property
    def mover(self) -> int | None:
        """The id of `you`, while they have a move to make."""
        return self.you.id if self.you and self.moves else None

    def legal(self, verb: Verb) -> list[LegalMove]:
        return [legal for move, legal in self.moves.items() if move.verb is verb]

    def may(self, action: str, target: int | None = None) -> bool:
        """Whether the table in room/forms/actions.py offers this browser the action."""
        return accept.is_offered(self.visit.room, ActionForm(action, self.visit.device, self.token, target))

    def between_moves(self, present: Callable[["Viewpoint"], T]) -> T:
        """Run a presenter once for many moves. It sees only the room without its play, and this browser."""
        visit = self.visit
        if (
            visit.refused
            or not visit.without_play
            or len(memo := visit.without_play.table.worked_out) > MOST_REMEMBERED
        ):
            return present(self)
        key = present, visit.device, visit.root, visit.here, visit.base, visit.learner
        if key not in memo:
            _, device, root, here, base, learner = key
            seen = Visit(*visit.without_play, device, 0, root, here, "", base, None, {}, learner)
            memo[key] = present(viewpoint_of(seen))
        return cast(T, memo[key])

    def was_refused(self, *actions: str) -> bool:
        """Whether the form that was just refused, and is in `visit.typed`, asked for one of these."""
        return self.visit.typed.get("action") in actions

    def address_of(self, page: str) -> str:
        """Of another of this room's pages: "rules", "scorecard" or "tv"."""
        return f"{self.visit.root}/{page}/{self.table.code}"


def viewpoint_of(visit: Visit) -> Viewpoint:
    room, table = visit.room, visit.table
    own_ids = [player.id for player in room.players_on(visit.device)]
    own = tuple(seat for seat in table.seats if seat.id in own_ids)
    you = _seat_to_show(own, table)
    moves: dict[Move, LegalMove] = {}
    if you and you.to_move and not you.is_played_for and table.view:
        at = table.dealt_in.index(you)
        moves = {move: _legal_move(table.view, at, move) for move in table.view.moves(at)}
    return Viewpoint(
        visit,
        table,
        table.options,
        seats=own,
        you=you,
        others=(*table.seats[you.position + 1 :], *table.seats[: you.position]) if you else table.seats,
        is_host=room.host in own_ids,
        watching=room.watcher_on(visit.device),
        token=token_for(room, you.id if you else 0),
        moves=moves,
    )


def _seat_to_show(own: tuple[Seat, ...], table: Table) -> Seat | None:
    if len(own) == 1:
        return own[0]
    turn = table.mover.position if table.mover else 0

    def urgency(seat: Seat) -> tuple[bool, bool, bool, int]:
        return (
            seat.is_played_for,
            not seat.to_move,
            seat.grid is None,
            (seat.position - turn) % len(table.seats),
        )

    return min(own, key=urgency, default=None)


def _legal_move(view: View, seat: int, move: Move) -> LegalMove:
    turn = view.turn_of(seat)
    grid, held, pairs, makes = view.grids[seat], turn.held, False, None
    if held and move.slot is not None:
        target = grid[move.slot]
        if move.verb is Verb.PLAY and target:
            held = after_action(target, held.value if move.value is None else move.value)
            makes = held.value
        pairs = makes_match(grid, move.slot, held)
    elif move.verb is Verb.NAME and turn.naming is not None and move.value is not None:
        wild = grid[turn.naming]
        lifted = (*grid[: turn.naming], None, *grid[turn.naming + 1 :])
        pairs = wild is not None and makes_match(lifted, turn.naming, wild.counting_as(move.value))
    return LegalMove(move, pairs, view.goes_out(seat, move), makes)

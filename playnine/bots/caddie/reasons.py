"""Why a move is advised. The first reason that is true of the position is the one given."""

from collections import Counter

from playnine.bots.layout import HIDDEN_CARD, layout_of, matched_values, rivals
from playnine.bots.plans import Plan, column_at, plans_now
from playnine.bots.pro.last_turn import expected_score
from playnine.bots.unseen import unseen_in
from playnine.rules import COLUMNS, Card, Grid, Move, Step, Verb, View, price
from playnine.rules.cards import HOLE_IN_ONE
from playnine.rules.ending import may_go_out
from playnine.rules.moves import DISCARD, DRAW, SKIP, TAKE
from playnine.rules.placement import why_not_swap
from playnine.rules.scoring import placed

from .advice import Advice, Reason
from .tags import after, tag

_Why = tuple[Reason] | tuple[Reason, int | None] | tuple[Reason, int | None, int]


def explain(view: View, seat: int, move: Move, plan: Plan | None) -> Advice:
    """For a move of a turn. `plan` is how the turn is meant to end, and None for a draw."""
    if move == DRAW or plan is None:
        return Advice(move, Reason.DRAW_BETTER if TAKE in view.moves(seat) else Reason.ONLY_DRAW)
    turn = _Turn(view, seat, plan)
    held, offer = turn.own.held, turn.own.offer
    if move == TAKE and offer:
        why = turn.for_taking(offer)
    elif turn.own.step is Step.FLIP:
        why = turn.for_flipping()
    elif held is None:
        why = turn.for_naming()
    elif best := turn.best_tag(held):
        why = turn.rather_than(best, held)
    elif move in (DISCARD, SKIP):
        why = turn.for_throwing(held)
    else:
        why = turn.for_using(held)
    return Advice(move, *(why or (Reason.BEST_ODDS,)))


class _Turn:
    """Each method gives a reason for the plan if it is true, and otherwise None."""

    def __init__(self, view: View, seat: int, plan: Plan) -> None:
        self.view, self.seat, self.plan = view, seat, plan
        self.unseen = unseen_in(view)
        self.grid, self.own = view.grids[seat], view.turn_of(seat)
        self.rivals = {rival: view.grids[rival] for rival in rivals(view, seat) if rival != seat}
        self.slot = (plan.move.slot if self.own.naming is None else self.own.naming) or 0
        self.there = self.grid[self.slot]
        self.beside = column_at(placed(self.grid, self.slot, None), self.slot)
        is_full = self.grid.count(None) == plan.turns_card
        self.goes_out = is_full and may_go_out(view.options, view.last_turns)
        # Rivals who have yet to finish their turn in this lap, and may turn up one more card in it.
        self.moving = [rival for rival in view.to_move() if rival != seat]
        # "Play it out" ends with the deck, or when the table's last card turns up.
        all_up = is_full and all(grid.count(None) <= (at in self.moving) for at, grid in self.rivals.items())
        draws = sum(view.turn_of(rival).step is Step.CHOOSE for rival in self.moving)
        self.may_end_the_hole = view.options.play_out and (all_up or view.deck_size <= draws)
        runs_out = view.options.play_out and not view.turns and view.deck_size < len(view.grids)
        self.plays_again = not (view.last_turns or self.goes_out or self.may_end_the_hole or runs_out)

    def for_taking(self, card: Card) -> _Why | None:
        if card.unnamed:
            return (Reason.TAKE_WILD,)
        if self.plan.move.verb is Verb.PLAY:
            return Reason.TAKE_ACTION, card.value
        match why := self.for_using(card):
            case Reason.REPLACE_HIGH, _:
                return Reason.TAKE_LOW, card.value
            case Reason.BEAT_HIDDEN, _:
                return Reason.TAKE_BEAT_HIDDEN, card.value
        return why

    def for_using(self, card: Card) -> _Why | None:
        if self.plan.move.verb is Verb.PLAY:
            return self.matching() or self.lowering()
        if card.unnamed:
            return (Reason.WILD,)
        is_collected = card.value in _matches(self.grid)
        return (
            self.matching()
            or self.going_out_ahead()
            or (self.chasing(card) if is_collected else None)
            or self.building(card.value)
            or self.improving(card)
            or (self.denying(card) if self.own.step is Step.DRAWN else None)
            or self.chasing(card)
            or self.going_out()
            or self.preparing(card)
        )

    def for_naming(self) -> _Why | None:
        value = self.plan.move.value
        assert value is not None
        return self.matching() or ((Reason.NAME_LOW, value) if value == HOLE_IN_ONE else self.building(value))

    def for_throwing(self, card: Card) -> _Why | None:
        if self.goes_out:
            return self.going_out_ahead() or self.going_out()
        if why := self.holding_back(card):
            return why
        if self.plan.move == SKIP and self.plays_again:
            return self.staying_in() or (Reason.WAIT,)
        if card.unnamed:
            return None
        uses = {
            plan.move: plan.grid for plan in plans_now(self.view, self.seat) if plan.move.slot is not None
        }
        # A swap that the house rules forbid would still look like a match.
        imagined = [*uses.values(), *(placed(self.grid, slot, card) for slot in range(len(self.grid)))]
        if not any(_completes_a_column(self.grid, grid) for grid in imagined):
            return Reason.NO_USE, card.value
        if all(_at_a_glance(grid) > _at_a_glance(self.grid) - 1 for grid in uses.values()):
            return (Reason.NO_GAIN,)
        return (Reason.WAIT,) if self.plays_again else None

    def best_tag(self, card: Card) -> Move | None:
        """The use of the card that saves most at once, if that is more than the plan does."""
        tags = {
            move: tag(self.grid, card, move) for move in self.view.moves(self.seat) if move.slot is not None
        }
        best = min(tags, key=tags.__getitem__, default=None)
        return best if best and tags[best] < tags.get(self.plan.move, 0) else None

    def rather_than(self, best: Move, card: Card) -> _Why | None:
        """What the plan has that the best tag lacks."""
        assert best.slot is not None
        would_go_out = self.view.goes_out(self.seat, best)
        if self.goes_out and not would_go_out and (why := self.going_out_ahead() or self.going_out()):
            return why
        if would_go_out and not self.goes_out:
            return self.staying_in() or (Reason.NOT_OUT,)
        # What the best tag throws out, and the plan leaves where it is.
        lost = self.grid[best.slot] if best.verb is Verb.SWAP and best.slot != self.plan.move.slot else None
        return (
            self.collecting(card)
            or self.withholding(lost)
            or self.hoping(best.slot)
            or self.hurrying(best.slot)
            or self.sparing(lost)
            or self.in_the_end(after(self.grid, card, best))
        )

    def collecting(self, card: Card) -> _Why | None:
        if self.plan.move.verb is Verb.PLAY:
            return self.matching()
        if self.plan.move.verb is not Verb.SWAP or card.unnamed:
            return None
        return self.matching() or self.building(card.value) or self.chasing(card)

    def staying_in(self) -> _Why | None:
        if self.plan.move != SKIP or not self.plays_again:
            return None
        leader = min([self.seat, *self.rivals], key=lambda seat: _at_a_glance(self.view.grids[seat]))
        return None if leader == self.seat else (Reason.STAY_IN, None, leader)

    def withholding(self, lost: Card | None) -> _Why | None:
        if not (lost and self.keeps(lost)) or (rival := self.needed_by(lost)) is None:
            return None
        return Reason.RIVAL_NEEDS, lost.value, rival

    def keeps(self, card: Card) -> bool:
        """Whether the plan throws no such number. A changed card would go back to its printed one."""
        offered = self.plan.offered if self.plan.move.verb is not Verb.PLAY else None
        return not (card.unnamed or card.changed or (offered and offered.value == card.value))

    def hoping(self, slot: int) -> _Why | None:
        """For a match in a column that the plan leaves alone: its face-down cards may be twins."""
        column, there = column_at(self.grid, slot), self.grid[slot]
        numbers = set(_numbers(column))
        if column != column_at(self.plan.grid, slot) or (there and there.unnamed):
            return None
        # It could not be told from the card that the plan swaps.
        if there and self.plan.move.slot is not None and self.there and self.there.value == there.value:
            return None
        if None in column and len(numbers) == 1 and self.copies_unseen(*numbers) >= column.count(None):
            return Reason.MAY_MATCH if there else Reason.HIDDEN_TWIN, numbers.pop()
        if there and self.plays_again and _numbers(column).count(there.value) == len(column) - 1:
            return (Reason.MAY_MATCH, there.value) if self.copies_unseen(there.value) else None
        return None

    def hurrying(self, slot: int) -> _Why | None:
        return (Reason.TURNS_CARD,) if self.plan.turns_card and self.grid[slot] and self.plays_again else None

    def sparing(self, lost: Card | None) -> _Why | None:
        """The card that the best tag would throw is of more use to the next player than the plan's is."""
        offered = self.plan.offered
        if not (lost and offered and self.keeps(lost)) or (rival := self.taker_of(lost)) is None:
            return None
        grid = self.view.grids[rival]
        with_lost, with_offered = (
            min(map(_at_a_glance, (grid, *(placed(grid, slot, card) for slot in range(len(grid))))))
            for card in (lost, offered)
        )
        return (Reason.NO_GIFT, lost.value, rival) if with_lost < with_offered else None

    def in_the_end(self, otherwise: Grid) -> _Why | None:
        if self.plays_again:
            return (Reason.WAIT if self.plan.move in (DISCARD, SKIP) else Reason.PAYS_LATER,)
        own, other = (expected_score(each, self.unseen) for each in (self.plan.layout, layout_of(otherwise)))
        return (Reason.UNSEEN,) if own < other else None

    def for_flipping(self) -> _Why | None:
        if self.grid.count(None) == 1:
            return (Reason.FLIP_ONLY,)
        if self.view.last_turns or (self.view.options.play_out and not self.view.deck_size):
            return (Reason.FLIP_ANY,)
        if not any(self.beside):
            return (Reason.FLIP_FRESH,)
        numbers = set(_numbers(self.beside))
        if len(numbers) == 1 and self.copies_unseen(*numbers):
            return Reason.FLIP_TWIN, numbers.pop()
        return (Reason.FLIP_FINISH,) if self.beside.count(None) == 1 else None

    def matching(self) -> _Why | None:
        before = _matches(self.grid if self.own.naming is None else placed(self.grid, self.slot, None))
        now = _matches(self.plan.grid)
        value = price(self.plan.grid).columns[self.slot % COLUMNS].matched
        if value is None or now[value] <= before[value]:
            return None
        if now[value] > 1:
            return Reason.BONUS, value
        if any(card and card.unnamed for card in self.beside):
            return (Reason.MATCH_WILD,)
        return Reason.MATCH, value

    def lowering(self) -> _Why | None:
        made = self.plan.grid[self.slot]
        assert self.there and made
        if made.value < self.there.value:
            return Reason.ACTION, self.there.value
        return self.building(made.value)

    def improving(self, card: Card) -> _Why | None:
        if self.there:
            is_higher = not self.there.unnamed and self.there.value > card.value
            return (Reason.REPLACE_HIGH, self.there.value) if is_higher else None
        higher = sum(copies for value, copies in self.unseen.copies.items() if value > card.value)
        return (Reason.BEAT_HIDDEN, card.value) if 2 * higher > self.unseen.total else None

    def chasing(self, card: Card) -> _Why | None:
        """One more column of this number must be within reach, and with it a bonus."""
        own, *others = (_in_column(self.plan.grid, self.slot + ahead, card.value) for ahead in range(COLUMNS))
        is_progress = self.plays_again and max(others) and own > _in_column(self.grid, self.slot, card.value)
        needed = 2 * self.view.options.rows - own - max(others)
        within_reach = 0 < needed <= self.copies_unseen(card.value)
        return (Reason.CHASE, card.value) if is_progress and within_reach else None

    def building(self, value: int) -> _Why | None:
        counts = [_in_column(grid, self.slot, value) for grid in (self.grid, self.plan.grid)]
        is_second = self.view.options.three_rows and counts == [1, 2]
        return (Reason.BUILD, value) if is_second and self.twin_can_come(value) else None

    def preparing(self, card: Card) -> _Why | None:
        """For a swap that saves nothing yet."""
        if self.there is None:
            is_start = not any(self.beside) and self.twin_can_come(card.value)
            return (Reason.START_COLUMN, card.value) if is_start else None
        if self.there.unnamed:
            return None
        if self.there.value == card.value:
            return (Reason.SAME_NUMBER,)
        is_commoner = self.copies_unseen(card.value) > self.copies_unseen(self.there.value)
        return (Reason.MORE_TWINS, card.value) if is_commoner and self.twin_can_come(card.value) else None

    def denying(self, card: Card) -> _Why | None:
        rival = self.needed_by(card)
        gives_its_twin = self.plan.offered and self.plan.offered.value == card.value
        return None if rival is None or gives_its_twin else (Reason.KEEP_FROM_RIVAL, card.value, rival)

    def holding_back(self, card: Card) -> _Why | None:
        matched = matched_values(self.plan.layout)
        loose = [shown for shown in self.grid if shown and not shown.unnamed and shown.value not in matched]
        highest = max(loose, key=lambda shown: shown.value, default=card)
        # A changed card would go back to its printed number.
        if highest.value <= card.value or highest.changed or (rival := self.needed_by(highest)) is None:
            return None
        return Reason.RIVAL_NEEDS, highest.value, rival

    def going_out_ahead(self) -> _Why | None:
        if not self.goes_out or not self.rivals:
            return None
        is_ahead = _at_a_glance(self.plan.grid) < min(map(_at_a_glance, self.rivals.values()))
        return (Reason.GO_OUT,) if is_ahead else None

    def going_out(self) -> _Why | None:
        if not self.goes_out or not self.rivals:
            return None
        slowest = max(self.rivals, key=lambda rival: self.rivals[rival].count(None))
        if any(map(self.view.is_going_out, self.rivals)):
            return None
        if self.rivals[slowest].count(None) > 1:
            return Reason.CATCH_OUT, None, slowest
        return (Reason.LAST_LAP if self.view.turns else Reason.END_HOLE,)

    def taker_of(self, card: Card) -> int | None:
        """Who would be offered it. A throw takes a lap, so not a rival who can have its twin in this one."""
        rival = self.view.offered_to(self.seat)
        if rival is None or rival == self.seat or self.may_end_the_hole:
            return None
        theirs = self.view.turn_of(rival)
        at_hand = theirs.offer if theirs.step is Step.CHOOSE else theirs.held
        return None if card.value in _numbers((at_hand,)) else rival

    def needed_by(self, card: Card) -> int | None:
        """The next player, if they could take this card, match its twin with it, and gain by that."""
        if (rival := self.taker_of(card)) is None:
            return None
        grid = self.view.grids[rival]
        for slot in range(len(grid)):
            swapped = placed(grid, slot, card)
            if (
                _in_column(swapped, slot, card.value) == self.view.options.rows
                and not why_not_swap(self.view.options, grid, card, slot, taken=True)
                and _at_a_glance(swapped) < _at_a_glance(grid)
            ):
                return rival
        return None

    def twin_can_come(self, value: int) -> bool:
        has_a_way = self.plays_again or None in column_at(self.plan.grid, self.slot)
        return has_a_way and self.copies_unseen(value) > 0

    def copies_unseen(self, value: int) -> int:
        return sum(copies for card, copies in self.unseen.cards.items() if card.printed == value)


def _in_column(grid: Grid, slot: int, value: int) -> int:
    return _numbers(column_at(grid, slot)).count(value)


def _at_a_glance(grid: Grid) -> float:
    return price(grid).total + HIDDEN_CARD * grid.count(None)


def _matches(grid: Grid) -> Counter[int]:
    return Counter(column.matched for column in price(grid).columns if column.matched is not None)


def _numbers(cards: Grid) -> list[int]:
    return [card.value for card in cards if card and not card.unnamed]


def _completes_a_column(before: Grid, after: Grid) -> bool:
    """With a wild too, whether or not that would be the wild's best value."""
    columns = ((column_at(before, slot), column_at(after, slot)) for slot in range(COLUMNS))
    return any(
        None not in new and len(set(_numbers(new))) == 1 and _numbers(new) != _numbers(old)
        for old, new in columns
    )

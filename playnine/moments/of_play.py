"""The moments of a move, and of the cards that are turned up after it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from playnine.rules import COLUMNS, Card, Event, Grid, Happened, Step, price
from playnine.rules.cards import HIGHEST, HOLE_IN_ONE
from playnine.rules.scoring import makes_match, placed

from .moment import Moment, MomentKind, When
from .position import Position

# A smaller match saves too little for a room to groan at losing it, or at giving it away.
WORTH_A_GROAN = 7
WORTH_THANKS = 9
# A blind swap is an escape when it gains this much.
ESCAPE = 10
# "An unseen card is worth about 5½", and a last turn usually takes a little off.
UNSEEN_CARD = 5
# Going out is bold when the rivals have, on average, this share of their cards still face down.
BOLD_SHARE_DOWN = 0.3


def of_move(
    before: Position, after: Position, events: Sequence[Event], thrower: int | None
) -> Iterator[Moment]:
    """`thrower` is who threw the card that the mover could take."""
    for event in events:
        if event.seat is None:
            continue
        player = after.seated[event.seat]
        match event.kind:
            case Happened.DREW | Happened.FLIPPED if _is_ace(event.card):
                yield Moment(MomentKind.HOLE_IN_ONE, player, HOLE_IN_ONE, slot=event.slot)
            case Happened.SWAPPED:
                yield from _blind_swap(before, after, event)
            case Happened.PAIRED if event.slot is not None:
                grid = _as_played(before, event.seat, events)
                was_taken = before.view.turn_of(event.seat).step is Step.TAKEN
                giver = thrower if was_taken and events[0].kind is Happened.SWAPPED else None
                yield from _match(player, grid, event.slot, giver)
            # Of several who go out together, the lowest has the score to beat.
            case Happened.WENT_OUT if after.view.last_turns and event.seat == _lowest_out(after):
                yield _going_out(after, event.seat)


def of_reveal(before: Position, after: Position, events: Sequence[Event]) -> Iterator[Moment]:
    """The best thing, if there is one, in each grid whose last cards were turned up for it."""
    if not any(event.kind in (Happened.REVEALED, Happened.HOLE_OVER) for event in events):
        return
    for player, grid in zip(after.seated, after.view.grids, strict=True):
        played = _as_played(
            before, before.seated.index(player), events if before.seated == after.seated else ()
        )
        found: list[Moment] = []
        for slot in (slot for slot, shown in enumerate(grid) if shown and not played[slot]):
            found += (each for each in _match(player, grid, slot) if each.kind is not MomentKind.PAIR)
            if _is_ace(grid[slot]):
                found.append(Moment(MomentKind.HOLE_IN_ONE, player, HOLE_IN_ONE, slot=slot))
        if found:
            yield replace(max(found, key=lambda moment: moment.size), when=When.REVEAL)


def _is_ace(card: Card | None) -> bool:
    return card is not None and card.printed == HOLE_IN_ONE


def _as_played(before: Position, seat: int, events: Sequence[Event]) -> Grid:
    """The grid after the move itself, before the rest of it is turned up."""
    grid = before.view.grids[seat]
    for event in events:
        if event.seat == seat and event.slot is not None:
            grid = placed(grid, event.slot, event.other if event.kind is Happened.PLAYED else event.card)
    return grid


def _match(player: int, grid: Grid, slot: int, giver: int | None = None) -> Iterator[Moment]:
    pricing = price(grid)
    column = pricing.columns[slot % COLUMNS]
    # An unnamed wild may do better by not matching.
    if column.matched is None:
        return
    bonus = next((bonus for bonus in pricing.bonuses if bonus.value == column.matched), None)
    given = () if giver is None or giver == player else (giver,)
    if bonus:
        kind = MomentKind.BIG_BONUS if bonus.columns > 2 else MomentKind.BONUS
        yield Moment(kind, player, bonus.strokes, slot=slot)
    if column.matched == HOLE_IN_ONE:
        yield Moment(MomentKind.MATCHED_ACES, player, column.strokes, slot=slot)
    elif given and (bonus or column.matched >= WORTH_THANKS):
        yield Moment(MomentKind.GIFT, player, column.matched, given, slot)
    elif not bonus:
        yield Moment(MomentKind.PAIR, player, column.matched, slot=slot)


def _blind_swap(before: Position, after: Position, swap: Event) -> Iterator[Moment]:
    seat, slot, new, out = swap.seat, swap.slot, swap.card, swap.other
    assert seat is not None and slot is not None and new and out
    player, grid = after.seated[seat], before.view.grids[seat]
    # A wild can be anything that it replaces.
    if grid[slot] is not None or new.unnamed or out.unnamed or new.value == out.value:
        return
    if _is_ace(out):
        taker = None if after.view.step is Step.OVER else before.view.offered_to(seat)
        following = () if taker is None else (after.seated[taker],)
        yield Moment(MomentKind.THREW_ACE, player, HOLE_IN_ONE, following, slot)
        return
    lost = price(placed(grid, slot, new)).total - price(placed(grid, slot, out)).total
    if makes_match(grid, slot, out):
        if lost >= WORTH_A_GROAN:
            yield Moment(MomentKind.THREW_MATCH, player, out.value, slot=slot)
    elif out.value == HIGHEST and out.value - new.value >= ESCAPE and lost < 0:
        yield Moment(MomentKind.DODGED, player, out.value, slot=slot)


def _lowest_out(after: Position) -> int:
    return min(after.view.all_out, key=after.scores.__getitem__)


def _going_out(after: Position, seat: int) -> Moment:
    player, scores, grids = after.seated[seat], after.scores, after.view.grids
    rivals = [rival for rival in range(len(grids)) if rival not in after.view.all_out]
    likely = {rival: scores[rival] + UNSEEN_CARD * grids[rival].count(None) for rival in rivals}
    best = min(rivals, key=likely.__getitem__)
    if likely[best] + UNSEEN_CARD <= scores[seat]:
        return Moment(MomentKind.RASH_OUT, player, scores[seat], (after.seated[best],))
    down = sum(grids[rival].count(None) for rival in rivals)
    is_bold = down >= BOLD_SHARE_DOWN * after.options.slots * len(rivals)
    others = tuple(after.seated[rival] for rival in rivals)
    return Moment(MomentKind.BOLD_OUT if is_bold else MomentKind.WENT_OUT, player, scores[seat], others)

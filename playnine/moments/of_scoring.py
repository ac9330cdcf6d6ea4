"""The moments of a hole's result, and of what it does to the game."""

from collections.abc import Iterator, Sequence

from playnine.rules import Event, Happened, card, price
from playnine.rules.ranking import Row
from playnine.rules.scoring import placed

from .moment import Moment, MomentKind, When
from .position import Position

GREAT_SCORE = -5
STREAK = 3
# How far behind a new leader must have been, for it to be a comeback.
COMEBACK_STROKES = 20
COMEBACK_POINTS = 6
# What a face-down card is compared with, to tell whether turning it up decided anything.
ORDINARY_CARD = card(6)


def of_scoring(before: Position, after: Position, events: Sequence[Event]) -> Iterator[Moment]:
    is_scored = after.holes_scored > before.holes_scored
    otherwise = _without_last_card(before, after, events) if is_scored else None
    if is_scored and len(after.seated) > 1:
        yield _hole(after, otherwise)
    if after.is_over and not before.is_over and after.holes_scored:
        yield from _result(after, otherwise)
    elif is_scored and after.number >= after.options.holes:
        first, *others = after.placed(1)
        yield Moment(MomentKind.PLAY_OFF, first, others=tuple(others), when=When.STANDINGS)
    if is_scored and 1 < after.number <= after.options.holes:
        yield from _change_of_lead(after)


def _without_last_card(before: Position, after: Position, events: Sequence[Event]) -> list[int] | None:
    """The hole's scores but for its last card. None if no one card came last."""
    if before.seated != after.seated:
        return None
    move, seat = events[0], events[0].seat or 0
    was, turn = before.view.grids[seat], before.view.turn_of(seat)
    if move.kind in (Happened.SWAPPED, Happened.PLAYED) and move.slot is not None:
        slot, instead = move.slot, was[move.slot] or move.other
    elif move.kind is Happened.NAMED and move.slot is not None:
        slot, instead = move.slot, turn.thrown or turn.offer
    elif was.count(None) == 1:
        slot, instead = was.index(None), ORDINARY_CARD
    else:
        return None
    scores = after.scores
    scores[seat] = price(placed(after.view.grids[seat], slot, instead)).total
    return scores


def _lowest(position: Position, scores: Sequence[int]) -> list[int]:
    return [player for player, score in zip(position.seated, scores, strict=True) if score == min(scores)]


def _improved(after: Position, player: int, otherwise: Sequence[int]) -> bool:
    """Whether the last card was this player's, and a good one."""
    return any(
        seated == player and score < other
        for seated, score, other in zip(after.seated, after.scores, otherwise, strict=True)
    )


def _hole(after: Position, otherwise: Sequence[int] | None) -> Moment:
    score, (winner, *level) = min(after.scores), _lowest(after, after.scores)
    went_out = [after.seated[seat] for seat in after.view.all_out]

    def moment(kind: MomentKind, others: Sequence[int] = (), figure: int = score) -> Moment:
        return Moment(kind, winner, figure, tuple(others), when=When.HOLE)

    if level:
        return moment(MomentKind.SHARED_HOLE, level)
    if otherwise and _improved(after, winner, otherwise):
        robbed = [player for player in _lowest(after, otherwise) if player != winner]
        if robbed:
            return moment(MomentKind.LAST_CARD_HOLE, robbed)
    if (run := _holes_in_a_row(after, winner)) >= STREAK:
        return moment(MomentKind.STREAK, figure=run)
    if score <= GREAT_SCORE:
        return moment(MomentKind.GREAT_HOLE)
    if went_out and winner not in went_out:
        return moment(MomentKind.PIPPED, went_out)
    return moment(MomentKind.TOOK_HOLE)


def _holes_in_a_row(after: Position, player: int) -> int:
    for run, hole in enumerate(reversed(range(after.number))):
        results = {row.player: row.results[hole] for row in after.rows}
        strokes = {each: result.strokes for each, result in results.items() if result and not result.missed}
        own = strokes.pop(player, None)
        if own is None or any(other <= own for other in strokes.values()):
            return run
    return after.number


def _result(after: Position, otherwise: Sequence[int] | None) -> Iterator[Moment]:
    if not (winners := after.placed(1)):
        return
    winner, *level = winners
    if level:
        yield Moment(MomentKind.SHARED_GAME, winner, others=tuple(level), when=When.STANDINGS)
    elif (
        otherwise
        and after.decides_game
        and _improved(after, winner, otherwise)
        and after.winners_with(otherwise) != winners
    ):
        yield Moment(MomentKind.LAST_CARD_GAME, winner, others=tuple(after.placed(2)), when=When.STANDINGS)
    else:
        yield Moment(MomentKind.WON_GAME, winner, when=When.STANDINGS)


def _change_of_lead(after: Position) -> Iterator[Moment]:
    leaders, led = after.placed(1), after.placed(1, after.number - 1)
    if len(leaders) != 1 or leaders[0] in led:
        return
    row = next(row for row in after.rows if row.player == leaders[0])
    furthest = 0
    # Back to when they last led, so that one bad spell makes one comeback.
    for holes in reversed(range(row.first_hole, after.number)):
        if (behind := _behind(after, row, holes)) <= 0:
            break
        furthest = max(furthest, behind)
    if furthest >= (COMEBACK_POINTS if after.options.match_points else COMEBACK_STROKES):
        yield Moment(MomentKind.COMEBACK, row.player, furthest, tuple(led), when=When.STANDINGS)
    elif not after.is_over:
        lead = -_behind(after, row, after.number)
        yield Moment(MomentKind.NEW_LEADER, row.player, lead, tuple(led), when=When.STANDINGS)


def _behind(position: Position, row: Row, holes: int) -> int:
    """By how much it trailed the best of its rivals after that many holes. A lead is negative."""

    def standing(of: Row) -> int:
        return -of.points(holes) if position.options.match_points else of.strokes(holes)

    rivals = (
        each for each in position.rows if each is not row and not each.left and each.first_hole <= holes
    )
    return standing(row) - min(map(standing, rivals), default=standing(row))

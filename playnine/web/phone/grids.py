"""Cards that are only to be looked at, and the rivals that hold them, so that a game needs no TV."""

from functools import lru_cache

from playnine.i18n import Message, Name, _, pgettext
from playnine.room.model import Phase
from playnine.rules import Grid, Options, price
from playnine.web.screens.board import SeatData, seat_data
from playnine.web.screens.cards import Avatar, Slot, rows_of
from playnine.web.screens.parts import Part, Piece, once_a_table
from playnine.web.screens.table import Seat, Table

from .recap import turn_endings
from .viewpoint import Viewpoint

# One id whether or not its cards can be tapped, so that a page changes it in place.
OWN_GRID = "own-grid"


class PairScores(Piece):
    """What each matched column scores, stuck between its cards."""

    template = "phone/pair_scores.html"
    columns: tuple[int | None, ...]


class FixedGrid(Part):
    template = "phone/fixed_grid.html"
    id: str
    rows: tuple[tuple[Slot, ...], ...]
    pairs: PairScores | None


class Rival(Part):
    template = "phone/rival.html"
    player: int
    data: SeatData
    avatar: Avatar
    name: Name
    grid: FixedGrid | None
    caption: Message
    is_leading: bool


class Rivals(Part):
    template = "phone/rivals.html"
    is_fleeting = True
    rivals: tuple[Rival, ...]


def fixed_grid(grid_id: str, seat: Seat, options: Options, latest: int | None = None) -> FixedGrid | None:
    """`latest` is a slot to ring."""
    return _fixed_grid(grid_id, seat.grid, options, seat.result is not None, latest) if seat.grid else None


@lru_cache(maxsize=4096)
def _fixed_grid(grid_id: str, grid: Grid, options: Options, is_scored: bool, latest: int | None) -> FixedGrid:
    """A move changes one grid at most, and a value that is the very same is quick to find a drawing for."""
    looks = () if latest is None else tuple("latest" if slot == latest else "" for slot in range(len(grid)))
    rows = rows_of(grid, options, scored=is_scored, looks=looks)
    return FixedGrid(grid_id, rows, None if is_scored else pair_scores(grid))


def pair_scores(grid: Grid) -> PairScores | None:
    scores = tuple(None if column.matched is None else column.strokes for column in price(grid).columns)
    return PairScores(scores) if any(score is not None for score in scores) else None


def rivals_of(phone: Viewpoint) -> Rivals:
    return Rivals(tuple([rival_of(phone.table, seat.position) for seat in phone.others]))


@once_a_table
def rival_of(table: Table, position: int) -> Rival:
    """The same on every phone, with a ring on the card that their last turn changed."""
    seat = table.seats[position]
    ending = turn_endings(table).get(seat.id)
    grid = fixed_grid(f"grid-{seat.id}", seat, table.options, ending.slot if ending else None)
    avatar = Avatar(seat.colour, table.moods().get(seat.id))
    data = seat_data(seat, table)
    is_leading = data.is_leader and table.phase is not Phase.FINISHED
    return Rival(seat.id, data, avatar, Name(seat.name), grid, _caption(seat, table), is_leading)


def _caption(seat: Seat, table: Table) -> Message:
    if seat.waiting:
        is_over = table.phase is Phase.FINISHED
        return pgettext("a latecomer", "Next game") if is_over else pgettext("a latecomer", "Joining")
    if seat.pricing is None:
        return _("Sitting out")
    return _doing(seat).filled(strokes=seat.pricing.total)


def _doing(seat: Seat) -> Message:
    if seat.result:
        # Translators: this and the next few go under another player's cards, with the score of those face up.
        return _("Scored <b>{strokes}</b>")
    if seat.went_out:
        return _("Went out · <b>{strokes}</b>")
    if seat.is_going_out:
        return _("Going out · <b>{strokes}</b>")
    if seat.cover:
        return _("Caddie · <b>{strokes}</b>")
    if seat.away:
        return _("Away · <b>{strokes}</b>")
    if seat.to_move:
        return _("Playing · <b>{strokes}</b>")
    return _("Last turn · <b>{strokes}</b>") if seat.has_last_turn else _("Showing <b>{strokes}</b>")

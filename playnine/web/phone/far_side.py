"""The rest of the table during a hole. What matters now is above the turn, and the rest is below it."""

from playnine.i18n import Message, Name, _
from playnine.web.screens import slots
from playnine.web.screens.board import is_leader
from playnine.web.screens.cards import Avatar, Slot, classes
from playnine.web.screens.parts import Part, once_a_table
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import Seat, Table

from .controls import those_there
from .grids import rival_of, rivals_of
from .neighbours import hope_of
from .notices import notices_of, offers_to_cover
from .recap import recap_of
from .tips import tip_of
from .viewpoint import Viewpoint

# As many as fit side by side with their names.
FEW_RIVALS = 3


class Across(Part):
    """It takes the height that a turn leaves, so nothing in it moves a card."""

    template = "phone/across.html"
    is_fleeting = True
    parts: tuple[Part, ...]


class Below(Part):
    template = "phone/below.html"
    is_fleeting = True
    parts: tuple[Part, ...]
    here: str


class RivalTotal(Part):
    template = "phone/total.html"
    player: int
    look: str
    avatar: Avatar
    name: Name
    showing: int | None


class RivalTotals(Part):
    """What each rival shows. It is the link to all of their cards."""

    template = "phone/totals.html"
    is_fleeting = True
    look: str
    address: str
    totals: tuple[RivalTotal, ...]


class CloseUpGrid(Part):
    """Only a picture: the rival's `[data-slot]`s are with the others'."""

    template = "phone/close_up_grid.html"
    rows: tuple[tuple[Slot, ...], ...]


class CloseUp(Part):
    """The one rival's grid that matters now."""

    template = "phone/close_up.html"
    avatar: Avatar
    name: Name
    lines: tuple[Message, ...]
    grid: CloseUpGrid


def far_side_of(phone: Viewpoint) -> tuple[Across, Below | None]:
    room = phone.visit.room
    # With no move to make, the notices come first on the page instead.
    notices = notices_of(phone) if phone.moves else offers_to_cover(phone)
    first = (tip_of(phone), *notices, *slots.WITH_NOTICES(phone), *screens_of(room).during_hole(phone))
    nudges, guesses = slots.ABOVE_RIVALS(phone), slots.BELOW_RIVALS(phone)
    if not (phone.you and phone.you.grid):
        return Across(those_there(*first, *nudges, *guesses, rivals_of(phone))), None
    # The recap waits for your move, unless you have come back to a table that takes its time.
    recap = recap_of(phone, is_brief=room.mode.is_live and not phone.moves)
    early, late = (None, recap) if room.mode.is_live else (recap, None)
    # Computers move so soon that a guess would only flicker.
    is_idle = not phone.moves and not phone.is_alone
    near = (*nudges, *guesses) if is_idle else nudges
    across = those_there(
        *first, _totals(phone), early, *near, _close_up(phone), None if phone.moves else late
    )
    below = those_there(rivals_of(phone), late if phone.moves else None, *(() if is_idle else guesses))
    return Across(across), Below(below, phone.visit.here)


def _totals(phone: Viewpoint) -> RivalTotals | None:
    if len(phone.others) < 2:
        return None
    return RivalTotals(
        "few" if len(phone.others) <= FEW_RIVALS else "many",
        f"{phone.visit.here}?reload=hold#below",
        tuple([_total(phone.table, seat.position) for seat in phone.others]),
    )


@once_a_table
def _total(table: Table, position: int) -> RivalTotal:
    seat = table.seats[position]
    return RivalTotal(
        seat.id,
        classes(
            "total",
            seat.to_move and "to-move",
            seat.went_out and "gone-out",
            is_leader(seat, table) and "leads",
        ),
        Avatar(seat.colour, table.moods().get(seat.id)),
        Name(seat.name),
        seat.pricing.total if seat.pricing else None,
    )


def _close_up(phone: Viewpoint) -> CloseUp | None:
    rivals = [seat for seat in phone.others if seat.grid]
    if not rivals:
        return None
    seat, why = _who_matters(phone, rivals)
    rival = rival_of(phone.table, seat.position)
    assert rival.grid
    return CloseUp(rival.avatar, rival.name, those_there(rival.caption, why), CloseUpGrid(rival.grid.rows))


def _who_matters(phone: Viewpoint, rivals: list[Seat]) -> tuple[Seat, Message | None]:
    """Whoever is playing; or else whoever is offered what you throw; and if nobody is, the score to beat."""
    table, following = phone.table, rivals[0]
    assert phone.you and table.view and following.grid
    if table.mover and table.mover in rivals:
        return table.mover, None
    if table.view.offered_to(table.dealt_in.index(phone.you)) is not None:
        # Translators: this and the next go under another player's name.
        return following, hope_of(following.grid, table.options) if table.options.ready_golf else _(
            "Plays after you"
        )
    done = [seat for seat in rivals if seat.grid and None not in seat.grid and not seat.to_move]
    if not (done and table.last_turns):
        return following, None
    return min(done, key=lambda seat: seat.pricing.total if seat.pricing else 0), _("The score to beat")

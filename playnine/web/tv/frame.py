"""What is round the table on the TV: the top line, the bottom line and the scenery."""

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Message, Name, Verbatim, _, ngettext
from playnine.room.model import Phase
from playnine.web.screens.board import SeatData, Visit, seat_data
from playnine.web.screens.cards import Avatar, classes
from playnine.web.screens.course import spot_of
from playnine.web.screens.parts import Part, once_a_table
from playnine.web.screens.scorecard import score_key
from playnine.web.screens.sharing import Invitation
from playnine.web.screens.table import SeatClaim, Table
from playnine.web.words.game import RULE_NAMES

_MANY_HOLES = 12
_NAMED_ON_THE_BENCH = 2


class Benched(Frozen):
    """A latecomer, or somebody who is out of a sudden death."""

    data: SeatData
    avatar: Avatar
    name: Name
    is_named: bool


class TopLine(Part):
    template = "tv/bar.html"
    heading: Message
    hole_name: Message | None
    # The class of each hole's dot.
    dots: tuple[str, ...]
    dots_look: str
    bench: tuple[Benched, ...]
    bench_heading: Message
    bench_look: str
    watching: Message | None
    is_locked: bool
    join_at: Message | None
    code: Verbatim | None


def bar_of(table: Table, invitation: Invitation | None, label: Message | None = None) -> TopLine:
    holes, is_over = table.options.holes, table.phase is Phase.FINISHED
    bench = [seat for seat in table.seats if not seat.grid]
    is_named = len(bench) <= _NAMED_ON_THE_BENCH
    has_dots = not (bench or table.is_extra_hole or is_over)
    over = _("Game over") if table.has_podium else _("This table has finished")
    return TopLine(
        heading=over if is_over else hole_heading(table),
        hole_name=label or (None if bench or is_over else spot_of(table.hole, holes).name),
        dots=tuple(_dot(hole, table.hole) for hole in range(1, holes + 1)) if has_dots else (),
        dots_look=classes("holes", holes > _MANY_HOLES and "many"),
        bench=tuple(
            Benched(seat_data(seat, table), Avatar(seat.colour), Name(seat.name), is_named) for seat in bench
        ),
        bench_heading=_("Looking on:") if table.hole >= holes or is_over else _("Joining next hole:"),
        bench_look=classes("bench", len(bench) == _NAMED_ON_THE_BENCH and "pair"),
        watching=watching(len(table.watchers)),
        is_locked=table.locked,
        join_at=_("Join at <span>{address}</span>", address=Verbatim(invitation.address))
        if invitation
        else None,
        code=Verbatim(invitation.code) if invitation else None,
    )


def hole_heading(table: Table) -> Message:
    extra = table.hole - table.options.holes
    if extra <= 0:
        return _("Hole {hole} of {holes}", hole=table.hole, holes=table.options.holes)
    # Translators: the second or a later extra hole: "Sudden death 2".
    return _("Sudden death {number}", number=extra) if extra > 1 else _("Sudden death")


def watching(watchers: int) -> Message | None:
    return ngettext("{n} watching", "{n} watching", watchers) if watchers else None


def _dot(hole: int, current: int) -> str:
    return "now" if hole == current else "done" if hole < current else ""


class Foot(Part):
    template = "tv/foot.html"
    request: Message | None = None
    house_rules: Message | None = None
    # What the scorecard's marks mean.
    key: Joined | None = None
    # Who predicted this hole or, at the end, the most holes.
    predictors: Message | None = None


class ClaimQuestion(Part):
    template = "tv/claim.html"
    claim: int
    address: str
    words: Message


@once_a_table
def foot_of(table: Table, *, is_asked: bool) -> Foot:
    if table.claims and not is_asked:
        return Foot(request=_request(table.claims[0], table))
    if table.phase in (Phase.SCORED, Phase.FINISHED):
        return Foot(
            key=score_key(table.scorecard, table.options),
            predictors=table.predictors.best or table.predictors.verdict,
        )
    rules = tuple(RULE_NAMES[rule] for rule in table.options.rules_that_matter)
    return Foot(house_rules=_("<b>House rules:</b> {rules}", rules=Joined(rules, " · ")) if rules else None)


def claim_question(visit: Visit) -> ClaimQuestion | None:
    """Only the TV that opened the room is asked, and only about the host's seat."""
    claim = next((claim for claim in visit.table.claims if claim.seat.is_host), None)
    if claim is None or visit.device != visit.room.opener:
        return None
    words = _(
        "Is <b>{name}</b> on the phone that shows <b>{number}</b>?",
        name=Name(claim.seat.name),
        number=claim.number,
    )
    return ClaimQuestion(claim.id, visit.here, words)


def _request(claim: SeatClaim, table: Table) -> Message:
    if sum(not seat.level for seat in table.seats) == 1:
        words = _("Somebody on another phone is asking to be {name}, with number {number}.")
    elif claim.seat.is_host:
        words = _(
            "Somebody on another phone is asking to be {name}, with number {number}. "
            "Another player can say yes."
        )
    else:
        words = _(
            "Somebody on another phone is asking to be {name}, with number {number}. The host can say yes."
        )
    return words.filled(name=Name(claim.seat.name), number=claim.number)


class Scenery(Part):
    template = "tv/scenery.html"
    art: str
    light: str
    # The table's arrangement, so that the landmark stands where the seats leave a gap.
    view: str


def scenery_of(hole: int, holes: int, view: str) -> Scenery:
    spot = spot_of(hole, holes)
    return Scenery(spot.art, spot.light, view)

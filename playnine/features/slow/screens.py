"""What a "take your time" table adds to a phone: telling the next player, and the hole that was missed."""

from playnine.i18n import Joined, Listed, Message, Name, _
from playnine.room.model import Phase
from playnine.room.people import claims
from playnine.web.phone.controls import GOLD, ActionButton, button
from playnine.web.phone.notices import Remark
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.parts import Part
from playnine.web.screens.scorecard import Line
from playnine.web.screens.sharing import Share
from playnine.web.screens.slots import Screens
from playnine.web.screens.table import SeatClaim
from playnine.web.words.places import place_line

from .mode import SUGGESTED_HOLES


class TellOthers(Part):
    template = "features/slow/tell_others.html"
    share: Share


class MissedHole(Part):
    """Anybody may deal the next hole, so a player can come back to find the last one cleared away."""

    template = "features/slow/missed_hole.html"
    heading: Message
    # Each player's strokes on it, lowest first.
    scores: Joined
    standing: Message
    review: str


class SlowScreens(Screens):
    invitation = _("Play golf with cards with me, a turn now and then.")
    pace = _("Take your time")
    who_deals = _("Any player can deal the next hole.")
    why_take_over = _("The host has been gone for a week.")
    about_claims = _(
        "If you play here in another browser, open the link there. Otherwise the seat moves here once "
        "the host or its own phone agrees. For the host’s seat, a player whom the host has seen can."
    )

    def how_to_be_answered(self, phone: Viewpoint, claim: SeatClaim) -> Message:
        room = phone.visit.room
        if not claims.other_screens(room, room.players[claim.seat.position]):
            return _(
                "There is no other screen to ask, and a “take your time” table moves no seat unasked. "
                "To play as <b>{name}</b> here, say yes on the old phone, or open your link if you "
                "saved one."
            )
        if claim.seat.is_host:
            return _(
                "To play as <b>{name}</b> here, say yes on the old phone, or send this number to a player "
                "who was at the table when you last played. They have a week to answer."
            )
        return _("To play as <b>{name}</b> here, send this number to the host, who has a week to answer.")

    def during_hole(self, phone: Viewpoint) -> tuple[Part | None, ...]:
        return tell_others_of(phone), missed_hole_of(phone)

    def after_hole(self, phone: Viewpoint) -> tuple[Part | None, ...]:
        return (tell_others_of(phone),)


def suggestion_of(phone: Viewpoint) -> Remark | None:
    """For a host who has chosen a longer game."""
    is_short = phone.options.ready_golf and phone.options.holes <= SUGGESTED_HOLES
    if phone.visit.room.mode.is_live or not phone.is_host or is_short:
        return None
    return Remark("suggestion", _("With a turn now and then, three holes all at once is a good length."))


def switch_of(phone: Viewpoint) -> ActionButton | None:
    begin = _("Take your time <small>The table waits up to 30 days for a move.</small>")
    end = _("Stop taking your time <small>For when everybody is here.</small>")
    return button(phone, "take_time", begin) or button(phone, "play_live", end)


def tell_others_of(phone: Viewpoint) -> TellOthers | None:
    """Nobody is watching the table, so whoever has just moved passes the word on."""
    if not phone.seats or phone.moves:
        return None
    others = [seat for seat in phone.others if not seat.level and seat not in phone.seats]
    awaited = tuple(Name(seat.name) for seat in others if seat.to_move and not seat.cover)
    if len(awaited) == 1:
        button = _("Tell {name}: “Your turn”", name=awaited[0])
        line = _("Your turn in Play Nine, {name}!", name=awaited[0])
    elif awaited:
        button = _("Tell the others: “Your turn”")
        line = (
            _("Your turn in Play Nine, {names}!", names=Listed(awaited))
            if phone.table.lap
            else _("Hole {hole} is dealt. Your turn, {names}!", hole=phone.table.hole, names=Listed(awaited))
        )
    elif others and phone.table.phase is Phase.FINISHED:
        button, line = (
            _("Tell the others that it is over"),
            _("Our game of Play Nine is over. See how it ended."),
        )
    else:
        return None
    # Never shown, since the code in it may be hidden.
    address = f"{phone.visit.base}/play/{phone.table.code}"
    return TellOthers(Share(address, (line,), shows_address=False, button=button, look=GOLD))


def missed_hole_of(phone: Viewpoint) -> MissedHole | None:
    """Until the player's first turn of the next hole."""
    table, you = phone.table, phone.you
    if not (you and you.place and table.view and table.hole > 1):
        return None
    if you not in table.dealt_in or (table.phase is not Phase.OPENING and _has_had_a_turn(phone)):
        return None
    hole, lines = table.hole - 1, table.scorecard.lines
    played = sorted((cell.strokes, at) for at, line in enumerate(lines) if (cell := line.cells[hole - 1]))
    in_points = table.options.match_points
    return MissedHole(
        _("How hole {hole} ended", hole=hole),
        Joined(tuple(_score(lines[at], hole, strokes) for strokes, at in played), " · "),
        place_line(
            Name(you.name) if phone.is_shared else None,
            you.place,
            you.points if in_points else you.total,
            is_joint=sum(line.place == you.place for line in lines) > 1,
            is_final=False,
            in_points=in_points,
        ),
        f"{phone.visit.here}/review",
    )


def _has_had_a_turn(phone: Viewpoint) -> bool:
    assert phone.table.view is not None
    seat = phone.table.dealt_in.index(phone.you)
    return phone.table.view.turns_taken[seat] > 0


def _score(line: Line, hole: int, strokes: int) -> Message:
    if (cell := line.cells[hole - 1]) and cell.went_out:
        # Translators: a player's strokes on one hole, which they ended by turning their last card.
        return _("{name} <b>{strokes}</b> (went out)", name=Name(line.name), strokes=strokes)
    # Translators: a player's strokes on one hole.
    return _("{name} <b>{strokes}</b>", name=Name(line.name), strokes=strokes)

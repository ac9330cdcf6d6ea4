"""Whatever needs an answer, apart from the game itself."""

from collections.abc import Iterator

from playnine.i18n import Joined, Message, Name, Styled, Words, _
from playnine.room.model import Farewell
from playnine.room.people import claims
from playnine.rules.game import was_last_played_for
from playnine.web.screens.parts import Part
from playnine.web.screens.slots import screens_of
from playnine.web.screens.table import Seat, SeatClaim

from .controls import GOLD, ActionButton, Form, button, those_there
from .viewpoint import Viewpoint

_CLAIM_ENDINGS = {
    Farewell.CLAIM_REFUSED: _("Your request for that seat was refused."),
    Farewell.CLAIM_LAPSED: _("Nobody answered your request for that seat in time."),
    Farewell.SEAT_GIVEN: _("That seat went to another device."),
    Farewell.SEAT_GONE: _("The player whose seat you asked for has left the table or been removed."),
}


class NoticeWithButton(Part):
    """A sentence, and the one button that answers it."""

    template = "phone/notices/notice.html"
    id: str
    words: Message
    button: ActionButton
    look: str


class Remark(Part):
    """A sentence that needs no answer."""

    template = "phone/notices/remark.html"
    id: str
    words: Message


class SeatRequest(Part):
    """Somebody else's, for this browser to grant or refuse."""

    template = "phone/notices/seat_request.html"
    form: Form
    words: Words


class OwnRequest(Part):
    template = "phone/notices/own_request.html"
    words: Message
    number: int
    cancel: ActionButton | None


def notices_of(phone: Viewpoint) -> tuple[Part, ...]:
    played_for = [_played_for(phone, seat) for seat in phone.seats]
    return those_there(*_notices(phone), *played_for)


def offers_to_cover(phone: Viewpoint) -> tuple[NoticeWithButton, ...]:
    """For each player who is holding the table up."""
    if phone.moves:
        return ()
    return those_there(
        *(
            _notice(
                f"absent-{seat.id}",
                (_("{name} is away.") if seat.away else _("{name} has not moved.")).filled(
                    name=Name(seat.name)
                ),
                button(phone, "cover", _("Let the caddie play"), seat.id, GOLD),
                look="offer",
            )
            for seat in phone.others
            if seat.to_move and (seat.away or seat.idle or phone.table.stalled)
        )
    )


def requests_to_settle(phone: Viewpoint) -> list[SeatClaim]:
    return [claim for claim in phone.table.claims if phone.may("confirm_claim", claim.id)]


def _notices(phone: Viewpoint) -> Iterator[Part | None]:
    for claim in requests_to_settle(phone):
        question = _(
            "Seat request: is <b>{name}</b> on the phone that shows {number}?",
            name=Name(claim.seat.name),
            number=Styled(claim.number, "figure"),
        )
        unless = (_("With no answer, the seat moves within two minutes."),)
        asked = Joined((question, *(unless if _is_granted_unanswered(phone, claim) else ())))
        yield SeatRequest(Form(f"claim-{claim.id}", phone.visit.here, claim.id), asked)
    yield _own_request(phone)
    if why := claims.ending_for(phone.visit.room, phone.visit.device):
        yield _notice("request-ended", _CLAIM_ENDINGS[why], _never_mind(phone))
    for seat in (each for each in phone.seats if each.cover):
        named = _("The caddie is playing for {name}.", name=Name(seat.name))
        words = named if phone.is_shared else _("The caddie is playing for you.")
        yield _notice(f"covered-{seat.id}", words, button(phone, "back", _("I’m back"), seat.id, GOLD))
    if phone.watching:
        # Translators: "it" is the free seat.
        yield _notice("free-seat", _("There is a free seat."), button(phone, "sit", _("Take it"), look=GOLD))
    if phone.you and (phone.table.stalled or not phone.visit.room.mode.is_live) and not phone.moves:
        take_over = button(phone, "take_host", _("Take over as host"), phone.you.id, GOLD)
        why_so = screens_of(phone.visit.room).why_take_over or _("Nothing has happened for a while.")
        yield _notice("stalled", why_so, take_over)


def _own_request(phone: Viewpoint) -> OwnRequest | None:
    asked = phone.visit.room.claim_by(phone.visit.device)
    if asked is None:
        return None
    claim = next(claim for claim in phone.table.claims if claim.id == asked.id)
    if _is_granted_unanswered(phone, claim):
        words = _(
            "Keep this page open. There is no other screen to ask, so you play as <b>{name}</b> here in two "
            "minutes at most, unless the old phone says no."
        )
    elif own_words := screens_of(phone.visit.room).how_to_be_answered(phone, claim):
        words = own_words
    elif not claims.other_screens(phone.visit.room, phone.visit.room.players[claim.seat.position]):
        words = _(
            "This table is locked and has no other screen. To play as <b>{name}</b> here, open the link that "
            "you saved, or say yes on the old phone."
        )
    elif claim.seat.is_host and phone.visit.room.opener_sat:
        words = _("To play as <b>{name}</b> here, show this number to another player.")
    elif claim.seat.is_host:
        words = _(
            "To play as <b>{name}</b> here, show this number to another player, "
            "or say yes on the TV that opened the table."
        )
    else:
        words = _("To play as <b>{name}</b> here, show this number to the host.")
    return OwnRequest(words.filled(name=Name(claim.seat.name)), claim.number, _never_mind(phone))


def _never_mind(phone: Viewpoint) -> ActionButton | None:
    return button(phone, "cancel_claim", _("Never mind"), look="button button-quiet")


def _is_granted_unanswered(phone: Viewpoint, claim: SeatClaim) -> bool:
    room = phone.visit.room
    return any(each.id == claim.id and claims.granted_at(room, each) is not None for each in room.claims)


def _played_for(phone: Viewpoint, seat: Seat) -> Remark | None:
    """It stays until they move again, since the news of it soon gives way to other players' moves."""
    game = phone.visit.room.game
    if game is None or seat.cover or seat.timed_out or not was_last_played_for(game, seat.id):
        return None
    named = _("The caddie made the last move for {name}.", name=Name(seat.name))
    return Remark(f"played-for-{seat.id}", named if phone.is_shared else _("The caddie made your last move."))


def _notice(
    notice_id: str, words: Message, answer: ActionButton | None, look: str = ""
) -> NoticeWithButton | None:
    return NoticeWithButton(notice_id, words, answer, look) if answer else None

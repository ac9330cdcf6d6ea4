"""What a tournament adds to one of its tables."""

from collections.abc import Iterator

from playnine.features.tournament.model import AT_TABLE, place_of
from playnine.features.tournament.standings import against_par, par_of
from playnine.i18n import Joined, Listed, Message, Name, Styled, _
from playnine.room.codes import main_code
from playnine.room.model import Phase, Room
from playnine.web.phone.confirm import Question
from playnine.web.phone.controls import GRAVE, Form, MenuLink, button, those_there
from playnine.web.phone.notices import Remark, SeatRequest
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.slots import Screens
from playnine.web.screens.table import claim_number

from . import words


class ToTheHall(Part):
    template = "features/tournament/to_the_hall.html"
    address: str


class AgainstPar(Part):
    template = "features/tournament/against_par.html"
    lines: tuple[Joined | Message, ...]
    explanation: Message | None


class TableScreens(Screens):
    who_deals = _("Any player can deal the next hole.")
    has_podium = False

    def label(self, room: Room) -> Message:
        return words.table_label(place_of(room).number)

    def game_over(self, *, has_won: bool) -> Message:
        """Only the leaderboard names a winner."""
        return _("Best at this table!") if has_won else _("This table has finished")

    def is_listed(self, room: Room) -> bool:
        return False

    def question(self, phone: Viewpoint, action: str, name: str) -> Question | None:
        return words.question_of(action, name, has_begun=True)

    def sends_away(self, room: Room, screen: str, device: str) -> bool:
        return place_of(room).is_closed

    def during_hole(self, phone: Viewpoint) -> tuple[Part | None, ...]:
        return *_requests(phone), _company(phone)

    def after_hole(self, phone: Viewpoint) -> tuple[Part | None, ...]:
        return *_requests(phone), _against_par(phone)

    def menu_items(self, phone: Viewpoint) -> tuple[Piece, ...]:
        desk = _("Tournament <small>The leaderboard, names and other phones.</small>")
        return those_there(
            MenuLink(f"{_hall(phone)}/tournament", desk),
            button(phone, "end_round", words.END_ROUND, look=GRAVE),
        )


def onward_of(phone: Viewpoint) -> ToTheHall | None:
    is_over = AT_TABLE.of(phone.visit.room) and phone.table.phase is Phase.FINISHED
    return ToTheHall(_hall(phone)) if is_over else None


def call_of(phone: Viewpoint) -> Message | None:
    is_asked = AT_TABLE.of(phone.visit.room) and any(_requests(phone))
    return _("Somebody is asking for a seat. Answer") if is_asked else None


def _hall(phone: Viewpoint) -> str:
    return f"{phone.visit.root}/play/{main_code(phone.visit.room.code)}"


def _requests(phone: Viewpoint) -> Iterator[SeatRequest]:
    for each in place_of(phone.visit.room).asked:
        if phone.visit.device in each.devices and phone.table.phase is not Phase.FINISHED:
            question = _(
                "Seat request: is <b>{name}</b> on the phone that shows {number}?",
                name=Name(each.name),
                number=Styled(claim_number(each.claim), "figure"),
            )
            yield SeatRequest(Form(f"claim-{each.claim}", phone.visit.here, each.claim), question)


def _company(phone: Viewpoint) -> Remark | None:
    """As a round begins, so that people can find each other."""
    others = tuple(Name(seat.name) for seat in phone.others if seat not in phone.seats)
    if not (others and phone.table.phase is Phase.OPENING and phone.table.hole == 1):
        return None
    line = _("You are at <b>table {number}</b> with {names}.", names=Listed(others))
    return Remark("company", line.filled(number=place_of(phone.visit.room).number))


def _against_par(phone: Viewpoint) -> AgainstPar | None:
    at = place_of(phone.visit.room)
    if not at.card.holes or len(at.card.holes) != phone.table.hole:
        return None
    hole, placed = at.card.holes[-1], {each.player: each for each in at.placed}
    results, lines = against_par(at.card, hole), list[Joined | Message]()
    for seat in phone.seats:
        # Translators: {par} is the table's average. {score} is the player's strokes less that, such as "+4".
        line = _("Par was {par}, so this hole counts as {score}.", par=par_of(hole))
        lines.append(line.filled(score=words.signed(results[seat.id])))
        if own := placed.get(seat.id):
            lines.append(words.standing_line(seat.name if phone.is_shared else None, own.place, own.to_par))
    return AgainstPar(tuple(lines), words.PAR if at.round == len(at.card.holes) == 1 else None)

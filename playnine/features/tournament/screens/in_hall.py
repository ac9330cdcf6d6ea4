"""What a hall changes on the screens, and the offer that makes one of a full table."""

from playnine.features.tournament.hall import could_grow, is_organiser_away
from playnine.features.tournament.model import TOURNAMENT
from playnine.features.tournament.rounds import table_of_device
from playnine.i18n import Message, _
from playnine.room.model import Phase, Room
from playnine.web.phone.confirm import Question
from playnine.web.phone.controls import Form
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.board import Board, Visit
from playnine.web.screens.parts import Part
from playnine.web.screens.slots import Screens
from playnine.web.screens.table import SeatClaim, Table
from playnine.web.tv.board import TvBoard

from . import phone as phones
from . import tv, words

# A phone in a hall of this many waits a second between boards, so that news costs each entrant the same.
_PEOPLE_A_SECOND = 100


class HallScreens(Screens):
    invitation = _("Come and play in our Play Nine tournament.")
    not_started = words.TOURNAMENT
    join_heading = _("Join the tournament")
    why_full = _("This tournament can take no more entrants. You can still watch.")
    about_claims = _("The seat moves here once the organiser or its own phone agrees.")
    lists_company = False

    def advice(self, table: Table) -> Message | None:
        if not table.seats:
            return _("You are the first here, so you will be the organiser.")
        if table.phase in (Phase.PLAYING, Phase.SCORED):
            return _("Play has begun. You join the next round, if there is one. A missed hole counts as par.")
        return None

    def how_to_be_answered(self, phone: Viewpoint, claim: SeatClaim) -> Message | None:
        if not claim.seat.is_host:
            return _("To play as <b>{name}</b> here, show this number to the organiser.")
        if is_organiser_away(phone.visit.room):
            return None
        return _(
            "To play as <b>{name}</b> here, say yes on the old phone, or on the TV that opened the "
            "tournament. Once the old phone has been silent for some minutes, another player can say yes."
        )

    def question(self, phone: Viewpoint, action: str, name: str) -> Question | None:
        return words.question_of(action, name, has_begun=phone.table.phase in (Phase.PLAYING, Phase.SCORED))

    def sends_away(self, room: Room, screen: str, device: str) -> bool:
        return screen == "play" and table_of_device(room, device) is not None

    def pause_after_board(self, room: Room, screen: str) -> float:
        return len(room.players) / _PEOPLE_A_SECOND if screen == "play" else 0

    def phone_board(self, phone: Viewpoint, *, opens_menu: bool = False) -> Board:
        return phones.board_of(phone, opens_menu=opens_menu)

    def tv_board(self, visit: Visit) -> TvBoard:
        return tv.board_of(visit)


def call_to_table(phone: Viewpoint) -> Message | None:
    """For a page that holds still in the hall, once a round has begun."""
    hall = phone.visit.room
    is_due = TOURNAMENT.of(hall) and table_of_device(hall, phone.visit.device)
    return _("Your turn! Back to the table") if is_due else None


class OfferToGrow(Part):
    template = "features/tournament/offer_to_grow.html"
    form: Form


def offer_to_grow(phone: Viewpoint) -> OfferToGrow | None:
    # The hall's page has other styles, so the answer is a whole page.
    form = Form("grow", phone.visit.here, is_answered_in_place=False)
    return OfferToGrow(form) if phone.may("tournament") else None


def advice_to_ninth(room: Room) -> Message | None:
    if room.phase is not Phase.LOBBY or room.locked or not could_grow(room):
        return None
    return _("Watch for now, and ask the host to tap “Make it a tournament”. Then everybody plays.")

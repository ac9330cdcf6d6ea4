"""A tournament's addresses, and where those of its hall and its tables lead."""

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.room.codes import main_code, tidy_code
from playnine.room.forms.action_form import ActionForm
from playnine.room.model import Phase, Room
from playnine.service.rooms import Loaded
from playnine.web.context import context
from playnine.web.http import identity, own_rooms
from playnine.web.http.finding import find_room, new_room
from playnine.web.http.responses import go_to, show
from playnine.web.phone.viewpoint import viewpoint_of
from playnine.web.routes.submitting import visit_to

from . import exchange, hall, rounds
from .model import TOURNAMENT, place_of, tournament_in
from .refusals import TournamentRefusal
from .screens.phone import desk_page, moving_page
from .screens.results import WaitingPage
from .screens.words import table_label

blueprint = Blueprint("tournaments", __name__)


def open_hall() -> str:
    most = context().most_people
    return f"/tv/{new_room(lambda room, now: hall.opened(room, most)).room.code}"


def before_growing(code: str, form: ActionForm) -> ActionForm:
    return form._replace(found=context().most_people)


def to_own_table(loaded: Loaded, refused: Refused | None) -> Response | None:
    """A refusal is shown in the hall, with the way back to the table."""
    room, device = loaded.room, identity.device()
    if refused or (number := rounds.table_of_device(room, device)) is None:
        return None
    own_rooms.note(room)
    table = open_current_table(room, number)
    if table is None or (table.phase is Phase.FINISHED and not table.players_on(device)):
        # The hall has just been told that its round is over.
        return go_to(f"/play/{room.code}")
    return go_to(f"/play/{table.code}") if table.players_on(device) else None


def back_to_hall(loaded: Loaded, refused: Refused | None) -> Response | None:
    return go_to(f"/play/{main_code(loaded.room.code)}") if place_of(loaded.room).is_closed else None


def to_next_table(table: Room) -> Response | None:
    at = place_of(table)
    return go_to(f"/tv/{main_code(table.code)}/table/{at.number}") if at.is_closed else None


@blueprint.after_app_request
def from_lost_table(response: Response) -> Response:
    """Its hall opens it again, or ends its round."""
    code = (request.view_args or {}).get("code", "")
    is_a_screen = request.endpoint in ("phone.page", "phone.post", "tv.page")
    if is_a_screen and response.status_code in (404, 410) and tidy_code(code) == code != main_code(code):
        return go_to(request.path.replace(code, main_code(code)))
    return response


@blueprint.get("/tv/<code>/table/<int:number>")
def one_table(code: str, number: int) -> Response:
    """It follows that number from round to round. A phone that was only looking goes back to its own page."""
    room = _find_hall(code, as_player=False).room
    held = tournament_in(room)
    if not 0 < number <= held.most:
        raise Refused(TournamentRefusal.NO_SUCH_TABLE)
    card, device = rounds.card_at(room, len(held.rounds), number), identity.device()
    is_due_elsewhere = rounds.table_of_device(room, device) not in (None, number)
    table = open_current_table(room, number) if card and not (card.is_over or is_due_elsewhere) else None
    if table and not place_of(table).is_closed:
        return go_to(f"/tv/{table.code}")
    if room.admits(device):
        return go_to(f"/play/{room.code}")
    if held.finished_at is not None:
        return go_to(f"/tv/{room.code}")
    return show(WaitingPage(table_label(number), f"/tv/{room.code}"))


@blueprint.get("/play/<code>/tournament")
def desk(code: str) -> Response:
    """What the hall offers, for a phone that is at a table."""
    loaded = _find_hall(code)
    if (table := own_table(loaded.room)) is None:
        return go_to(f"/play/{loaded.room.code}")
    phone = viewpoint_of(visit_to("play", loaded))
    return show(desk_page(phone, table.code), token=str(phone.token))


@blueprint.get("/play/<code>/tournament/phones")
def moving(code: str) -> Response:
    loaded = _find_hall(code)
    room, phone = loaded.room, viewpoint_of(visit_to("play", loaded))
    if not 0 < len(phone.seats) < len(room.players):
        return go_to(f"/play/{room.code}")
    return show(moving_page(phone, (own_table(room) or room).code), token=str(phone.token))


def _find_hall(code: str, *, as_player: bool = True) -> Loaded:
    loaded = find_room(code, as_player=as_player)
    if TOURNAMENT.of(loaded.room) is None:
        raise Refused(Refusal.NOT_FOUND)
    return loaded


def open_current_table(room: Room, number: int) -> Room | None:
    return exchange.open_table(context().service, room, len(tournament_in(room).rounds), number)


def own_table(room: Room) -> Room | None:
    """The one at which this browser is playing now."""
    number = rounds.table_of_device(room, identity.device())
    return open_current_table(room, number) if number else None

"""A table's clubhouse: choosing it, and the questions that a screen with its link answers."""

from flask import Blueprint, Response, request

from playnine.clubhouse.model import Clubhouse
from playnine.refusals import Refusal, Refused
from playnine.room import club, filing
from playnine.room.model import Room
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.archived import archive, own_clubhouses, tie_in_form
from playnine.web.http.finding import find_room
from playnine.web.http.responses import go_to, show
from playnine.web.live.forms import read_number
from playnine.web.present.clubhouse.doors import tie_page

blueprint = Blueprint("tying", __name__)


@blueprint.route("/play/<code>/clubhouse", methods=["GET", "POST"])
def choose(code: str) -> Response:
    room, device, refusal = find_room(code).room, identity.device(), None
    if request.method == "POST":
        identity.check_post()
        try:
            tie = tie_in_form()
            context().service.change(
                room.code, device, lambda room, now: club.tie(_up_to_date(room), tie, device)
            )
            return go_to(f"/play/{room.code}")
        except Refused as refused:
            refusal = refused
    if why_not := club.why_not_choose(_up_to_date(room), device):
        if refusal or room.players_on(device):
            raise refusal or why_not
        return go_to(f"/play/{room.code}")
    return show(tie_page(room, [house for house, _ in own_clubhouses()], refusal), refusal)


@blueprint.post("/<any(play, tv):screen>/<code>/clubhouse/answer")
def answer(screen: str, code: str) -> Response:
    """Whether to count the game on show, or to give a guest the link. A second answer changes nothing."""
    identity.check_post()
    room, device, action = find_room(code).room, identity.device(), request.form.get("action")
    if (house := _held_clubhouse(room)) is None:
        raise Refused(Refusal.NEEDS_THE_LINK)
    target, change = read_number(request.form, "target", Refusal.MALFORMED_FORM), context().service.change
    if action == "count_game":
        change(
            room.code,
            device,
            lambda room, now: club.vouched_for(room, device) if room.game_number == target else room,
        )
    elif action not in ("give_link", "withhold_link"):
        raise Refused(Refusal.UNKNOWN_ACTION)
    elif guest := next((each for each in club.guests_of(room) if each.player == target), None):
        if action == "give_link":
            archive().lockers.give(guest.device, house, guest.member)
        change(room.code, device, lambda room, now: club.without_guest(room, guest))
    return go_to(f"/{screen}/{room.code}")


def _held_clubhouse(room: Room) -> Clubhouse | None:
    """The table's, if this browser has its link at this moment."""
    tie = room.paperwork.tie
    house = archive().clubhouses.latest_at(tie.link) if tie else None
    return house if house and archive().lockers.pass_of(identity.device(), house) else None


def _up_to_date(room: Room) -> Room:
    tie = room.paperwork.tie
    if tie and not tie.founder and archive().clubhouses.latest_at(tie.link) is None:
        return filing.with_paperwork(room, tie=None)
    return club.with_holder(room, identity.device(), has_link=_held_clubhouse(room) is not None)

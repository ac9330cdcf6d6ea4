"""A table's clubhouse: choosing it, and the questions that a screen with its link answers."""

from contextlib import suppress

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.features.clubhouse.finding import (
    archive,
    check_new_clubhouse,
    count_new_clubhouse,
    find_clubhouse,
    held_clubhouses,
    own_clubhouses,
)
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.at_table import played_at
from playnine.room.forms.action_form import ActionForm
from playnine.room.model import Phase, Room
from playnine.room.people.names import likeness
from playnine.service.rooms import Change, NoSuchRoom, Service
from playnine.store.base import StoreDown
from playnine.store.items import DamagedItem, NewerItem
from playnine.web.context import context
from playnine.web.http import golfer, identity
from playnine.web.http.finding import find_room
from playnine.web.http.forms import read_number
from playnine.web.http.responses import go_to, show

from . import choosing, counting
from .model import ChosenClub, chosen_club, club_at, with_club
from .parts import choosing_page

blueprint = Blueprint("choosing", __name__)


@blueprint.route("/play/<code>/clubhouse", methods=["GET", "POST"])
def choose(code: str) -> Response:
    room, device, refusal = find_room(code).room, identity.device(), None
    if request.method == "POST":
        identity.check_post()
        try:
            chosen = chosen_in_form()
            context().service.change(
                room.code, device, lambda room, now: choosing.choose(_up_to_date(room), chosen, device)
            )
            return go_to(f"/play/{room.code}")
        except Refused as refused:
            refusal = refused
    if why_not := choosing.why_not_choose(_up_to_date(room), device):
        if refusal or room.players_on(device):
            raise refusal or why_not
        return go_to(f"/play/{room.code}")
    return show(choosing_page(room, [house for house, _ in own_clubhouses()], refusal), refusal)


@blueprint.post("/<any(play, tv):screen>/<code>/clubhouse/answer")
def answer(screen: str, code: str) -> Response:
    """Whether to count the game on show, or to give a guest the link. A second answer changes nothing."""
    identity.check_post()
    room, device, action = find_room(code).room, identity.device(), request.form.get("action")
    if (house := _held_clubhouse(room)) is None:
        raise Refused(ClubRefusal.NEEDS_THE_LINK)
    target, change = read_number(request.form, "target", Refusal.MALFORMED_FORM), context().service.change
    if action == "count_game":
        change(
            room.code,
            device,
            lambda room, now: choosing.vouched_for(room, device) if room.game_number == target else room,
        )
    elif action not in ("give_link", "withhold_link"):
        raise Refused(Refusal.UNKNOWN_ACTION)
    elif guest := next((each for each in choosing.guests_of(room) if each.player == target), None):
        if action == "give_link":
            archive().known_links.give(guest.device, house, guest.member)
        change(room.code, device, lambda room, now: choosing.without_guest(room, guest))
    return go_to(f"/{screen}/{room.code}")


def _held_clubhouse(room: Room) -> Clubhouse | None:
    """The table's, if this browser has its link at this moment."""
    chosen = chosen_club(room)
    house = archive().clubhouses.latest_at(chosen.link, chosen.house) if chosen else None
    return house if house and archive().known_links.link_of(identity.device(), house) else None


def _up_to_date(room: Room) -> Room:
    chosen = chosen_club(room)
    if chosen and not chosen.founder and archive().clubhouses.latest_at(chosen.link, chosen.house) is None:
        return with_club(room, tie=None)
    return choosing.with_holder(room, identity.device(), has_link=_held_clubhouse(room) is not None)


def check_link(service: Service, room: Room, device: str) -> None:
    """For each board that is drawn. A lobby must not promise a clubhouse that has gone, or has a new link."""
    if not (room.phase is Phase.LOBBY and (chosen := chosen_club(room)) and room.is_host(device)):
        return
    with suppress(StoreDown, DamagedItem, NewerItem, NoSuchRoom, Refused):
        house = Archive(service.store, service.clock).clubhouses.get(chosen.house)
        if house is None or house.link != chosen.link:
            service.change(room.code, None, lambda room, now: choosing.without_dead_link(room, chosen.link))


def note_screen(service: Service, room: Room, device: str) -> None:
    """For each board that is drawn. A TV with the link makes a game count, at the price of one write."""
    chosen, is_between_games = chosen_club(room), room.phase in (Phase.LOBBY, Phase.FINISHED)
    if chosen is None or room.is_seen_by_link or device in club_at(room).screens or room.players_on(device):
        return
    if is_between_games and device in chosen.holders:
        return
    # The next board tries again.
    with suppress(StoreDown, DamagedItem, NewerItem, NoSuchRoom, Refused):
        if device in chosen.holders or Archive(service.store, service.clock).known_links.has_had(
            device, chosen.link
        ):
            service.change(room.code, None, lambda room, now: choosing.shown_on(room, device))


def chosen_in_form() -> ChosenClub | None:
    """To the clubhouse whose link is in the posted field `clubhouse`."""
    if not (link := request.form.get("clubhouse")):
        return None
    house = find_clubhouse(link)
    archive().known_links.give(identity.device(), house)
    return ChosenClub(house.id, house.link, house.name)


def own_clubhouse_named(name: str) -> ChosenClub | None:
    named = (house for house, _ in held_clubhouses() if likeness(house.name) == likeness(name))
    return next((ChosenClub(house.id, house.link, house.name) for house in named), None)


def golfer_at(room: Room) -> golfer.Golfer | None:
    """Who this browser is in the table's clubhouse."""
    usual, chosen = golfer.recalled(), chosen_club(room)
    for house, held in own_clubhouses() if chosen else ():
        if chosen and house.id == chosen.house and (member := house.member(held.member)):
            return golfer.Golfer(member.name, member.colour if usual.character is None else usual.character)
    return None


def opening() -> Change | None:
    chosen = chosen_in_form()
    return (lambda room, now: choosing.opened(room, chosen)) if chosen else None


def before_keeping(code: str, form: ActionForm) -> ActionForm:
    """A name that one of this browser's clubhouses has means that one."""
    if chosen := own_clubhouse_named(form.fields.get("clubhouse_name", "")):
        return form._replace(found=chosen)
    check_new_clubhouse()
    return form


def after_keeping(room: Room, form: ActionForm) -> None:
    if form.found is None:
        count_new_clubhouse()


def check_correction(before: Room, after: Room, form: ActionForm) -> None:
    game, is_over = played_at(before).last_game, before.phase is after.phase is Phase.FINISHED
    is_correction = is_over and before.tally != after.tally
    if not (game and is_correction):
        return
    if not counting.may_correct(archive(), game, form.device):
        raise Refused(ClubRefusal.NEEDS_THE_LINK)
    if (stored := archive().games.kept.latest(game)) and stored.is_corrected:
        raise Refused(ClubRefusal.CORRECTED_BY_KEEPER)

"""What only a clubhouse's keepers can do. Every tool asks first."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.model.keepers import tidy_clubhouse_name
from playnine.features.clubhouse.model.members import struck
from playnine.features.clubhouse.pages.games import game_list
from playnine.features.clubhouse.pages.shared import path_of
from playnine.features.games.finding import read_address
from playnine.i18n import Name
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.addresses import site_address
from playnine.web.http.forms import read_number
from playnine.web.http.responses import go_to, show, typed_before
from playnine.web.screens.board import alert_of
from playnine.web.screens.parts import Piece

from .file import moving
from .finding import archive, check_keeper, find_clubhouse
from .model import keepers, members
from .pages import keepers as pages
from .pages.shared import keeper_link_path, way_home
from .refusals import ClubRefusal
from .routes import show_member

blueprint = Blueprint("keepers", __name__)
log = logging.getLogger("playnine")

_FIELDS = ("action", "member", "into", "name", "game", "keeper")

_CHANGES: dict[str, Callable[[Clubhouse], Clubhouse]] = {
    "rename": lambda house: members.renamed(house, _number("member"), _text("name")),
    "rename_clubhouse": lambda house: replace(house, name=tidy_clubhouse_name(_text("name"))),
    "invite": lambda house: _invited(house),
    "dismiss": lambda house: keepers.dismiss(house, _number("keeper")),
}
# These alter past games.
_REVISIONS: dict[str, Callable[[Clubhouse, list[Entry]], tuple[Clubhouse, Sequence[Entry]]]] = {
    "merge": lambda house, entries: members.merged(house, entries, _number("member"), _number("into")),
    "remove": lambda house, entries: members.removed(house, entries, _number("member")),
    "strike": lambda house, entries: (house, struck(entries, _text("game"), is_out=True)),
    "unstrike": lambda house, entries: (house, struck(entries, _text("game"), is_out=False)),
}
# The page that each comes from and, unless it has gone, returns to.
_PAGES = {"strike": "/games", "unstrike": "/games"}


@blueprint.get("/clubhouse/<link>/keepers")
def page(link: str) -> Response:
    return _show(find_clubhouse(link))


@blueprint.post("/clubhouse/<link>/keepers")
def post(link: str) -> Response:
    identity.check_post()
    action = _text("action")
    try:
        house = find_clubhouse(link)
    except Refused:
        if onward := _after_its_link_went(action):
            return go_to(onward)
        raise
    if action == "forget":
        archive().known_links.take_back(identity.device(), house.id)
        return go_to("/")
    member = house.member(_number("member"))
    try:
        check_keeper(house)
        if action not in pages.QUESTIONS:
            raise Refused(Refusal.MALFORMED_FORM)
        if _text("confirmed") != "1":
            return _ask_first(house, action)
        onward = _carry_out(house, action)
    except Refused as refused:
        if _has_gone_already(house.id, action):
            return go_to(path_of(house, "/keepers" if action == "dismiss" else ""))
        return (
            show_member(house, member.id, refused, typed_before(refused)) if member else _show(house, refused)
        )
    log.info("event=keeper action=%s", action)
    return go_to(onward)


@blueprint.route("/clubhouses/keeper/<house_id>/<typed>", methods=["GET", "POST"])
def link(house_id: str, typed: str) -> Response:
    """A rescue link or an invitation. Opening it changes nothing, so a link preview cannot use it up."""
    device, now, secret = identity.device(), context().service.clock(), read_address(typed) or ""
    house = archive().clubhouses.get(address) if (address := read_address(house_id)) else None
    if house and not house.keeper_on(device):
        is_rescue = keepers.rescued_by(house, secret) is not None
        if not (is_rescue or keepers.invited_by(house, secret, now)):
            raise Refused(ClubRefusal.BAD_KEEPER_LINK)
        if request.method != "POST":
            question = pages.becoming_a_keeper(house, is_rescue=is_rescue)
            return show(pages.question_page(question, house, keeper_link_path(house, secret), {}, "/"))
        identity.check_post()
        house = archive().clubhouses.change(house.id, lambda each: keepers.admit(each, secret, device, now))
    if house is None:
        raise Refused(ClubRefusal.BAD_KEEPER_LINK)
    archive().known_links.give(device, house)
    return go_to(path_of(house, "/keepers"))


def _ask_first(house: Clubhouse, action: str) -> Response:
    # Tried first, so that nobody confirms what would then be refused.
    after = _CHANGES[action](house) if action in _CHANGES else house
    entries = archive().clubhouses.blocks.entries(house) if action in _REVISIONS else []
    if action in _REVISIONS:
        _REVISIONS[action](house, entries)
    member = house.member(_number("member"))
    other = house.member(_number("into")) or after.member(_number("member")) or after
    question = pages.QUESTIONS[action].filled(
        name=Name((member or house).name, whole=True), other=Name(other.name, whole=True)
    )
    if action in _REVISIONS and len(entries) < house.size:
        question = pages.without_lost_games(question)
    fields = {name: _text(name) for name in _FIELDS if _text(name)}
    # By these, an answer that is sent twice is known the second time.
    fields |= {"house": house.id, "invited_at": str(keepers.keeper(house, identity.device()).invited_at)}
    way_back = path_of(house, f"/member/{member.id}" if member else _PAGES.get(action, "/keepers"))
    subject = _subject(house, action, entries)
    return show(pages.question_page(question, house, path_of(house, "/keepers"), fields, way_back, subject))


def _subject(house: Clubhouse, action: str, entries: Sequence[Entry]) -> Piece | None:
    """The game or the keeper that a question is about."""
    if action in ("strike", "unstrike"):
        return game_list(house, [entry for entry in entries if entry.game == _text("game")])
    if action == "dismiss":
        going = next(each for each in house.keepers if each.id == _number("keeper"))
        return pages.keeper_piece(going, keepers.keeper(house, identity.device()), _names_of_keepers(house))
    return None


def _after_its_link_went(action: str) -> str | None:
    """Where the second tap on Delete, or on Replace the link, should lead."""
    if action not in ("delete", "relink") or not (house_id := read_address(_text("house"))):
        return None
    if (house := archive().clubhouses.latest(house_id)) is None:
        return "/" if action == "delete" else None
    return _with_its_new_link(house) if action == "relink" and house.keeper_on(identity.device()) else None


def _has_gone_already(house_id: str, action: str) -> bool:
    """Whether this is a second answer, about a member or a keeper whom the first took away."""
    field = {"merge": "member", "remove": "member", "dismiss": "keeper"}.get(action)
    if not (field and _text("confirmed") == "1" and (house := archive().clubhouses.latest(house_id))):
        return False
    still_here = {each.id for each in house.members} | {each.id for each in house.keepers}
    return _number(field) in range(house.next_id) and _number(field) not in still_here


def _invited(house: Clubhouse) -> Clubhouse:
    # A second answer would cancel the invitation that the first one made.
    if _text("invited_at") not in ("", str(keepers.keeper(house, identity.device()).invited_at)):
        return house
    return keepers.invite(house, identity.device(), _key(), context().service.clock())


def _with_its_new_link(house: Clubhouse) -> str:
    for keeper in house.keepers:
        archive().known_links.give(keeper.device, house)
    return path_of(house)


def _carry_out(house: Clubhouse, action: str) -> str:
    """Returns where to go next."""
    clubhouses = archive().clubhouses

    def changed(current: Clubhouse) -> Clubhouse:
        check_keeper(current)
        return (
            _CHANGES[action](current)
            if action in _CHANGES
            else clubhouses.revised(current, _REVISIONS[action])
        )

    if action == "delete":
        if current := clubhouses.latest(house.id):
            check_keeper(current)
            archive().delete(current)
        return "/"
    if action == "relink":
        after = clubhouses.relink(house, moving.new_address(), check_keeper)
    else:
        after = clubhouses.change(house.id, changed)
    if after is None:
        raise Refused(ClubRefusal.NO_SUCH_CLUBHOUSE)
    if action == "relink":
        return _with_its_new_link(after)
    return path_of(after, "/keepers" if action in ("invite", "dismiss") else _PAGES.get(action, ""))


def _show(house: Clubhouse, refused: Refused | None = None) -> Response:
    tools = None
    if you := house.keeper_on(identity.device()):
        names = _names_of_keepers(house)
        typed_name, now = typed_before(refused).get("name", house.name), context().service.clock()
        tools = pages.tools_of(house, you, names, site_address(), _key(), now, typed_name)
    shown = pages.KeepersPage(way_home(house), alert_of(refused), path_of(house, "/keepers"), tools)
    return show(shown, refused)


def _names_of_keepers(house: Clubhouse) -> dict[str, str]:
    """The member who last played on each keeper's browser."""
    passes = {each.device: archive().known_links.of(each.device).link_to(house) for each in house.keepers}
    return {
        device: who.name for device, held in passes.items() if held and (who := house.member(held.member))
    }


def _key() -> str:
    return identity.rescue_key_of(identity.secret())


def _text(field: str) -> str:
    return request.form.get(field, "")


def _number(field: str) -> int | None:
    return read_number(request.form, field, Refusal.MALFORMED_FORM)

"""A clubhouse, for whoever has its link."""

import logging
from collections.abc import Mapping
from contextlib import suppress

from flask import Blueprint, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from playnine.archive import moving
from playnine.clubhouse import members
from playnine.clubhouse.file import MAX_MEGABYTES
from playnine.clubhouse.model import Clubhouse, Pass
from playnine.refusals import Refusal, Refused
from playnine.store.base import StoreDown
from playnine.store.shelf import DamagedItem, NewerItem
from playnine.web.context import context
from playnine.web.http import archived, identity
from playnine.web.http.archived import archive, find_clubhouse, site_address
from playnine.web.http.downloads import download, spreadsheet_of
from playnine.web.http.limits import MAX_REQUEST_BYTES
from playnine.web.http.previews import is_previewer
from playnine.web.http.responses import go_to, show
from playnine.web.present.board import alert_of
from playnine.web.present.clubhouse import games
from playnine.web.present.clubhouse.doors import RestorePage
from playnine.web.present.clubhouse.member import member_page
from playnine.web.present.clubhouse.page import clubhouse_page
from playnine.web.present.clubhouse.people import path_of

blueprint = Blueprint("clubhouses", __name__)
log = logging.getLogger("playnine")

MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024
# A restore counts against the day's new clubhouses once more for each of these.
GAMES_A_CLUBHOUSE = 400


@blueprint.get("/clubhouse/<link>")
def page(link: str) -> Response:
    house, held, is_unsaved = find_clubhouse(link), None, False
    if not is_previewer():
        with suppress(DamagedItem, NewerItem):
            held = _pass_to(house)
            is_unsaved = held is None
    you = held.member if held else None
    response = show(
        clubhouse_page(house, site_address(), you, is_keeper=_is_keeper(house), is_unsaved=is_unsaved)
    )
    if is_unsaved:
        response.status_code, response.headers["Retry-After"] = 503, "3"
    return response


@blueprint.get("/clubhouse/<link>/games")
def every_game(link: str) -> Response:
    house = find_clubhouse(link)
    number = min(max(1, request.args.get("page", 1, int)), games.pages_in(house))
    stop = house.size - (number - 1) * games.GAMES_A_PAGE
    entries = archive().clubhouses.volumes.entries(house, max(0, stop - games.GAMES_A_PAGE), stop)
    return show(games.games_page(house, entries, number, is_keeper=_is_keeper(house)))


@blueprint.get("/clubhouse/<link>/member/<int:member>")
def member(link: str, member: int) -> Response:
    return show_member(find_clubhouse(link), member)


@blueprint.get("/clubhouse/<link>.json")
def whole(link: str) -> Response:
    file = moving.file_of(archive(), find_clubhouse(link))
    return download(file, "play-nine-clubhouse.json", "application/json")


@blueprint.get("/clubhouse/<link>.csv")
def spreadsheet(link: str) -> Response:
    house = find_clubhouse(link)
    rows = games.spreadsheet_rows(house, moving.games_of(archive(), house))
    return spreadsheet_of(rows, "play-nine-games.csv")


@blueprint.get("/clubhouses/import")
def restore_form() -> Response:
    return show(RestorePage(None))


@blueprint.post("/clubhouses/import")
def restore() -> Response:
    try:
        upload, key = _upload(), identity.rescue_key_of(identity.secret())
        archived.check_new_clubhouse()
        house = moving.restore(archive(), upload, identity.device(), key, context().service.clock())
    except Refused as refused:
        return show(RestorePage(alert_of(refused)), refused)
    archived.count_new_clubhouse(1 + house.size // GAMES_A_CLUBHOUSE)
    log.info("event=clubhouse_restored games=%d", house.size)
    return go_to(path_of(house))


def show_member(
    house: Clubhouse, member_id: int, refused: Refused | None = None, typed: Mapping[str, str] | None = None
) -> Response:
    member, entries = members.found(house, member_id), archive().clubhouses.volumes.entries(house)
    shown = member_page(
        house, member, entries, is_keeper=_is_keeper(house), refused=refused, typed=typed or {}
    )
    return show(shown, refused)


def _pass_to(house: Clubhouse) -> Pass | None:
    """What makes this browser's games count. None if it had none, and the store takes no writes."""
    lockers, device = archive().lockers, identity.device()
    try:
        return lockers.give(device, house)
    except StoreDown:
        return lockers.of(device).pass_to(house)


def _is_keeper(house: Clubhouse) -> bool:
    return house.keeper_on(identity.device()) is not None


def _upload() -> bytes:
    too_large = Refused(Refusal.FILE_TOO_LARGE, limit=MAX_MEGABYTES)
    request.max_content_length = MAX_FILE_BYTES + MAX_REQUEST_BYTES
    try:
        identity.check_post()
    except RequestEntityTooLarge:
        raise too_large from None
    file = request.files.get("file")
    upload: bytes = request.form.get("file", "").encode() if file is None else file.read()
    if len(upload) > MAX_FILE_BYTES:
        raise too_large
    return upload

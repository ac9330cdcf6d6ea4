"""A clubhouse, for whoever has its link."""

import gzip
import logging
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from typing import Any, cast

from flask import Blueprint, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from playnine.common.refusals import Refusal, Refused
from playnine.features.clubhouse.file.writing import MAX_BYTES, MAX_MEGABYTES, is_incomplete
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.pages.home import Showing, clubhouse_page
from playnine.features.clubhouse.pages.member import member_page
from playnine.features.clubhouse.pages.shared import FoundingPage, RestorePage, path_of
from playnine.features.games.finding import read_address
from playnine.store.items import DamagedItem, NewerItem
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.addresses import site_address
from playnine.web.http.forms import WholeRequest
from playnine.web.http.limits import MAX_REQUEST_BYTES
from playnine.web.http.previews import is_previewer
from playnine.web.http.responses import download, go_to, show, spreadsheet_of, typed_before
from playnine.web.screens.board import alert_of

from . import finding, first_visit
from .file import moving
from .file.reading import START_BYTES, could_be_ours
from .finding import archive, find_clubhouse
from .model import members
from .model.keepers import tidy_clubhouse_name
from .model.ladder import Order
from .pages import games, seasons
from .refusals import ClubRefusal

blueprint = Blueprint("clubhouses", __name__)
blueprint.before_app_request(first_visit.store_waiting_link)
log = logging.getLogger("playnine")

# A restore counts against the day's new clubhouses once more for each of these.
GAMES_A_CLUBHOUSE = 400


@blueprint.get("/clubhouse/<link>")
def page(link: str) -> Response:
    house, held, is_unsaved = find_clubhouse(link), None, False
    if not is_previewer():
        with suppress(DamagedItem, NewerItem):
            held = first_visit.give_link(house)
            is_unsaved = held is None
    you, season = held.member if held else None, _season()
    latest = archive().clubhouses.blocks.latest_in(house, season) if season else house.recent
    order = next((each for each in Order if each == request.args.get("sort")), Order.WINS)
    response = show(
        clubhouse_page(
            house,
            site_address(),
            you,
            Showing(season, order, latest, finding.today_in(house).year),
            is_keeper=_is_keeper(house),
            is_unsaved=is_unsaved,
            missing=archive().clubhouses.games_missing(house),
        )
    )
    if is_unsaved:
        response.status_code, response.headers["Retry-After"] = 503, "3"
    return response


@blueprint.get("/clubhouse/<link>/games")
def every_game(link: str) -> Response:
    house = find_clubhouse(link)
    number = min(max(1, request.args.get("page", 1, int)), games.pages_in(house))
    stop = house.size - (number - 1) * games.GAMES_A_PAGE
    entries = archive().clubhouses.blocks.entries(house, max(0, stop - games.GAMES_A_PAGE), stop)
    return show(games.games_page(house, entries, number, is_keeper=_is_keeper(house)))


@blueprint.get("/clubhouse/<link>/member/<int:member>")
def member(link: str, member: int) -> Response:
    return show_member(find_clubhouse(link), member)


@blueprint.get("/clubhouse/<link>.json")
def whole(link: str) -> Response:
    file = moving.file_of(archive(), house := find_clubhouse(link))
    if len(file) > _largest_file():
        return go_to(path_of(house, ".json.gz"))
    return download(file, f"{_name_of(file)}.json", "application/json")


@blueprint.get("/clubhouse/<link>.json.gz")
def compressed(link: str) -> Response:
    file = moving.file_of(archive(), find_clubhouse(link))
    packed = gzip.compress(file, compresslevel=6, mtime=0)
    # Nobody is given a file that could not be restored here.
    if len(file) > MAX_BYTES or len(packed) > _largest_file():
        raise Refused(ClubRefusal.TOO_LARGE_TO_SEND)
    return download(packed, f"{_name_of(file)}.json.gz", "application/gzip")


@blueprint.get("/clubhouse/<link>.csv")
def spreadsheet(link: str) -> Response:
    house = find_clubhouse(link)
    rows = games.spreadsheet_rows(house, moving.games_of(archive(), house))
    return spreadsheet_of(rows, "play-nine-games.csv")


@blueprint.get("/clubhouses/review/<house_id>/<int:year>/<typed>")
def review(house_id: str, year: int, typed: str) -> Response:
    """Its address opens this one page, so a printout or a forwarded message gives nothing else away."""
    house = archive().clubhouses.get(address) if (address := read_address(house_id)) else None
    if not (house and secrets.compare_digest(read_address(typed) or "", seasons.review_key(house, year))):
        raise Refused(Refusal.NOT_FOUND)
    return show(seasons.review_page(house, year, finding.today_in(house).year))


@blueprint.route("/clubhouses/new", methods=["GET", "POST"])
def new() -> Response:
    if request.method != "POST":
        return show(FoundingPage(None, moving.new_address(), ""))
    try:
        identity.check_post()
        name = tidy_clubhouse_name(request.form.get("clubhouse_name", ""))
        finding.check_new_clubhouse()
    except Refused as refused:
        typed = typed_before(refused).get("clubhouse_name", "")
        return show(FoundingPage(alert_of(refused), moving.new_address(), typed), refused)
    key, now = identity.rescue_key_of(identity.secret()), context().service.clock()
    house = moving.found(archive(), name, identity.device(), key, now, request.form.get("attempt", ""))
    finding.count_new_clubhouse()
    log.info("event=clubhouse_founded")
    return go_to(path_of(house))


@blueprint.route("/clubhouses/import", methods=["GET", "POST"])
def restore() -> Response:
    if request.method != "POST":
        return _restore_page()
    try:
        upload, key = _upload(), identity.rescue_key_of(identity.secret())
        finding.check_new_clubhouse()
        finding.FILES_READ.spend()
        now, attempt = context().service.clock(), request.form.get("attempt", "")
        house = moving.restore(archive(), upload, identity.device(), key, now, attempt)
    except Refused as refused:
        return _restore_page(refused)
    finding.count_new_clubhouse(1 + house.size // GAMES_A_CLUBHOUSE)
    log.info("event=clubhouse_restored games=%d", house.size)
    return go_to(path_of(house))


def show_member(
    house: Clubhouse, member_id: int, refused: Refused | None = None, typed: Mapping[str, str] | None = None
) -> Response:
    member, entries = members.found(house, member_id), archive().clubhouses.blocks.entries(house)
    shown = member_page(
        house, member, entries, is_keeper=_is_keeper(house), refused=refused, typed=typed or {}
    )
    return show(shown, refused)


def _season() -> int | None:
    if not (typed := request.args.get("season", "").strip()):
        return None
    if not re.fullmatch(r"[1-9][0-9]{3}", typed):
        raise Refused(ClubRefusal.NO_SUCH_SEASON)
    return int(typed)


def _is_keeper(house: Clubhouse) -> bool:
    return house.keeper_on(identity.device()) is not None


def _name_of(file: bytes) -> str:
    return "play-nine-clubhouse-incomplete" if is_incomplete(file) else "play-nine-clubhouse"


def _largest_file() -> int:
    platform = context().settings.platform
    return (platform and platform.largest_file) or MAX_BYTES


def _restore_page(refused: Refused | None = None) -> Response:
    return show(RestorePage(alert_of(refused), _largest_file() // 2**20, moving.new_address()), refused)


class _Upload(BytesIO):
    """Keeps only the start of a foreign file, which is enough to refuse it by."""

    def write(self, piece: Any) -> int:
        is_foreign = self.tell() >= START_BYTES and not could_be_ours(bytes(self.getbuffer()[:START_BYTES]))
        return len(piece) if is_foreign else super().write(piece)


def _upload() -> bytes:
    request.max_content_length = MAX_BYTES + MAX_REQUEST_BYTES
    cast(WholeRequest, request).file_sink = _Upload
    try:
        identity.check_post()
    except RequestEntityTooLarge:
        raise Refused(ClubRefusal.FILE_TOO_LARGE, limit=MAX_MEGABYTES) from None
    file = request.files.get("file")
    return request.form.get("file", "").encode() if file is None else cast(BytesIO, file.stream).getvalue()

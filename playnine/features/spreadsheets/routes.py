"""A keeper's import: the file, its preview, adding its games, and undoing that."""

import binascii
import logging
import secrets
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO
from typing import cast

from flask import Blueprint, Response, request
from werkzeug.exceptions import RequestEntityTooLarge

from playnine.common.refusals import Refusal, Refused
from playnine.features.clubhouse import finding
from playnine.features.clubhouse.finding import archive, check_keeper
from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import MAX_GAMES, Batch, Clubhouse
from playnine.features.clubhouse.model.members import member_named
from playnine.features.clubhouse.pages.keepers import question_page
from playnine.features.clubhouse.pages.shared import path_of
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.room.modes import DAY
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.forms import WholeRequest
from playnine.web.http.limits import Limit
from playnine.web.http.responses import go_to, show

from . import preview
from .cells import MAX_MEGABYTES, book_in
from .plan import Plan, plan_of
from .reading import Circumstances, Reading, read
from .refusals import SheetRefusal

blueprint = Blueprint("spreadsheets", __name__)
log = logging.getLogger("playnine")

# A file counts once more for each megabyte.
READINGS = Limit("sheets", 200, reason=SheetRefusal.TOO_MANY_IMPORTS)
GAMES_ADDED = Limit("imported", 2 * MAX_GAMES, window=DAY, reason=SheetRefusal.TOO_MANY_IMPORTS)


@blueprint.get("/clubhouse/<link>/import")
def form(link: str) -> Response:
    return show(preview.import_page(finding.kept_clubhouse(link), _megabytes()))


@blueprint.post("/clubhouse/<link>/import")
def post(link: str) -> Response:
    house = finding.kept_clubhouse(link)
    try:
        _check_post()
        return _undo(house) if request.form.get("action") == "undo_import" else _import(house, _body())
    except Refused as refused:
        return show(preview.import_page(house, _megabytes(), refused), refused)


def _import(house: Clubhouse, body: bytes) -> Response:
    READINGS.spend(1 + len(body) // 2**20)
    answers, refusal = request.form.to_dict(), None
    book = book_in(body, context().languages.chosen_by(request.environ).tag, answers.get("encoding", ""))
    known = Circumstances(
        answers, finding.today_in(house), house.utc_offset or 0, lambda name: bool(member_named(house, name))
    )
    reading, held = read(book, known), archive().clubhouses.blocks.entries(house)
    pointed = preview.pointed_in(house, preview.names_in(reading), answers)
    if answers.get("action") == "import":
        try:
            if not preview.is_answered(reading, answers):
                raise Refused(SheetRefusal.UNANSWERED)
            _add(house, held, reading, pointed)
            return go_to(path_of(house))
        except Refused as refused:
            refusal = refused
    plan = plan_of(house, held, reading.games, pointed)
    if reading.ambiguous_date and not answers.get("date_order") and held:
        # Until it is answered, a file that was imported before should not look new.
        other = read(book, known._replace(answers=answers | {"date_order": "mdy"}))
        plan = max(plan, plan_of(house, held, other.games, pointed), key=lambda each: each.known)
    _check_size(house, plan)
    carried = urlsafe_b64encode(zlib.compress(body)).decode()
    page = preview.preview_page(house, book, reading, plan, answers, carried, refusal, known.today.year)
    return show(page, refusal)


def _add(house: Clubhouse, held: Sequence[Entry], reading: Reading, pointed: dict[str, int]) -> None:
    batch, secret = secrets.token_hex(6), secrets.token_hex(16)
    first = plan_of(house, held, reading.games, pointed, batch, secret)
    if not first.games:
        return
    _check_size(house, first)
    GAMES_ADDED.spend(len(first.games))
    stored = {game.id for game in first.games}

    def with_games(current: Clubhouse, entries: list[Entry]) -> tuple[Clubhouse, Sequence[Entry]]:
        check_keeper(current)
        # The same form may have been sent twice, or a member renamed meanwhile.
        plan = first if current == house else plan_of(current, entries, reading.games, pointed, batch, secret)
        if not stored.issuperset(game.id for game in plan.games):
            raise Refused(Refusal.TOO_BUSY)
        if not plan.games:
            return current, entries
        noted = Batch(batch, context().service.clock(), len(plan.games), pointed)
        return replace(plan.house, batches=(*current.batches, noted)), [*entries, *plan.entries]

    finding.add_games(house, first.games, with_games)
    log.info("event=keeper action=import games=%d", len(first.games))


def _undo(house: Clubhouse) -> Response:
    batch = next((each for each in house.batches if each.id == request.form.get("batch")), None)
    if batch and request.form.get("confirmed") != "1":
        here, question = path_of(house, "/import"), preview.UNDO._replace(warning=preview.games_going(batch))
        return show(question_page(question, house, here, {"action": "undo_import", "batch": batch.id}, here))
    if batch:
        archive().remove_batch(house.id, batch.id, check_keeper)
        log.info("event=keeper action=undo_import")
    return go_to(path_of(house))


def _check_size(house: Clubhouse, plan: Plan) -> None:
    if house.size + len(plan.games) > MAX_GAMES:
        raise Refused(ClubRefusal.NO_ROOM_FOR_GAMES, limit=MAX_GAMES)


def _megabytes() -> int:
    """The preview carries the file back, a third larger."""
    platform = context().settings.platform
    return platform.largest_file * 3 // 4 // 2**20 if platform and platform.largest_file else MAX_MEGABYTES


def _too_large() -> Refused:
    return Refused(SheetRefusal.SHEET_TOO_LARGE, limit=_megabytes())


def _check_post() -> None:
    request.max_content_length = request.max_form_memory_size = _megabytes() * 2**20 * 3 // 2
    cast(WholeRequest, request).file_sink = BytesIO
    try:
        identity.check_post()
    except RequestEntityTooLarge:
        raise _too_large() from None


def _body() -> bytes:
    form, file, most = request.form, request.files.get("file"), _megabytes() * 2**20
    try:
        carried = zlib.decompressobj().decompress(urlsafe_b64decode(form.get("carried", "")), most + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise Refused(Refusal.MALFORMED_FORM) from None
    body = carried or (file.read() if file else b"") or (form.get("cells") or form.get("file", "")).encode()
    if len(body) > most:
        raise _too_large()
    if not body.strip():
        raise Refused(SheetRefusal.NO_SHEET)
    return body

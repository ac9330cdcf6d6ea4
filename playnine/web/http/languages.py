"""`?lang=` on any page, and the picker that every page ends with."""

from contextlib import suppress
from urllib.parse import urlencode
from wsgiref.types import WSGIEnvironment

from flask import current_app, request
from werkzeug.exceptions import HTTPException

from playnine.i18n import choosing
from playnine.i18n.choosing import Picked
from playnine.room.model import Room
from playnine.web.context import Context, context
from playnine.web.http import identity
from playnine.web.screens.board import LivePage
from playnine.web.screens.languages import Picker, choices_of, picker_of
from playnine.web.screens.parts import Page

# These say how one load of a page came about, so a link to the same page leaves them out.
_PASSING = ("lang", "seen", "idle", "open", "reload")
# The fields of the join form that say which page it is.
_OF_THE_PAGE = ("code", "mode")


def note_choice() -> None:
    """Before each request. A tag that names nothing on offer changes nothing."""
    if (
        request.query_string
        and "lang" in request.args
        and (tag := context().languages.nearest(request.args["lang"]))
    ):
        request.environ[choosing.JUST_PICKED] = picked = Picked(tag, context().service.clock())
        identity.set_cookie(choosing.COOKIE, picked.cookie)


def follow_host(app: Context, environ: WSGIEnvironment, room: Room, secret: str) -> None:
    """For a page of the TV's. A player who shows the whole table on their phone keeps their language."""
    if room.tv_language:
        device = identity.device_of(secret)
        if device == room.opener or not room.admits(device):
            app.languages.pick_for(environ, Picked(room.tv_language, room.tv_language_at))


def picker_for(page: Page) -> Picker:
    languages = context().languages
    return picker_of(
        choices_of(languages.offers.values(), languages.chosen_by(request.environ).tag),
        _this_page(),
        page.reloading if isinstance(page, LivePage) else None,
        is_open=request.args.get("open") == "languages",
    )


def _this_page() -> str:
    """An address to which a parameter can be added. The answer to a form may have none of its own."""
    if request.method == "GET":
        kept = [pair for pair in request.args.items(multi=True) if pair[0] not in _PASSING]
    elif current_app.url_map.bind("").test(request.path, "GET"):
        kept = []
        # This page may be the one that says why the form could not be read.
        with suppress(HTTPException):
            kept = [pair for pair in request.form.items() if pair[0] in _OF_THE_PAGE]
    else:
        return f"{request.script_root}/?"
    return f"?{urlencode(kept)}&" if kept else "?"

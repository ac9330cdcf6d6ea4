"""The way from a request to a finished game, and the care that an address which is a key needs."""

import re

from flask import Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.web.context import context

from .model import ADDRESS_LENGTH, FinishedGame
from .storage import Games

# With whatever a sentence or a chat app left on its end.
_ADDRESS = re.compile(rf"([a-z2-7]{{{ADDRESS_LENGTH}}})\W*")
# Other features add their own: the start of each such address, and the attribute of a link to one.
PRIVATE_PATHS = ["/game/"]
PRIVATE_LINKS = [b" data-game"]


def stored_games() -> Games:
    service = context().service
    return Games(service.store, service.clock)


def read_address(typed: str) -> str | None:
    found = _ADDRESS.fullmatch(typed.lower())
    return found[1] if found else None


def find_game(typed: str) -> FinishedGame:
    if (address := read_address(typed)) and (game := stored_games().get(address)):
        return game
    raise Refused(Refusal.NO_SUCH_GAME)


def keep_links_private(response: Response) -> Response:
    is_private = request.path.startswith(tuple(PRIVATE_PATHS))
    if is_private or (response.mimetype == "text/html" and _holds_a_link(response.get_data())):
        response.headers["X-Robots-Tag"] = "noindex, nofollow"
    if is_private:
        # The origin alone, which a form's POST needs.
        response.headers["Referrer-Policy"] = "strict-origin"
    return response


def _holds_a_link(html: bytes) -> bool:
    return any(attribute in html for attribute in PRIVATE_LINKS)

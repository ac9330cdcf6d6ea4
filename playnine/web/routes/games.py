"""A finished game's own page, and its CSV."""

from contextlib import suppress

from flask import Blueprint, Response

from playnine.records.game import FinishedGame
from playnine.store.shelf import DamagedItem, NewerItem
from playnine.web.context import context
from playnine.web.http.archived import archive, find_game, own_clubhouses, site_address
from playnine.web.http.downloads import spreadsheet_of
from playnine.web.http.responses import show
from playnine.web.present.game_page import card_of, game_page
from playnine.web.present.keepsake import spreadsheet_rows

blueprint = Blueprint("games", __name__)


@blueprint.get("/game/<game_id>")
def page(game_id: str) -> Response:
    game = find_game(game_id)
    # A game's address is given to more people than its clubhouse's link is, so it must not lead there.
    homes = (house for house, _ in own_clubhouses() if house.id == game.home)
    home = next(homes, None) if game.home else None
    return show(
        game_page(game, home, site_address(), context().service.clock(), is_struck_out=_is_struck_out(game))
    )


@blueprint.get("/game/<game_id>.csv")
def spreadsheet(game_id: str) -> Response:
    game = find_game(game_id)
    return spreadsheet_of(spreadsheet_rows(card_of(game), game.options), "play-nine-scorecard.csv")


def _is_struck_out(game: FinishedGame) -> bool:
    clubhouses = archive().clubhouses
    with suppress(DamagedItem, NewerItem):
        house = clubhouses.get(game.home) if game.home else None
        entry = clubhouses.volumes.find(house, game.id, game.finished_at) if house else None
        return entry is not None and entry.is_struck_out
    return False

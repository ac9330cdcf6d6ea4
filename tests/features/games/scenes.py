"""A finished game's own pages."""

from playnine.features.games.at_table import played_at
from tests.support.scenes import scene


def _page(path):
    def address(site, names):
        room = site.put(scene("finished", 8, names, holes=2))
        return f"/game/{played_at(room).last_game}{path}"

    return address


PAGES = {
    "a finished game": _page(""),
    "a replay": _page("/1?step=30"),
    "luck and skill": _page("/luck"),
}

"""/me with everything on it, and the pages of a move."""

from datetime import timedelta
from urllib.parse import urlsplit

from playnine.features.clubhouse.laptop import terminal_link
from playnine.features.daily.results import DayResult, add_to_history
from tests.features.daily.scenes import TODAY
from tests.support.clubs import clubhouse_with, history, link_on
from tests.support.features import Stop
from tests.support.scenes import device


def move_link(browser):
    page = browser.post(*browser.get("/me").form("action", "move_link"))
    return urlsplit(link_on(page, "move-link")).path


def move(link, browser):
    return browser.post(*browser.get(link).form("action", "move_here"))


def with_a_long_streak(site, device):
    results = [DayResult(TODAY - timedelta(days=back), 3 * back - 10, 8) for back in range(12)]
    add_to_history(site.app.extensions["playnine"].service, device, results)


def _on_the_laptop(site, names):
    clubhouse_with(site, history(2, names[:3], holes=1), names[6])
    return terminal_link(site.app)[1]


def _after_a_move(site, names):
    """The first player's browser takes in one that had all there is to have."""
    other = site.browser("other")
    other.get(f"/clubhouse/{clubhouse_with(site, [], names[5]).link}")
    with_a_long_streak(site, device("other"))
    move(move_link(other), site.browser(0))
    return "/me"


STOPS = (Stop("/me", who="somebody new"),)

PAGES = {
    "a laptop's clubhouses": _on_the_laptop,
    "a browser's own things": _after_a_move,
    "a move link": lambda site, names: move_link(site.browser("sender")),
}

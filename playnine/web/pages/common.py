"""What the pages that follow no room have in common. Their addresses are without the prefix, `root`."""

from datetime import UTC, date, datetime

from playnine.common.frozen import Frozen
from playnine.i18n import Dated, Joined, Words, _
from playnine.i18n.language import figure
from playnine.web.screens.parts import Piece


class Link(Frozen):
    words: Words
    path: str


class Fan(Piece):
    """Three cards, as decoration. The style sheet alone draws them, so that a text browser is spared them."""

    template = "pages/fan.html"
    # The class and the figure of each.
    cards: tuple[tuple[str, str], ...]


def fan_of(*values: int, face_down: bool = False) -> Fan:
    return Fan(tuple(("down" if face_down else f"c{value}", figure(value)) for value in values))


def tab_title(heading: Words) -> Joined:
    return Joined((heading, _("Play Nine")), " · ")


def as_tv(code: str) -> Link:
    return Link(_("Use this screen as the TV"), f"/tv/{code}")


def how_to_play(code: str | None = None) -> Link:
    return Link(_("How to play"), f"/rules/{code}" if code else "/rules")


class Day(Piece):
    """With no `day`, it is drawn as the date in UTC, which `js/dates.js` moves to the browser's time zone."""

    template = "screens/day.html"
    at: float
    day: date | None = None

    @property
    def stamp(self) -> str:
        if self.day:
            return self.day.isoformat()
        return datetime.fromtimestamp(self.at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    @property
    def dated(self) -> Dated:
        return Dated(self.day or datetime.fromtimestamp(self.at, UTC).date())

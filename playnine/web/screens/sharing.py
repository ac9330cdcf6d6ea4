"""How to get into a room, and passing a link or a few lines to somebody who is elsewhere."""

from functools import lru_cache

from markupsafe import Markup

from playnine.common.frozen import Frozen
from playnine.i18n import Verbatim, Words, pgettext

from .parts import Piece


class Invitation(Frozen):
    base: str
    code: str

    @property
    def url(self) -> str:
        return f"{self.base}/join/{self.code}"

    @property
    def address(self) -> str:
        """What to type."""
        return self.base.partition("://")[2]

    @property
    def qr(self) -> Markup:
        return qr_svg(self.url)


@lru_cache(maxsize=256)
def qr_svg(url: str) -> Markup:
    import segno

    code = segno.make_qr(url, error="l")
    return Markup(code.svg_inline(dark="#000", light="#fff", omitsize=True, svgclass="qr", lineclass=None))


class Share(Piece):
    """Its page needs `css/share.css` and `js/share.js`. With no script it has the text to select."""

    template = "screens/share.html"
    # Absolute, or empty where there are only lines.
    address: str
    # What is sent ahead of the address, one under another.
    lines: tuple[Words, ...] = ()
    shows_lines: bool = False
    shows_address: bool = True
    button: Words = pgettext("a link, with a friend", "Share")
    look: str = "button button-quiet"

    @property
    def shown_address(self) -> Verbatim | None:
        return Verbatim(self.address) if self.address and self.shows_address else None

"""A board as static/js/live/ keeps it: it says which parts it has, and takes a patch of the others.

The benchmark keeps a thousand of these on one core, so a patch costs only as much as is in it.
"""

from lxml import html
from lxml.etree import XPath

_PARTS = XPath("descendant-or-self::*[@data-mark]")
_STUBS = XPath(".//*[@data-keep]")
_MARKS = XPath("descendant::*/@data-mark", smart_strings=False)
_TOKENS = XPath(".//input[@name = 'token']")
_BUTTONS = XPath(".//form[@hx-post]//button[@name = $name][not(@disabled)]")


class PatchedBoard:
    def __init__(self, page: str) -> None:
        self._holder = html.Element("body")
        self._holder.append(board := html.fromstring(page).get_element_by_id("board"))
        board.tail = None
        self._parts = {part.get("id"): part for part in _PARTS(board)}

    @property
    def board(self) -> html.HtmlElement:
        return self._with_token(self._holder[0])

    @property
    def have(self) -> str:
        marks = _MARKS(self._holder)
        marks.remove(self._parts["poll"].get("data-mark"))
        return ".".join(marks)

    @property
    def poll_address(self) -> str:
        return self._parts["poll"].get("hx-get")

    def buttons(self, name: str) -> list[html.HtmlElement]:
        """Those that are answered in place."""
        return _BUTTONS(self._holder, name=name)

    def form_of(self, button: html.HtmlElement) -> dict[str, str]:
        """What the script posts when it is pressed."""
        fields = dict(self._with_token(next(button.iterancestors("form"))).form_values())
        return fields | {button.get("name"): button.get("value"), "have": self.have}

    def apply(self, patch: str) -> None:
        had, sent = self._parts, html.document_fromstring(f"<body>{patch}").body
        new = {part.get("id"): part for part in _PARTS(sent)}
        stubs = _STUBS(sent)
        kept = [self._on_the_board(had[stub.get("id")]) for stub in stubs]
        for part in list(sent):
            if part.attrib.pop("hx-swap-oob") != "morph":
                raise ValueError(f"#{part.get('id')} would not be morphed")
            _replace(self._on_the_board(had[part.get("id")]), part)
        for stub, part in zip(stubs, kept, strict=True):
            _replace(stub, part)
        had.update(new)

    def _on_the_board(self, part: html.HtmlElement) -> html.HtmlElement:
        if next(part.iterancestors("body"), None) is not self._holder:
            raise ValueError(f"the page no longer has #{part.get('id')}")
        return part

    def _with_token(self, element: html.HtmlElement) -> html.HtmlElement:
        for field in _TOKENS(element):
            field.set("value", self._parts["poll"].get("data-token"))
        return element


def _replace(old: html.HtmlElement, new: html.HtmlElement) -> None:
    new.tail = old.tail
    old.getparent().replace(old, new)

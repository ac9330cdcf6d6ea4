"""From view-models to HTML, in one language."""

from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec.structs import astuple

from playnine.common.frozen import Frozen
from playnine.i18n.language import Language
from playnine.i18n.messages import Phrase
from playnine.web.screens.parts import Page, Part, Piece

from .assets import Assets
from .drawing import INNER_PART, Drawing
from .templates import make_environment

# What a hundred rooms show over a round of turns. With too few, unchanged parts are drawn again and again.
PARTS_REMEMBERED = 16_384
OUTLINES_REMEMBERED = 4096
PIECES_REMEMBERED = 4096


class _Gap(Frozen):
    """Stands in an outline where an inner part goes."""

    tag: str
    id: str


class _InProgress(NamedTuple):
    # The prefix of our addresses.
    root: str
    # The parts that the template has placed so far, or None if it is not itself a part's.
    inner: list[Drawing] | None


_in_progress: ContextVar[_InProgress] = ContextVar("in_progress")


class Renderer:
    """HTML depends on the view-model, the language and the prefix alone, so those are the cache's key."""

    def __init__(self, language: Language, assets: Assets) -> None:
        self.language = language
        self.templates = make_environment(language, self._show)
        self.templates.globals["asset"] = lambda name: (
            f"{_in_progress.get().root}/static/{assets.for_language(name, language).path}"
        )
        self._remembered = lru_cache(PARTS_REMEMBERED)(self._assembled)
        self._outline = lru_cache(OUTLINES_REMEMBERED)(self._drawn)
        self.piece = lru_cache(PIECES_REMEMBERED)(self._piece)

    def page(self, page: Page, root: str, picker: Piece | None = None) -> Markup:
        """`picker` is the list of languages, which the layout puts on every page."""
        return Markup(self._render(page, _InProgress(root, None), picker=picker))

    def part(self, part: Part, root: str) -> Drawing:
        return self._assembled(part, root) if part.is_fleeting else self._remembered(part, root)

    def _piece(self, piece: Piece, root: str) -> Markup:
        return Markup(self._render(piece, _InProgress(root, None)))

    def _assembled(self, part: Part, root: str) -> Drawing:
        """A change to an inner part leaves the outline as it was, so its template need not run again."""
        inner: dict[str, Drawing] = {}
        fields = self._with_gaps(astuple(part), root, inner)
        return self._outline(type(part)(*fields), root).holding(inner) if inner else self._drawn(part, root)

    def _with_gaps(self, values: tuple[Any, ...], root: str, inner: dict[str, Drawing]) -> tuple[Any, ...]:
        """Each part among them is drawn, and added to `inner`."""
        found = list(values)
        for index, value in enumerate(values):
            if type(value) is tuple:
                found[index] = self._with_gaps(value, root, inner)
            elif isinstance(value, Part):
                drawing = self.part(value, root)
                inner[drawing.id], found[index] = drawing, _Gap(drawing.tag, drawing.id)
        return tuple(found)

    def _drawn(self, part: Part, root: str) -> Drawing:
        inner: list[Drawing] = []
        return Drawing.of(self._render(part, _InProgress(root, inner)), inner)

    def _render(self, shown: Page | Piece, progress: _InProgress, **more: object) -> str:
        before = _in_progress.set(progress)
        try:
            return self.language.in_order(
                self.templates.get_template(shown.template)
                .render(this=shown, root=progress.root, **more)
                .strip()
            )
        finally:
            _in_progress.reset(before)

    def _show(self, value: object) -> object:
        """Sees every `{{ value }}` of every template."""
        if isinstance(value, Phrase):
            return self.language.html(value)
        if not isinstance(value, (Piece, _Gap)):
            return "" if value is None else value
        root, inner = _in_progress.get()
        if isinstance(value, _Gap):
            drawing = Drawing(value.tag, value.id, mark="")
        elif isinstance(value, Part):
            drawing = self.part(value, root)
        else:
            return self.piece(value, root)
        if inner is None:
            return Markup(drawing.whole())
        inner.append(drawing)
        return Markup(INNER_PART.format(len(inner) - 1))

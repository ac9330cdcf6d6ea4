"""From view-models to HTML, in one language."""

from contextvars import ContextVar
from functools import cache, lru_cache
from typing import get_args

from markupsafe import Markup, escape
from msgspec.structs import astuple, fields, replace

from playnine.common.frozen import Frozen
from playnine.i18n.language import Language
from playnine.i18n.messages import Phrase
from playnine.web.screens.parts import Page, Part, Piece

from .assets import Assets
from .drawing import INNER_PART, LATE_FIELD, Drawing, Gap
from .templates import make_environment

# What a hundred rooms show over a round of turns. With too few, unchanged parts are drawn again and again.
PARTS_REMEMBERED = 16_384
OUTLINES_REMEMBERED = 4096
PIECES_REMEMBERED = 8192


class _InProgress(Frozen):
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
        self._template = cache(self.templates.get_template)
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
        if part.late_fields:
            return self._filled_in(part, root)
        inner: dict[Gap, Drawing] = {}
        values = list(astuple(part))
        for index in _fields_for_parts(type(part)):
            values[index] = self._with_gaps(values[index], root, inner)
        return self._outline(type(part)(*values), root).holding(inner) if inner else self._drawn(part, root)

    def _with_gaps(self, value: object, root: str, inner: dict[Gap, Drawing]) -> object:
        """Each part in it is drawn, and added to `inner`."""
        if isinstance(value, Part):
            drawing = (self._assembled if value.is_fleeting else self._remembered)(value, root)
            inner[drawing.gap] = drawing
            return drawing.gap
        return (
            tuple([self._with_gaps(each, root, inner) for each in value]) if type(value) is tuple else value
        )

    def _filled_in(self, part: Part, root: str) -> Drawing:
        blanks = _blanks(part.late_fields)
        html = str(self.piece(replace(part, **blanks), root))
        for name, blank in blanks.items():
            html = html.replace(blank, escape(getattr(part, name)))
        return Drawing.of(html, ())

    def _drawn(self, part: Part, root: str) -> Drawing:
        inner: list[Drawing] = []
        return Drawing.of(self._render(part, _InProgress(root, inner)), inner)

    def _render(self, shown: Page | Piece, progress: _InProgress, **more: object) -> str:
        before = _in_progress.set(progress)
        try:
            return self.language.in_order(
                self._template(shown.template).render(this=shown, root=progress.root, **more).strip()
            )
        finally:
            _in_progress.reset(before)

    def _show(self, value: object) -> object:
        """Sees every `{{ value }}` of every template."""
        if isinstance(value, Phrase):
            return self.language.html(value)
        if not isinstance(value, (Piece, Gap)):
            return "" if value is None else value
        progress = _in_progress.get()
        root, inner = progress.root, progress.inner
        if isinstance(value, Gap):
            drawing = Drawing("", value, mark="")
        elif isinstance(value, Part):
            drawing = self.part(value, root)
        else:
            return self.piece(value, root)
        if inner is None:
            return Markup(drawing.whole())
        inner.append(drawing)
        return Markup(INNER_PART.format(len(inner) - 1))


@cache
def _blanks(names: tuple[str, ...]) -> dict[str, Markup]:
    return {name: Markup(LATE_FIELD.format(name)) for name in names}


@cache
def _fields_for_parts(kind: type[Part]) -> list[int]:
    return [index for index, field in enumerate(fields(kind)) if _may_hold_a_part(field.type)]


def _may_hold_a_part(hint: object) -> bool:
    is_a_part = hint is Piece or (isinstance(hint, type) and issubclass(hint, Part))
    return is_a_part or any(map(_may_hold_a_part, get_args(hint)))

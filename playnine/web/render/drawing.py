"""A part as HTML, and the least that a page must be sent to show it."""

import re
from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from operator import add, attrgetter

from markupsafe import escape

from playnine.common.frozen import Frozen

# Players' text is escaped, so it can never spell any of these.
INNER_PART = "<!--part {}-->"
FORM_FIELDS = "<!--fields-->"
LATE_FIELD = "<!--late {}-->"
PASSWORD_FIELD = "<!--password-->"
# For the picture in a chat app's preview, whose address must name the host.
PICTURE = "<!--picture-->"

_INNER_PART = re.compile(INNER_PART.format(r"(\d+)"))
_OPENING = re.compile(r'<(\w+)(?=[^>]*? id="([^"]+)")')
_gap_of = attrgetter("gap")


class Gap(str):
    """Where an inner part goes. As HTML, it tells a page to keep the part that it has."""

    __slots__ = ()


class Drawing(Frozen):
    tag: str
    gap: Gap
    # Stands for the part's own HTML. The parts inside it count by their ids alone.
    mark: str
    # What follows the name of its opening tag: a text, and then each inner part with the text after it.
    texts: tuple[str, ...] = ()
    inner: "tuple[Drawing, ...]" = ()

    @classmethod
    def of(cls, html: str, placed: "Sequence[Drawing]") -> "Drawing":
        opening = _OPENING.match(html)
        if opening is None:
            raise ValueError(f"a part must be one element with an id, not {html[:40]!r}")
        tag, own = opening[1], html[opening.end() :]
        texts, inner = [own], []
        if placed:
            split = _INNER_PART.split(own)
            texts, inner = split[::2], [placed[int(number)] for number in split[1::2]]
            own = _interleaved(texts, [each.gap for each in inner])
        mark = urlsafe_b64encode(blake2b(f"{tag}{own}".encode(), digest_size=5).digest())[:6].decode()
        return cls(tag, _gap_for(tag, opening[2]), mark, tuple(texts), tuple(inner))

    def holding(self, parts: "Mapping[Gap, Drawing]") -> "Drawing":
        """With these in its gaps."""
        inner = tuple(map(parts.get, map(_gap_of, self.inner), self.inner))
        return Drawing(self.tag, self.gap, self.mark, self.texts, inner)

    def whole(self) -> str:
        return self._html(frozenset(), "")

    def patch(self, have: frozenset[str]) -> str:
        """For a page that has the parts with these marks: the others, each for htmx to swap out of band."""
        return "".join([each._html(have, ' hx-swap-oob="morph"') for each in self._missing_from(have)])

    def _missing_from(self, have: frozenset[str]) -> "list[Drawing]":
        """The outermost parts that a page lacks."""
        missing, left = [], [self]
        while left:
            if (each := left.pop()).mark not in have:
                missing.append(each)
            elif each.inner:
                left += each.inner[::-1]
        return missing

    def _html(self, have: frozenset[str], attributes: str) -> str:
        html = self.texts[0]
        if self.inner:
            inner = [each._html(have, "") if each._missing_from(have) else each.gap for each in self.inner]
            html = _interleaved(self.texts, inner)
        return f'<{self.tag}{attributes} data-mark="{self.mark}"{html}'


@lru_cache(maxsize=1024)
def _gap_for(tag: str, part_id: str) -> Gap:
    return Gap(f'<{tag} id="{part_id}" data-keep></{tag}>')


def _interleaved(texts: Sequence[str], between: Sequence[str]) -> str:
    return texts[0] + "".join(map(add, between, texts[1:]))


def with_form_fields(html: str, csrf: str, token: str) -> str:
    """Filled in last, since the token changes with every write and would otherwise change every part."""
    if FORM_FIELDS not in html:
        return html
    fields = f'<input type="hidden" name="csrf" value="{escape(csrf)}">'
    if token:
        fields += f'<input type="hidden" name="token" value="{escape(token)}">'
    return html.replace(FORM_FIELDS, fields)

"""A part as HTML, and the least that a page must be sent to show it."""

import re
from base64 import urlsafe_b64encode
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from operator import add

from markupsafe import escape

from playnine.common.frozen import Frozen

# Players' text is escaped, so it can never spell any of these.
INNER_PART = "<!--part {}-->"
FORM_FIELDS = "<!--fields-->"
PASSWORD_FIELD = "<!--password-->"
# For the picture in a chat app's preview, whose address must name the host.
PICTURE = "<!--picture-->"

_INNER_PART = re.compile(INNER_PART.format(r"(\d+)"))
_OPENING = re.compile(r'<(\w+)(?=[^>]* id="([^"]+)")')


class Drawing(Frozen):
    tag: str
    id: str
    # Stands for the part's own HTML. The parts inside it count by their ids alone.
    mark: str
    # What follows the name of its opening tag: a text, and then each inner part with the text after it.
    texts: tuple[str, ...] = ()
    inner: "tuple[Drawing, ...]" = ()
    # Its own, and those of every part inside it.
    marks: frozenset[str] = frozenset()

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
            own = _interleaved(texts, [each._stub() for each in inner])
        mark = urlsafe_b64encode(blake2b(f"{tag}{own}".encode(), digest_size=5).digest())[:6].decode()
        return cls(tag, opening[2], mark, tuple(texts), tuple(inner), _marks(mark, inner))

    def holding(self, parts: "Mapping[str, Drawing]") -> "Drawing":
        """With these, by their ids, in place of the parts inside it."""
        inner = [parts.get(each.id, each) for each in self.inner]
        return Drawing(self.tag, self.id, self.mark, self.texts, tuple(inner), _marks(self.mark, inner))

    def whole(self) -> str:
        return self._html(frozenset(), "")

    def patch(self, have: frozenset[str]) -> str:
        """For a page that has the parts with these marks: the others, each for htmx to swap out of band."""
        if self.mark not in have:
            return self._html(have, ' hx-swap-oob="morph"')
        return "".join([each.patch(have) for each in self.inner if not each.marks <= have])

    def _html(self, have: frozenset[str], attributes: str) -> str:
        inner = [each._stub() if each.marks <= have else each._html(have, "") for each in self.inner]
        return f'<{self.tag}{attributes} data-mark="{self.mark}"{_interleaved(self.texts, inner)}'

    def _stub(self) -> str:
        """Tells the page to keep the part that it has."""
        return f'<{self.tag} id="{self.id}" data-keep></{self.tag}>'


def _marks(own: str, inner: Sequence[Drawing]) -> frozenset[str]:
    return frozenset((own,)).union(*[each.marks for each in inner])


def _interleaved(texts: Sequence[str], between: Sequence[str]) -> str:
    return texts[0] + "".join(map(add, between, texts[1:])) if between else texts[0]


def with_form_fields(html: str, csrf: str, token: str) -> str:
    """Filled in last, since the token changes with every write and would otherwise change every part."""
    if FORM_FIELDS not in html:
        return html
    fields = f'<input type="hidden" name="csrf" value="{escape(csrf)}">'
    if token:
        fields += f'<input type="hidden" name="token" value="{escape(token)}">'
    return html.replace(FORM_FIELDS, fields)

"""A language in which whatever went round the catalogue stands out, and the faults that it shows.

An extracted message comes out as ⟦its number|ｉｔｓ ｔｅｘｔ⟧, so any ASCII letter left on a page is suspect.
"""

import re
import unicodedata
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

import lxml.html

from harness.servers import ROOT
from playnine.i18n.language import Language
from tests.i18n.noun_phrases import may_be_a_value

TAG = "en-XA"
_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_VALUE_OR_TAG = re.compile(r"(\{\w+\}|</?\w+>)")
_BRACKET = re.compile(r"⟦(\d+)\||⟧")
_MARKUP = re.compile(r"</?[a-z]|&#?\w+;")
_CARD_LETTERS = set("WAKJQ")

_READ_ALOUD = {"title", "alt", "placeholder", "label", "abbr"}
_READ_ALOUD |= {f"aria-{name}" for name in ("label", "description", "roledescription", "valuetext")}
_STYLES = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "static/css").rglob("*.css"))
_DRAWN_BY_CSS = set(re.findall(r"attr\(([\w-]+)", _STYLES))
_WORDY_META = re.compile("description|title|name|alt")
# Any other `data-` attribute may hold codes, which have no capitalised word and do not end as sentences do.
_PROSE = re.compile(r"(?:^| )[A-Z][a-z]+(?:$|[ ,.!?…’])|[a-z][.!?…]$")
_RANDOM = ("data-mark", "data-token")


class _Widening(NullTranslations):
    def __init__(self, messages):
        super().__init__()
        self._numbers = {(each.context, each.id): number for number, each in enumerate(messages)}

    def _widened(self, context, key, text):
        if (context, key) not in self._numbers:
            return text
        pieces = _VALUE_OR_TAG.split(text)
        pieces[::2] = (piece.translate(_WIDE) for piece in pieces[::2])
        return f"⟦{self._numbers[context, key]}|{''.join(pieces)}⟧"

    def pgettext(self, context, text):
        return self._widened(context, text, text)

    def npgettext(self, context, text, plural, count):
        return self._widened(context, (text, plural), text if count == 1 else plural)

    def gettext(self, text):
        return self.pgettext(None, text)

    def ngettext(self, text, plural, count):
        return self.npgettext(None, text, plural, count)


class Pseudo(Language):
    def __init__(self, catalogue):
        self.messages = [each for each in catalogue if each.id]
        # A thousand pages repeat a few thousand attributes.
        self._of_attribute = cache(lambda *attribute: tuple(self._in_attribute(*attribute)))
        # Japanese lists have no "and".
        super().__init__(TAG, _Widening(self.messages), "ja")

    def faults(self, html, proper=()):
        """`proper` are the names, codes and addresses that the page may show."""
        longest_first = sorted(proper, key=len, reverse=True)
        names = re.compile("|".join(rf"(?<![A-Za-z]){re.escape(each)}" for each in longest_first) or "(?!)")
        page = lxml.html.document_fromstring(html)
        yield from self._nested(page.text_content())
        yield from self._in_element(page, names, is_prose=True)

    def _in_element(self, element, names, is_prose):
        if not isinstance(element.tag, str) or element.tag in ("script", "style"):
            return
        is_prose = {"no": False, "yes": True}.get(element.get("translate"), is_prose)
        for name, value in element.items():
            if name == "data-markup":
                # A script puts it in the page, so it is read as the page is.
                inner = lxml.html.fragment_fromstring(value, create_parent="div")
                yield from self._nested(inner.text_content())
                yield from self._in_element(inner, names, is_prose)
            else:
                yield from self._of_attribute(element.tag, name, value, _holds_words(element, name), names)
        if is_prose and _takes_a_name(element):
            yield f'the field {element.get("name")} needs translate="no"'
        for text in (element.text, *(child.tail for child in element)):
            if text and (text := text.strip()):
                yield from _in_text(element, text, names, is_prose)
        for child in element:
            yield from self._in_element(child, names, is_prose)

    def _in_attribute(self, tag, name, value, holds_words, names):
        where = f"<{tag} {name}>"
        yield from _badly_filled(where, value)
        yield from self._nested(value)
        rest = names.sub("", value)
        if holds_words or "⟦" in value:
            is_english = re.search("[A-Za-z]", rest) and rest not in _CARD_LETTERS
        else:
            is_english = name.startswith("data-") and name not in _RANDOM and _PROSE.search(rest)
        if is_english:
            yield f"not from the catalogue: {where} {_readable(value)}"

    def _nested(self, text):
        inside = []
        for bracket in _BRACKET.finditer(text):
            if not bracket[1]:
                del inside[-1:]
                continue
            message = self.messages[int(bracket[1])]
            if inside and not may_be_a_value(message, inside[-1]):
                yield f"a message as a value: {message.id!r} ({message.context}) in {inside[-1].id!r}"
            inside.append(message)


def _in_text(element, text, names, is_prose):
    where = f"<{element.tag}>"
    yield from _badly_filled(where, text)
    if not is_prose:
        if "⟦" in text:
            yield f'words under translate="no": {where} {_readable(text)}'
        return
    if re.search(r"(?<!\w)-\d", text):
        yield f"a hyphen for a minus, which needs the filter number or words: {where} {_readable(text)}"
    if re.search("[A-Za-z]", names.sub("", text)) and text not in _CARD_LETTERS:
        yield f"not from the catalogue: {where} {_readable(text)}"
    # A title can hold no element to carry the attribute, and the news for a screen reader is plain text.
    if names.search(text) and element.tag != "title" and element.get("data-beat") is None:
        yield f'a name, code or address needs translate="no": {where} {_readable(text)}'


def _badly_filled(where, text):
    if _MARKUP.search(text):
        yield f"markup shows (write |plain in an attribute): {where} {_readable(text)}"
    if re.search(r"\{\w+\}", text):
        yield f"a value is not filled in: {where} {_readable(text)}"


def _holds_words(element, name):
    if element.tag == "meta" and name == "content":
        return bool(_WORDY_META.search(element.get("name") or element.get("property") or ""))
    if element.tag == "input" and name == "value":
        return element.get("type") in ("submit", "button", "reset")
    return name in _READ_ALOUD or name in _DRAWN_BY_CSS


def _takes_a_name(element):
    is_typed_in = element.tag == "input" and element.get("type", "text") == "text"
    return is_typed_in and re.search("name|code", element.get("name", ""))


def _readable(text):
    return repr(unicodedata.normalize("NFKC", re.sub(r"⟦\d+\|", "⟦", text))[:160])

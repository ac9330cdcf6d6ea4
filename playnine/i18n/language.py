"""Putting words into one language, as HTML or as plain text."""

import re
from functools import cached_property, lru_cache
from gettext import NullTranslations
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from .messages import (
    Dated,
    Joined,
    Listed,
    Message,
    Name,
    Ordinal,
    Percent,
    Phrase,
    Rounded,
    Styled,
    Verbatim,
    Words,
    pgettext,
)
from .typefaces import typeface_of

if TYPE_CHECKING:
    from babel import Locale

PHRASES_REMEMBERED = 4096
_ALIKE_NAME = Markup(
    '<bdi class="name alike"{} translate="no"><span>{}</span><span>{}</span><span>{}</span></bdi>'
)
_VALUE = re.compile(r"\{(\w+)\}")
# A message is escaped whole, and then only these come back, in pairs and bare. So it can inject nothing.
_TAGS = {
    # A link leads to the message's value `href`, so a catalogue cannot choose where.
    "a": '<a href="{{href}}">{}</a>',
    "b": "<b>{}</b>",
    "em": "<em>{}</em>",
    "small": "<small>{}</small>",
    "span": "<span>{}</span>",
    "unseen": '<span class="sr-only">{}</span>',
}
_ESCAPED_PAIR = re.compile(rf"&lt;({'|'.join(_TAGS)})&gt;((?:(?!&lt;).)*)&lt;/\1&gt;")
_ANY_TAG = re.compile(r"<[^>]*>")
# The stops of Japanese and Chinese are a square wide, and so bring their own space.
_WIDE_STOP = re.compile(
    "[\N{IDEOGRAPHIC FULL STOP}\N{FULLWIDTH EXCLAMATION MARK}\N{FULLWIDTH QUESTION MARK}](?:</[a-z]+>)*$"
)
_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"
# What a player typed, tags, and attributes drawn apart from their tag are matched only to be passed over.
_PASSED_OVER = r'<bdi\b.*?</bdi>|<[^>]*>|="[^"]*"'
_SIGN = re.compile(rf"{_PASSED_OVER}|(?<![0-9A-Za-z{_LEFT_TO_RIGHT}])([-+−±×])(?=(?:<[^/>][^>]*>)*\d)")


class Language:
    def __init__(
        self,
        tag: str,
        catalogue: NullTranslations,
        locale: str | None = None,
        *,
        direction: str = "ltr",
        edition: str = "",
    ) -> None:
        """`tag` is as in `<html lang>`. `locale` names CLDR's lists and ordinals, where the tag does not."""
        self.tag = tag
        self.direction = direction
        self.typeface = typeface_of(tag)
        # Changes with the catalogue, so that an open page can tell it is out of date.
        self.edition = edition
        self._catalogue = catalogue
        self._locale_name = locale or tag.replace("-", "_")
        self._remembered = lru_cache(PHRASES_REMEMBERED)(self._phrase)

    @cached_property
    def locale(self) -> "Locale":
        # Most pages need none of CLDR, and a cold start should not pay for it.
        from babel import Locale

        return Locale.parse(self._locale_name)

    def html(self, words: Words) -> Markup:
        if isinstance(words, Phrase):
            return self._remembered(words)
        return Markup(self.figure(words)) if isinstance(words, int) else escape(words)

    def sentences(self, *each: Words | None) -> Markup:
        """For a template, which cannot know whether a space goes between them."""
        return self.html(Joined(tuple(filter(None, each))))

    def figure(self, number: int) -> str:
        """Right to left, a mark before the minus keeps it on the left of its digits."""
        return (
            f"\N{LEFT-TO-RIGHT MARK}{figure(number)}"
            if number < 0 and self.direction == "rtl"
            else figure(number)
        )

    def decimal_mark(self, region: str | None = None) -> str:
        """As it is written in a region, if CLDR knows the language there."""
        from babel.localedata import exists
        from babel.numbers import get_decimal_symbol

        regional = f"{self.locale.language}_{region}"
        return get_decimal_symbol(regional if region and exists(regional) else self.locale)

    def text(self, words: Words) -> str:
        """For an attribute, a title or a file."""
        html = self.in_order(self.html(words))
        return Markup(_ANY_TAG.sub("", html)).unescape() if "<" in html or "&" in html else str(html)

    def in_order(self, html: str) -> str:
        """With the sign of every number on its left, whichever way the words run."""
        return with_signs_in_front(str(html)) if self.direction == "rtl" else html

    def font_for_field(self, name: str) -> Markup:
        """A field has the device's font, which has any letter, unless it holds a name that ours can write."""
        return Markup(" data-page-font" if name and self.typeface.can_write(name) else "")

    def _font_for(self, name: str) -> Markup:
        """All of a name is in the device's font if ours lacks a letter, so that no word mixes two."""
        return Markup("" if self.typeface.can_write(name) else " data-device-font")

    def _phrase(self, phrase: Phrase) -> Markup:
        match phrase:
            case Message():
                values = dict(phrase.values)
                html = _with_tags(str(escape(self._translated(phrase))))
                return Markup(_VALUE.sub(lambda found: self.html(values.get(found[1], found[0])), html))
            case Name(text, _, (start, end)):
                return _ALIKE_NAME.format(self._font_for(text), text[:start], text[start:end], text[end:])
            case Name(text, whole):
                return Markup('<bdi{}{} translate="no">{}</bdi>').format(
                    "" if whole else Markup(' class="name"'), self._font_for(text), text
                )
            case Verbatim(text):
                return Markup('<bdi dir="ltr" translate="no">{}</bdi>').format(text)
            case Styled(words, look):
                return Markup('<b class="{}">{}</b>').format(look, self.html(words))
            case Ordinal(place):
                return self.html(_ordinal(self.locale.ordinal_form(place), place))
            case Rounded(value):
                from babel.numbers import format_decimal

                return escape(format_decimal(value, "0.0", self.locale).replace("-", "−"))
            case Percent(share):
                from babel.numbers import format_percent

                return escape(format_percent(share, locale=self.locale))
            case Dated(day):
                from babel.dates import format_date

                return escape(format_date(day, "medium", self.locale))
            case Listed(items):
                from babel.lists import format_list

                return Markup(format_list([str(self.html(item)) for item in items], locale=self.locale))
            case Joined(items, " ") if self.typeface.has_wide:
                drawn = [self.html(item) for item in items]
                spaced = (each if _WIDE_STOP.search(each) else each + " " for each in drawn[:-1])
                return Markup().join((*spaced, *drawn[-1:]))
            case Joined(items, between):
                return escape(between).join(map(self.html, items))
        raise TypeError(f"not a kind of phrase that can be drawn: {type(phrase).__name__}")

    def _translated(self, message: Message) -> str:
        text, plural, context, catalogue = message.text, message.plural, message.context, self._catalogue
        if plural is None:
            return catalogue.pgettext(context, text) if context else catalogue.gettext(text)
        if context:
            return catalogue.npgettext(context, text, plural, message.count)
        return catalogue.ngettext(text, plural, message.count)


def figure(number: int) -> str:
    """With a real minus."""
    return str(number).replace("-", "−")


def with_signs_in_front(html: str) -> str:
    """Right to left, a browser would draw −5 as 5−. An invisible mark keeps the sign on the left."""
    return _SIGN.sub(lambda found: _LEFT_TO_RIGHT + found[1] if found[1] else found[0], html)


def _with_tags(escaped: str) -> str:
    """From the innermost pair outwards."""
    pairs = 1
    while pairs:
        escaped, pairs = _ESCAPED_PAIR.subn(lambda pair: _TAGS[pair[1]].format(pair[2]), escaped)
    return escaped


def _ordinal(form: str, place: int) -> Message:
    # Translators: a place in a game. CLDR's ordinal rules for the language choose among these forms.
    one = pgettext("ordinal: one", "{place}st", place=place)
    two = pgettext("ordinal: two", "{place}nd", place=place)
    few = pgettext("ordinal: few", "{place}rd", place=place)
    other = pgettext("ordinal: other", "{place}th", place=place)
    return {"one": one, "two": two, "few": few}.get(form, other)


# The messages are written in British English, whose lists have no comma before "and".
ENGLISH = Language("en", NullTranslations(), "en_GB")

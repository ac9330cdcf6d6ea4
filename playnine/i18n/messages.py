"""A message is one whole English sentence and its named values. It is in no language until it is drawn.

>>> from playnine.i18n.language import ENGLISH
>>> ENGLISH.text(ngettext("{name} is on {n} stroke.", "{name} is on {n} strokes.", -5, name=Name("Ann")))
'Ann is on −5 strokes.'

The functions have gettext's names, which is how Babel finds them, so their texts must be literals.
"""

from datetime import date
from typing import Self

from msgspec.structs import force_setattr

from playnine.common.frozen import Frozen


class Phrase(Frozen):
    """Something that reads differently in each language, or must be kept from being translated."""


# A plain string is shown as it is, so it is never English: only signs, or what a player typed.
Words = Phrase | str | int


class Message(Phrase):
    # With `{name}` for a value, and perhaps <a>, <b>, <em>, <small>, <span> or <unseen> (for screen readers).
    text: str
    values: tuple[tuple[str, Words], ...] = ()
    context: str | None = None
    plural: str | None = None
    count: int = 1

    def filled(self, **values: Words) -> "Message":
        """For a message that was looked up in a table, and so was written without its values."""
        return Message(self.text, (*self.values, *values.items()), self.context, self.plural, self.count)


class AlikeText(str):
    """A name that begins as another at its table does. `telling` is the slice of its first own letter."""

    telling: tuple[int, int]

    def __new__(cls, text: str, telling: tuple[int, int] = (0, 0)) -> Self:
        self = super().__new__(cls, text)
        self.telling = telling
        return self


class Name(Phrase):
    """A person's. Unless it is `whole`, it is cut short where there is no room."""

    text: str
    whole: bool = False
    # The slice that is never cut. It is a field, so that what was drawn without it is not used again.
    telling: tuple[int, int] | None = None

    def __post_init__(self) -> None:
        if isinstance(self.text, AlikeText):
            force_setattr(self, "telling", self.text.telling)


class Verbatim(Phrase):
    """A code or an address, which reads left to right and is not prose."""

    text: str


class Styled(Phrase):
    """A value that stands out from its sentence, in a way that the style sheet knows by `look`."""

    words: Words
    look: str


class Ordinal(Phrase):
    place: int


class Rounded(Phrase):
    """To one decimal place, with the language's own point or comma."""

    value: float


class Percent(Phrase):
    """A share of 1, as a whole percentage."""

    share: float


class Dated(Phrase):
    day: date


class Listed(Phrase):
    """Ann, Bo and Carmen."""

    items: tuple[Words, ...]


class Joined(Phrase):
    """Whole sentences or labels, side by side. Never the pieces of one sentence."""

    items: tuple[Words, ...]
    between: str = " "


def _(text: str, /, **values: Words) -> Message:
    return Message(text, tuple(values.items()))


def pgettext(context: str, text: str, /, **values: Words) -> Message:
    """For words that mean different things in different places."""
    return Message(text, tuple(values.items()), context)


def ngettext(text: str, plural: str, count: int, /, **values: Words) -> Message:
    """The count is the value `{n}`."""
    return Message(text, (("n", count), *values.items()), None, plural, abs(count))


def npgettext(context: str, text: str, plural: str, count: int, /, **values: Words) -> Message:
    return Message(text, (("n", count), *values.items()), context, plural, abs(count))

"""Players' names: tidied, counted as a person counts, and compared as a person sees them."""

import unicodedata

from playnine.common.refusals import Refusal, Refused
from playnine.common.unicode_patterns import characters_of, pattern

MAX_LENGTH = 20
# The longest emoji takes ten code points. More than this is a tower of accents.
MAX_CODE_POINTS_EACH = 12

# Controls, and the direction overrides that would reach past the name. Joiners and the tags of flags stay.
_UNWANTED = r"[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200b\u2060\ufeff\u00ad]"
_SPACES = r"[\s\u2800\u3164\uffa0]+"
_INVISIBLE = r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}]"
# Each character, with those that pass for it: Cyrillic, Greek, Armenian, Cherokee and phonetic letters.
_CAPITALS = {
    "A": "АΑᎪⱭ",
    "B": "ВΒᏴ",
    "C": "СϹᏟ",
    "D": "Ꭰ",
    "E": "ЕΕᎬ",
    "F": "Ϝ",
    "G": "ԌᏀꞬ",
    "H": "НΗᎻҺ",
    "I": "ІΙӀ",
    "J": "ЈͿᎫ",
    "K": "КΚᏦ",
    "L": "ᏞԼ",
    "M": "МΜϺᎷ",
    "N": "Ν",
    "O": "ОΟՕ",
    "P": "РΡᏢ",
    "Q": "Ԛ",
    "R": "Ꮢ",
    "S": "ЅᏚՏ",
    "T": "ТΤᎢ",
    "U": "Ս",
    "V": "ѴᏙ",
    "W": "ԜᎳ",
    "X": "ХΧ",
    "Y": "УҮΥ",
    "Z": "ΖᏃ",
    "Ð": "ĐƉ",
    "Ə": "Ә",
    "Γ": "Г",
    "Π": "П",
    "Φ": "Ф",
    # Arabic and Persian keyboards type these differently.
    "ي": "یى",
    "ك": "ک",
    # Katakana, and the Han characters and hiragana of the same shape.
    **dict(zip("エカタトニハヘロ", "工力夕卜二八へ口", strict=True)),
}
_MARKS = {
    "'": "’‘‛ʼʻʽʹ′‵´`ˊˋ＇｀׳՚Ꞌꞌ᾽᾿΄",
    "''": '"“”‟″ʺ＂״',
    "-": "‐‑‒–—―−⁃˗֊־﹘﹣－─ー一",
    "·": "•‧∙⋅・･",
    # The stroke that stretches an Arabic word.
    "": "ـ",
}
# Alike only in the case in which they are written.
_AS_WRITTEN = {"l": "IІΙӀӏ|ǀ", "v": "νѵ", "o": "оοօ", "a": "аɑ", "e": "е", "c": "с", "p": "рρ", "u": "υ"}


def tidy_name(typed: str, longest: int = MAX_LENGTH) -> str:
    spaced = pattern(_SPACES).sub(" ", typed)
    name = unicodedata.normalize("NFC", " ".join(pattern(_UNWANTED).sub("", spaced).split()))
    if not likeness(name):
        raise Refused(Refusal.NAME_EMPTY)
    characters = characters_of(name)
    if len(characters) > longest:
        raise Refused(Refusal.NAME_TOO_LONG, length=len(characters), limit=longest)
    if max(map(len, characters)) > MAX_CODE_POINTS_EACH:
        raise Refused(Refusal.NAME_TOO_ORNATE)
    return name


def likeness(name: str) -> str:
    """Equal for names that differ only in case, width, spacing, invisible characters or look-alike ones."""
    # The capital of a Turkish i keeps its dot.
    capitals = pattern(_INVISIBLE).sub("", in_plain_capitals(name)).replace("I\u0307", "I")
    return unicodedata.normalize("NFKC", capitals.casefold())


def are_alike(one: str, other: str) -> bool:
    """Whether a person could take one for the other. An accent tells two names apart."""
    one_drawn, other_drawn = (pattern(_INVISIBLE).sub("", as_drawn(name)) for name in (one, other))
    return one_drawn == other_drawn or likeness(one) == likeness(other)


def _table(alike: dict[str, str]) -> dict[int, str]:
    return {ord(twin): plain for plain, twins in alike.items() for twin in twins}


_capitals, _marks, _as_written = _table(_CAPITALS), _table(_MARKS), _table(_AS_WRITTEN)


def in_plain_capitals(text: str) -> str:
    """The text in capitals, with one character for each shape, and accents apart from their letters."""
    return unicodedata.normalize("NFD", _with_plain_marks(text).upper()).translate(_capitals)


def as_drawn(text: str) -> str:
    """The text in its own case, in which a capital I passes for a small L."""
    return _with_plain_marks(text).translate(_as_written).translate(_capitals)


def _with_plain_marks(text: str) -> str:
    # Before normalising, which would turn a lone accent into a space, and after, for the narrow forms.
    return unicodedata.normalize("NFKD", text.translate(_marks)).translate(_marks)

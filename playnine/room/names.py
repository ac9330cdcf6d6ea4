"""Players' names: tidied, counted as a person counts, and compared as a person sees them."""

import unicodedata

from playnine.refusals import Refusal, Refused
from playnine.unicode_patterns import characters_of, pattern

from .look_alikes import as_drawn, in_plain_capitals

MAX_LENGTH = 20
# The longest emoji takes ten code points. More than this is a tower of accents.
MAX_CODE_POINTS_EACH = 12

# Controls, and the direction overrides that would reach past the name. Joiners and the tags of flags stay.
_UNWANTED = r"[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200b\u2060\ufeff\u00ad]"
_SPACES = r"[\s\u2800\u3164\uffa0]+"
_INVISIBLE = r"[\s\p{Default_Ignorable_Code_Point}\p{Cf}]"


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

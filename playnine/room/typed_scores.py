"""A hole's score, as people type it."""

from playnine.refusals import Refusal, Refused
from playnine.unicode_patterns import pattern

# Wide enough for any house rule, and narrow enough to catch two scores run together.
LOWEST, HIGHEST = -99, 150
MAX_TYPED = 40

# Keyboards for right-to-left scripts put invisible marks round a sign.
_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
# A Japanese keyboard types its long vowel mark for a minus.
_SCORE = r"(?:(?P<minus>[\p{Dash}ーｰ➖])|[+＋﹢➕])?\s*(?P<digits>\d+)"


def read_score(typed: str, name: str) -> int:
    """`name` is whose it is, for the refusal. Digits may be those of any script."""
    text = pattern(_INVISIBLE).sub("", typed).strip()
    if not text:
        raise Refused(Refusal.SCORE_EMPTY, name=name)
    found = pattern(_SCORE).fullmatch(text) if len(text) <= MAX_TYPED else None
    # `regex` may know digits that are newer than Python's own tables.
    if found is None or not found["digits"].isdecimal():
        raise Refused(Refusal.SCORE_NOT_WHOLE, name=name)
    score = int(found["digits"]) * (-1 if found["minus"] else 1)
    if not LOWEST <= score <= HIGHEST:
        raise Refused(Refusal.SCORE_OUT_OF_RANGE, name=name, lowest=LOWEST, highest=HIGHEST)
    return score


def is_score(typed: str) -> bool:
    try:
        read_score(typed, "")
    except Refused:
        return False
    return True

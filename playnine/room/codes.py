"""Room codes: consonants only, so that none spells a word."""

import re
import unicodedata
from random import Random
from urllib.parse import unquote

from playnine.room.people.names import in_plain_capitals

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
# What still reads as a rude or hateful word without its vowels.
_BLOCKED = re.compile(
    "FCK|FKN|FKR|FGT|FGG|SHT|CNT|KNT|DCK|CCK|NGR|NGG|KKK|TWT|SLT|WNK|PSS|SX|XXX|BTC|BCH|PRN|DMN|WTF|"
    "STF|GTF|JZZ|RTRD|SPZ|CHNK|HTLR|NZ|KLL|CRP|PNS|VGN|WHR|MLF|BDSM|PRCK|NSFW|TTS|RPST|DLD"
)
# A room that belongs to another has that one's code, and then numbers of its own. Nobody types it.
PATTERN = r"[A-Z]{4,5}(?:-[0-9]{4}-[0-9]-[0-9]{1,3})?"
_WHOLE = re.compile(PATTERN)
_CODE = re.compile("[A-Z]{4,5}")
_ISSUED = re.compile(f"[{LETTERS}]{{4,5}}")
_IN_A_LINK = re.compile(r"\b(?:JOIN|PLAY|TV|RULES|SCORECARD|RESCUE)\s*/+\s*([A-Z]{4,5})\b(?!:/)")
_SCHEME_AND_HOST = re.compile(r"\bHTTPS?:/+[^/\s]*")
# No code has a digit, so one among its letters is the letter of the same shape.
_DIGITS = str.maketrans("2568", "ZSGB")
# A Japanese keyboard turns the first of two like consonants into a small tsu, and N or NN into a kana.
_DOUBLED = re.compile("[っッ]+([A-Z])")
_KANA_N = re.compile("[んン]")
# Arabic, Chinese and Japanese put no space between their own words and a code.
_UNSPACED = re.compile("[\u0600-\u06ff\u3040-\u30ff\u3400-\u9fff]")


def new_code(rng: Random, length: int = 4) -> str:
    while _BLOCKED.search(code := "".join(rng.choices(LETTERS, k=length))):
        pass
    return code


def tidy_code(typed: str) -> str | None:
    """The code that somebody meant, however it was typed or pasted, or None if there is not just one."""
    if _WHOLE.fullmatch(typed):
        return typed
    seen = "".join(each for each in unquote(typed) if unicodedata.category(each) != "Cf")
    text = in_plain_capitals(seen)
    if in_links := set(_IN_A_LINK.findall(_UNSPACED.sub(" ", text))):
        return in_links.pop() if len(in_links) == 1 else None
    text = _SCHEME_AND_HOST.sub(" ", text)
    among_words = set(filter(could_be_issued, re.findall(r"\w+", _UNSPACED.sub(" ", text))))
    code = _as_keyed("".join(filter(str.isalnum, text)))
    if sum(map(str.isdigit, code)) == 1:
        code = code.translate(_DIGITS)
    if _CODE.fullmatch(code):
        return code
    return among_words.pop() if len(among_words) == 1 else None


def main_code(code: str) -> str:
    """The one that people join by."""
    return code.partition("-")[0]


def _as_keyed(letters: str) -> str:
    letters = _DOUBLED.sub(lambda found: found[1] * len(found[0]), letters)
    return _KANA_N.sub("NN" if len(letters) < 4 else "N", letters)


def could_be_issued(code: str) -> bool:
    return bool(_ISSUED.fullmatch(code))

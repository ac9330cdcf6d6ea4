"""Room codes: consonants only, so that none spells a word."""

import re
import unicodedata
from random import Random

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
# What still reads as a rude or hateful word without its vowels.
_BLOCKED = re.compile(
    "FCK|FKN|FKR|FGT|FGG|SHT|CNT|KNT|DCK|CCK|NGR|NGG|KKK|TWT|SLT|WNK|PSS|SX|XXX|BTC|BCH|PRN|DMN|WTF|"
    "STF|GTF|JZZ|RTRD|SPZ|CHNK|HTLR|NZ|KLL|CRP|PNS|VGN|WHR|MLF|BDSM|PRCK|NSFW|TTS|RPST|DLD"
)
_CODE = re.compile("[A-Z]{4,5}")


def new_code(rng: Random, length: int = 4) -> str:
    while _BLOCKED.search(code := "".join(rng.choices(LETTERS, k=length))):
        pass
    return code


def tidy_code(typed: str) -> str | None:
    """The code that somebody meant, whatever its case and spacing, or None if it cannot be one."""
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    return code if _CODE.fullmatch(code) else None

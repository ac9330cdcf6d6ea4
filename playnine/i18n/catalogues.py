"""The languages on offer: English, and one for each .po file. See docs/translating.md."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from .compiling import SOURCES, compiled
from .language import ENGLISH, Language

_FIELD = re.compile(r'"(X-[\w-]+): (.*)\\n"')


class OfferedLanguage(NamedTuple):
    """A language, as far as its file's header tells."""

    tag: str
    # In itself.
    name: str
    direction: str = "ltr"
    # Between the columns of a file that its spreadsheets open.
    separator: str = ","
    source: Path | None = None

    def load(self) -> Language:
        if self.source is None:
            return ENGLISH
        catalogue = compiled(self.source)
        translations = GNUTranslations(BytesIO(catalogue))
        return Language(self.tag, translations, direction=self.direction, edition=f"{crc32(catalogue):x}")


@cache
def on_offer(folder: Path = SOURCES) -> dict[str, OfferedLanguage]:
    """By tag. No catalogue is loaded for this."""
    offers = [OfferedLanguage(ENGLISH.tag, "English"), *map(_read_header, folder.glob("*.po"))]
    return {offer.tag: offer for offer in sorted(offers, key=lambda offer: offer.name.casefold())}


def _read_header(source: Path) -> OfferedLanguage:
    fields: dict[str, str] = {}
    with source.open(encoding="utf-8-sig") as lines:
        for line in lines:
            if found := _FIELD.match(line):
                fields[found[1]] = found[2]
            elif fields and not line.strip():
                break
    return OfferedLanguage(
        source.stem,
        fields.get("X-Name", source.stem),
        "rtl" if fields.get("X-Direction") == "rtl" else "ltr",
        ";" if fields.get("X-Spreadsheet-Separator") == ";" else ",",
        source,
    )

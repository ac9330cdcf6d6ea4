"""Which language a browser gets: the one that it picked, or the best that it asks for, or English."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header, parse_cookie

from .catalogues import OfferedLanguage, on_offer
from .language import ENGLISH, Language

COOKIE = "playnine_lang"
# Where a request keeps a choice that is newer than its cookie's.
JUST_PICKED = "playnine.language"
HEADERS_REMEMBERED = 256
# No browser sends as much, and the first few are what count.
LONGEST_HEADER = 400

# They write a decimal point, and part columns with semicolons all the same.
_ALWAYS_SEMICOLONS = ("CH", "LI")
_COOKIE = re.compile(r"([\w-]{1,35})\.(\d{1,15})", re.ASCII)


class Picked(NamedTuple):
    tag: str
    # In seconds since the epoch. A TV shows whichever is newer: its own choice, or the host's for it.
    at: float

    @property
    def cookie(self) -> str:
        return f"{self.tag}.{1000 * self.at:.0f}"


class Languages:
    """It reads the bare request, because polls are answered below Flask. Each is loaded on first use."""

    def __init__(self, offers: Mapping[str, OfferedLanguage] | None = None) -> None:
        self.offers = dict(offers or on_offer())
        self._loaded: dict[str, Language] = {}
        self._best_for = lru_cache(HEADERS_REMEMBERED)(self._best)

    def add(self, language: Language) -> None:
        """One that has no file."""
        self.offers[language.tag] = OfferedLanguage(language.tag, language.tag, language.direction)
        self._loaded[language.tag] = language
        self._best_for.cache_clear()

    def chosen_by(self, environ: WSGIEnvironment) -> Language:
        picked = self.picked_by(environ)
        tag = picked.tag if picked else self._best_for(_header(environ))
        if tag not in self._loaded:
            self._loaded[tag] = self.offers[tag].load()
        return self._loaded[tag]

    def picked_by(self, environ: WSGIEnvironment) -> Picked | None:
        picked: Picked | None = environ.get(JUST_PICKED)
        cookies = environ.get("HTTP_COOKIE", "")
        if (
            picked is None
            and COOKIE in cookies
            and (found := _COOKIE.fullmatch(parse_cookie(cookies).get(COOKIE, "")))
        ):
            picked = Picked(found[1], int(found[2]) / 1000)
        return picked if picked and picked.tag in self.offers else None

    def pick_for(self, environ: WSGIEnvironment, picked: Picked) -> None:
        """Somebody else's choice for this browser, which holds for this request unless its own is newer."""
        own = self.picked_by(environ)
        if picked.tag in self.offers and (own is None or own.at < picked.at):
            environ[JUST_PICKED] = picked

    def separator_for(self, environ: WSGIEnvironment, language: Language) -> str:
        """What this browser's spreadsheets expect between columns."""
        separator = self.offers[language.tag].separator
        if separator == "," or (region := _region_of(environ, language)) in _ALWAYS_SEMICOLONS:
            return separator
        # Semicolons stand in for a comma that is the decimal mark, which in Mexico it is not.
        return "," if language.decimal_mark(region) != language.decimal_mark() == "," else separator

    def nearest(self, wished: str) -> str | None:
        """The tag on offer for one such as `es-419`, `PT_pt` or `zh-Hans-CN`."""
        subtags = wished.strip().lower().replace("_", "-").split("-")[:4]
        known = {tag.lower(): tag for tag in self.offers}
        for length in range(len(subtags), 0, -1):
            if tag := known.get("-".join(subtags[:length])):
                return tag
        return next((tag for lower, tag in known.items() if lower.startswith(f"{subtags[0]}-")), None)

    def _best(self, header: str) -> str:
        return next(filter(None, map(self.nearest, _wishes(header))), ENGLISH.tag)


def _region_of(environ: WSGIEnvironment, language: Language) -> str | None:
    """Where this browser says that it speaks the language: "MX" for `es-MX`."""
    for first, *others in (wish.split("-") for wish in _wishes(_header(environ))):
        if first == language.tag.partition("-")[0]:
            return next((each.upper() for each in others if len(each) == 2 or each.isdigit()), None)
    return None


def _header(environ: WSGIEnvironment) -> str:
    return str(environ.get("HTTP_ACCEPT_LANGUAGE", ""))[:LONGEST_HEADER]


def _wishes(header: str) -> list[str]:
    """Best first. What makes no sense is passed over, and a weight of 0 means "not this"."""
    wishes = parse_accept_header(header.lower().replace("_", "-"))
    return [tag for tag, weight in wishes if weight > 0]

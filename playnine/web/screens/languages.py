"""The picker, which names each language in itself."""

from collections.abc import Iterable

from playnine.common.frozen import Frozen
from playnine.i18n.catalogues import OfferedLanguage

from .board import Reloading
from .parts import Piece


class Choice(Frozen):
    tag: str
    name: str
    is_current: bool


class Picker(Piece):
    template = "screens/languages.html"
    # The page's address, ready for one more parameter.
    page: str
    choices: tuple[Choice, ...]
    is_open: bool
    # A page that reloads itself would shut the list, so with no script this address opens it.
    held_open: str | None
    is_forced: bool


def picker_of(
    choices: tuple[Choice, ...], page: str, reloading: Reloading | None, *, is_open: bool
) -> Picker:
    held_open = f"{page}reload=hold&open=languages" if reloading and reloading.after else None
    return Picker(page, choices, is_open, held_open, bool(reloading and reloading.forced))


def choices_of(offers: Iterable[OfferedLanguage], current: str | None) -> tuple[Choice, ...]:
    return tuple(Choice(offer.tag, offer.name, offer.tag == current) for offer in offers)

"""The template engine, set up so that drawing a board on every move costs little."""

from collections.abc import Callable, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from playnine.i18n import _, ngettext, npgettext, pgettext
from playnine.i18n.language import ENGLISH, Language

from .assets import project_folder
from .drawing import FORM_FIELDS, PASSWORD_FIELD


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of two mappings, which it walks for every import and include."""
        return {**self.globals, **(d or {})}


class _KeptLikeBytecode(FileSystemBytecodeCache):
    """Compiling is much of a cold start. As Python does, keep the result where that is allowed."""

    def __init__(self) -> None:
        here = Path(__file__)
        # What a template compiles to also depends on the options in this file.
        super().__init__(str(here.with_name("__pycache__")), f"%s.{crc32(here.read_bytes()):x}.jinja")

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            Path(self.directory).mkdir(exist_ok=True)
            super().dump_bytecode(bucket)


def make_environment(language: Language, show: Callable[[object], object]) -> Environment:
    """`show` turns each value that a template writes into what is written."""
    templates = _Environment(
        loader=FileSystemLoader(project_folder("templates")),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
        finalize=show,
        auto_reload=False,
        # Keep every template, in a plain dict that needs no lock.
        cache_size=-1,
        bytecode_cache=_KeptLikeBytecode(),
    )
    templates.filters |= {"number": language.figure, "words": language.html, "plain": language.text}
    templates.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext, "npgettext": npgettext}
    templates.globals |= {
        "language": language,
        "form_fields": Markup(FORM_FIELDS),
        "password_field": Markup(PASSWORD_FIELD),
    }
    return templates


def compile_templates() -> None:
    """For building an image whose file system will be read-only."""
    templates = make_environment(ENGLISH, lambda value: value)
    for name in templates.list_templates():
        templates.get_template(name)

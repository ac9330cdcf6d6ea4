"""The template engine, set up so that drawing a board on every move costs little."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import Flask
from flask.templating import Environment
from jinja2 import StrictUndefined, pass_context
from markupsafe import Markup

from .assets import Assets

# For each macro: about what a busy process has on its screens at once.
DRAWINGS_REMEMBERED = 2048


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of two mappings, which it walks for every import and include."""
        return {**self.globals, **(d or {})}


def set_up_templates(app: Flask, assets: Assets) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
        # Keep every template, in a plain dict that needs no lock.
        "cache_size": -1,
    }
    app.jinja_env.filters |= {"number": _number, "remembered": _remembered}
    app.jinja_env.globals["asset"] = pass_context(
        lambda page, name: f"{page['root']}/static/{assets.get(name).path}"
    )


def _number(number: int) -> str:
    return str(number).replace("-", "−")


def _remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For an imported macro that depends on its arguments alone. Most of a board does not change."""
    return lru_cache(DRAWINGS_REMEMBERED, typed=True)(macro)

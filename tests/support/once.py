"""Work that gives every app the same result, done once in a process. It would be most of a small test."""

from copy import copy
from functools import cache
from typing import ClassVar

from flask import Flask
from werkzeug.routing import Rule

from playnine.i18n.catalogues import OfferedLanguage, on_offer
from playnine.web import context
from playnine.web.render.assets import Assets
from playnine.web.render.renderer import Renderer


class _CompiledOnce(Rule):
    """Werkzeug writes and compiles two functions for every address of every app."""

    results: ClassVar = {}

    def compile(self):
        key = (self.rule, self.merge_slashes, repr(self.defaults))
        if key not in self.results:
            before = {name: copy(value) for name, value in vars(self).items() if name != "map"}
            super().compile()
            self.results[key] = {
                name: value
                for name, value in vars(self).items()
                if name != "map" and value != before.get(name)
            }
        vars(self).update(self.results[key])


_assets, _load = Assets(), OfferedLanguage.load
_loaded = cache(_load)
_renderer_for = cache(lambda language: Renderer(language, _assets))


def share_between_apps(patch):
    """Each app still has its own store, routes, and memory of rooms."""
    patch.setattr(Flask, "url_rule_class", _CompiledOnce)
    patch.setattr(Assets, "release", _assets.release)
    patch.setattr(
        OfferedLanguage, "load", lambda offer: (_loaded if offer in on_offer().values() else _load)(offer)
    )
    patch.setattr(context, "Renderer", lambda language, assets: _renderer_for(language))

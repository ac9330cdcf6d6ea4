"""What every request may use."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, cast
from wsgiref.types import WSGIEnvironment

from flask import current_app

from playnine.common.caching import Recent
from playnine.config import Settings
from playnine.i18n.choosing import Languages
from playnine.i18n.language import Language
from playnine.room.model import Room
from playnine.service.rooms import ROOMS_REMEMBERED, Service
from playnine.web.live.watch_links import WatchLinks
from playnine.web.phone.review import SeatReview
from playnine.web.render.assets import Assets
from playnine.web.render.renderer import Renderer
from playnine.web.screens.board import WithoutPlay
from playnine.web.screens.table import Table

REVIEWS_REMEMBERED = 256


class SharedTable(NamedTuple):
    # Of the head that it was made from.
    write: tuple[object, ...]
    table: Table
    without_play: WithoutPlay | None


@dataclass(frozen=True)
class Context:
    settings: Settings
    service: Service
    # The most people that one room may have, if this server cannot carry a crowd.
    most_people: int | None = None
    assets: Assets = field(default_factory=Assets)
    languages: Languages = field(default_factory=Languages)
    # The newest revision of each room, as everybody may see it.
    tables: Recent[str, SharedTable] = field(default_factory=lambda: Recent(ROOMS_REMEMBERED))
    # The caddie's reviews, by room, revision and browser.
    reviews: Recent[tuple[str, str, str], tuple[SeatReview, ...]] = field(
        default_factory=lambda: Recent(REVIEWS_REMEMBERED)
    )
    _renderers: dict[Language, Renderer] = field(default_factory=dict)

    @cached_property
    def watch_links(self) -> WatchLinks:
        return WatchLinks(self.service.store)

    def code_of(self, room: Room) -> str:
        """The code that a room is stored under, even if it is seen by its link."""
        return self.watch_links.code_of(room.code) if room.is_seen_by_link else room.code

    def renderer(self, environ: WSGIEnvironment) -> Renderer:
        """For this request's language. Each is made on first use."""
        language = self.languages.chosen_by(environ)
        if language not in self._renderers:
            self._renderers[language] = Renderer(language, self.assets)
        return self._renderers[language]


def context() -> Context:
    return cast(Context, current_app.extensions["playnine"])

"""Finished games: each has a lasting page, with replays and its luck and skill. See docs/clubhouses.md."""

from playnine.room import hooks
from playnine.service import outbox
from playnine.store.formats import KINDS
from playnine.web.hooks import BLUEPRINTS, OPENING
from playnine.web.render.assets import BUNDLES
from playnine.web.screens import slots

from . import at_table
from .routes import blueprint, opening
from .storage import GAME

hooks.BEFORE_ACTION.add(at_table.with_senders_utc_offset)
hooks.AFTER_PLAY.add(at_table.with_replay)
hooks.AFTER_GAME.add(lambda room, game, now: at_table.finish(room, at_table.finished_game(room, game, now)))
hooks.OWED_EVENTS.add(at_table.with_older_game)
outbox.listen(at_table.FINISHED, at_table.store)
slots.LAST_GAME.add(at_table.last_game_of)
slots.HOLE_BEFORE.add(at_table.hole_before)


KINDS.append(GAME)
BLUEPRINTS.append(blueprint)
OPENING.append(opening)

BUNDLES["css/clubhouse-page.css"] = (
    "css/base.css",
    "css/languages.css",
    "css/cards.css",
    "css/scorecard.css",
    "css/pages.css",
    "css/share.css",
    "css/clubhouse.css",
    "css/clubhouse-history.css",
)
BUNDLES["js/clubhouse-page.js"] = (
    "js/share.js",
    "js/dates.js",
    "js/fetch-page.js",
    "js/luck.js",
    "js/print-links.js",
    "js/tv-remote.js",
    "js/utc-offset.js",
)
BUNDLES["css/replay-page.css"] = ("css/base.css", "css/languages.css", "css/cards.css", "css/replay.css")
BUNDLES["js/replay-page.js"] = ("js/fetch-page.js", "js/replay.js", "js/tv-remote.js")
BUNDLES["css/luck-page.css"] = ("css/base.css", "css/languages.css", "css/cards.css", "css/luck.css")
BUNDLES["js/luck-page.js"] = ("js/fetch-page.js", "js/luck.js")

"""Finished games: each has a lasting page, with replays and its luck and skill. See docs/clubhouses.md."""

from playnine import outbox
from playnine.room import hooks
from playnine.web.present import slots

from . import at_table

hooks.AFTER_PLAY.add(at_table.with_replay)
hooks.AFTER_GAME.add(lambda room, game, now: at_table.finish(room, at_table.finished_game(room, game, now)))
hooks.OWED_EVENTS.add(at_table.with_older_game)
outbox.listen(at_table.FINISHED, at_table.store)
slots.LAST_GAME.add(at_table.last_game_of)
slots.HOLE_BEFORE.add(at_table.hole_before)

"""A clubhouse keeps a group's ladder, records and games for years. See docs/clubhouses.md."""

from playnine import outbox
from playnine.features.games import at_table as games
from playnine.i18n import _
from playnine.room import hooks
from playnine.room.actions import ACTIONS
from playnine.web import hooks as web
from playnine.web.http.archived import own_clubhouses
from playnine.web.present import slots
from playnine.web.present.clubhouse.doors import own_clubhouses_piece
from playnine.web.present.still import Link

from . import counting, hands, new_records, table_model, table_parts, table_routes, table_rules

ACTIONS["keep"] = table_rules.KEEP
hooks.BEFORE_GAME.add(table_rules.begin)
hooks.BEFORE_MOVE.add(hands.played_in_person)
hooks.BEFORE_ACTION.add(hands.acted)
hooks.AFTER_ACTION.add(hands.passed_on)
hooks.AFTER_PLAY.add(new_records.staged)
hooks.WITHOUT_PLAY.add(hands.without_play)
hooks.OWED_EVENTS.add(table_rules.asking_for_a_copy)
games.HANDING_IN.add(table_rules.handing_in)
games.MAY_REPLACE.append(counting.may_replace)
games.REPLACED.append(counting.recount)
outbox.listen(table_model.FILING, counting.count)
outbox.listen(table_model.TABLE_CHANGED, counting.renew_copy)

web.BLUEPRINTS.append(table_routes.blueprint)
web.OPENING.append(table_routes.opening)
web.PREPARING["keep"] = table_routes.before_keeping
web.FOLLOWING["keep"] = table_routes.after_keeping
web.CHECKING.append(table_routes.check_correction)
web.SHOWING.extend((table_routes.note_screen, table_routes.check_link))

slots.KEEPING.add(table_parts.keeping_of)
slots.MENU_MORE.add(table_parts.tie_link)
slots.TV_QUESTION.add(table_parts.tv_question)
slots.LOBBY_FACTS.add(table_parts.name_in_lobby)
slots.LOBBY_STANDINGS.add(table_parts.standings_for)
slots.KNOWN_NAMES.add(table_parts.names_for)
slots.KNOWN_AS.add(table_routes.golfer_at)
slots.BELONGINGS.add(lambda device: own_clubhouses_piece([house for house, _held in own_clubhouses()]))
slots.FRONT_LINKS.add(lambda device: Link(_("Restore a clubhouse"), "/clubhouses/import"))

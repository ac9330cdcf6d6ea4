"""A clubhouse keeps a group's ladder, records and games for years. See docs/clubhouses.md."""

from playnine.features.clubhouse.pages.shared import own_clubhouses_piece
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games import at_table as games
from playnine.features.games.finding import PRIVATE_LINKS, PRIVATE_PATHS
from playnine.features.games.page import HOMES
from playnine.features.games.storage import AMENDED
from playnine.features.me import hooks as me
from playnine.i18n import _
from playnine.room import hooks
from playnine.room.forms.actions import ACTIONS
from playnine.service import outbox
from playnine.service.upkeep import JOBS
from playnine.store.formats import KINDS
from playnine.web import hooks as web
from playnine.web.pages.common import Link
from playnine.web.screens import slots

from . import by_hand, keeper_routes, laptop, own, routes
from .finding import home_of, own_clubhouses, will_last
from .storage import formats, upkeep
from .table import choosing, counting, hands, model, new_records, parts
from .table import routes as table_routes

ACTIONS["keep"] = choosing.KEEP
hooks.BEFORE_GAME.add(choosing.begin)
hooks.BEFORE_MOVE.add(hands.played_in_person)
hooks.BEFORE_ACTION.add(hands.acted)
hooks.AFTER_ACTION.add(hands.passed_on)
hooks.AFTER_PLAY.add(new_records.staged)
hooks.WITHOUT_PLAY.add(hands.without_play)
hooks.OWED_EVENTS.add(choosing.asking_for_a_copy)
games.HANDING_IN.add(choosing.handing_in)
games.MAY_REPLACE.append(counting.may_replace)
AMENDED.append(counting.recount)
outbox.listen(games.FINISHED, counting.count_with_game)
outbox.listen(model.FILING, counting.count)
outbox.listen(model.TABLE_CHANGED, counting.renew_copy)

KINDS.extend((formats.CLUBHOUSE, formats.BLOCK, formats.LINK_TARGET, formats.KNOWN_LINKS, formats.DOUBT))
JOBS.append(lambda store, clock: upkeep.steps(Archive(store, clock), clock()))

HOMES.add(home_of)
PRIVATE_PATHS.extend(("/clubhouse/", "/clubhouses/"))
PRIVATE_LINKS.append(b" data-clubhouse")
web.STARTING.append(will_last)
web.BLUEPRINTS.extend((routes.blueprint, keeper_routes.blueprint, by_hand.blueprint, table_routes.blueprint))
web.OPENING.append(table_routes.opening)
web.PREPARING["keep"] = table_routes.before_keeping
web.FOLLOWING["keep"] = table_routes.after_keeping
web.CHECKING.append(table_routes.check_correction)
web.SHOWING.extend((table_routes.note_screen, table_routes.check_link))

web.BLUEPRINTS.append(laptop.blueprint)
web.TERMINAL.append(laptop.terminal_link)
me.SECTIONS.add(own.section, laptop.advice)
me.MOVING.append(own.move)

slots.KEEPING.add(parts.keeping_of)
slots.MENU_MORE.add(parts.choosing_link)
slots.TV_QUESTION.add(parts.tv_question)
slots.LOBBY_FACTS.add(parts.name_in_lobby)
slots.LOBBY_STANDINGS.add(parts.standings_for)
slots.LOBBY_BANNER.add(parts.race_for)
slots.KNOWN_NAMES.add(parts.names_for)
slots.KNOWN_AS.add(table_routes.golfer_at)
slots.BELONGINGS.add(lambda device: own_clubhouses_piece([house for house, _held in own_clubhouses()]))
slots.FRONT_LINKS.add(lambda device: Link(_("Start a clubhouse"), "/clubhouses/new"))
slots.FRONT_LINKS.add(lambda device: Link(_("Restore a clubhouse"), "/clubhouses/import"))

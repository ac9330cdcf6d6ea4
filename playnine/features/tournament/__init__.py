"""Tournaments: a crowd plays at many tables, on one code and one leaderboard. See docs/tournaments.md."""

from playnine.features.games.finding import PRIVATE_LINKS, PRIVATE_PATHS
from playnine.i18n import _
from playnine.room import hooks
from playnine.room.forms.actions import ACTIONS
from playnine.room.modes import MODES
from playnine.service import outbox
from playnine.service.upkeep import JOBS
from playnine.store.formats import KINDS
from playnine.web import hooks as web
from playnine.web.render.assets import BUNDLES
from playnine.web.screens import slots

from . import exchange, hall, keeping, model, results_routes, routes, table
from .screens import at_table
from .screens.in_hall import HallScreens, advice_to_ninth, call_to_table, offer_to_grow

MODES.extend((hall.HallMode(), table.TableMode()))
KINDS.append(model.RESULTS)
JOBS.append(keeping.release_homeless)
ACTIONS["tournament"] = hall.GROW
hooks.AFTER_PLAY.add(table.with_hole_marked)
# After the games' own hook, so that a game is stored before the hall links to it.
hooks.AFTER_GAME.add(table.with_card_marked)
hooks.BEFORE_WRITE.add(table.with_absent_covered)
hooks.BEFORE_WRITE.add(exchange.with_tables_told)
outbox.listen(model.CARD_CHANGED, exchange.tell_hall)
outbox.listen(model.RELAYED, exchange.relay)
outbox.listen(model.CLOSING, exchange.close)
outbox.listen(model.TABLE_BEHIND, exchange.tell_table)
outbox.listen(model.FINISHED, keeping.store)

PRIVATE_PATHS.append("/tournament/")
PRIVATE_LINKS.append(b'href="/tournament/')
web.BLUEPRINTS.extend((routes.blueprint, results_routes.blueprint))
web.STARTS["tournament"] = web.Start(
    routes.open_hall, _("Tournament<unseen>:</unseen> <small>Many tables, one leaderboard</small>")
)
web.PREPARING["tournament"] = routes.before_growing
web.PHONE_PAGES.update({hall.HallMode: routes.to_own_table, table.TableMode: routes.back_to_hall})
web.TV_PAGES[table.TableMode] = routes.to_next_table
web.SCORECARDS[hall.HallMode] = results_routes.scorecard
web.SPREADSHEETS[hall.HallMode] = results_routes.spreadsheet

slots.SCREENS.update({hall.HallMode: HallScreens(), table.TableMode: at_table.TableScreens()})
slots.JOIN_ADVICE.add(advice_to_ninth)
slots.BELOW_WELCOME.add(offer_to_grow)
slots.ONWARD.add(at_table.onward_of)
slots.CALLS.add(at_table.call_of, call_to_table)

BUNDLES["css/tournament-page.css"] = (*BUNDLES["css/scorecard-page.css"], "css/tournament-results.css")
BUNDLES["css/tournament-phone.css"] = ("css/tournament-leaders.css", "css/tournament-on-phone.css")
BUNDLES["css/tournament-tv.css"] = ("css/tournament-leaders.css", "css/tournament-on-tv.css")

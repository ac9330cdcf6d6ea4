"""What a browser holds, and the one link that moves it all to another. See docs/your-things.md."""

from playnine.features.games.finding import PRIVATE_PATHS
from playnine.i18n import _
from playnine.store.formats import KINDS
from playnine.web.hooks import BLUEPRINTS
from playnine.web.pages.common import Link
from playnine.web.render.assets import BUNDLES
from playnine.web.screens import slots

from . import links, pages, routes

KINDS.append(links.MOVE_LINK)
BLUEPRINTS.append(routes.blueprint)
PRIVATE_PATHS.append("/me/")
BUNDLES["css/clubhouse-page.css"] += ("css/me.css",)
slots.FOOT.add(pages.only_screen)
slots.BELONGINGS.add(routes.news_of_a_move)
slots.FRONT_LINKS.add(lambda device: Link(_("Your things, and moving to a new phone"), "/me"))

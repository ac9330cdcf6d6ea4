"""Importing old scores into a clubhouse. See docs/importing.md.

A file becomes cells, the cells become tables, each column is given a role, and the rows become games.
`plan` sets those beside the clubhouse, and `preview` shows the result.
"""

from playnine.features.clubhouse.pages.home import WAYS_IN
from playnine.features.clubhouse.pages.shared import path_of
from playnine.i18n import _
from playnine.web.hooks import BLUEPRINTS
from playnine.web.pages.common import Link

from .routes import blueprint

BLUEPRINTS.append(blueprint)
WAYS_IN.add(lambda house: Link(_("Import a spreadsheet"), path_of(house, "/import")))

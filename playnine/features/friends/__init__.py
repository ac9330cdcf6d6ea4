"""A clubhouse's members see each other's daily courses. See docs/playing-alone.md."""

from playnine.features.clubhouse.pages.home import SECTIONS
from playnine.features.daily.phone import COMPANY
from playnine.features.daily.results import PLAYED_OUT
from playnine.service import outbox
from playnine.store.formats import KINDS
from playnine.web.hooks import SHOWING

from . import screens, weeks

KINDS.append(weeks.WEEK)
outbox.listen(PLAYED_OUT, weeks.tell_clubhouses)
SHOWING.append(weeks.friends_of)
SECTIONS.add(screens.clubhouse_section)
COMPANY.add(screens.under_result)

"""The scorecard so far."""

from functools import lru_cache

from playnine.i18n import Joined
from playnine.room.model import Phase
from playnine.rules import Options
from playnine.web.present.parts import Part
from playnine.web.present.score_table import ScoreTable, score_key, score_table
from playnine.web.present.scorecard import Scorecard

from .viewpoint import Viewpoint


class Standings(Part):
    template = "phone/standings.html"
    table: ScoreTable
    key: Joined


def standings_of(phone: Viewpoint) -> Standings | None:
    table = phone.table
    # A mark on every row would tell nobody anything.
    is_marked = len(phone.seats) < len(table.seats) and table.view is not None
    own = tuple(seat.id for seat in phone.seats if is_marked)
    if not table.scorecard.played:
        return None
    return _standings(table.scorecard, table.options, table.phase is Phase.SCORED, own)


@lru_cache(maxsize=2048)
def _standings(card: Scorecard, options: Options, just_scored: bool, own: tuple[int, ...]) -> Standings:
    """It stays the same for a whole hole."""
    return Standings(score_table(card, options, just_scored=just_scored, own=own), score_key(card, options))

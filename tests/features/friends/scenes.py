"""A clubhouse whose members have played the daily course."""

from datetime import timedelta

from playnine.features.daily.results import DayResult
from playnine.features.friends import weeks
from tests.features.daily.scenes import TODAY, daily
from tests.support.clubs import archive_of, clubhouse_with, made_game
from tests.support.scenes import device


def _clubhouse(site, names):
    house = clubhouse_with(site, [made_game("friends", {name: [4] for name in names[:4]})], names[4])
    for member in house.members:
        results = [DayResult(TODAY - timedelta(days=back), 7 * member.id - 12, 9) for back in range(3)]
        weeks.enter(site.app.extensions["playnine"].service, house, member, results)
    archive_of(site).known_links.give(device(0), house)
    return f"/clubhouse/{house.link}"


def _result(site, names):
    _clubhouse(site, names)
    return f"/play/{site.put(daily('finished', names)).code}"


PAGES = {"members' daily courses": _clubhouse, "friends under a daily result": _result}

"""A clubhouse's pages, and the TV's lobby with this year's race."""

from dataclasses import replace
from datetime import date

from playnine.features.clubhouse.model.past import PastScores, past_game
from playnine.features.clubhouse.pages.seasons import review_link
from playnine.features.clubhouse.table.choosing import state_of
from playnine.features.clubhouse.table.model import ChosenClub, LadderPlace, Racer, with_club
from playnine.features.games.model import address_from
from tests.support.clubs import DAY, archive_of, clubhouse_with, history
from tests.support.scenes import NAMES, device, lobby


def with_years(site, names):
    """Games in three years, of which the oldest has only totals and was corrected."""
    name = names[4]
    if house := archive_of(site).clubhouses.get(address_from(name, "house")):
        return house
    old = past_game(
        date(2019, 7, 14), [PastScores(each, total=70 + at) for at, each in enumerate(names)], date.max
    )
    played = [
        replace(game, is_scorepad=True, finished_at=game.finished_at - (number < 5) * 40 * DAY)
        for number, game in enumerate(history(7, names[:4]))
    ]
    return clubhouse_with(
        site, [replace(old, id=address_from(name, "old"), is_corrected=True), *played], name
    )


def _page(path):
    def address(site, names):
        house = with_years(site, names)
        return path.format(home=f"/clubhouse/{house.link}", first=house.recent[0], last=house.recent[-1])

    return address


def racing(players, names=NAMES):
    room = lobby(players, names)
    tie = ChosenClub(
        "house",
        "link",
        names[0],
        copied_for=state_of(room),
        holders=(device(0), device("tv")),
        rungs=tuple(LadderPlace(seat, seat + 1, 300, 120 - seat) for seat in range(players)),
        year=2027,
        race=tuple(Racer(name, place, 14 - place) for place, name in enumerate(names[:3], 1)),
    )
    return with_club(room, tie=tie)


SCENES = {"lobby-race": racing}
PAGES = {
    "starting a clubhouse": lambda site, names: "/clubhouses/new",
    "an empty clubhouse": lambda site, names: f"/clubhouse/{clubhouse_with(site, [], names[3]).link}",
    "a clubhouse": _page("{home}"),
    "a season": _page("{home}?season=2026&sort=share"),
    "a season with no games": _page("{home}?season=2001"),
    "a year's review": lambda site, names: review_link(with_years(site, names), 2026).path,
    "every game": _page("{home}/games"),
    "a member": _page("{home}/member/1"),
    "a past game's form": _page("{home}/add"),
    "a correction": _page("{home}/correct/{last.game}"),
    "a game with only totals": _page("/game/{first.game}"),
}

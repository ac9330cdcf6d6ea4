"""What an import would add to a clubhouse. Pure."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from playnine.common.batches import paced
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.entries import Entry, entry_of
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.model.members import MemberFinder
from playnine.features.clubhouse.model.past import origin_of, seated
from playnine.features.games.model import FinishedGame, address_from

from .reading import Found, LeftOut


class Plan(NamedTuple):
    # With any new members.
    house: Clubhouse
    # Those that are new, oldest first.
    games: list[FinishedGame]
    entries: list[Entry]
    # How many the clubhouse has already.
    known: int
    left_out: list[LeftOut]


def plan_of(
    house: Clubhouse,
    held: Sequence[Entry],
    found: Sequence[Found],
    pointed: Mapping[str, int],
    batch: str = "",
    secret: str = "",
) -> Plan:
    """Each game's address comes from `secret`, so planning again with it gives the same ones.

    A game is known by the day, names and totals that it came with, or else by those that it has now. Each
    of the clubhouse's stands for one of the file's, since two games on a day can end alike.
    """
    by_origin, by_result = defaultdict[str, list[Entry]](list), Counter[object]()
    for entry in paced(held):
        by_origin[entry.origin].append(entry)
        by_result[_result_of(house, entry)] += 1
    unknown, known = [], 0
    for index, each in paced(enumerate(found)):
        origin = origin_of(each.game, each.game.day or house.day_of(entry_of(each.game, {})))
        if by_origin.get(origin):
            by_result[_result_of(house, by_origin[origin].pop())] -= 1
            known += 1
        else:
            unknown.append((each.game.finished_at, index, origin))
    roll, games, entries, left_out = MemberFinder(house, pointed), [], [], []
    for _at, index, origin in paced(sorted(unknown), 200):
        game, sheet, rows = found[index]
        try:
            game, members = seated(
                replace(game, id=address_from(secret, str(index)), home=house.id, origin=origin), roll
            )
        except Refused as refused:
            left_out.append(LeftOut(sheet, rows, refused))
            continue
        entry = entry_of(game, members, batch=batch)
        if by_result[result := _result_of(house, entry)] > 0:
            by_result[result] -= 1
            known += 1
        else:
            games.append(game)
            entries.append(entry)
    playing = {score.member for entry in entries for score in entry.scores}
    joined = (each for each in roll.house.members[len(house.members) :] if each.id in playing)
    return Plan(replace(roll.house, members=(*house.members, *joined)), games, entries, known, left_out)


def _result_of(house: Clubhouse, entry: Entry) -> object:
    totals = sorted((str(score.member or score.name), score.total) for score in entry.scores)
    return house.day_of(entry), *totals

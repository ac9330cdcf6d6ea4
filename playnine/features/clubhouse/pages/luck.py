"""Luck and skill over the latest games, from the figures that are stored with each."""

from collections import defaultdict

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.storage.blocks import RECENT
from playnine.features.games.model import Split
from playnine.i18n import Message, Rounded, _, ngettext
from playnine.web.screens.parts import Piece

from .shared import Person, person_of

MOST_PEOPLE = 12
MOST_AWAITED = 5


class Fortune(Frozen):
    person: Person
    # In strokes a hole.
    luck: Message
    given_away: Rounded
    # Each bar's start and width, out of 100. Luck runs either way from the middle.
    luck_bar: tuple[int, int]
    is_lucky: bool
    skill_bar: int


class LuckChart(Piece):
    template = "features/clubhouse/luck.html"
    # The steadiest first.
    fortunes: tuple[Fortune, ...]
    basis: Message


def luck_chart(house: Clubhouse) -> LuckChart | None:
    entries = [entry for entry in house.recent[-RECENT:] if not entry.is_struck_out]
    splits, games = defaultdict[int | None, list[Split]](list), set()
    for entry in entries:
        for score in entry.scores:
            if score.member is not None and score.split and score.split.holes:
                splits[score.member].append(score.split)
                games.add(entry.game)
    regulars = sorted(
        (each for each in house.members if each.id in splits), key=lambda each: -len(splits[each.id])
    )
    means = {member: _a_hole(splits[member.id]) for member in regulars[:MOST_PEOPLE]}
    # One scale for both, with the whole of a bar worth twice the half that luck has.
    scale = max([1.0, *(max(abs(luck), given / 2) for luck, given in means.values())])
    fortunes = tuple(
        _fortune(person_of(house, member), luck, given, scale)
        for member, (luck, given) in sorted(means.items(), key=lambda item: item[1][1])
    )
    basis = ngettext(
        "In strokes a hole, over {n} recent game.", "In strokes a hole, over {n} recent games.", len(games)
    )
    return LuckChart(fortunes, basis) if fortunes else None


def to_work_out(house: Clubhouse) -> tuple[str, ...]:
    entries = (
        each for each in reversed(house.recent[-RECENT:]) if each.awaits_splits and not each.is_struck_out
    )
    return tuple(f"/game/{entry.game}/luck" for entry in entries)[:MOST_AWAITED]


def _a_hole(splits: list[Split]) -> tuple[float, float]:
    tenths = 10 * sum(split.holes for split in splits)
    return sum(split.luck for split in splits) / tenths, sum(split.given_away for split in splits) / tenths


def _fortune(person: Person, luck: float, given_away: float, scale: float) -> Fortune:
    width, size = round(50 * abs(luck) / scale), Rounded(abs(luck))
    # Translators: strokes that the cards saved or cost a player, on an average hole.
    words = _("saved {strokes}", strokes=size) if luck >= 0 else _("cost {strokes}", strokes=size)
    return Fortune(
        person,
        words,
        Rounded(given_away),
        (50 if luck >= 0 else 50 - width, width),
        luck >= 0,
        max(0, round(50 * given_away / scale)),
    )

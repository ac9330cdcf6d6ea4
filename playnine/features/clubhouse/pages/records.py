"""The honours boards: one for each set of rules that the group has played under."""

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model.feats import Feat
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.model.tally import League, Record
from playnine.i18n import Message, Words, _, ngettext
from playnine.web.pages.common import Day
from playnine.web.screens.parts import Piece

from .shared import Person, day_in, league_name, person_of

_ORDER = list(Feat)


class RecordHolder(Frozen):
    person: Person
    day: Day
    game: str


class Plaque(Frozen):
    title: Message
    figure: int
    # Whoever set it, and then those who have equalled it.
    holders: tuple[RecordHolder, ...]
    # The latest game set it.
    is_new: bool


class HonoursBoard(Piece):
    template = "features/clubhouse/records.html"
    rules: Words
    plaques: tuple[Plaque, ...]


def boards_of(house: Clubhouse, member: int | None = None) -> tuple[HonoursBoard, ...]:
    """The group's usual game first. Given a member, only the records that they hold."""
    members, boards = {each.id: each for each in house.members}, []
    latest = house.recent[-1].game if house.tally.games > 1 and house.recent else None
    for name in house.tally.leagues_in_order():
        league = house.tally.leagues[name]
        plaques = tuple(
            Plaque(
                _title(held[0]),
                held[0].figure,
                tuple(
                    RecordHolder(
                        person_of(house, members[each.member]),
                        day_in(house, each.at, each.day),
                        f"/game/{each.game}",
                    )
                    for each in held
                ),
                held[0].game == latest,
            )
            for held in (league.holders(each.feat, each.holes) for each in _worth_showing(league))
            if member is None or any(each.member == member for each in held)
        )
        if plaques:
            boards.append(HonoursBoard(league_name(name), plaques))
    return tuple(boards)


def _worth_showing(league: League) -> list[Record]:
    """Every record of the usual length of game, and the best round of each other length."""
    usual = max(league.lengths, key=lambda holes: (league.lengths[holes], holes))
    records = {(each.feat, each.holes): each for each in league.records}.values()
    shown = (each for each in records if each.holes in (0, usual) or each.feat is Feat.BEST_GAME)
    return sorted(shown, key=lambda each: (each.holes not in (0, usual), _ORDER.index(each.feat), each.holes))


def _title(record: Record) -> Message:
    match record.feat:
        case Feat.BEST_GAME:
            return ngettext("Best round of {n} hole", "Best round of {n} holes", record.holes)
        case Feat.BEST_HOLE:
            return _("Best hole")
        case Feat.BIGGEST_WIN:
            return ngettext("Biggest win over {n} hole", "Biggest win over {n} holes", record.holes)
        case Feat.MOST_PAIRS:
            return ngettext("Most matches in {n} hole", "Most matches in {n} holes", record.holes)
        case Feat.WORST_HOLE:
            # Translators: a kind name for the highest score that anybody has made on one hole.
            return _("Deepest bunker")

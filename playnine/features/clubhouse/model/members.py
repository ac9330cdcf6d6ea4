"""Who is who. A member is a name, and not a browser: people share phones, and change them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf

from playnine.common.refusals import Refusal, Refused
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.games.model import FinishedGame
from playnine.room.people.names import likeness, tidy_name
from playnine.rules.options import MAX_PLAYERS

from .entries import Entry
from .house import MAX_MEMBERS, Clubhouse, Member

OTHER_NAMES_KEPT = 16

_likeness = lru_cache(4 * MAX_MEMBERS)(likeness)


def member_named(house: Clubhouse, name: str) -> Member | None:
    wanted = _likeness(name)
    alike = [each for each in house.members if _likeness(each.name) == wanted]
    # An earlier release may have told two of them apart.
    by_name = iter(sorted(alike, key=lambda each: each.name != name))
    by_other_name = (each for each in house.members if wanted in map(_likeness, each.other_names))
    return next(by_name, None) or next(by_other_name, None)


def enrolled(
    house: Clubhouse, game: FinishedGame, settled: Mapping[int, int | None]
) -> tuple[Clubhouse, dict[int, int | None]]:
    """With a member for each person who played, and which that is, by player. `settled` are known already."""
    members = dict(settled)
    cards = sorted(zip(game.entrants, game.rows, strict=True), key=lambda card: card[1].left)
    people = [each for each, row in cards if any(row.results) and not (each.level or each.id in settled)]
    # Whoever plays under a member's present name has first call on being that member.
    present_names = {_likeness(member.name) for member in house.members}
    for person in sorted(people, key=lambda person: _likeness(person.name) not in present_names):
        member = member_named(house, person.name)
        if member and member.id not in members.values():
            house = _with_member(house, replace(member, colour=person.colour))
        elif len(house.members) >= MAX_MEMBERS or (
            member and _likeness(member.name) == _likeness(person.name)
        ):
            continue
        else:
            member = Member(house.next_id, person.name, person.colour)
            house = replace(house, members=(*house.members, member), next_id=house.next_id + 1)
        members[person.id] = member.id
    return house, members


class MemberFinder:
    """For past games, of which there may be thousands: each name is looked up once."""

    def __init__(self, house: Clubhouse, pointed: Mapping[str, int] | None = None) -> None:
        """`pointed` gives a member's id for a name that is not theirs."""
        self.house, self._found = house, dict[str, Member | None]()
        for name, member_id in (pointed or {}).items():
            if member := member_named(house, name) or house.member(member_id):
                self._found[_likeness(name)] = member

    def member(self, name: str) -> Member | None:
        """A new name joins the clubhouse, unless that is full."""
        if (key := _likeness(name)) not in self._found:
            house = self.house
            self._found[key] = member_named(house, name)
            if self._found[key] is None and len(house.members) < MAX_MEMBERS:
                self._found[key] = new = Member(house.next_id, name, len(house.members) % MAX_PLAYERS)
                self.house = replace(house, members=(*house.members, new), next_id=house.next_id + 1)
        return self._found[key]


def renamed(house: Clubhouse, member_id: int | None, typed: str) -> Clubhouse:
    member, name = found(house, member_id), tidy_name(typed)
    holder = member_named(house, name)
    if holder and holder != member and _likeness(holder.name) == _likeness(name):
        raise Refused(ClubRefusal.MEMBER_NAME_TAKEN, name=holder.name)
    return _with_member(house, _also_known_as(replace(member, name=name), [member.name]))


def merged(
    house: Clubhouse, entries: Sequence[Entry], member_id: int | None, into_id: int | None
) -> tuple[Clubhouse, list[Entry]]:
    member, into = found(house, member_id), found(house, into_id)
    if member == into:
        raise Refused(ClubRefusal.MERGE_WITH_SELF)
    house = _with_member(_without(house, member), _also_known_as(into, [*member.other_names, member.name]))
    return house, [_merged_in(entry, member, into) for entry in entries]


def removed(
    house: Clubhouse, entries: Sequence[Entry], member_id: int | None
) -> tuple[Clubhouse, list[Entry]]:
    """Their games stay, as a guest's."""
    member = found(house, member_id)
    return _without(house, member), [_reassigned(entry, member.id, None) for entry in entries]


def without_idle(house: Clubhouse, entries: Sequence[Entry], among: Iterable[int | None]) -> Clubhouse:
    """Without those of these members who are in no game, as after a misspelt name has been corrected."""
    idle = set(among) - {score.member for entry in entries for score in entry.scores}
    return replace(house, members=tuple(each for each in house.members if each.id not in idle))


def found(house: Clubhouse, member_id: int | None) -> Member:
    if member := house.member(member_id):
        return member
    raise Refused(ClubRefusal.NO_SUCH_MEMBER)


def _merged_in(entry: Entry, member: Member, into: Member) -> Entry:
    one, other = entry.score_of(member.id), entry.score_of(into.id)
    if one and other:
        if one.place and other.place and not entry.is_struck_out:
            raise Refused(ClubRefusal.MERGE_OF_RIVALS)
        # Somebody left and came back under another name, or the game is struck out. The better row is theirs.
        entry = _reassigned(entry, member.id if (other.place or inf) <= (one.place or inf) else into.id, None)
    return _reassigned(entry, member.id, into.id)


def _reassigned(entry: Entry, member: int, to: int | None) -> Entry:
    if entry.score_of(member) is None:
        return entry
    scores = (replace(score, member=to) if score.member == member else score for score in entry.scores)
    return replace(entry, scores=tuple(scores))


def _also_known_as(member: Member, names: Iterable[str]) -> Member:
    others = {_likeness(name): name for name in (*member.other_names, *names)}
    others.pop(_likeness(member.name), None)
    return replace(member, other_names=tuple(others.values())[-OTHER_NAMES_KEPT:])


def _with_member(house: Clubhouse, member: Member) -> Clubhouse:
    return replace(house, members=tuple(member if each.id == member.id else each for each in house.members))


def _without(house: Clubhouse, member: Member) -> Clubhouse:
    return replace(house, members=tuple(each for each in house.members if each != member))


def struck(entries: Sequence[Entry], game: str, *, is_out: bool) -> list[Entry]:
    """The entry stays, so that the game can be put back and is never counted afresh."""
    if all(entry.game != game for entry in entries):
        raise Refused(Refusal.NO_SUCH_GAME)
    return [replace(entry, is_struck_out=is_out) if entry.game == game else entry for entry in entries]

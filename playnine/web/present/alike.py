"""Names that begin alike, so that a screen which cuts them short keeps the letter that tells them apart."""

from dataclasses import replace
from functools import lru_cache

from playnine.i18n.messages import AlikeText
from playnine.room.model import Room
from playnine.unicode_patterns import characters_of

# No screen cuts a name shorter than this many characters.
_ALWAYS_SHOWN = 2


def with_names_told_apart(room: Room) -> Room:
    """Its names are equal to what they were, and any `Name` that is made of one keeps its telling letter."""
    alike = _alike(tuple(player.name for player in (*room.players, *room.departed)))
    if not alike:
        return room
    players, departed = (
        tuple(replace(player, name=alike.get(player.name, player.name)) for player in group)
        for group in (room.players, room.departed)
    )
    return replace(room, players=players, departed=departed)


@lru_cache(maxsize=1024)
def _alike(names: tuple[str, ...]) -> dict[str, AlikeText]:
    if len({name.casefold()[:1] for name in names}) == len(names):
        return {}
    spellings = {name: characters_of(name) for name in names}
    folded = {name: [each.casefold() for each in letters] for name, letters in spellings.items()}
    found = {}
    for name, letters in spellings.items():
        shared = max(
            (_shared(folded[name], folded[other]) for other in spellings if other != name), default=0
        )
        shared += letters[shared : shared + 1] == [" "]
        if _ALWAYS_SHOWN <= shared < len(letters):
            start = sum(map(len, letters[:shared]))
            found[name] = AlikeText(name, (start, start + len(letters[shared])))
    return found


def _shared(one: list[str], other: list[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((index for index, (mine, theirs) in enumerate(pairs) if mine != theirs), len(pairs))

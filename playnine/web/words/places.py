"""Where somebody stands in the game, and what is at stake on a last turn, as sentences."""

from collections.abc import Sequence

from playnine.i18n import Listed, Message, Name, Ordinal, _, ngettext, pgettext
from playnine.moments import Goal, Stakes

from .cards import a_number

# By whether there is an "anything up to", and how many numbers are named.
_SENTENCES = {
    Goal.GAME: {
        # Translators: what the last player must draw. {first} is "A 2"; the other values are "a 7".
        (False, 1): _("{first} wins the game."),
        (False, 2): _("{first} or {second} wins the game."),
        (False, 3): _("{first}, {second} or {third} wins the game."),
        # Translators: {limit} is a card, such as "a 7".
        (True, 0): _("Anything up to {limit} wins the game."),
        (True, 1): _("{first} or anything up to {limit} wins the game."),
        (True, 2): _("{first}, {second} or anything up to {limit} wins the game."),
    },
    Goal.HOLE: {
        # Translators: to take the hole is to have its lowest score. {first} is "A 2"; the others are "a 7".
        (False, 1): _("{first} takes the hole."),
        (False, 2): _("{first} or {second} takes the hole."),
        (False, 3): _("{first}, {second} or {third} takes the hole."),
        # Translators: {limit} is a card, such as "a 7".
        (True, 0): _("Anything up to {limit} takes the hole."),
        (True, 1): _("{first} or anything up to {limit} takes the hole."),
        (True, 2): _("{first}, {second} or anything up to {limit} takes the hole."),
    },
    Goal.BEST_SO_FAR: {
        # Translators: the best score on this hole so far. {first} is "A 2"; the others are "a 7".
        (False, 1): _("{first} beats the best so far."),
        (False, 2): _("{first} or {second} beats the best so far."),
        (False, 3): _("{first}, {second} or {third} beats the best so far."),
        # Translators: {limit} is a card, such as "a 7".
        (True, 0): _("Anything up to {limit} beats the best so far."),
        (True, 1): _("{first} or anything up to {limit} beats the best so far."),
        (True, 2): _("{first}, {second} or anything up to {limit} beats the best so far."),
    },
}


def place_line(
    name: Name | None, place: int, figure: int, *, is_joint: bool, is_final: bool, in_points: bool
) -> Message:
    """With no name, it is told to the player whom it is about."""
    tell = (_you_came if is_final else _you_are) if name is None else (_they_came if is_final else _they_are)
    return tell(figure)[in_points][is_joint].filled(place=Ordinal(place), name=name or "")


def who_won(names: Sequence[Name]) -> Message:
    if len(names) == 1:
        return _("{name} wins!", name=names[0])
    if len(names) == 2:
        return _("{name} and {other} win!", name=names[0], other=names[1])
    return ngettext("{n} shares the win!", "{n} share the win!", len(names))


def waiting_for(names: Sequence[Name]) -> Message:
    if len(names) > 1:
        return _("Waiting for {names}", names=Listed(tuple(names)))
    return _("Waiting for {name}", name=names[0])


def no_winner_line(holes_played: int) -> Message:
    if holes_played:
        return _("Everybody who finished a hole had left by the end.")
    return _("The game ended before a hole was finished.")


def leader_line(names: tuple[Name, ...], figure: int, *, is_final: bool, in_points: bool) -> Message:
    if len(names) > 1:
        # Translators: {names} share first place.
        strokes = ngettext("Level on {n} stroke: {names}.", "Level on {n} strokes: {names}.", figure)
        points = ngettext("Level on {n} point: {names}.", "Level on {n} points: {names}.", figure)
        return (points if in_points else strokes).filled(names=Listed(names))
    if is_final:
        strokes = ngettext("{name} finished on {n} stroke.", "{name} finished on {n} strokes.", figure)
        points = ngettext("{name} finished on {n} point.", "{name} finished on {n} points.", figure)
    else:
        strokes = ngettext("{name} leads on {n} stroke.", "{name} leads on {n} strokes.", figure)
        points = ngettext("{name} leads on {n} point.", "{name} leads on {n} points.", figure)
    return (points if in_points else strokes).filled(name=names[0])


# In strokes and then in points; in each, alone and then sharing the place.
_Sentences = tuple[tuple[Message, Message], tuple[Message, Message]]


def _you_are(n: int) -> _Sentences:
    return (
        (
            ngettext("You are {place}, on {n} stroke.", "You are {place}, on {n} strokes.", n),
            ngettext("You are joint {place}, on {n} stroke.", "You are joint {place}, on {n} strokes.", n),
        ),
        (
            ngettext("You are {place}, on {n} point.", "You are {place}, on {n} points.", n),
            ngettext("You are joint {place}, on {n} point.", "You are joint {place}, on {n} points.", n),
        ),
    )


def _you_came(n: int) -> _Sentences:
    return (
        (
            ngettext("You came {place}, on {n} stroke.", "You came {place}, on {n} strokes.", n),
            ngettext("You came joint {place}, on {n} stroke.", "You came joint {place}, on {n} strokes.", n),
        ),
        (
            ngettext("You came {place}, on {n} point.", "You came {place}, on {n} points.", n),
            ngettext("You came joint {place}, on {n} point.", "You came joint {place}, on {n} points.", n),
        ),
    )


def _they_are(n: int) -> _Sentences:
    return (
        (
            ngettext("{name} is {place}, on {n} stroke.", "{name} is {place}, on {n} strokes.", n),
            ngettext(
                "{name} is joint {place}, on {n} stroke.", "{name} is joint {place}, on {n} strokes.", n
            ),
        ),
        (
            ngettext("{name} is {place}, on {n} point.", "{name} is {place}, on {n} points.", n),
            ngettext("{name} is joint {place}, on {n} point.", "{name} is joint {place}, on {n} points.", n),
        ),
    )


def _they_came(n: int) -> _Sentences:
    return (
        (
            ngettext("{name} came {place}, on {n} stroke.", "{name} came {place}, on {n} strokes.", n),
            ngettext(
                "{name} came joint {place}, on {n} stroke.", "{name} came joint {place}, on {n} strokes.", n
            ),
        ),
        (
            ngettext("{name} came {place}, on {n} point.", "{name} came {place}, on {n} points.", n),
            ngettext(
                "{name} came joint {place}, on {n} point.", "{name} came joint {place}, on {n} points.", n
            ),
        ),
    )


def stakes_line(stakes: Stakes) -> Message:
    cards = [*map(_opening, stakes.numbers[:1]), *map(a_number, stakes.numbers[1:])]
    values = dict(zip(("first", "second", "third"), cards, strict=False))
    if stakes.up_to is not None:
        values["limit"] = a_number(stakes.up_to)
    return _SENTENCES[stakes.goal][stakes.up_to is not None, len(cards)].filled(**values)


def _opening(value: int) -> Message:
    if value == 0:
        # Translators: the 0, whose article differs in some languages, as in "A 0 takes the hole".
        return pgettext("card, opening a sentence", "A 0")
    if value in (8, 11):
        # Translators: the 8 or the 11, as in "An 8 takes the hole".
        return pgettext("card, opening a sentence", "An {value}", value=value)
    # Translators: any other number card, as in "A 2 takes the hole".
    return pgettext("card, opening a sentence", "A {value}", value=value)
